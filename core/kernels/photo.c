/* Snow on a photo, pixel by pixel. */

#include "kernels/kernels.h"

/* How fast n.d follows a pixel's brightness relative to its cell's. On things the bright specks
 * face up; on the ground the dark ones are hollows, which fill first. */
static const float DETAIL_ON_THINGS = 2.2f, DETAIL_ON_GROUND = -0.3f;

/* At full chill: how much colour all things lose, how much of their green leaves lose, and the cast
 * of the light. */
static const float FADE = 0.3f, WITHER = 0.95f, COLD_RED = -0.07f, COLD_BLUE = 0.1f;

void
FW_KERNEL (encode) (const float *restrict rgba, int count, float *restrict red,
                    float *restrict green, float *restrict blue)
{
  for (int i = 0; i < count; i++)
    {
      red[i] = fw_photo_encode (rgba[4 * i], rgba[4 * i + 3]);
      green[i] = fw_photo_encode (rgba[4 * i + 1], rgba[4 * i + 3]);
      blue[i] = fw_photo_encode (rgba[4 * i + 2], rgba[4 * i + 3]);
    }
}

void
FW_KERNEL (matte) (float *const rgb[3], float *const line[4], int count, float *restrict matte)
{
  for (int i = 0; i < count; i++)
    matte[i] = fw_ease (FW_MATTE_OFF, FW_MATTE_ON,
                        line[0][i] * rgb[0][i] + line[1][i] * rgb[1][i] + line[2][i] * rgb[2][i] +
                            line[3][i]);
}

void
FW_KERNEL (add_detail) (float *const rgb[3], const float *luma, int count,
                        float *restrict on_things, float *restrict on_ground)
{
  for (int i = 0; i < count; i++)
    {
      const float detail = (fw_luma (rgb[0][i], rgb[1][i], rgb[2][i]) - luma[i]) /
                           (luma[i] + 0.15f);
      const float shift = fw_clamp (DETAIL_ON_THINGS * detail, -FW_DETAIL_REACH, FW_DETAIL_REACH);

      /* Walls, at -1, stay as they are. */
      on_things[i] = fw_min (on_things[i] + shift * fw_saturate (on_things[i] + 1), 1);
      on_ground[i] = fw_min (on_ground[i] + DETAIL_ON_GROUND * shift, 1);
    }
}

void
FW_KERNEL (join_covers) (const FwPhotoCovers *given, int count, float *restrict coverage)
{
  const FwPhotoCovers covers = *given;

  for (int i = 0; i < count; i++)
    {
      const float cap = fw_saturate ((covers.level - covers.cap[i]) * covers.cap_sharpness);
      const float things = covers.on_things[i] * (1 - covers.bare[i]);

      coverage[i] = fw_max (fw_mix (things, covers.on_ground[i], covers.blanket[i]), cap);
    }
}

void
FW_KERNEL (chill) (const float *restrict rgba, float amount, int count, float *restrict graded)
{
  for (int i = 0; i < 4 * count; i += 4)
    {
      const float red = rgba[i], green = rgba[i + 1], blue = rgba[i + 2];
      const float grey = fw_luma (red, green, blue);
      /* Leaves, lime ones too, have more green than blue and than most of their red. */
      const float leafy = fw_saturate (4 * fw_min (green - blue, 1.5f * (green - 0.85f * red)) /
                                       (fabsf (green) + 1e-6f));
      const float loss = amount * fw_mix (FADE, WITHER, leafy);
      const float faded = grey * (1 - 0.3f * leafy);

      graded[i] = fw_mix (red, faded, loss) * (1 + COLD_RED * amount);
      graded[i + 1] = fw_mix (green, faded, loss);
      graded[i + 2] = fw_mix (blue, faded, loss) * (1 + COLD_BLUE * amount);
      graded[i + 3] = rgba[i + 3];
    }
}
