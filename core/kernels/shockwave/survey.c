/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Measuring a field before the picture is read. */

#include "kernels/shockwave/footprint.h"
#include "kernels/kernels.h"

/* Floats from 0 up sort like their bits, and only the search for the largest int vectorizes. */
FW_INLINE int
bits_of (float value)
{
  int bits;

  memcpy (&bits, &value, sizeof bits);
  return bits;
}

FW_INLINE float
float_of (int bits)
{
  float value;

  memcpy (&value, &bits, sizeof value);
  return value;
}

/* Whether no pixel of a row can be squeezed, which is far quicker to tell than whether one is. */
FW_INLINE bool
is_gentle (FwField row, int count)
{
  int steepest = 0;

  for (int i = 0; i < count; i++)
    steepest = fw_imax (steepest, bits_of (fw_square (row.dx[i + 1] - row.dx[i]) +
                                           fw_square (row.dx[i + row.stride] - row.dx[i]) +
                                           fw_square (row.dy[i + 1] - row.dy[i]) +
                                           fw_square (row.dy[i + row.stride] - row.dy[i])));
  return 1 + sqrtf (float_of (steepest)) < 0.999f * sqrtf (least_squeeze ());
}

static int
find_blur (FwField field, int width, int height)
{
  int trace = 0;

  for (int y = 0; y < height; y++)
    {
      const FwField row = fw_field_at (field, 0, y);

      if (trace == 0 && is_gentle (row, width))
        continue;
      for (int x = 0; x < width; x++)
        {
          const Ellipse e = ellipse_at (row.dx + x, row.dy + x, row.stride);

          trace = fw_imax (trace, bits_of (e.xx + e.yy) & -is_squeezed (e));
        }
    }

  const float radius = tent_radius (float_of (trace));

  /* A small tent's grid reaches its corners. A large one's scatter keeps within 0.88 radii. */
  return fw_ceil (fw_min (1.42f * radius, 0.88f * radius + 2));
}

FW_INLINE FwSurvey
find_extremes (FwField field, FwField smear, const uint8_t *strays, int width, int height,
               bool smeared)
{
  int left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;

  for (int y = 0; y < height; y++)
    {
      const FwField row = fw_field_at (field, 0, y), apart = fw_field_at (smear, 0, y);

      for (int x = 0; x < width; x++)
        {
          const int dx = fw_floor (row.dx[x]), dy = fw_floor (row.dy[x]);
          const int wide = smeared ? (int) (2 * fabsf (apart.dx[x])) + 2 : 0;
          const int high = smeared ? (int) (2 * fabsf (apart.dy[x])) + 2 : 0;

          /* Further than any offset, so that a stray is no extreme. */
          const int out = strays ? strays[y * FW_TILE_WIDTH + x] * 4 * FW_MAX_OFFSET : 0;

          left = fw_imin (left, x + dx - wide + out);
          right = fw_imax (right, x + dx + wide - out);
          top = fw_imin (top, y + dy - high + out);
          bottom = fw_imax (bottom, y + dy + high - out);
        }
    }
  return (FwSurvey) { left, top, right, bottom, 0 };
}

FwSurvey
FW_KERNEL (survey) (FwField field, const FwField *smear, const uint8_t *strays, int width,
                    int height, bool antialias)
{
  FwSurvey survey;

  /* Each call is compiled for its own case. */
  if (strays)
    survey = smear ? find_extremes (field, *smear, strays, width, height, true) :
                     find_extremes (field, field, strays, width, height, false);
  else
    survey = smear ? find_extremes (field, *smear, NULL, width, height, true) :
                     find_extremes (field, field, NULL, width, height, false);
  survey.blur = antialias ? find_blur (field, width, height) : 0;
  return survey;
}

bool
FW_KERNEL (mark_strays) (FwField field, int count, uint8_t *restrict strays)
{
  uint8_t any = 0;

  for (int i = 0; i < count; i++)
    {
      const bool    is_far = fw_max (fabsf (field.dx[i]), fabsf (field.dy[i])) > FW_STRAY_OFFSET;
      const Ellipse e = ellipse_at (field.dx + i, field.dy + i, field.stride);

      strays[i] = is_far & (e.xx + e.yy > STRAYING * STRAYING);
      any |= strays[i];
    }
  return any;
}

void
FW_KERNEL (mark) (const float *restrict plane, int count, uint8_t *restrict touched)
{
  for (int i = 0; i < count; i++)
    touched[i] |= plane[i] != 0;
}
