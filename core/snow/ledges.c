/* Lengths here are in the sketch's cells until a perch is written, and constants in features. */

#include "snow/ledges.h"
#include "snow/trace.h"
#include "snow/weather.h"

enum
{
  RAY_STEPS = 24,
};

/* No pile forms on a ledge shorter than this, in features or at least in cells. */
static const float SHORTEST = 0.45f, SHORTEST_CELLS = 2, SHORTEST_INNER = 1.5f,
                   SHORTEST_INNER_CELLS = 6;
/* A ledge inside the outline is narrow, and holds this share of a pile. */
static const float INNER_SHARE = 0.5f, INNER_DROOP = 0.75f;

/* Snow is looked for along three rays. A roof as far off as the last gives no shelter. */
static const float RAY_SPREAD = 0.4f, SHELTER_REACH = 9, SHELTERED_SHARE = 0.4f;
/* A pile takes no more than this part of the gap above, so that a letter's counters stay open. */
static const float HEADROOM = 0.4f;

/* A pile hangs down by this part of its height, but at mid level hides only part of its support. */
static const float DROOP = 0.6f, MOST_HIDDEN = 0.4f;

/* Lumps along the top and waves along the lip: their size in depths, and height at full roughness.
 */
static const float LUMP_SIZE = 2.2f, LUMP_HEIGHT = 0.7f, WAVE_SIZE = 1.5f, WAVE_HEIGHT = 1.1f;

/* An edge inside a shape is a ledge if its step in brightness is this part of the shape's spread.
 */
static const float LEDGE_CONTRAST = 1.1f, LEAST_CONTRAST = 0.045f, MOST_CONTRAST = 0.2f;

static float
spread_of_luma (const FwSketch *sketch)
{
  double sum = 0, squares = 0, area = 1e-6;

  for (int i = 0; i < fw_plane_size (sketch->luma); i++)
    {
      const double luma = sketch->luma.values[i], alpha = sketch->alpha.values[i];

      sum += alpha * luma;
      squares += alpha * luma * luma;
      area += alpha;
    }
  return (float) sqrt (fmax (squares / area - sum * sum / (area * area), 0));
}

/* Art is lit from above, so the top of a thing is brighter than what is behind it. The step must
 * hold both close up and from afar: close up, the far side of every dark line would pass. */
static FwPlane
find_steps (const FwSketch *sketch)
{
  const FwPlane  steps = fw_sketch_plane (sketch);
  const FwBlock *mark = sketch->study->scratch->last;
  const float   near = fw_max (0.15f * sketch->scale, 1), far = fw_max (0.6f * sketch->scale, 2.5f);
  const FwPlane fine = fw_sketch_blurred (sketch, sketch->luma, 0.6f * near);
  const FwPlane coarse = fw_sketch_blurred (sketch, sketch->luma, 0.6f * far);
  const float   contrast = fw_clamp (LEDGE_CONTRAST * spread_of_luma (sketch), LEAST_CONTRAST,
                                     MOST_CONTRAST);
  const FwVector fall = sketch->fall;

  for (int y = 0, i = 0; y < steps.height; y++)
    for (int x = 0; x < steps.width; x++, i++)
      {
        const float cx = (float) x + 0.5f, cy = (float) y + 0.5f;
        float       close_up, from_afar, inside;

        if (sketch->alpha.values[i] < 0.5f)
          continue;
        close_up = fw_plane_sample (fine, cx + near * fall.x, cy + near * fall.y) -
                   fw_plane_sample (fine, cx - near * fall.x, cy - near * fall.y);
        if (close_up < 0.1f * contrast)
          continue;
        from_afar = fw_plane_sample (coarse, cx + far * fall.x, cy + far * fall.y) -
                    fw_plane_sample (coarse, cx - far * fall.x, cy - far * fall.y);
        inside = fw_plane_sample (sketch->alpha, cx - 1.5f * far * fall.x,
                                  cy - 1.5f * far * fall.y) *
                 fw_plane_sample (sketch->alpha, cx + far * fall.x, cy + far * fall.y);
        steps.values[i] = inside * sqrtf (close_up * fw_clamp (from_afar, 0, 2 * close_up)) /
                          contrast;
      }
  fw_arena_release (sketch->study->scratch, mark);
  return steps;
}

