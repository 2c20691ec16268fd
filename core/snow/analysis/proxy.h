/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small copy of a sprite or texture that the analysis works on. Lengths are in its cells. */
#pragma once

#include "snow/analysis/content.h"
#include "snow/analysis/weather.h"

typedef struct
{
  const FwAnalysis *analysis;
  FwKind            kind;
  FwRect            box;   /* the pixels that the planes cover */
  FwVector          cell;  /* in pixels */
  float             scale; /* the size of the features that matter to the snow */
  FwVector          fall;  /* the way that the snow goes, with y down */
  FwRect            kept;  /* the part of the box on which a coat can lie */
  FwArena *results; /* for planes that tiles need: lasting, or scratch if only a part is kept */

  FwPlane alpha; /* 1 where the picture is at its most opaque */
  FwPlane luma;  /* as the eye sees it, and continued outside the silhouette */
  FwPlane pins;  /* 1 where marked as snowy and -1 as bare; its values are NULL without marks */
  FwPlane leafy; /* game art only: 1 on foliage */
} FwProxy;

/* Chooses the grid and reads the picture on it into @rgba. Planes live in analysis->scratch. */
FwProxy fw_proxy_read (const FwAnalysis *analysis, FwKind kind, const FwContent *content,
                       float natural_depth, FwPlane rgba[4]);

/* Turns those planes into the proxy's alpha and luma. */
void fw_proxy_reduce (FwProxy *proxy, const FwContent *content, const FwPlane rgba[4]);

/* A plane from proxy->results as one over proxy->kept that lives in analysis->lasting. */
FwPlane fw_proxy_keep (const FwProxy *proxy, FwPlane plane);

/* Reads the analysis's map into four new planes. */
void fw_proxy_read_map (const FwProxy *proxy, FwPlane rgba[4]);

/* Adds smooth noise of this @size, in features, which wraps where the proxy does. */
void fw_proxy_add_noise (const FwProxy *proxy, FwSeed purpose, float size, float amount,
                         FwPlane plane);

static inline FwPlane
fw_proxy_plane (const FwProxy *proxy)
{
  return fw_plane_new (proxy->alpha, proxy->analysis->scratch);
}

static inline FwPlane
fw_proxy_blurred (const FwProxy *proxy, FwPlane plane, float sigma)
{
  return fw_plane_blurred (plane, sigma, proxy->analysis->kernels, proxy->analysis->scratch);
}

static inline void
fw_proxy_blur (const FwProxy *proxy, FwPlane plane, float sigma)
{
  fw_plane_blur (plane, sigma, proxy->analysis->kernels, proxy->analysis->scratch);
}
