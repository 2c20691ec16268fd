/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a picture of any size and format into what the scene model reads. */
#pragma once

#include <gegl.h>

#include "model/runtime.h"

enum
{
  FW_MODEL_PATCH = 14, /* pixels along the side of the squares that the model works in */
  FW_MODEL_CELLS = 6,  /* cells of its result along the same */
};

/* A copy of @picture with at most four times the pixels that the model needs, which any thread may
 * read. */
GeglBuffer *fw_model_input_shrink (GeglBuffer *picture);

/* @picture, which should be such a copy, as three planes of sRGB in whole patches. Free its values
 * with g_free(). */
FwTensor fw_model_input_tensor (GeglBuffer *picture);
