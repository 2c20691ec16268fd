/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets the options of an exporter so that a result is encoded as its source was. */
#pragma once

#include "gimp/batch/original.h"

typedef struct
{
  const FwOriginal *source;
  GimpImage        *result;
  FwFileFormat      format;
  gboolean          writes_tags; /* the exporter does, from the image's metadata */
  GPtrArray        *losses;      /* gets a phrase for each thing that cannot be kept */
} FwExport;

/* Adds @what to the losses, unless it is there. */
void fw_export_lose (const FwExport *export, const char *what);

/* @config is that of the exporter for export->format. */
void fw_encoding_choose (const FwExport *export, GimpProcedureConfig *config);

/* Of each channel. */
int fw_image_bits (GimpImage *image);

gboolean fw_image_has_alpha (GimpImage *image);
gboolean fw_image_has_profile (GimpImage *image);
