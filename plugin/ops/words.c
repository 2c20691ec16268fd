/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "ops/formats.h"
#include "ops/words.h"

enum
{
  N_WORDS = 1 << 16,
};

struct FwWords
{
  int      channels, step; /* from red to green to blue, which is 0 in gray */
  gboolean has_alpha;
  float    light[N_WORDS], alpha[N_WORDS];
};

/* NULL unless the colors share one curve. */
static gpointer
measure (const Babl *format)
{
  const int           channels = babl_format_get_n_components (format);
  FwWords            *self = g_new (FwWords, 1);
  g_autofree guint16 *stored = g_new (guint16, (gsize) channels * N_WORDS);
  g_autofree float   *rgba = g_new (float, (gsize) 4 * N_WORDS);
  int                 differ = 0;

  self->channels = channels;
  self->step = channels > 2;
  self->has_alpha = babl_format_has_alpha (format);
  for (int i = 0; i < channels * N_WORDS; i++)
    stored[i] = (guint16) (i / channels);
  babl_process (babl_fish (format, babl_format_with_space ("RGBA float", format)), stored, rgba,
                N_WORDS);
  for (gsize i = 0; i < N_WORDS; i++)
    {
      const float *pixel = rgba + 4 * i;

      differ |= islessgreater (pixel[0], pixel[1]) || islessgreater (pixel[0], pixel[2]);
      self->light[i] = pixel[0];
      self->alpha[i] = pixel[3];
    }
  if (differ)
    g_clear_pointer (&self, g_free);
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the analyzer does not see g_autofree */
  return self;
}

static gboolean
suits (const Babl *stored, const Babl *working)
{
  return fw_format_is_plain (stored) &&
         ! (babl_get_model_flags (stored) & BABL_MODEL_FLAG_ASSOCIATED) &&
         babl_format_get_bytes_per_pixel (stored) == 2 * babl_format_get_n_components (stored) &&
         working == babl_format_with_space ("RaGaBaA float", stored);
}

const FwWords *
fw_words (const Babl *stored, const Babl *working)
{
  static FwFormatCache cache;

  return suits (stored, working) ? fw_format_cache_get (&cache, stored, measure) : NULL;
}

void
fw_words_unpack (const FwWords *self, const guint16 *stored, gsize count, float *restrict rgba)
{
  for (gsize i = 0; i < count; i++, stored += self->channels, rgba += 4)
    {
      const float alpha = self->has_alpha ? self->alpha[stored[self->channels - 1]] : 1;
      const float gain = fabsf (alpha) <= FW_ALPHA_FLOOR ? FW_ALPHA_FLOOR : alpha;

      for (int c = 0; c < 3; c++)
        rgba[c] = gain * self->light[stored[c * self->step]];
      rgba[3] = alpha;
    }
}
