/* Finds the step that a replay was saved from, which may be in a lesson's folder anywhere. */
#pragma once

#include "lesson/library.h"

typedef struct {
  const char *lesson, *step; /* their ids */
  const char *folder;        /* where the replay says that the lesson was, or NULL */
  const char *replay;        /* the replay's own path */
  const Lesson *near;        /* the lesson at hand, or NULL */
} StepClues;

/* Looks in the lesson at hand, the installed ones, beside the replay, and in the folders that have
 * been opened on this login. A path that only the replay names is never opened. */
const Step *replay_find_step(const StepClues *clues, Library *library, GError **error);
