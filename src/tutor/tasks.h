/* What a step asks of the learner: a prediction, a goal, or a guess at a secret rule.
 * A button acts a moment after it is pressed, so a command that no longer applies does nothing. */
#pragma once

#include "tutor/tutor.h"

bool tutor_awaits_answer(const Tutor *tutor);
/* The same, when the answer is a place on the stage. */
bool tutor_awaits_mark(const Tutor *tutor);
/* Until the deciding tick has been seen, nothing on show may give the answer away. */
bool tutor_withholds_truth(const Tutor *tutor);

/* Goes back to tick 0 and asks again. */
void tutor_ask(Tutor *tutor);

/* Moves the mark on the stage, without giving it as the answer yet. */
void tutor_mark(Tutor *tutor, Point place);

/* A choice's index, or -1 for the mark. The step then runs as written, up to the deciding tick. */
void tutor_answer(Tutor *tutor, int choice);

typedef enum {
  GOAL_OPEN,
  GOAL_MET,
  GOAL_NEEDS_OTHER_MODE,
  GOAL_NEEDS_PLAYER, /* the demo has the controls, or has already done the job in this run */
  GOAL_SOLUTION_PLAYING,
} GoalStatus;

GoalStatus tutor_goal_status(const Tutor *tutor);

/* What the goal is looking at right now. False if its run is not on show. */
bool tutor_goal_readings(const Tutor *tutor, Readings *readings);

/* Restarts in the goal's mode, with the learner at the controls if the goal is one to play. */
void tutor_try_goal(Tutor *tutor);
void tutor_next_hint(Tutor *tutor);
void tutor_play_solution(Tutor *tutor);

/* The menu whose rule the learner has to guess, or NULL. */
const Menu *tutor_secret_menu(const Tutor *tutor);
bool tutor_is_secret(const Tutor *tutor, int feature);
void tutor_guess(Tutor *tutor, const Rule *rule);
