/* Keeps a game's sliders and the numbers in its text in agreement.
 *
 * A slide is an event. When its number is then written in the text, the run is given the old one as
 * a starting value, so that its past stays as it was. A number that is typed holds from the start.
 */
#pragma once

#include "game/game.h"

typedef struct {
  bool is_known;
  double written; /* in the text that runs */
  bool is_unwritten;
  double slid; /* if it is */
  /* A guessed range follows the number, but a slider must not change under the hand. */
  Range guessed, kept;
} Constant;

/* By quantity. */
typedef struct {
  Constant of[MAX_QUANTITIES];
} Constants;

/* After the scene has learnt a text: its sliders, as an array of Slider. The run forgets the slides
 * of each number that has changed, unless `were_slid`. */
GArray *constants_learn(Constants *constants, const Scene *scene, Variation *run, bool were_slid);

bool constants_are_unwritten(const Constants *constants);

/* A copy of the program's text with the slid numbers in it. The run keeps its old start. */
char *constants_write(Constants *constants, const Machine *machine, Variation *run);

/* After the events that followed this tick have been dropped: slides again to the text's numbers.
 */
void constants_restore(const Constants *constants, Variation *run, int tick);

/* So that each of two texts runs with its own numbers. */
void constants_part(const Constants *constants, const Machine *before, Variation *run);

/* Each scene numbers the names in its own way. These go from one to another that has learnt a text,
 * and drop what that text lacks. */
void constants_move(Constants *constants, const Scene *from, const Scene *to);
void slides_move(Variation *run, const Scene *from, const Scene *to);