static FwPlane
find_ridges (const FwSketch *sketch, FwNormals normals)
{
  const FwPlane ridges = fw_sketch_plane (sketch);

  for (int i = 0; i < fw_plane_size (ridges); i++)
    ridges.values[i] = -sketch->alpha.values[i] * (normals.x.values[i] * sketch->fall.x +
                                                   normals.y.values[i] * sketch->fall.y);
  return ridges;
}

/* How far a ray goes, up to @reach, before it meets what is @solid or what is not. */
static float
march (const FwSketch *sketch, const FwMark *mark, FwVector way, float reach, bool solid)
{
  const float stride = fw_max (reach / RAY_STEPS, 1);

  for (float i = 0, far = 1; far < reach; i++, far = 1 + i * stride)
    if ((fw_upright_sample (sketch, sketch->alpha, (float) mark->column + far * way.x,
                            mark->row + far * way.y + 0.5f * (solid ? -1.0f : 0)) >= 0.5f) == solid)
      return far;
  return reach;
}

/* The values that are smoothed along a ledge. */
enum
{
  ROW,
  STRENGTH,
  SHARE,
  ROOM,
  THICKNESS,
  TRAITS,
};

typedef float Traits[TRAITS];

static void
survey_mark (const FwSketch *sketch, const FwMark *mark, bool is_inner, Traits traits)
{
  const float reach = SHELTER_REACH * sketch->scale;
  const float deep = 4 * fw_max (sketch->study->depth / sketch->cell.x, sketch->scale);

  traits[ROW] = mark->row;
  traits[STRENGTH] = fw_min (mark->strength, 1);
  traits[SHARE] = INNER_SHARE;
  traits[ROOM] = deep;
  traits[THICKNESS] = march (sketch, mark, (FwVector) { 0, 1 }, deep, false);
  if (! is_inner)
    {
      const float gap = march (sketch, mark, (FwVector) { 0, -1 }, reach, true);
      const float left = march (sketch, mark, (FwVector) { -RAY_SPREAD, -1 }, reach, true);
      const float right = march (sketch, mark, (FwVector) { RAY_SPREAD, -1 }, reach, true);

      traits[SHARE] = fw_mix (SHELTERED_SHARE, 1, (2 * gap + left + right) / (4 * reach));
      traits[ROOM] = gap < reach ? HEADROOM * gap : deep;
    }
  for (int i = 1; sketch->pins.values && i <= 3; i++) /* past an outline, to the object itself */
    traits[SHARE] *=
        fw_saturate (1 +
                     fw_upright_sample (sketch, sketch->pins, (float) mark->column,
                                        mark->row + (float) i * fw_max (0.15f * sketch->scale, 1) -
                                            0.5f));
}

/* A tent that narrows toward the ends of the ledge, so that a straight slope stays straight. */
static void
smooth_traits (Traits *raw, int count, int at, int radius, Traits mean)
{
  const int reach = fw_imin (radius, fw_imin (at, count - 1 - at));

  for (int t = 0; t < TRAITS; t++)
    {
      float change = 0;

      for (int i = 1; i <= reach; i++)
        change += (float) (reach + 1 - i) *
                  ((raw[at - i][t] - raw[at][t]) + (raw[at + i][t] - raw[at][t]));
      mean[t] = raw[at][t] + change / fw_square ((float) (reach + 1));
    }
}

static void
roughen (const FwSketch *sketch, FwPerch *perch)
{
  const FwStudy *study = sketch->study;
  const FwVector period = { study->wrap_x ? (float) study->picture->width : 0,
                            study->wrap_y ? (float) study->picture->height : 0 };
  const float   size = fw_max (study->depth, 2), amount = (float) study->params->roughness;
  const FwNoise lumps = fw_noise ((uint32_t) study->params->seed + FW_SEED_LUMPS,
                                  (FwVector) { LUMP_SIZE * size, LUMP_SIZE * size }, period);
  const FwNoise waves = fw_noise ((uint32_t) study->params->seed + FW_SEED_WAVES,
                                  (FwVector) { WAVE_SIZE * size, WAVE_SIZE * size }, period);
  const float   x = perch->at.x - study->origin.x, y = perch->at.y - study->origin.y;
  const float lump = 1 + LUMP_HEIGHT * amount * fw_clamp (fw_noise_at (&lumps, x, y), -0.7f, 0.7f);

  perch->share *= lump;
  perch->droop *= 1 + WAVE_HEIGHT * amount * fw_clamp (fw_noise_at (&waves, x, y), -0.7f, 0.7f);
}

