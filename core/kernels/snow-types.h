#pragma once
#define FW_SNOW_KERNEL_LIST(X)
