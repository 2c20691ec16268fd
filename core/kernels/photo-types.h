/* What the kernels for snow on photos work on. */
#pragma once

#define FW_PHOTO_KERNEL_LIST(X)
