/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The real model, which is downloaded into $FROSTWAVE_MODELS if it is not there yet. */

#include <glib/gstdio.h>
#include <math.h>

#include "model/errors.h"
#include "model/input.h"
#include "model/model.h"
#include "model/weights.h"

static FwModel    *model;
static GeglBuffer *meadow;
static GError     *refusal;

static gboolean
has_weights (void)
{
  if (refusal)
    g_test_skip (refusal->message);
  return ! refusal;
}

static GeglBuffer *
load_picture (const char *path)
{
  GeglBuffer          *picture = NULL;
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *load = gegl_node_new_child (graph, "operation", "gegl:load", "path", path, NULL);
  GeglNode *sink = gegl_node_new_child (graph, "operation", "gegl:buffer-sink", "buffer", &picture,
                                        NULL);

  gegl_node_link (load, sink);
  gegl_node_process (sink);
  return picture;
}

/* Red on the left, and transparent green on the right. */
static GeglBuffer *
flag_new (GeglRectangle box)
{
  GeglBuffer *flag = gegl_buffer_new (&box, babl_format ("R'G'B'A u8"));

  gegl_buffer_set_color_from_pixel (flag, &box, (guint8[]) { 0, 255, 0, 0 }, NULL);
  box.width /= 2;
  gegl_buffer_set_color_from_pixel (flag, &box, (guint8[]) { 255, 0, 0, 255 }, NULL);
  return flag;
}

