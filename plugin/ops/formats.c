/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "ops/formats.h"

gboolean
fw_format_is_plain (const Babl *format)
{
  return ! babl_format_is_palette (format) &&
         (babl_get_model_flags (format) & (BABL_MODEL_FLAG_RGB | BABL_MODEL_FLAG_GRAY));
}

static const Babl *
same_curve (const Babl *format, gboolean gray, const char *type)
{
  static const char *const models[2][3] = { { "RGBA", "R~G~B~A", "R'G'B'A" },
                                            { "YA", "Y~A", "Y'A" } };
  const BablModelFlag      flags = babl_get_model_flags (format);
  const int                curve = (flags & BABL_MODEL_FLAG_LINEAR)     ? 0 :
                                   (flags & BABL_MODEL_FLAG_PERCEPTUAL) ? 1 :
                                                                          2;
  g_autofree char         *name = g_strconcat (models[gray][curve], " ", type, NULL);

  return babl_format_with_space (name, format);
}

const Babl *
fw_format_with_alpha (const Babl *format)
{
  if (! fw_format_is_plain (format))
    return babl_format_with_space (babl_format_is_palette (format) ? "R'G'B'A u8" : "RGBA float",
                                   format);
  if (babl_format_has_alpha (format))
    return format;
  return same_curve (format, (babl_get_model_flags (format) & BABL_MODEL_FLAG_GRAY) != 0,
                     babl_get_name (babl_format_get_type (format, 0)));
}

const Babl *
fw_data_format (const Babl *format)
{
  /* The profile of a linear image has a straight curve, so there R' would be linear too. */
  const gboolean own_curve = babl_format_is_palette (format) ||
                             (babl_get_model_flags (format) & BABL_MODEL_FLAG_NONLINEAR);

  return babl_format_with_space (own_curve ? "R'G'B'A float" : "R~G~B~A float", format);
}

FwFormats
fw_formats (const Babl *input, FwPixelUsage usage)
{
  FwFormats formats;

  formats.output = usage.adds_alpha || ! fw_format_is_plain (input) ? fw_format_with_alpha (input) :
                                                                      input;
  formats.input = usage.only_moves ?
                      same_curve (formats.output, FALSE, "float") :
                      babl_format_with_space ("RaGaBaA float", usage.in_srgb ? NULL : input);
  formats.result = formats.input;
  if (usage.writes_data)
    formats.result = formats.output = fw_data_format (input);
  return formats;
}

/* NULL unless the three channels share a rising curve whose bytes all survive the way back. */
static gpointer
measure_curve (const Babl *format)
{
  enum
  {
    HALVES = 2 * 255 + 1, /* each byte, and each value at which rounding turns to the next */
  };
  double              encoded[HALVES][4], light[HALVES][4];
  g_autofree FwCurve *curve = g_new (FwCurve, 1);

  for (int i = 0; i < HALVES; i++)
    for (int c = 0; c < 4; c++)
      encoded[i][c] = i / (HALVES - 1.0);
  babl_process (babl_fish (same_curve (format, FALSE, "double"),
                           babl_format_with_space ("RGBA double", format)),
                encoded, light, HALVES);

  for (int step = 0, byte = 0; step <= FW_CURVE_STEPS; step++)
    {
      while (byte < 255 && pow ((double) step / FW_CURVE_STEPS, 2) >= light[2 * byte + 1][0])
        byte++;
      curve->byte[step] = (guint8) byte;
    }
  for (int byte = 0; byte < 256; byte++)
    {
      const double *rgb = light[2 * byte];

      curve->light[byte] = (float) rgb[0];
      if (rgb[1] != rgb[0] || rgb[2] != rgb[0] ||
          curve->byte[lround (sqrt (CLAMP (rgb[0], 0, 1)) * FW_CURVE_STEPS)] != byte)
        return NULL;
    }
  return g_steal_pointer (&curve);
}

gconstpointer
fw_format_cache_get (FwFormatCache *cache, const Babl *format,
                     gpointer (*measure) (const Babl *format))
{
  gpointer result;

  g_mutex_lock (&cache->lock);
  if (! cache->found)
    cache->found = g_hash_table_new (NULL, NULL);
  if (! g_hash_table_lookup_extended (cache->found, format, NULL, &result))
    g_hash_table_insert (cache->found, (gpointer) format, result = measure (format));
  g_mutex_unlock (&cache->lock);
  return result;
}

FwPacking
fw_packing (const Babl *stored, const Babl *working)
{
  static FwFormatCache curves;
  static const struct
  {
    const char *encoding;
    int         channels;
    gboolean    bytes;
  } known[] = {
    { "R'G'B'A u8", 4, TRUE },  { "R'G'B' u8", 3, TRUE },  { "R~G~B~A u8", 4, TRUE },
    { "R~G~B~ u8", 3, TRUE },   { "RGBA u8", 4, TRUE },    { "RGB u8", 3, TRUE },
    { "RGBA float", 4, FALSE }, { "RGB float", 3, FALSE },
  };

  if (babl_format_get_space (stored) != babl_format_get_space (working) ||
      ! g_str_equal (babl_format_get_encoding (working), "RaGaBaA float"))
    return (FwPacking) { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_str_equal (babl_format_get_encoding (stored), known[i].encoding))
      {
        const FwCurve *curve = known[i].bytes ?
                                   fw_format_cache_get (&curves, stored, measure_curve) :
                                   NULL;

        return (FwPacking) { curve, curve || ! known[i].bytes ? known[i].channels : 0,
                             fw_wanted_cpu () };
      }
  return (FwPacking) { 0 };
}

FwCpuLevel
fw_wanted_cpu (void)
{
  return g_strcmp0 (g_getenv ("FROSTWAVE_CPU"), "baseline") == 0 ? FW_CPU_BASELINE : FW_CPU_BEST;
}
