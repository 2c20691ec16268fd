/* Cheapest paths across a plane, from many starts at once (Dijkstra's method). */
#pragma once

#include "common/plane.h"

/* The cost, never negative, of a step between neighbours on a path that began at cell @start. */
typedef float (*FwStepCost) (const void *data, int start, int from, int to);

/* Paths begin at the cells of @cost that are below @limit; the rest must equal it. Lowers each cell
 * to the cost of its cheapest path, and returns where each path began, or -1 if none came. */
const int *fw_flood (FwPlane cost, float limit, FwStepCost step, const void *data,
                     FwArena *scratch);
