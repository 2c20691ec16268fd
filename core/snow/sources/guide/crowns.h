/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What shows through the crown of a tree. A guide has one kind for each place, and is too coarse
 * for twigs. */
#pragma once

#include "snow/sources/guide/planes.h"

/* Gives a roof behind boughs to the foliage, since its blanket would hide them. */
void fw_guide_veil_roofs (const FwView *view, const FwGuidePlanes *planes);

/* The same for scraps of roof among leaves, which would hang there as balls of cotton. */
void fw_guide_drop_scraps (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);

/* 0 to 1: the foliage that has the color of the sky nearby, and so is sky between twigs. */
FwPlane fw_guide_find_sky_in_crowns (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);
