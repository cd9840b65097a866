/* A compiled program as JSON, which runtime/language/program.d.ts describes. */
#pragma once

#include "language/language.h"

void program_write_data(GString *json, const Program *program);

/* With the keys that it names, as in runtime/game/game.d.ts. */
void game_write_data(GString *json, const Program *program);
