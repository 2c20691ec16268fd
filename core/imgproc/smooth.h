/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Smoothing that stops at the edges of things. */
#pragma once

#include "imgproc/colors.h"

/* How firmly each cell is tied to the next one across and down, from 0 to 1. */
typedef struct
{
  FwPlane          across, down;
  const FwKernels *kernels;
} FwAffinities;

/* An affinity weakens e times for each @softness of difference in color. */
FwAffinities fw_affinities_new (const FwColors *colors, float light_weight, float softness,
                                const FwKernels *kernels, FwArena *arena);

/* Averages @plane, in place, over about @reach cells of well connected surroundings. */
void fw_smooth_edge_aware (FwPlane plane, const FwAffinities *affinities, float reach,
                           FwArena *scratch);

/* Averages along columns only, in place, with weights that fall e times in @reach cells. */
void fw_smooth_columns (FwPlane plane, float reach);

/* The mean of @plane round each cell, by @weights. Where those are 0 it comes from further off. */
FwPlane fw_normalized_blur (FwPlane plane, FwPlane weights, float sigma, const FwKernels *kernels,
                            FwArena *arena);

/* As fw_plane_blurred(), but a wide blur is done on a smaller copy. */
FwPlane fw_plane_blurred_roughly (FwPlane plane, float sigma, const FwKernels *kernels,
                                  FwArena *arena);

/* A slight blur, with weights of 1, 2 and 1 each way, that costs far less than fw_plane_blur(). */
FwPlane fw_plane_softened (FwPlane plane, FwArena *arena);

/* Fills the notches and holes of a mask that are up to about 2 @radius cells wide. */
void fw_plane_close (FwPlane mask, float radius, const FwKernels *kernels, FwArena *scratch);

/* The means of blocks of 2 by 2. */
FwPlane fw_plane_downsampled (FwPlane plane, FwArena *arena);

/* @plane interpolated to the size of @like. */
FwPlane fw_plane_upsampled (FwPlane plane, FwPlane like, const FwKernels *kernels, FwArena *arena);
