/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Images whose layers are frames, bottom first, as GIMP loads a GIF or WebP. A layer's name may
 * hold its duration, "(40ms)", and whether it is drawn over the frame before, "(combine)", or not,
 * "(replace)". */
#pragma once

#include <libgimp/gimp.h>

/* Whether @image has several layers, each named with a duration. */
gboolean fw_image_is_animation (GimpImage *image);

/* An array of int: the milliseconds of each frame, or @usual where its name has none. */
GArray *fw_frames_durations (GimpImage *image, int usual);

/* An array that owns a GeglBuffer for each of the first @most frames: the whole canvas as that
 * frame shows it, never indexed. It moves GIMP's progress bar from 0 to 1, and stops short if the
 * image is closed. */
GPtrArray *fw_frames_read (GimpImage *image, int most);

/* The layer name of a whole frame. @index counts from 0, and @title may be NULL. */
char *fw_frame_name (int index, const char *title, int duration);

/* Gives @to the comment of @from, and the number of its loops, which GIMP knows of a GIF. */
void fw_frames_copy_playback (GimpImage *from, GimpImage *to);
