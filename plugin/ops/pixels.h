/* GeglBuffers as the core's sources and targets. */
#pragma once

#include "ops/operation.h"

typedef struct
{
  const Babl *input, *result; /* what the core reads and writes */
  const Babl *output;         /* of the operation */
} FwFormats;

/* The output keeps the input's own format where it can. Pixels that the effect does not reach are
 * then never converted, so they keep their exact values, and whole tiles of them are shared. */
FwFormats fw_formats (const Babl *input, FwPixelNeeds needs);

/* These must stay where they were set up. The core's 0,0 is the corner of @box. */
typedef struct
{
  FwSource      source;
  GeglBuffer   *buffer;
  const Babl   *format;
  GeglRectangle box;
} FwBufferSource;

typedef struct
{
  FwTarget              target;
  const FwBufferSource *input;
  GeglBuffer           *output;
  FwFormats             formats;
  const Babl           *to_output; /* a fish */
} FwBufferTarget;

const FwSource *fw_buffer_source (FwBufferSource *self, GeglBuffer *buffer, const Babl *format,
                                  GeglRectangle box);
const FwTarget *fw_buffer_target (FwBufferTarget *self, const FwBufferSource *input,
                                  GeglBuffer *output, FwFormats formats);
