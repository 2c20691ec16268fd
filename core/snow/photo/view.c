#include "snow/photo/view.h"

static const double COARSE_CELLS = 140000;

/* Contrasts below this are mostly noise, and count for little in measures of direction. */
static const float FAINT = 0.012f;

static void
read_copies (FwView *view)
{
  const FwStudy *study = view->study;
  const double   width = study->picture->width, height = study->picture->height;
  const double   scale = fmin (sqrt (COARSE_CELLS / (width * height)), 1);
  FwPlane        fine[4];

  view->width = (int) fmin (fmax (round (width * scale), 1), COARSE_CELLS);
  view->height = (int) fmin (fmax (round (height * scale), 1), COARSE_CELLS);
  view->size = view->width * view->height;
  for (int c = 0; c < 4; c++)
    fine[c] = fw_plane_new ((FwPlane) { NULL, 2 * view->width, 2 * view->height, study->wrap_x,
                                        study->wrap_y },
                            study->scratch);
  fw_planes_read (fine, study->picture, study->host, study->scratch);
  for (int c = 0; c < 4; c++)
    view->linear[c] = fw_plane_halved (fine[c], study->scratch);
  fw_colours_encode (fine);
  for (int c = 0; c < 3; c++)
    {
      view->fine[c] = fine[c];
      view->rgb[c] = fw_plane_halved (fine[c], study->scratch);
    }
  view->fine_luma = fine[3];
  for (int i = 0; i < 4 * view->size; i++)
    view->fine_luma.values[i] = fw_luma (fine[0].values[i], fine[1].values[i], fine[2].values[i]);
  view->luma = fw_plane_halved (view->fine_luma, study->scratch);
}

/* The structure tensor of the fine brightness, in each coarse cell. */
typedef struct
{
  FwPlane x, xx, yy, xy;
} Tensor;

static Tensor
measure_tensor (const FwView *view, FwArena *arena)
{
  const Tensor  tensor = { fw_view_plane (view, arena), fw_view_plane (view, arena),
                           fw_view_plane (view, arena), fw_view_plane (view, arena) };
  const FwPlane dx = fw_plane_new (view->fine_luma, arena), dy = fw_plane_new (dx, arena);

  fw_plane_add_gradient (view->fine_luma, 1, dx, dy);
  for (int y = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++)
      {
        const int   i = y * view->width + x;
        const float gain = 0.5f / (view->luma.values[i] + 0.15f);

        for (int k = 0; k < 4; k++)
          {
            const int   at = (2 * y + k / 2) * dx.width + 2 * x + k % 2;
            const float across = gain * dx.values[at], down = gain * dy.values[at];

            tensor.x.values[i] += across / 2;
            tensor.xx.values[i] += across * across;
            tensor.yy.values[i] += down * down;
            tensor.xy.values[i] += across * down;
          }
      }
  return tensor;
}

static void
measure_texture (FwView *view)
{
  FwArena       *scratch = view->study->scratch;
  const FwBlock *mark = scratch->last;
  const Tensor   tensor = measure_tensor (view, scratch);
  const FwPlane  energy = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float xx = tensor.xx.values[i], yy = tensor.yy.values[i];
      const float gain = 1 / (xx + yy + fw_square (FAINT));

      view->rough.values[i] = view->edge.values[i] = sqrtf (xx + yy);
      view->lying.values[i] = (yy - xx) * gain;
      tensor.xy.values[i] *= 2 * gain;
      energy.values[i] = (xx + yy) * gain;
      tensor.x.values[i] *= sqrtf (gain);
    }
  fw_plane_median (view->rough, 2, scratch);
  fw_smooth_columns (tensor.x, 4);
  tensor.yy.values[0] = 0;

  const FwPlane lying = fw_plane_blurred (view->lying, 2, view->kernels, scratch);

  fw_plane_blur (tensor.xy, 2, view->kernels, scratch);
  for (int i = 0; i < view->size; i++)
    {
      view->posts.values[i] = fw_ease (0.4f, 0.75f, fabsf (tensor.x.values[i]));
      view->straight.values[i] = fw_length (lying.values[i], tensor.xy.values[i]);
    }
  fw_arena_release (scratch, mark);
}

FwView
fw_view_new (const FwStudy *study)
{
  FwArena *scratch = study->scratch;
  FwView   view = { .study = study, .kernels = study->kernels };

  read_copies (&view);
  view.colours = fw_colours_new (view.rgb, scratch);
  view.calm = (FwColours) { fw_plane_copy (view.colours.light, scratch),
                            fw_plane_copy (view.colours.red, scratch),
                            fw_plane_copy (view.colours.yellow, scratch) };
  fw_colours_calm (view.calm, 1, scratch);
  view.bonds = fw_bonds_new (&view.calm, 0.6f, 0.025f, scratch);
  view.edge = fw_view_plane (&view, scratch);
  view.rough = fw_view_plane (&view, scratch);
  view.lying = fw_view_plane (&view, scratch);
  view.posts = fw_view_plane (&view, scratch);
  view.straight = fw_view_plane (&view, scratch);
  measure_texture (&view);
  return view;
}
