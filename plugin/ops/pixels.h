/* GeglBuffers as the core's sources and targets. */
#pragma once

#include "ops/formats.h"

/* A buffer whose pixels the core sees in @format, with its 0,0 at the corner of @box. It must stay
 * where it was set up. */
typedef struct
{
  FwSource      source;
  FwTarget      target;
  GeglBuffer   *buffer;
  const Babl   *format;
  GeglRectangle box;
  FwPacking     packing;
} FwBufferView;

/* The target skips what is untouched, so fw_buffer_view_copy() must have put the input there. */
void fw_buffer_view_init (FwBufferView *self, GeglBuffer *buffer, const Babl *format,
                          GeglRectangle box);

/* Copies @rect, sharing tiles where that is possible. Beyond the box it is transparent. */
void fw_buffer_view_copy (const FwBufferView *from, const FwBufferView *to, FwRect rect);
