/* One save of a game, with all that its thread touches.
 *
 * Every text goes among the versions before it goes in the game's file, and so does whatever
 * someone else has put in that file. Thus no writer needs a lock, which no other editor would heed.
 */
#pragma once

#include "store/games/versions.h"

typedef struct {
  const char *path, *versions_folder;
  GPtrArray *versions; /* of GameVersion. Those that it keeps are taken out */
  char *text;          /* NULL if there are only versions to keep */
  char *known;         /* what the file held when last seen; NULL for a new game */
  GameVersion *left;   /* the version that this window's last save made, and then this one's */
  bool clashed;
  GError *error;
} Saving;

void saving_carry_out(void *data);
