/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/platforms.h"

/* Lengths are in depths. */

/* The earth's colors are those of this lowest part of the picture, less the rare ones. */
static const float FOOT = 0.05f, RARE = 0.02f, EARTH_DISTANCE = 0.06f;
/* Both earth and turf are blurred by this, which mends specks, and count from this density. */
static const float MENDING = 0.4f, DENSE = 0.5f, SKY_SAY = 0.2f;
/* Turf is within this distance of one material, which lies on this share of the earth's tops. */
static const float TURF_DISTANCE = 0.13f, USUAL = 0.45f;
/* The earth starts within this below the turf, which is at most this thick. */
static const float GAP = 3, THICKEST = 7;
/* Its body is this close to its main color, as the bushes on it are not, and this close to that of
 * its shaded side. */
static const float OWN_COLOR = 0.07f, SHADED_COLOR = 0.16f;
/* Its blades are this long, and this close to it as a material. */
static const float FRINGE = 2.4f, FRINGE_DISTANCE = 0.24f;
/* Its snow fills only notches of this size, which keeps the blades' outline. */
static const float NOTCHES = 1;

/* Where the picture is mostly within @distance of the @colors. The sky counts for neither. */
static FwPlane
find_dense (const FwArt *art, const FwMixture *colors, float distance)
{
  const FwAnalysis *analysis = art->analysis;
  const FwPlane     plane =
      fw_plane_new ((FwPlane) { .width = art->bitmap.width, .height = art->bitmap.height },
                    analysis->scratch);

  for (int i = 0; i < fw_plane_size (plane); i++)
    {
      const FwTexel texel = art->bitmap.texels[i];

      plane.values[i] = texel.alpha ? fw_mixture_distance (colors, texel) < distance : SKY_SAY;
    }
  fw_plane_blur (plane, MENDING * analysis->depth, analysis->kernels, analysis->scratch);
  return plane;
}

static bool
find_turf_color (const FwArt *art, FwPlane earth, FwTexel *turf)
{
  const int step = 1 + fw_ceil (art->analysis->depth);
  FwMixture above = { 0 };
  float     alike = 0;

  for (int y = 2 * step; y < earth.height; y++)
    for (int x = 0; x < earth.width; x += step)
      if (fw_plane_at (earth, x, y) >= DENSE && fw_plane_at (earth, x, y - 1) < DENSE &&
          fw_plane_at (earth, x, y - 2 * step) < DENSE * DENSE &&
          fw_bitmap_is_solid (art->bitmap, x, y - step))
        fw_mixture_add (&above, fw_bitmap_at (art->bitmap, x, y - step));
  *turf = fw_mixture_mode (&above);
  for (int i = 0; i < above.count; i++)
    alike += fw_material_distance (*turf, above.colors[i]) < TURF_DISTANCE ? above.weights[i] : 0;
  return alike > USUAL * above.total;
}

/* Sets @cap to what is within @distance of @color and lies on the @earth. Returns whether any does.
 */
static bool
mark_turf (const FwArt *art, FwPlane earth, FwTexel color, float distance, uint8_t *cap)
{
  const FwBlock *mark = art->analysis->scratch->last;
  const FwPlane  turf = find_dense (art, &(FwMixture) { { color }, { 1 }, 1, 1 }, distance);
  const float    depth = fw_max (art->analysis->depth, 1);
  bool           has_any = false;

  for (int x = 0; x < turf.width; x++)
    for (int y = turf.height - 1, above_earth = turf.height; y >= 0; y--)
      {
        const bool goes_on = y + 1 < turf.height && cap[(y + 1) * turf.width + x];

        above_earth = fw_plane_at (earth, x, y) >= DENSE ? 0 : above_earth + 1;
        has_any |= cap[y * turf.width + x] = fw_plane_at (turf, x, y) >= DENSE &&
                                             (float) above_earth <=
                                                 (goes_on ? THICKEST : GAP) * depth;
      }
  fw_arena_release (art->analysis->scratch, mark);
  return has_any;
}

/* Spreads the @cap over the blades in shades of the @turf that hang from it or stick out. */
static void
add_fringe (const FwArt *art, FwTexel turf, uint8_t *cap)
{
  const int width = art->bitmap.width, size = width * art->bitmap.height,
            longest = fw_imin (fw_ceil (FRINGE * art->analysis->depth), UINT8_MAX - 1);

  /* Each holds one more than its steps from the turf. */
  for (int way = 1; way >= -1; way -= 2)
    for (int i = way > 0 ? width : size - 1; i >= width && i < size; i += way)
      {
        const int beside = i % width - way >= 0 && i % width - way < width ? cap[i - way] : 0;
        const int from = cap[i - width] && (! beside || cap[i - width] < beside) ? cap[i - width] :
                                                                                   beside;

        if (! cap[i] && from && from <= longest && art->bitmap.texels[i].alpha &&
            fw_material_distance (turf, art->bitmap.texels[i]) < FRINGE_DISTANCE)
          cap[i] = (uint8_t) (from + 1);
      }
}

static float
measure_thickness (FwBitmap level, const uint8_t *cap)
{
  int area = 0, tops = 0;

  for (int i = 0; i < level.width * level.height; i++)
    {
      area += cap[i] > 0;
      tops += cap[i] && (i < level.width || ! cap[i - level.width]);
    }
  return (float) fw_imax (area, 1) / (float) fw_imax (tops, 1);
}

void
fw_platforms_cover (const FwArt *art)
{
  const int width = art->bitmap.width, height = art->bitmap.height,
            foot = fw_ceil (FOOT * (float) height);
  const float depth = fw_max (art->analysis->depth, 1);
  FwMixture   colors =
      fw_mixture_of (fw_bitmap_crop (art->bitmap, (FwRect) { 0, height - foot, width, foot }));
  FwTexel color;

  fw_mixture_prune (&colors, RARE);

  const FwPlane earth = find_dense (art, &colors, EARTH_DISTANCE);

  if (! find_turf_color (art, earth, &color))
    return;

  uint8_t *cap = fw_arena_new (art->analysis->scratch, uint8_t, width *height);

  /* What lies right on the earth is the turf's shaded side. Its body has another color. */
  if (! mark_turf (art, earth, color, SHADED_COLOR, cap))
    return;
  colors = (FwMixture) { 0 };
  for (int i = 0; i < width * height; i++)
    if (cap[i])
      fw_mixture_add (&colors, art->bitmap.texels[i]);
  color = fw_mixture_mode (&colors);
  mark_turf (art, earth, color, OWN_COLOR, cap);
  add_fringe (art, color, cap);
  fw_art_lay_cap (art, art->bitmap, fw_bitmap_rect (art->bitmap), cap,
                  measure_thickness (art->bitmap, cap), NOTCHES * depth);
}
