#include "common/noise.h"

/* Brings the spread of gradient noise to a standard deviation of about 0.5. */
static const float SPREAD = 2.0f;

FwNoise
fw_noise (uint32_t seed, FwVector size, FwVector period)
{
  FwNoise noise = { seed, { 1 / size.x, 1 / size.y }, 0, 0 };

  if (period.x > 0)
    {
      noise.period_x = fw_imax (1, (int) lroundf (period.x / size.x));
      noise.frequency.x = (float) noise.period_x / period.x;
    }
  if (period.y > 0)
    {
      noise.period_y = fw_imax (1, (int) lroundf (period.y / size.y));
      noise.frequency.y = (float) noise.period_y / period.y;
    }
  return noise;
}

/* The tilted plane through a lattice point, at @dx, @dy from it. */
static inline float
corner (const FwNoise *noise, int x, int y, float dx, float dy)
{
  const uint32_t h = fw_hash (noise->seed, noise->period_x ? fw_wrap (x, noise->period_x) : x,
                              noise->period_y ? fw_wrap (y, noise->period_y) : y);

  return ((float) (h & 0xffff) * 0x1p-15f - 1) * dx + ((float) (h >> 16) * 0x1p-15f - 1) * dy;
}

float
fw_noise_at (const FwNoise *noise, float x, float y)
{
  const float far = 1 << 23;
  const float u = fw_clamp (x * noise->frequency.x, -far, far),
              v = fw_clamp (y * noise->frequency.y, -far, far);
  const int   i = fw_floor (u), j = fw_floor (v);
  const float dx = u - (float) i, dy = v - (float) j;
  const float across = fw_ease (0, 1, dx);
  const float top = fw_mix (corner (noise, i, j, dx, dy), corner (noise, i + 1, j, dx - 1, dy),
                            across);
  const float bottom = fw_mix (corner (noise, i, j + 1, dx, dy - 1),
                               corner (noise, i + 1, j + 1, dx - 1, dy - 1), across);

  return SPREAD * fw_mix (top, bottom, fw_ease (0, 1, dy));
}