static void
any_picture_gives_about_1500_patches (void)
{
  static const GeglRectangle boxes[] = {
    { 0, 0, 3000, 2000 }, { -70, 900, 700, 1500 }, { 0, 0, 16, 1 },
    { 0, 0, 60000, 9 },   { 0, 0, 16, 40000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    {
      g_autoptr (GeglBuffer) flag = flag_new (boxes[i]);
      g_autoptr (GeglBuffer) small = fw_model_input_shrink (flag);
      const FwTensor         tensor = fw_model_input_tensor (small);
      const int              width = tensor.width, count = width * tensor.height;
      const float           *red = tensor.values + tensor.height / 2 * width, *green = red + count;
      const double           aspect = CLAMP ((double) boxes[i].width / boxes[i].height, 1 / 8.0, 8);

      g_assert_cmpint (width % 14 + tensor.height % 14, ==, 0);
      g_assert_cmpfloat_with_epsilon (count / (14 * 14.0), 1500, 100);
      g_assert_cmpfloat_with_epsilon (width / aspect / tensor.height, 1, 0.05);
      g_assert_cmpfloat_with_epsilon (red[width / 4] - green[width / 4], 1, 0.01);
      g_assert_cmpfloat_with_epsilon (red[width * 3 / 4], green[width * 3 / 4], 0.01);
      g_free (tensor.values);
    }
}

static void
an_edge_stays_sharp_and_in_its_place (void)
{
  for (int width = 704; width <= 6000; width *= 2)
    {
      g_autoptr (GeglBuffer) flag = flag_new ((GeglRectangle) { 0, 0, width, width * 3 / 4 });
      g_autoptr (GeglBuffer) small = fw_model_input_shrink (flag);
      const FwTensor         tensor = fw_model_input_tensor (small);
      const float           *green = tensor.values + tensor.width * tensor.height;
      const float            left = green[tensor.width / 2 - 1], right = green[tensor.width / 2];

      g_assert_cmpfloat_with_epsilon (left + right, green[tensor.width - 1], 0.01);
      g_assert_cmpfloat (right - left, >, 0.85 * green[tensor.width - 1]);
      g_free (tensor.values);
    }
}

static double
row_mean (const FwGuide *guide, FwGuidePlane plane, double down)
{
  const uint8_t *row = guide->planes[plane] + (int) (down * guide->height) * guide->width;
  double         sum = 0;

  for (int x = 0; x < guide->width; x++)
    sum += row[x] / 255.0;
  return sum / guide->width;
}

static void
sees_sky_over_level_ground (void)
{
  g_autoptr (GError)  error = NULL;
  g_autofree FwGuide *guide = NULL;

  if (! has_weights ())
    return;
  guide = fw_model_run (model, meadow, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpfloat (row_mean (guide, FW_GUIDE_SKY, 0.05), >, 0.5);
  g_assert_cmpfloat (row_mean (guide, FW_GUIDE_SKY, 0.9), <, 0.05);
  g_assert_cmpfloat (row_mean (guide, FW_GUIDE_GROUND, 0.9), >, 0.5);
  g_assert_cmpfloat (row_mean (guide, FW_GUIDE_NORMAL_Y, 0.9), >, 0.75);
  g_assert_cmpfloat_with_epsilon (row_mean (guide, FW_GUIDE_NORMAL_X, 0.9), 0.5, 0.2);
  g_assert_cmpfloat (row_mean (guide, FW_GUIDE_DISTANCE, 0.9), <,
                     row_mean (guide, FW_GUIDE_DISTANCE, 0.5));
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (G_USEC_PER_SEC / 20);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
a_run_can_be_canceled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError)       error = NULL;
  GThread                 *thread;

  if (! has_weights ())
    return;
  thread = g_thread_new ("cancel", cancel_soon, cancellable);
  g_assert_null (fw_model_run (model, meadow, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

/* Runs a model that is not loaded yet, while the variable @name has @value. */
static void
assert_fails_with (const char *name, const char *value, FwModelError code, const char *pattern)
{
  g_autofree char    *before = g_strdup (g_getenv (name));
  g_autoptr (FwModel) fresh = fw_model_new (NULL);
  g_autoptr (GError)  error = NULL;

  g_setenv (name, value, TRUE);
  g_assert_null (fw_model_run (fresh, meadow, NULL, &error));
  g_assert_error (error, FW_MODEL_ERROR, (int) code);
  g_assert_true (g_pattern_match_simple (pattern, error->message));
  g_setenv (name, before ? before : "", TRUE);
}

static void
names_what_is_missing (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, fw_scene_weights.name, NULL);
  g_autofree char *zeros = g_malloc0 (fw_scene_weights.size);

  assert_fails_with ("FROSTWAVE_ONNXRUNTIME", path, FW_MODEL_ERROR_NO_LIBRARY, "*ONNX Runtime*");
  assert_fails_with ("FROSTWAVE_MODELS", folder, FW_MODEL_ERROR_NO_WEIGHTS, "*not installed*");
  g_assert_true (g_file_set_contents (path, zeros, (gssize) fw_scene_weights.size, NULL));
  assert_fails_with ("FROSTWAVE_MODELS", folder, FW_MODEL_ERROR_NO_WEIGHTS, "*damaged*");
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  g_autoptr (GeglBuffer) picture = NULL;
  g_autofree char       *path = NULL;
  int                    status;

  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  if (! fw_weights_install (&fw_scene_weights, NULL, NULL, NULL, NULL, &refusal))
    g_assert_error (refusal, FW_MODEL_ERROR, FW_MODEL_ERROR_REFUSED);
  model = fw_model_new (NULL);
  path = g_test_build_filename (G_TEST_DIST, "data", "pictures", "meadow.jpg", NULL);
  picture = load_picture (path);
  meadow = fw_model_input_shrink (picture);

  g_test_add_func ("/run/any-picture-gives-about-1500-patches",
                   any_picture_gives_about_1500_patches);
  g_test_add_func ("/run/an-edge-stays-sharp-and-in-its-place",
                   an_edge_stays_sharp_and_in_its_place);
  g_test_add_func ("/run/a-run-can-be-canceled", a_run_can_be_canceled);
  g_test_add_func ("/run/sees-sky-over-level-ground", sees_sky_over_level_ground);
  g_test_add_func ("/run/names-what-is-missing", names_what_is_missing);
  status = g_test_run ();
  g_object_unref (meadow);
  fw_model_free (model);
  return status;
}
