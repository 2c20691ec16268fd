/* SPDX-License-Identifier: GPL-3.0-or-later */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): plain C11 hides madvise() */
#define _DEFAULT_SOURCE

#include "ops/pages.h"

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

#ifdef MADV_POPULATE_WRITE
enum
{
  /* For fewer, the calls cost what they save. */
  FEWEST_BYTES = 1 << 16,
};

static char *
page_of (char *address)
{
  return address - (guintptr) address % (gsize) sysconf (_SC_PAGESIZE);
}

/* GEGL uses much of its memory again, and asking about one page is far quicker than asking for all.
 * The ends do not tell, since they share their pages with the neighbors. */
static gboolean
is_fresh (char *start, gsize size)
{
  unsigned char state;

  return mincore (page_of (start + size / 2), 1, &state) == 0 && ! (state & 1);
}
#endif

void
fw_pages_prepare (void *start, gsize size)
{
#ifdef MADV_POPULATE_WRITE
  char *first = page_of (start), *end = (char *) start + size;

  /* Linux before 5.14 refuses, and the pages then come one by one. */
  if (size >= FEWEST_BYTES && is_fresh (start, size))
    madvise (first, (gsize) (end - first), MADV_POPULATE_WRITE);
#endif
}
