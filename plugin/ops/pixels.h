/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GeglBuffers as the core's sources and targets. */
#pragma once

#include "ops/formats.h"
#include "ops/words.h"

/* A buffer whose pixels the core sees in @format, with its 0,0 at the corner of @box. It must stay
 * where it was set up. */
typedef struct
{
  FwSource       source;
  GeglBuffer    *buffer;
  const Babl    *format;
  GeglRectangle  box;
  gsize          pixel_size; /* as stored, in bytes */
  FwPacking      packing;
  const FwWords *words; /* or NULL; only for reading */
} FwBufferView;

void fw_buffer_view_init (FwBufferView *self, GeglBuffer *buffer, const Babl *format,
                          GeglRectangle box);

/* Writes packed rows, but skips the pixels whose @touched is 0. NULL skips none. */
void fw_buffer_view_write (const FwBufferView *self, FwRect rect, const float *rgba,
                           const uint8_t *touched);

/* Copies @rect, sharing tiles where that is possible. Beyond the box it is transparent. */
void fw_buffer_view_copy (const FwBufferView *from, const FwBufferView *to, FwRect rect);
