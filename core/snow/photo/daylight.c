/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/photo/daylight.h"

/* The brightest snow, which leaves room for its highlights. */
static const float BRIGHTEST = 0.97f;
static const float SUNLIGHT[] = { 1, 1.005f, 0.99f }, SUNSET[] = { 1.12f, 0.99f, 0.86f };
/* The sky tells the light once it fills this much of the picture; a dark one must fill more. */
static const FwRamp SKY_IN_VIEW = { 0.02f, 0.08f };
static const float  DARK_SKY = 0.3f, DARK_SKY_DOUBT = 0.07f;
/* A sunset's glow by its yellow, red and brightness; its share of the sky, and its lead on the
 * land. */
static const FwRamp GLOW_YELLOW = { -0.45f, -0.25f }, GLOW_RED = { 0.02f, 0.12f },
                    GLOW_LUMA = { 0.35f, 0.55f }, GLOW_SHARE = { 0.03f, 0.2f },
                    GLOW_LEAD = { 1.1f, 1.4f };
/* The quantiles of the land that count as black, as bright, and as lamps. */
static const float BLACK = 0.005f, BRIGHT = 0.88f, LAMPS = 0.997f;
/* Land this dim at its brightest is at dusk, and its snow no brighter than its sky allows. */
static const FwRamp DUSK = { 0.45f, 0.25f }, DIM = { 0.52f, 0.3f };
/* Night with no sky in view is dark, has lamps and few plants. With one, both it and the land
 * are dark. */
static const FwRamp DARK_LAND = { 0.3f, 0.2f }, LAMPLIT = { 0.6f, 0.85f }, BARREN = { 0.3f, 0.15f },
                    NIGHT_SKY = { 0.36f, 0.24f }, NIGHT_LAND = { 0.52f, 0.4f };
/* The sky's blue over its red, from cloud to full sun. */
static const FwRamp CLEAR_SKY = { 1.15f, 1.8f };
/* Snow's light: a base, and what the bright land gives, or else the sky. */
static const float BASE_LIGHT = 0.2f, BY_LAND = 1.4f, BY_SKY = 0.75f, BY_DIM_SKY = 1.3f;
/* How far snow takes the sky's color at dusk. */
static const float DUSK_TINT = 0.3f;

/* The mean linear color of @region, with a little gray in case that is empty. */
static void
mean_color (const FwView *view, FwPlane region, float mean[3])
{
  for (int c = 0; c < 3; c++)
    mean[c] = fw_square (fw_plane_mean_by (view->rgb[c], region)) + 0.002f;
}

FwDaylight
fw_daylight_measure (const FwView *view, const FwLabels *labels, bool is_toned)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  land = fw_view_plane (view, scratch), glow = fw_view_plane (view, scratch);
  /* A small dark patch may be anything. */
  const float open =
      fw_ramp (SKY_IN_VIEW,
               fw_plane_mean (labels->sky) -
                   (fw_plane_mean_by (view->luma, labels->sky) < DARK_SKY ? DARK_SKY_DOUBT : 0));
  float      sky[3];
  FwDaylight day;

  for (int i = 0; i < view->size; i++)
    {
      land.values[i] = 1.001f - labels->sky.values[i];
      glow.values[i] = fw_ramp (GLOW_YELLOW, view->median.yellow.values[i]) *
                       fw_ramp (GLOW_RED, view->median.red.values[i]) *
                       fw_ramp (GLOW_LUMA, view->luma.values[i]);
    }
  mean_color (view, labels->sky, sky);

  const float bright = fw_plane_quantile (view->luma, land, BRIGHT, 0, 1);
  const float usual = fw_plane_quantile (view->luma, land, 0.5f, 0, 1);
  const float lamps = fw_plane_quantile (view->luma, land, LAMPS, 0, 1);
  const float overhead = fw_luma (sky[0], sky[1], sky[2]);
  const float plants = fw_max (fw_plane_mean_by (view->green, land),
                               fw_labels_know_objects (labels) ? fw_labels_wild_share (labels) : 0);
  const float red_sky = (is_toned ? 0 : open) *
                        fw_ramp (GLOW_SHARE, fw_plane_mean_by (glow, labels->sky)) *
                        fw_ramp (GLOW_LEAD, sqrtf (overhead) / (usual + 0.01f));
  /* The lower the sun, the darker the land under its sky, and the more of its color snow takes. */
  const float dusk = day.dusk = fw_max (red_sky, 0.5f * open * fw_ramp (DUSK, bright));

  day.night =
      fw_mix (fw_ramp (DARK_LAND, usual) * fw_ramp (LAMPLIT, lamps) * fw_ramp (BARREN, plants),
              fw_ramp (NIGHT_SKY, sqrtf (overhead)) * fw_ramp (NIGHT_LAND, usual), open);
  day.sun = fw_mix (0.5f, fw_max (fw_ramp (CLEAR_SKY, sky[2] / sky[0]), dusk), open);
  day.strength = fw_clamp (fw_max (BASE_LIGHT + BY_LAND * bright, open * BY_SKY * overhead),
                           FW_DIMMEST_SNOW, BRIGHTEST);
  day.strength = fw_min (fw_min (day.strength, 4 * bright + overhead),
                         fw_mix (BRIGHTEST, BASE_LIGHT + BY_DIM_SKY * overhead,
                                 fw_max (dusk, open * fw_ramp (DIM, bright))));
  for (int c = 0; c < 3; c++)
    day.tint[c] = powf (fw_clamp (sky[c] / overhead, 0.4f, 2), DUSK_TINT * dusk) *
                  fw_mix (fw_mix (1, SUNLIGHT[c], day.sun), SUNSET[c], red_sky);
  day.veil = fw_labels_know_objects (labels) ? fw_plane_quantile (view->luma, land, BLACK, 0, 1) :
                                               0;
  fw_arena_release (scratch, mark);
  return day;
}
