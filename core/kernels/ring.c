/* The ring: its offsets and its light.
 *
 * Across the front, t runs from -1 inside to 1 outside. The offset follows t (1 - t^2)^2, which is
 * the slope of a rounded ridge of glass. The light has three parts: that ridge lit from the upper
 * left, a thin bright crest near the leading edge, and a band of shade behind the crest. The last
 * two go all the way round, so the ring shows on any flat colour and at every angle.
 */

#include "kernels/kernels.h"
#include "kernels/simd.h"

/* Makes the profile peak at 1. */
static const float PROFILE_GAIN = 1 / 0.28622f;

static const FwVector TOWARD_LIGHT = { -0.5f, -0.866f };
static const float    RIDGE_LIGHT = 0.26f;
static const float    CREST_AT = 0.42f, CREST_WIDTH = 0.2f;
static const float CREST_LIGHT = 0.55f, CREST_GLEAM = 0.45f; /* all round; in line with the light */
static const float SHADE_AT = -0.1f, SHADE_WIDTH = 0.6f, SHADE_DEPTH = 0.3f;

/* Light mostly multiplies the picture, which keeps its contrast. Only strong light adds white, so
 * that the crest shows at night and nothing else is fogged. */
static const float GAIN = 0.9f, WHITE = 0.16f, DARKEST = 0.25f;

/* Rises from 0 to 1 once round the circle. Close enough to the angle, and far cheaper. */
static inline float
turn (float x, float y)
{
  const float slope = y / fw_max (fabsf (x) + fabsf (y), 1e-9f);

  return 0.25f * (x >= 0 ? 1 + slope : 3 - slope);
}

static inline __attribute__ ((always_inline)) void
add_row (const FwRing *given, int x, int y, int count, float *restrict dx, float *restrict dy,
         float *restrict light, bool ragged)
{
  const FwRing ring = *given;
  const float  py = (float) y + 0.5f - ring.centre.y;
  const float  unsquash = 1 / ring.squash, per_width = 1 / ring.half_width;

  for (int i = 0; i < count; i++)
    {
      const float px = (float) (x + i) + 0.5f - ring.centre.x;
      const float along = px * ring.axis.x + py * ring.axis.y;
      const float across = (py * ring.axis.x - px * ring.axis.y) * unsquash;
      const float distance = fw_max (fw_length (along, across), 1e-6f);
      const float inverse = 1 / distance;
      float       radius = distance, strength = 1;

      if (ragged)
        {
          const float at = turn (along, across) * FW_RAGGED_STEPS + ring.phase;
          const int   step = (int) at & (FW_RAGGED_STEPS - 1);
          const float rest = at - (float) (int) at;

          radius *= 1 + ring.ragged_radius *
                            fw_mix (ring.ragged->radius[step], ring.ragged->radius[step + 1], rest);
          strength += ring.ragged_strength *
                      fw_mix (ring.ragged->strength[step], ring.ragged->strength[step + 1], rest);
        }

      const float t = fw_clamp ((radius - ring.radius) * per_width, -1, 1);
      const float profile = t * fw_bump (t) * PROFILE_GAIN;
      const float push = ring.shift * strength * profile * inverse;
      const float facing = fw_clamp ((px * TOWARD_LIGHT.x + py * TOWARD_LIGHT.y) * inverse, -1, 1);
      const float crest = fw_bump ((t - CREST_AT) * (1 / CREST_WIDTH));
      const float shade = fw_bump ((t - SHADE_AT) * (1 / SHADE_WIDTH));

      dx[i] -= push * px;
      dy[i] -= push * py;
      light[i] += ring.light * strength *
                  (RIDGE_LIGHT * profile * facing +
                   crest * (CREST_LIGHT + CREST_GLEAM * facing * facing) - SHADE_DEPTH * shade);
    }
}

void
FW_KERNEL (add_ring) (const FwRing *ring, int x, int y, int count, FwField field)
{
  if (ring->ragged)
    add_row (ring, x, y, count, field.dx, field.dy, field.light, true);
  else
    add_row (ring, x, y, count, field.dx, field.dy, field.light, false);
}

void
FW_KERNEL (glint) (const float *restrict light, int count, float *restrict rgba)
{
  const FwPixel color_only = { 1, 1, 1, 0 }, zero = { 0 };
  float         gain[FW_TILE_WIDTH], white[FW_TILE_WIDTH];

  for (int i = 0; i < count; i++)
    {
      gain[i] = fw_clamp (GAIN * light[i], DARKEST - 1, 4);
      white[i] = WHITE * fw_square (fw_clamp (light[i], 0, 4));
    }
  for (int i = 0; i < count; i++, rgba += 4)
    {
      const FwPixel pixel = fw_pixel_load (rgba);
      const FwPixel headroom = fw_pixel_max (pixel[3] - pixel, zero);

      fw_pixel_store (rgba,
                      pixel + color_only *
                                  fw_pixel_min (pixel * gain[i] + pixel[3] * white[i], headroom));
    }
}
