/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ways of reading an FwSource. All give packed rows, with NaN and infinities turned to 0. */
#pragma once

#include "base/arena.h"
#include "frostwave/shockwave.h"
#include "kernels/kernels.h"

/* Reads @rect, which may lie partly or wholly outside @source, with an edge rule for each axis. */
void fw_source_read (const FwSource *source, FwRect rect, FwEdges edges_x, FwEdges edges_y,
                     const FwKernels *kernels, FwArena *scratch, float *rgba);

/* The same for one pixel, which is quicker. */
void fw_source_read_pixel (const FwSource *source, int x, int y, FwEdges edges,
                           const FwKernels *kernels, float rgba[4]);

/* Reads @rect of @source as if that were stretched to @width by @height: averaged by area where it
 * shrinks and interpolated where it grows. @rect must lie inside the new size. */
void fw_source_read_stretched (const FwSource *source, int width, int height, FwRect rect,
                               const FwKernels *kernels, FwArena *scratch, float *rgba);

/* A part of a source, as a source. It must stay where fw_crop() put it. */
typedef struct
{
  FwSource        source;
  const FwSource *whole;
  int             x, y;
} FwCrop;

const FwSource *fw_crop (FwCrop *crop, const FwSource *whole, FwRect part);
