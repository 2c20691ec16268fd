/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/source.h"
#include "snow/art/corrections.h"
#include "snow/marks/marks.h"

/* A listed color takes its shades with it: wholly up to the second distance between materials. */
static const FwRamp SHADES = { 0.24f, 0.17f };
/* A bare color takes fewer, since the user means one thing and not all that is like it. */
static const float BARE_SHADES = 0.12f;

void
fw_art_choose_pieces (const FwArt *art, const FwPin *pins, int count)
{
  for (int i = 0; i < count; i++)
    {
      const int piece = fw_pieces_owner (
          art->pieces,
          (int) floor (fmin (fw_measure_pixels (pins[i].x, art->bitmap.width), INT32_MAX)),
          (int) floor (fmin (fw_measure_pixels (pins[i].y, art->bitmap.height), INT32_MAX)));

      if (piece != FW_NO_PIECE)
        art->pieces->all[piece].choice = pins[i].snow.value >= 0.5 ? FW_PIECE_SNOWY : FW_PIECE_BARE;
    }
}

typedef struct
{
  float distance, lightness;
} Match;

static Match
match (const FwSwatches *swatches, FwTexel texel)
{
  Match best = { 1, 1 };

  for (const FwSwatch *swatch = swatches->colors; swatch < swatches->colors + swatches->count;
       swatch++)
    {
      const FwTexel listed = { swatch->red, swatch->green, swatch->blue, UINT8_MAX };
      const float   distance = fw_material_distance (listed, texel);

      if (distance < best.distance)
        best = (Match) { distance, fw_texel_lightness (listed) };
    }
  return best;
}

void
fw_art_obey_colors (const FwArt *art, const FwSwatches *snow, const FwSwatches *bare)
{
  const FwNoise patches = fw_art_patches (art);
  FwTexel       last = { 0 };
  Match         snowy = { 1, 1 }, spared = { 1, 1 };

  for (int y = 0; y < art->bitmap.height && snow->count + bare->count > 0; y++)
    for (int x = 0; x < art->bitmap.width; x++)
      {
        const FwTexel texel = fw_bitmap_at (art->bitmap, x, y);
        FwSpot       *spot = fw_blanket_at (art->blanket, x, y);

        if (! texel.alpha)
          continue;
        if (! fw_texels_equal (texel, last))
          {
            snowy = match (snow, last = texel);
            spared = match (bare, texel);
          }
        if (spared.distance <= fw_min (BARE_SHADES, snowy.distance))
          *spot = (FwSpot) { .flags = spot->flags | FW_SPOT_BARE };
        else if (UINT8_MAX * fw_ramp (SHADES, snowy.distance) > spot->share ||
                 snowy.distance < SHADES.to)
          {
            spot->flags &= ~FW_SPOT_BARE;
            fw_spot_cover (spot, art->blanket->rim, fw_patches_lead (&patches, x, y),
                           fw_ramp (SHADES, snowy.distance),
                           fw_art_tone (art, x, y, snowy.lightness));
          }
      }
  if (snow->count > 0)
    fw_art_soften (art, fw_bitmap_rect (art->bitmap));
}

typedef struct
{
  FwPlane signs;   /* 1 for snow and -1 for bare */
  FwPlane brushed; /* 1 where a stroke laid that snow; its values may be NULL */
} Marks;

/* On all of the picture of @analysis. */
static Marks
spread_marks (const FwAnalysis *analysis)
{
  const FwRect box = { 0, 0, analysis->picture->width, analysis->picture->height };
  FwProxy      proxy = { analysis, .box = box };
  FwPlane      rgba[4];

  for (int c = 0; c < 4; c++)
    rgba[c] = fw_plane_new ((FwPlane) { .width = box.width, .height = box.height },
                            analysis->scratch);
  fw_planes_read (rgba, analysis->picture, analysis->host, analysis->scratch);

  const FwPlane brushed = fw_marks_correct_proxy (&proxy, rgba).laid;

  return (Marks) { proxy.pins, brushed };
}

static void
obey_on_piece (const FwArt *art, int piece, Marks all)
{
  const FwPlane marks = all.signs;
  const FwRect  rect = art->pieces->all[piece].rect;
  float         sum = 0, area = 1e-6f;

  for (int i = 0; i < fw_plane_size (marks); i++)
    if (marks.values[i] > 0)
      {
        sum += fw_texel_lightness (fw_bitmap_at (art->bitmap, rect.x + i % rect.width,
                                                 rect.y + i / rect.width));
        area++;
      }
  for (int y = rect.y, i = 0; y < rect.y + rect.height; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++, i++)
      {
        FwSpot *spot = fw_blanket_at (art->blanket, x, y);

        if (marks.values[i] == 0 || fw_pieces_owner (art->pieces, x, y) != piece)
          continue;
        *spot = (FwSpot) { .flags = marks.values[i] < 0 ? spot->flags | FW_SPOT_BARE :
                                                          spot->flags & FW_SPOT_BEHIND };
        if (marks.values[i] > 0 && (! art->pieces->all[piece].has_piles || spot->flags))
          fw_spot_cover (spot, art->blanket->rim, 1, 1, fw_art_tone (art, x, y, sum / area));
        if (all.brushed.values && all.brushed.values[i] > 0)
          spot->flags |= FW_SPOT_BRUSHED;
      }
}

void
fw_art_obey_marks (const FwArt *art, const FwMarkLists *marks)
{
  for (int i = 0; i < art->pieces->count; i++)
    {
      const FwRect   rect = art->pieces->all[i].rect;
      const FwBlock *mark = art->analysis->scratch->last;
      FwAnalysis     analysis = *art->analysis;
      FwCrop         crop;

      for (int y = rect.y; y < rect.y + rect.height && art->pieces->all[i].choice == FW_PIECE_BARE;
           y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
          if (fw_pieces_owner (art->pieces, x, y) == i)
            *fw_blanket_at (art->blanket, x, y) = (FwSpot) { .flags = FW_SPOT_BARE };

      analysis.picture = fw_crop (&crop, art->analysis->picture, rect);
      fw_marks_place (marks, art->bitmap.width, art->bitmap.height, rect, &analysis);
      if (fw_rect_area (rect) && analysis.pin_count + analysis.stroke_count > 0)
        obey_on_piece (art, i, spread_marks (&analysis));
      fw_arena_release (analysis.scratch, mark);
    }
}
