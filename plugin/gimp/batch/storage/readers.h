/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One for each library. Each fills in what it knows, and ignores a file of another format. */
#pragma once

#include "gimp/batch/storage/storage.h"

void fw_storage_ask_libjpeg (FwStorage *self, GBytes *file);
void fw_storage_ask_libpng (FwStorage *self, GBytes *file);
void fw_storage_ask_libwebp (FwStorage *self, GBytes *file);
/* Only whether the @file is cut off. With @one_frame, it must fill the whole picture. */
void fw_storage_ask_gdk_pixbuf (FwStorage *self, GBytes *file, gboolean one_frame);
