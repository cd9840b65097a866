/* The code that mechanics are made of. In it, $name is whatever a game calls that variable,
 * and $row is a y at which the game has no words yet. */
#pragma once

#include "i18n/i18n.h"
#include "workshop/writing/snippet.h"

/* In the order that they must have in tick. */
typedef enum {
  PART_GAME_OVER,
  PART_WALK,
  PART_CLIMB,
  PART_STAY_IN,
  PART_JUMP,
  PART_FALL,
  PART_MOVE,
  PART_FLOOR,
  PART_BLOCKS,
  PART_LANDED,
  PART_BOUNCE,
  PART_LAST_SPEED,
  PART_BODY, /* comes with any part that has to make the player's x or y */
  PART_PICTURE,
  PART_COIN,
  PART_SHOTS,
  PART_ROCK,
  PART_SURVIVING,
  PART_SHOW_SCORE,
  PART_SHOW_LIVES,
  PART_TIMER,
  PART_COUNT,
} PartName;

enum {
  MOST_SIGNS = 5
};

typedef struct {
  Snippet code;
  const char *signs[MOST_SIGNS]; /* code by which a game is known to have no need of it */
  const char *starts_with;       /* in tick, so that earlier parts go above it */
  bool is_on_screen;             /* it is drawn where no camera moves it */
} Part;

extern const Part parts[PART_COUNT];

/* Which of a game's own variables can serve. */
typedef enum {
  REUSE_NONE,
  REUSE_PLACE,
  REUSE_DECIMAL,
  REUSE_WHOLE,
  REUSE_SETTING, /* any number, since it is only read */
} Reuse;

typedef struct {
  const char *names[LANGUAGE_COUNT];
  Reuse reuse;
  const char *declaration;
} PartVariable;

/* The player's x and y come first. It ends at a row with no declaration. */
extern const PartVariable part_variables[];
