/* What following finds, in the current language, as plain text. The caller frees each result. */
#pragma once

#include "follow/line-runs.h"
#include "follow/parting.h"
#include "follow/why.h"

/* For the margin: "true", "vy 5.8 → 6.2", "r = 5", "returns 3". It may be empty. */
char *act_in_brief(const Act *act);

/* The same, to be spoken: "vy goes from 5.8 to 6.2". */
char *act_aloud(const Act *act);

/* What is shown under the text of the act's line: its stages, and then that brief. */
GStrv act_account(const Act *act, const char *source);

/* "ran 5 times", "ran once", "did not run"; and "turn 2 of 5", for a `turn` that counts from 0. */
char *turns_in_words(gint64 turns);
char *turn_in_words(gint64 turn, gint64 turns);

/* "tick 61: ball.vy 5.8 → 6.2, at line 4 of “Gravity”". With no `scene`, it does not say where. */
char *last_change_in_words(const Scene *scene, const Subject *subject, const LastChange *change);

/* "Line 7 never runs up to tick 300: “lives == 0”, at line 6, is never true." */
char *line_run_in_words(const Machine *machine, LineQuery query, const LineRun *found);

/* For the buggy run and the fixed one, in that order. */
char *parting_in_words(const Scene *scene, const Parting *parting);
