/* Finds the previous or the next tick at which a line runs, or what keeps it from running. */
#pragma once

#include "follow/search.h"

typedef enum {
  LINE_RUNS,          /* at `spot` */
  LINE_RUNS_NO_MORE,  /* not in that direction, but it does at `spot`, the nearest other time */
  LINE_IS_KEPT_OUT,   /* the condition at `spot`, its last test, never gave what the line `needs` */
  LINE_IS_JUMPED,     /* the return, break, continue or goto at `spot` comes first */
  LINE_IS_PASSED_BY,  /* the act at `spot` never leads there: a switch, or a call after && */
  LINE_IS_NOT_CALLED, /* nothing calls its function */
  LINE_DOES_NOTHING,  /* a comment, a brace, a declaration with no value… */
} LineVerdict;

typedef struct {
  LineVerdict fate;
  Spot spot;
  Span span; /* of the condition or the jump */
  bool needs;
} LineRun;

typedef struct {
  int feature, line;
  int tick; /* the present one, which is passed over */
  bool forward;
  int last_tick; /* how far the run goes */
} LineQuery;

bool find_line_run(const Search *search, LineQuery query, LineRun *found, GError **error);
