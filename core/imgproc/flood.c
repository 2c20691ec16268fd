/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/flood.h"

typedef struct
{
  float cost;
  int   cell;
} Entry;

/* A binary heap, numbered from 1, that knows the place of each cell in it. */
typedef struct
{
  Entry *entries;
  int   *places; /* 0 for a cell that never entered, and DONE for one that has left */
  int    count;
} Front;

enum
{
  DONE = -1,
};

static inline void
put (Front *front, int place, Entry entry)
{
  front->entries[place] = entry;
  front->places[entry.cell] = place;
}

static inline void
offer (Front *front, Entry entry)
{
  int place = front->places[entry.cell] ? front->places[entry.cell] : ++front->count;

  for (; place > 1 && front->entries[place / 2].cost > entry.cost; place /= 2)
    put (front, place, front->entries[place / 2]);
  put (front, place, entry);
}

static inline Entry
take_cheapest (Front *front)
{
  const Entry cheapest = front->entries[1], last = front->entries[front->count--];
  int         place = 1;

  for (int child = 2; child <= front->count; place = child, child *= 2)
    {
      child += child < front->count && front->entries[child + 1].cost < front->entries[child].cost;
      if (front->entries[child].cost >= last.cost)
        break;
      put (front, place, front->entries[child]);
    }
  put (front, place, last);
  front->places[cheapest.cell] = DONE;
  return cheapest;
}

/* Whether a cell and its neighbors all cost 0, so that no path needs to leave it. */
static inline bool
is_enclosed (FwPlane cost, int x, int y)
{
  return fw_plane_at (cost, x, y) == 0 && fw_plane_at (cost, x - 1, y) == 0 &&
         fw_plane_at (cost, x + 1, y) == 0 && fw_plane_at (cost, x, y - 1) == 0 &&
         fw_plane_at (cost, x, y + 1) == 0;
}

/* Starting only @from_edges is quicker and gives the same costs, but breaks ties between starts
 * otherwise. So it suits only a @step that ignores the start. */
static const int *
flood (FwPlane cost, float limit, FwStepCost step, const void *data, bool from_edges,
       FwArena *scratch)
{
  const int      size = fw_plane_size (cost), width = cost.width;
  int           *starts = fw_arena_reserve (scratch, (size_t) size, sizeof (int));
  const FwBlock *mark = scratch->last;
  Front          front = { fw_arena_reserve (scratch, (size_t) size + 1, sizeof (Entry)),
                           fw_arena_new (scratch, int, size), 0 };

  for (int y = 0, i = 0; y < cost.height; y++)
    for (int x = 0; x < width; x++, i++)
      {
        starts[i] = cost.values[i] < limit ? i : -1;
        if (starts[i] >= 0 && ! (from_edges && is_enclosed (cost, x, y)))
          offer (&front, (Entry) { cost.values[i], i });
      }

  while (front.count > 0)
    {
      const Entry from = take_cheapest (&front);
      const int   x = from.cell % width, y = from.cell / width;
      const int   neighbors[] = {
        y * width + fw_plane_fold (x - 1, width, cost.wrap_x),
        y * width + fw_plane_fold (x + 1, width, cost.wrap_x),
        fw_plane_fold (y - 1, cost.height, cost.wrap_y) * width + x,
        fw_plane_fold (y + 1, cost.height, cost.wrap_y) * width + x,
      };

      for (int k = 0; k < FW_LENGTH (neighbors); k++)
        {
          const int to = neighbors[k];
          float     total;

          if (front.places[to] == DONE)
            continue;
          total = from.cost + step (data, starts[from.cell], from.cell, to);
          if (total < cost.values[to])
            {
              cost.values[to] = total;
              starts[to] = starts[from.cell];
              offer (&front, (Entry) { total, to });
            }
        }
    }
  fw_arena_release (scratch, mark);
  return starts;
}

const int *
fw_flood (FwPlane cost, float limit, FwStepCost step, const void *data, FwArena *scratch)
{
  return flood (cost, limit, step, data, false, scratch);
}

static float
cost_of (const void *costs, int start, int from, int to)
{
  return ((const float *) costs)[to];
}

void
fw_flood_region (FwPlane region, FwPlane costs, FwArena *scratch)
{
  const FwBlock *mark = scratch->last;

  for (int i = 0; i < fw_plane_size (region); i++)
    region.values[i] = region.values[i] > 0.5f ? 0 : 1;
  flood (region, 1, cost_of, costs.values, true, scratch);
  for (int i = 0; i < fw_plane_size (region); i++)
    region.values[i] = region.values[i] < 1 ? 1 : 0;
  fw_arena_release (scratch, mark);
}
