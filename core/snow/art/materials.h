/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a color says of the stuff that it stands for. */
#pragma once

#include "snow/art/bitmap.h"

/* An outline, a doorway or the deepest shadow. */
bool fw_is_ink (FwTexel texel);
bool fw_is_foliage (FwTexel texel);
/* A yellow that is a leaf only beside greener ones. */
bool fw_is_sunlit_foliage (FwTexel texel);
bool fw_is_water (FwTexel texel);
/* Water, however pale, or a clear sky. */
bool fw_is_blue (FwTexel texel);
/* The artist's own snow or ice. */
bool fw_is_snow (FwTexel texel);
bool fw_is_lava (FwTexel texel);
/* Blue sky or cloud. */
bool fw_is_sky (FwTexel texel);

/* In degrees from red. */
float fw_texel_hue (FwTexel texel);

/* Its brightest channel, from 0 to 1. */
float fw_texel_value (FwTexel texel);

/* From 0 for gray to 1. */
float fw_texel_saturation (FwTexel texel);

/* Small between the shades of one paint, and about 1 between unlike ones. */
float fw_material_distance (FwTexel a, FwTexel b);

enum
{
  FW_MIXTURE_COLORS = 24,
};

/* The main colors of a patch of art, which starts out zeroed. */
typedef struct
{
  FwTexel colors[FW_MIXTURE_COLORS];
  float   weights[FW_MIXTURE_COLORS];
  float   total;
  int     count;
} FwMixture;

void fw_mixture_add (FwMixture *mixture, FwTexel texel);

/* Of the solid texels, from a sample of them. */
FwMixture fw_mixture_of (FwBitmap bitmap);

/* Drops the colors that have less than @share of the weight. */
void fw_mixture_prune (FwMixture *mixture, float share);

/* To the nearest of its colors; 1 if it has none. */
float fw_mixture_distance (const FwMixture *mixture, FwTexel texel);

/* How much of it lies @within this distance of @texel. */
float fw_mixture_share (const FwMixture *mixture, FwTexel texel, float within);

/* The commonest color. */
FwTexel fw_mixture_mode (const FwMixture *mixture);
