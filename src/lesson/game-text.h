/* A lesson's game as one text that runs as the machine does. */
#pragma once

#include "engine/machine.h"

/* Each feature's function gives way to its rule, and is empty if the feature is off. */
char *game_text_of(const Machine *machine);
