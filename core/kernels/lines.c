/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Filters that run along lines, on many lines side by side. */

#include "kernels/kernels.h"
#include "kernels/planar.h"

FW_INLINE float
box_scale (int reach, float ends)
{
  return 1 / ((float) (2 * reach - 1) + 2 * ends);
}

/* For a constant @reach. */
FW_INLINE void
narrow_box (float *restrict out, const float *restrict in, int count, int reach, float ends)
{
  for (int i = 0; i < count * FW_BOX_LANES; i++)
    {
      float sum = in[i + FW_BOX_LANES];

      for (int k = 2; k < 2 * reach; k++)
        sum += in[i + k * FW_BOX_LANES];
      out[i] = (sum + ends * (in[i] + in[i + 2 * reach * FW_BOX_LANES])) * box_scale (reach, ends);
    }
}

/* The running sums are doubles so that a result does not depend on where its line began. */
static void
wide_box (float *restrict out, const float *restrict in, int count, int reach, float ends)
{
  const float scale = box_scale (reach, ends);
  const int   far = 2 * reach * FW_BOX_LANES;
  double      sums[FW_BOX_LANES] = { 0 };

  for (int i = FW_BOX_LANES; i < far; i += FW_BOX_LANES)
    for (int lane = 0; lane < FW_BOX_LANES; lane++)
      sums[lane] += in[i + lane];
  for (int i = 0; i < count; i++, in += FW_BOX_LANES, out += FW_BOX_LANES)
#pragma GCC unroll 1
    for (int lane = 0; lane < FW_BOX_LANES; lane++)
      {
        out[lane] = ((float) sums[lane] + ends * (in[lane] + in[far + lane])) * scale;
        sums[lane] += (double) in[far + lane] - in[FW_BOX_LANES + lane];
      }
}

void
FW_KERNEL (box) (float *restrict out, const float *restrict in, int count, int reach, float ends)
{
  if (reach == 1)
    narrow_box (out, in, count, 1, ends);
  else if (reach == 2)
    narrow_box (out, in, count, 2, ends);
  else if (reach == 3)
    narrow_box (out, in, count, 3, ends);
  else
    wide_box (out, in, count, reach, ends);
}

void
FW_KERNEL (transpose) (float *restrict out, int out_stride, const float *restrict in, int in_stride,
                       int width, int height)
{
  const int columns = width / FW_LANES * FW_LANES, rows = height / 4 * 4;

  for (int y = 0; y < rows; y += 4)
    for (int x = 0; x < columns; x += FW_LANES)
      {
        FwLanes block[4];

        for (int k = 0; k < 4; k++)
          memcpy (&block[k], in + (y + k) * in_stride + x, sizeof (FwLanes));
        fw_transpose (block);
        for (int k = 0; k < FW_LANES; k++)
          memcpy (out + (x + k) * out_stride + y, (float *) &block[k % 4] + k / 4 * 4,
                  sizeof (FwPixel));
      }
  for (int y = 0; y < height; y++)
    for (int x = y < rows ? columns : 0; x < width; x++)
      out[x * out_stride + y] = in[y * in_stride + x];
}

/* The Thomas algorithm. */
void
FW_KERNEL (relax) (float *restrict values, const float *restrict ties, float stiffness, int width,
                   int height, float *restrict carry)
{
  for (int i = 0; i < width; i++)
    {
      const float scale = 1 / (1 + stiffness * ties[i]);

      carry[i] = stiffness * ties[i] * scale;
      values[i] *= scale;
    }
  for (int row = width; row < width * height; row += width)
    {
      FW_INDEPENDENT
      for (int i = row; i < row + width; i++)
        {
          const float before = stiffness * ties[i - width], after = stiffness * ties[i];
          const float scale = 1 / (1 + after + before * (1 - carry[i - width]));

          carry[i] = after * scale;
          values[i] = (values[i] + before * values[i - width]) * scale;
        }
    }
  for (int row = width * (height - 2); row >= 0; row -= width)
    {
      FW_INDEPENDENT
      for (int i = row; i < row + width; i++)
        values[i] += carry[i] * values[i + width];
    }
}
