/* How a step went: when it was worked on, and what it took. The pupil sees all that a teacher does.
 */
#pragma once

#include "store/progress.h"

typedef struct {
  /* False for a step that was begun in Rebote 0.1, which recorded none of this. Counts are then
   * only of what came later, and the fix may have been seen. */
  bool is_known;
  gint64 first, last; /* in seconds since 1970, or 0 */
  int failed_checks;
  char *last_failure; /* as the pupil was told it; or NULL */
  int hints;          /* for the goal and for the code */
  bool saw_solution_first;
} Effort;

Effort progress_effort(const Progress *progress, const Step *step);
void effort_clear(Effort *effort);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Effort, effort_clear)

/* Awards FEAT_SEEN too. */
void progress_note_work(Progress *progress, const Step *step);
void progress_note_failure(Progress *progress, const Step *step, const char *sentence);

/* "2026-03-14 09:30", in this computer's time. */
Words moment_in_words(gint64 seconds);

/* "3"; or where part of the past is not known, "at least 3" or "unknown". */
Words count_in_words(int count, bool is_known);

/* A line of plain text, such as "Last worked on: 2026-03-14 09:30 · Failed checks: 3 · Hints: 1".
 */
char *effort_in_words(const Effort *effort, const Step *step);

/* The same, and under it what the last failed check said. */
char *effort_in_full(const Effort *effort, const Step *step);
