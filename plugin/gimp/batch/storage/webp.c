/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <webp/demux.h>

#include "gimp/batch/storage/readers.h"

gboolean
fw_storage_ask_libwebp (FwStorage *self, GBytes *file)
{
  enum
  {
    LOSSY = 1 /* as a format of WebPBitstreamFeatures */
  };
  const WebPData        data = { g_bytes_get_data (file, NULL), g_bytes_get_size (file) };
  WebPDemuxer          *demuxer = WebPDemux (&data);
  WebPIterator          frame;
  WebPBitstreamFeatures features;

  if (! demuxer)
    return FALSE;
  self->format = FW_FORMAT_WEBP;
  if (WebPDemuxGetI (demuxer, WEBP_FF_FORMAT_FLAGS) & ANIMATION_FLAG)
    self->plays = (int) WebPDemuxGetI (demuxer, WEBP_FF_LOOP_COUNT);
  for (int more = WebPDemuxGetFrame (demuxer, 1, &frame); more; more = WebPDemuxNextFrame (&frame))
    if (WebPGetFeatures (frame.fragment.bytes, frame.fragment.size, &features) == VP8_STATUS_OK)
      self->is_lossy |= features.format == LOSSY;
  WebPDemuxReleaseIterator (&frame);
  WebPDemuxDelete (demuxer);
  return TRUE;
}
