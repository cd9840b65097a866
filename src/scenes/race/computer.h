/* A simulated computer: when its frames fall, and its turn with the rules. */
#pragma once

#include "scenes/race/model.h"

/* Lets one tick pass. Returns whether the computer finishes a frame in it. */
bool computer_wait(Computer *computer, int tick, bool frozen);

/* Copies the computer's own values into what rules see, and back. */
void computer_load(const Computer *computer, Race *game);
void computer_store(Computer *computer, const Race *game);

/* The input for one update: each key that went down since the last is both pressed and held. */
Input computer_take_input(Computer *computer, Input input);
