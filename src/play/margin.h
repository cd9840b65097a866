/* What a rule's text did in the tick on show: a note for each line, what did not run, and the value
 * of any part of it. Bytes and lines are those of the rule's source. */
#pragma once

#include "follow/why.h"
#include "play/play.h"

typedef struct {
  int line, byte;
  gint64 act; /* the line's first, or NO_ACT if it ran only at some other time in the tick */
  char *brief, *aloud;
  bool is_idle; /* its condition was false, or it changed nothing */
} MarginNote;

typedef struct {
  int line;
  Span span;
  bool whole_lines; /* nothing else on them ran either */
} Skipped;

typedef struct {
  int tick;
  GArray *notes;   /* of MarginNote, in order of line */
  GArray *skipped; /* of Skipped */
} Margin;

/* NULL if there is nothing to show, or nothing may be shown. */
Margin *margin_new(const Play *play, Track *track, int feature);
void margin_free(Margin *margin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Margin, margin_free)

/* The least name or expression around a byte, as it was when its line ran. */
typedef struct {
  char words[200];  /* "ball->y + r is 393" */
  bool has_subject; /* it is kept somewhere, so one can ask why it is so */
  Subject subject;
  int tick;
  gint64 act; /* before which it had that value */
} Pointed;

bool margin_point(const Play *play, Track *track, int feature, int byte, Pointed *pointed);
