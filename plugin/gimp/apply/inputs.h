/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pixels that a render reads. Each buffer has its corner at 0,0 and is the caller's to unref.
 */
#pragma once

#include <libgimp/gimp.h>

/* Where @drawable lies on the canvas. */
GeglRectangle fw_drawable_rect (GimpDrawable *drawable);

/* FALSE for a drawable of another image, and for one that was never added to its own. */
gboolean fw_is_in_image (GimpDrawable *drawable, GimpImage *image);

/* Fails if one of @drawables is no more. GIMP lets the user delete a layer, or close its image,
 * while a plug-in waits or works. */
gboolean fw_check_present (GimpDrawable **drawables, GError **error);

/* TRUE too when nothing is selected. */
gboolean fw_selection_touches (GimpDrawable *drawable);

/* Whether @drawable has a visible filter other than @except, which may be NULL. */
gboolean fw_has_filters (GimpDrawable *drawable, GimpDrawableFilter *except);

/* @drawable with its visible filters but @except applied, and without its mask or opacity. The
 * buffer may fetch its tiles from GIMP as they are read; gegl_buffer_dup() fetches them all. */
GeglBuffer *fw_input_pixels (GimpDrawable *drawable, GimpDrawableFilter *except);

/* The same for a drawable that serves as a map. NULL gives NULL. */
GeglBuffer *fw_input_map (GimpDrawable *map);
/* A format as deep as that buffer's, found without reading a pixel. */
const Babl *fw_input_map_format (GimpDrawable *map);
