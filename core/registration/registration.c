/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses among the guesses: first those that fit the whole of one picture to the whole of the
 * other, then those of a search. Of two that fit equally well, the simpler wins. */

#include "registration/align.h"
#include "registration/search.h"

enum
{
  /* The present picture is read in more detail, since the thumbnail may show a part of it. */
  PRESENT_DETAIL = 2,
  FINEST = FW_MAX_THUMBNAIL_PIXELS,
  WHOLE_FITS = 2 * FW_ORIENTATIONS, /* of the frames, and of the visible boxes */
  RIVALS = 4,
  TWO_COMMANDS = 6, /* orientations from this on are a flip and a turn */
};

/* Unrelated pictures stay below the first likeness. Where few blocks have detail they get further
 * by chance, so with the second number of blocks only a perfect fit would do. */
static const double LEAST_LIKENESS = 0.5, FEWEST_BLOCKS = 1.5;
/* A fit is as good as the best if what it lacks is at most this multiple, plus the second. */
static const double TIE_RATIO = 1.25, TIE_MARGIN = 0.004;
/* A lead is dropped when it falls this far behind the best. */
static const double HOPELESS = 0.15;
/* Transforms that differ by less than this share of a cell cannot be told apart. */
static const double PRECISION = 0.15;

typedef struct
{
  int     count;
  FwGuess guesses[FW_MOST_LEADS + WHOLE_FITS];
} Guesses;

static double
lead_over_chance (const FwGuess *guess)
{
  const double chance = sqrt (FEWEST_BLOCKS / fmax (guess->blocks, FEWEST_BLOCKS / 4));

  return guess->likeness - (LEAST_LIKENESS + (1 - LEAST_LIKENESS) * chance);
}

static bool
ties_with (const FwGuess *guess, const FwGuess *best)
{
  return 1 - guess->likeness <= TIE_RATIO * (1 - best->likeness) + TIE_MARGIN &&
         lead_over_chance (guess) > 0;
}

static bool
is_near (const FwGuess *guess, FwAffine transform, double cells)
{
  return fw_affine_distance (guess->transform, transform, guess->overlap) <= cells * guess->step;
}

/* How many commands it takes to turn a picture so. */
static int
effort_of (const FwGuess *guess)
{
  const int orientation = fw_orientation_of (guess->transform);

  return (orientation > 0) + (orientation >= TWO_COMMANDS);
}

static const FwGuess *
best_of (const Guesses *all)
{
  const FwGuess *best = all->guesses;

  for (int i = 1; i < all->count; i++)
    if (lead_over_chance (&all->guesses[i]) > lead_over_chance (best))
      best = &all->guesses[i];
  return best;
}

/* The simplest of the best, and of equals the first. NULL if none fits, or two different ones. */
static const FwGuess *
choose (const Guesses *all)
{
  const FwGuess *best = best_of (all), *chosen = NULL;
  bool           rivaled = false;

  for (const FwGuess *guess = all->guesses; guess < all->guesses + all->count; guess++)
    {
      if (! ties_with (guess, best))
        continue;
      if (! chosen || effort_of (guess) < effort_of (chosen))
        {
          chosen = guess;
          rivaled = false;
        }
      else if (effort_of (guess) == effort_of (chosen))
        rivaled |= ! is_near (chosen, guess->transform, 1);
    }
  return rivaled ? NULL : chosen;
}

static FwAffine
stretched_over (FwRect from, FwAffine orientation, FwRect to)
{
  const FwRect   turned = fw_affine_bounds (orientation, from);
  const FwAffine stretch = { .xx = (double) to.width / turned.width,
                             .yy = (double) to.height / turned.height };

  return fw_affine_pinned (fw_affine_then (orientation, stretch), fw_rect_center (from),
                           fw_rect_center (to));
}

static Guesses
fit_whole (const FwTonePair *pair)
{
  const bool trimmed = fw_rect_area (pair->before.box) < fw_rect_area (pair->before.frame) ||
                       fw_rect_area (pair->now.box) < fw_rect_area (pair->now.frame);
  Guesses all = { 0 };

  for (int i = 0; i < (trimmed ? WHOLE_FITS : FW_ORIENTATIONS); i++)
    {
      const bool     frames = i < FW_ORIENTATIONS;
      const FwAffine transform = stretched_over (frames ? pair->before.frame : pair->before.box,
                                                 fw_orientations[i % FW_ORIENTATIONS],
                                                 frames ? pair->now.frame : pair->now.box);

      all.guesses[all.count++] = fw_align_judge (pair, transform, FINEST);
    }
  return all;
}

/* A crop or a pad most often keeps an edge, and always moves by whole pixels. */
static double
snap_shift (double shift, double before, double now, double tolerance)
{
  const double flush_start = fmax (-before, 0), flush_end = now - fmax (before, 0);

  if (fabs (shift - flush_start) < tolerance)
    return flush_start;
  return fabs (shift - flush_end) < tolerance ? flush_end : round (shift);
}

