/* Makes a scene of one of a lesson's game files, with its notes and what the descriptor says of it.
 */
#pragma once

#include "lesson/own-scene.h"

typedef struct {
  const char *path;
  const char *notes; /* a path, at which there need be no file */
  bool has_features; /* otherwise it is shown and edited whole */
  const Node *step;  /* whose keys come before the lesson's; or NULL */
} GameSource;

/* NULL if the file or its notes do not compile. */
OwnScene *read_game(Reader *reader, const Lesson *lesson, GameSource source);
