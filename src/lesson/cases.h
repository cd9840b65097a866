/* Tests a rule by what it does, on the seeded cases of a bug or an exercise. */
#pragma once

#include "lesson/lesson.h"

typedef struct {
  bool passed;
  int tried; /* cases, the failing one included */
  /* When none could be tried, what the code lacks: a name, or a word that it must use. */
  const char *lacking;
  const Usage *unused;
  /* When it did not pass: the case, where it goes wrong, and what was expected there. */
  Variation failing;
  int tick;
  const Clause *unmet; /* NULL when the symptom itself occurred */
} Verdict;

/* Tries the rule where the step asks for code: for a bug's symptom, and then on every case.
 * If the rule fails to run, the error is set and `failing` is the case that it was on. */
bool cases_judge(const Step *step, const Rule *rule, Verdict *verdict, GError **error);

typedef enum {
  DOES_NOT_COMPILE,
  STOPS, /* with a fault */
  FAILS,
  PASSES,
} Judgement;

/* The same for a text. The error is set in the first two of those. */
Judgement cases_judge_text(const Step *step, const char *source, Verdict *verdict, GError **error);

void verdict_clear(Verdict *verdict);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Verdict, verdict_clear)

/* Made-up play: presses, releases and pointer moves over so many ticks. */
GArray *random_events(const Scene *scene, RandomInput input, int ticks, Random *random);