/* Takes out a turn and a change of size that are too slight to be real. */
static FwGuess
snap (const FwTonePair *pair, FwGuess guess)
{
  const FwPoint  center = fw_rect_center (guess.overlap);
  const FwPoint  target = fw_affine_apply (guess.transform, center);
  const FwAffine orientation = fw_orientations[fw_orientation_of (guess.transform)];
  const FwAffine scaling = fw_affine_similarity (fw_affine_scale (guess.transform), 0);
  const FwAffine level = fw_affine_pinned (fw_affine_then (orientation, scaling), center, target);
  const FwPoint  size = fw_affine_apply (orientation, (FwPoint) { pair->before.frame.width,
                                                                  pair->before.frame.height });
  FwAffine       rigid = fw_affine_pinned (orientation, center, target);

  if (is_near (&guess, rigid, PRECISION))
    {
      rigid.x0 = snap_shift (rigid.x0, size.x, pair->now.frame.width, PRECISION / 2 * guess.step);
      rigid.y0 = snap_shift (rigid.y0, size.y, pair->now.frame.height, PRECISION / 2 * guess.step);
      guess.transform = rigid;
    }
  else if (is_near (&guess, level, PRECISION))
    guess.transform = level;
  return guess;
}

/* Refines the leads on ever finer grids, and adds those that keep up to @all. */
static void
pursue (const FwTonePair *pair, const FwLeads *leads, int coarsest, Guesses *all)
{
  Guesses left = { .count = leads->count };

  for (int i = 0; i < left.count; i++)
    left.guesses[i].transform = leads->leads[i].transform;
  for (int cells = coarsest; cells < 4 * FINEST; cells *= 4)
    {
      double best = 0;
      int    kept = 0;

      for (int i = 0; i < left.count; i++)
        {
          left.guesses[i] = fw_align_refine (pair, left.guesses[i].transform, cells);
          best = fmax (best, left.guesses[i].likeness);
        }
      for (int i = 0; i < left.count; i++)
        {
          bool keep = left.guesses[i].likeness >= fmax (best - HOPELESS, LEAST_LIKENESS);

          for (int k = 0; k < kept; k++)
            keep &= ! is_near (&left.guesses[k], left.guesses[i].transform, PRECISION);
          if (keep)
            left.guesses[kept++] = left.guesses[i];
        }
      left.count = kept;
    }
  for (int i = 0; i < left.count; i++)
    all->guesses[all->count++] = snap (pair, left.guesses[i]);
}

/* Whether @guess fits as well elsewhere, as on tiles, stripes or a bare horizon. */
static bool
has_rival (const FwTonePair *pair, const FwGuess *guess)
{
  FwLeads leads = fw_search_shifts (pair, guess->transform);
  Guesses rivals = { 0 };

  leads.count = fw_imin (leads.count, RIVALS);
  pursue (pair, &leads, 4 * FW_SEARCH_CELLS, &rivals);
  for (int i = 0; i < rivals.count; i++)
    if (ties_with (&rivals.guesses[i], guess) && ! is_near (guess, rivals.guesses[i].transform, 1))
      return true;
  return false;
}

static FwMatch
find (const FwTonePair *pair)
{
  const FwMatch  none = { .transform = fw_orientations[0] };
  Guesses        all;
  FwLeads        leads;
  const FwGuess *chosen;

  all = fit_whole (pair);
  chosen = choose (&all);
  if (chosen &&
      is_near (chosen, fw_align_refine (pair, chosen->transform, FINEST).transform, PRECISION))
    return (FwMatch) { chosen->likeness, .transform = chosen->transform };

  leads = fw_search (pair);
  pursue (pair, &leads, FW_SEARCH_CELLS, &all);
  chosen = choose (&all);
  return chosen && ! has_rival (pair, chosen) ?
             (FwMatch) { chosen->likeness, .transform = chosen->transform } :
             none;
}

typedef struct
{
  const FwThumbnail *thumbnail;
  const FwSource    *picture;
  const FwHost      *host;
  FwMatch           *match;
} Task;

static void
run (void *data, FwArena *scratch)
{
  const Task       *task = data;
  const FwSmallCopy before = fw_small_copy_of (task->thumbnail, scratch);
  const FwSmallCopy now = fw_small_copy_read (task->picture, PRESENT_DETAIL, task->host, scratch);
  const FwTonePair  pair = fw_tone_pair (&before, &now, fw_kernels (task->host->cpu), scratch);

  *task->match = fw_small_copy_is_same (&before, &now) || fw_align_is_unchanged (&pair) ?
                     (FwMatch) { 1, .transform = fw_orientations[0] } :
                     find (&pair);
  if (task->match->likeness > 0)
    task->match->changed = fw_align_measure_change (&pair, task->match->transform);
  task->match->box = now.box;
  task->match->opaque = fw_small_copy_is_opaque (&now);
}

FwStatus
fw_register (const FwThumbnail *thumbnail, const FwSource *picture, const FwHost *host,
             FwMatch *match)
{
  *match = (FwMatch) { .transform = fw_orientations[0] };
  return fw_attempt (run, &(Task) { thumbnail, picture, host, match }, NULL);
}
