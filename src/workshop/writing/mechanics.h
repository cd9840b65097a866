/* What Add… puts into a game: gravity, a jump, a score. Each is plain code, made of parts that
 * several may share. A part that the game has already is left out. */
#pragma once

#include "workshop/writing/mechanic-parts.h"

typedef enum {
  MECHANIC_KEYS,
  MECHANIC_GRAVITY,
  MECHANIC_BOUNCE,
  MECHANIC_JUMP,
  MECHANIC_PICTURE,
  MECHANIC_MAP,
  MECHANIC_COIN,
  MECHANIC_SHOOTING,
  MECHANIC_SCORE,
  MECHANIC_LIVES,
  MECHANIC_TIMER,
  MECHANIC_GAME_OVER,
  MECHANIC_COUNT,
} Mechanic;

typedef struct {
  const char *name;            /* by which the course says which step teaches it */
  const char *title, *meaning; /* in English */
  PartName part;               /* a game that has this has the mechanic */
  guint other_parts;           /* a bit for each */
} MechanicRow;

extern const MechanicRow mechanic_rows[MECHANIC_COUNT];

/* In the current language. NULL, with the reason, if the game has it all or cannot take it. */
Edits *mechanic_add(Mechanic mechanic, const char *text, GError **error);
