/* Questions about a run. A thread searches a copy of it, and the answer is then in the play's
 * `answer` until the moment on show changes. Each pauses, opens the following, and announces. */
#pragma once

#include "play/play.h"

/* What last changed it, before that act of that tick. */
void play_ask_why(Play *play, Track *track, const Subject *subject, int tick, gint64 act);

/* The same, of a quantity as it is on the stage. */
void play_ask_why_quantity(Play *play, Track *track, int quantity);

/* The same, of any of a game's numbers. The answer is to be shown apart. */
void play_ask_why_global(Play *play, const Global *global);

/* Steps to the line in the nearest tick that way at which it runs. Else the answer says why not. */
void play_ask_when(Play *play, Track *track, int feature, int line, bool forward);

/* Like play_step_in(), but a feature that is not about to run is looked for in the whole run.
 * In place of a secret one, it takes the first that is not. */
void play_ask_to_step_in(Play *play, int feature);

/* Goes to Both's first difference, and steps to the line at which the runs part. */
void play_ask_where_they_part(Play *play);

/* Steps to the line of the edit in the bug's place that led to what is wrong at this tick. */
void play_ask_what_went_wrong(Play *play, int tick);

/* NULL if nothing has been asked. */
char *play_answer_in_words(const Play *play);

bool play_answer_has_a_line(const Play *play);
void play_go_to_answer(Play *play);
