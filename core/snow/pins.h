/* Finds the objects that pins sit on. */
#pragma once

#include "snow/study.h"

/* @rgba is a small premultiplied linear copy of @box of the picture. Returns, in study->scratch, a
 * plane like those: 1 on objects pinned as snowy, -1 on those pinned as bare, and 0 elsewhere. */
FwPlane fw_pins_spread (const FwStudy *study, const FwPlane rgba[4], FwRect box);