static FwPerch
make_perch (const FwSketch *sketch, Traits *smooth, int count, int at, int column, bool is_inner)
{
  const FwDirection d = fw_snow_direction (sketch->study->params);
  const int         reach = fw_imax ((int) (0.35f * sketch->scale), 2);
  const int         left = fw_imax (at - reach, 0), right = fw_imin (at + reach, count - 1);
  const float       slope = (smooth[right][ROW] - smooth[left][ROW]) / (float) (right - left);
  const float      *traits = smooth[at];
  const FwVector    place = fw_upright_place (sketch, (float) column, traits[ROW]);
  const float       pixels = 0.5f * (sketch->cell.x + sketch->cell.y);
  FwPerch           perch = {
              .at = { (float) sketch->box.x + place.x * sketch->cell.x,
                      (float) sketch->box.y + place.y * sketch->cell.y },
              .column = column,
              .facing = fw_length (d.x, d.y) * fw_min (1 / fw_length (1, slope), traits[STRENGTH]),
              .share = traits[SHARE],
              .room = traits[ROOM] * pixels,
              .thickness = traits[THICKNESS] * pixels,
  };
  const float usual_height = fw_max (fw_min (sketch->study->depth * perch.share,
                                             fw_min (perch.room, 1.5f * perch.thickness)),
                                     0.01f);

  perch.droop = fw_min (is_inner ? INNER_DROOP : DROOP,
                        MOST_HIDDEN * perch.thickness / usual_height);
  roughen (sketch, &perch);
  return perch;
}

static const FwLedge *
add_ledge (const FwSketch *sketch, const FwMark *marks, int first, int count, bool is_inner,
           const FwLedge *list)
{
  FwArena       *scratch = sketch->study->scratch;
  const FwBlock *mark = scratch->last;
  Traits        *raw = fw_arena_new (scratch, Traits, count),
         *smooth = fw_arena_new (scratch, Traits, count);
  FwPerch  *perches = fw_arena_new (sketch->study->lasting, FwPerch, count);
  FwLedge  *ledge = fw_arena_new (sketch->study->lasting, FwLedge, 1);
  const int radius =
      fw_imax ((int) ((0.3f + (float) sketch->study->params->smoothing) * sketch->scale), 2);

  for (int i = 0, at = first; i < count; i++, at = marks[at].next)
    survey_mark (sketch, &marks[at], is_inner, raw[i]);
  for (int i = 0; i < count; i++)
    smooth_traits (raw, count, i, radius, smooth[i]);
  for (int i = 0; i < count; i++)
    {
      perches[i] = make_perch (sketch, smooth, count, i, marks[first].column + i, is_inner);
      if (i > 0)
        perches[i].along = perches[i - 1].along + fw_length (perches[i].at.x - perches[i - 1].at.x,
                                                             perches[i].at.y - perches[i - 1].at.y);
    }
  fw_arena_release (scratch, mark);
  *ledge = (FwLedge) { list, perches, count, is_inner };
  return ledge;
}

static const FwLedge *
add_ledges (const FwSketch *sketch, FwPlane plane, FwTraceGoal goal, const FwLedge *list)
{
  const bool    is_inner = goal == FW_TRACE_RIDGES;
  const FwTrace trace = fw_trace (sketch, plane, goal);
  const float shortest = is_inner ? fw_max (SHORTEST_INNER * sketch->scale, SHORTEST_INNER_CELLS) :
                                    fw_max (SHORTEST * sketch->scale, SHORTEST_CELLS);

  for (int first = 0; first < trace.count; first++)
    {
      int count = 0;

      for (int at = first; at >= 0 && ! trace.marks[first].follows; at = trace.marks[at].next)
        count++;
      if ((float) count >= shortest)
        list = add_ledge (sketch, trace.marks, first, count, is_inner, list);
    }
  return list;
}

const FwLedge *
fw_ledges_find (const FwSketch *sketch, FwNormals normals)
{
  const FwBlock *mark = sketch->study->scratch->last;
  const FwPlane  inner = sketch->kind.surface == FW_SURFACE_SHAPE ? find_steps (sketch) :
                                                                    find_ridges (sketch, normals);
  const FwLedge *list = add_ledges (sketch, inner, FW_TRACE_RIDGES,
                                    add_ledges (sketch, sketch->alpha, FW_TRACE_TOPS, NULL));

  fw_arena_release (sketch->study->scratch, mark);
  return list;
}
