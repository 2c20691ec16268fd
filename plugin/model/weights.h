/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The publisher's file of weights: where it is kept, and how it gets there. */
#pragma once

#include "model/download.h"

/* One exact file on the Hugging Face Hub. */
typedef struct
{
  const char *repository, *commit, *name, *license;
  gsize       size;
  const char *sha256;
} FwWeights;

/* Those that the scene model's graph points into. */
extern const FwWeights fw_scene_weights;

/* In $FROSTWAVE_MODELS, or else in the user's data folder. */
char *fw_weights_path (const FwWeights *weights);

/* A quick answer, which does not tell whether the file is whole. */
gboolean fw_weights_are_installed (const FwWeights *weights);

/* The installed file, unchecked. */
GBytes *fw_weights_read (const FwWeights *weights, GError **error);
/* Whether @bytes are the pinned file. */
gboolean fw_weights_match (const FwWeights *weights, GBytes *bytes);

/* Installs the file from @folder, or if that is NULL from $HF_ENDPOINT or the Hub, unless a sound
 * copy is there already. A failure leaves the models' folder as it was. */
gboolean fw_weights_install (const FwWeights *weights, const char *folder, FwProgressFunc progress,
                             gpointer data, GCancellable *cancellable, GError **error);
