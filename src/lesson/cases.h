/* Tests a rule by what it does, on the seeded cases that a bug's descriptor describes. */
#pragma once

#include "lesson/lesson.h"

typedef struct {
  bool passed;
  int tried; /* cases, the failing one included */
  /* When it did not pass: the case, where it goes wrong, and what was expected there. */
  Variation failing;
  int tick;
  const Clause *unmet; /* NULL when the symptom itself occurred */
} Verdict;

/* Tries the rule in the bug's place: on the step as it is written, then on every case.
 * If the rule fails to run, the error is set and `failing` is the case that it was on. */
bool cases_judge(const Step *step, const Rule *rule, Verdict *verdict, GError **error);

void verdict_clear(Verdict *verdict);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Verdict, verdict_clear)

/* Made-up play: presses, releases and pointer moves over so many ticks. */
GArray *random_events(const Scene *scene, RandomInput input, int ticks, Random *random);
