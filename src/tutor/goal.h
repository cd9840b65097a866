/* Watches the run for the step's goal, and gives its hints. */
#pragma once

#include "tutor/tutor.h"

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

void goal_observe_play(Tutor *tutor);
