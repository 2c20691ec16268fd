/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sprite/lee.h"

/* The lee begins, and is complete, at these values of n.d. */
static const float LEE_FROM = -0.45f, LEE_TO = -0.6f;
/* A place is late by how much of the shape lies at these distances above it, in features. */
static const float ABOVE[] = { 0.8f, 1.6f, 2.6f, 4, 6, 8.5f, 11.5f };
/* Drifts of this size, in features, stir the order by this much. Their edge takes this part of it.
 */
static const float DRIFT_SIZE = 2.2f, DRIFT_SAY = 0.16f, EDGE = 0.14f;

bool
fw_lee_is_reached (float threshold)
{
  return threshold < LEE_FROM;
}

static void
add_depth_below_tops (const FwProxy *proxy, FwPlane order)
{
  const FwPlane alpha = fw_proxy_blurred (proxy, proxy->alpha, proxy->scale);

  for (int i = 0; i < FW_LENGTH (ABOVE); i++)
    fw_plane_add_shifted (alpha, -ABOVE[i] * proxy->scale * proxy->fall.x,
                          -ABOVE[i] * proxy->scale * proxy->fall.y, 1 / (float) FW_LENGTH (ABOVE),
                          order);
}

FwPlane
fw_lee_order (const FwProxy *proxy, const FwHollows *hollows)
{
  const FwPlane  order = fw_plane_new (proxy->alpha, proxy->results);
  const FwBlock *mark = proxy->analysis->scratch->last;

  if (proxy->kind.surface == FW_SURFACE_SHAPE)
    add_depth_below_tops (proxy, order);
  else
    for (int i = 0; i < fw_plane_size (order); i++)
      order.values[i] = fw_mix (0.5f, 1 - hollows->rank.values[i], hollows->relief);

  fw_proxy_add_noise (proxy, FW_SEED_LEE, DRIFT_SIZE, DRIFT_SAY, order);
  fw_arena_release (proxy->analysis->scratch, mark);
  return order;
}

void
fw_lee_gather (const float *facing, const float *order, float amount, int count, float *coverage)
{
  for (int i = 0; i < count; i++)
    {
      const float drift = fw_saturate ((coverage[i] - (1 - EDGE) * fw_saturate (order[i])) / EDGE);

      coverage[i] = fw_mix (coverage[i], drift,
                            amount * fw_smoothstep (LEE_FROM, LEE_TO, facing[i]));
    }
}
