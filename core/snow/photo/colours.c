#include "snow/photo/colours.h"

/* Added to encoded values before they divide, so that the noise in black is not taken for colour.
 */
static const float FLARE = 0.1f;

void
fw_colours_encode (const FwPlane rgba[4])
{
  for (int c = 0; c < 3; c++)
    for (int i = 0; i < fw_plane_size (rgba[c]); i++)
      rgba[c].values[i] = fw_photo_encode (rgba[c].values[i], rgba[3].values[i]);
}

FwColours
fw_colours_new (const FwPlane rgb[3], FwArena *arena)
{
  const FwColours colours = { fw_plane_new (*rgb, arena), fw_plane_new (*rgb, arena),
                              fw_plane_new (*rgb, arena) };

  for (int i = 0; i < fw_plane_size (*rgb); i++)
    {
      const float red = rgb[0].values[i], green = rgb[1].values[i], blue = rgb[2].values[i];
      const float grey = (red + green + blue) / 3 + FLARE;

      colours.light.values[i] = logf (fw_luma (red, green, blue) + FLARE);
      colours.red.values[i] = (red - green) / grey;
      colours.yellow.values[i] = ((red + green) / 2 - blue) / grey;
    }
  return colours;
}

static inline float
median_of_five (float a, float b, float c, float d, float e)
{
  const float low = fw_max (fw_min (a, b), fw_min (c, d));
  const float high = fw_min (fw_max (a, b), fw_max (c, d));

  return fw_max (fw_min (low, high), fw_min (fw_max (low, high), e));
}

static void
median_along (FwPlane plane, int dx, int dy, FwArena *scratch)
{
  const FwBlock *mark = scratch->last;
  const FwPlane  old = fw_plane_copy (plane, scratch);

  for (int y = 0; y < plane.height; y++)
    for (int x = 0; x < plane.width; x++)
      plane.values[y * plane.width + x] = median_of_five (fw_plane_at (old, x - 2 * dx, y - 2 * dy),
                                                          fw_plane_at (old, x - dx, y - dy),
                                                          fw_plane_at (old, x + dx, y + dy),
                                                          fw_plane_at (old, x + 2 * dx, y + 2 * dy),
                                                          old.values[y * plane.width + x]);
  fw_arena_release (scratch, mark);
}

void
fw_plane_median (FwPlane plane, int spacing, FwArena *scratch)
{
  median_along (plane, spacing, 0, scratch);
  median_along (plane, 0, spacing, scratch);
}

void
fw_colours_calm (FwColours colours, int spacing, FwArena *scratch)
{
  fw_plane_median (colours.light, spacing, scratch);
  fw_plane_median (colours.red, spacing, scratch);
  fw_plane_median (colours.yellow, spacing, scratch);
}
