/* Compiles game files, and lessons' notes on them. */
#pragma once

#include "language/language.h"

typedef struct Whole Whole; /* see parts.h */

enum {
  ENTRY_START,
  ENTRY_TICK,
  ENTRY_DRAW,
};

enum {
  INSTRUCTIONS_IN_A_CALL = 20000000, /* of `start`, `tick` or `draw` */
  LINES_PRINTED_IN_A_TICK = 1000,
  MAX_NOTES_BYTES = 32 << 10, /* of variables, the game's included */
};

/* The text of prelude.h. */
extern const char *const game_prelude;

/* Its functions that have no body, up to a row with no name. */
const Native *game_natives(void);

Program *game_compile(const char *source, Remarks *remarks);
Program *game_compile_whole(const Whole *whole, Remarks *remarks);

/* See language/witness.h. */
Program *game_compile_followed(const Whole *whole);

/* It is stopped by any change to these bytes of its variables. */
Program *game_compile_tripped_by(const Whole *whole, Lock tripwire);

/* The first entry may change variables, and the rest only draw. The names end in a NULL. */
Program *game_compile_notes(const char *source, const char *const *entries, Remarks *remarks);
