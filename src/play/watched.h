/* What the learner has picked out in a game, in terms that outlast an edit, a slide or a seek. */
#pragma once

#include "engine/machine.h"
#include "game/frame.h"

typedef enum {
  WATCH_NOTHING,
  WATCH_SHAPE,
  WATCH_PAIR,
} WatchKind;

typedef struct {
  WatchKind kind;
  char x[96], y[96]; /* a pair's variables, as C names them */

  Drawn shape;   /* as it was when picked, less its text and picture */
  char call[96]; /* how the call that drew it begins, since typing above it moves its span */
  int ordinal;   /* among the things that this call drew */
  int company;   /* how many those were */
} Watched;

Watched watched_shape(const Machine *machine, const Frame *frame, int index);

/* The index of the watched shape in another frame, perhaps of another version of the file; or -1.
 */
int watched_find(const Watched *watch, const Machine *machine, const Frame *frame);

static inline bool drawn_by_same_call(const Drawn *a, const Drawn *b)
{
  return a->feature == b->feature && a->call.start == b->call.start;
}

/* Its turn among the things that its call drew, from 0, and how many those are. */
void drawn_count_company(const Frame *frame, int index, int *ordinal, int *company);

Point drawn_place_in_world(const Drawn *drawn);
