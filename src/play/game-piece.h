/* A piece made of a game file. It owns its scene and its rules, so a thread can go on with it after
 * the text has changed. */
#pragma once

#include "game/alone.h"
#include "play/play.h"

typedef struct {
  const Scene *scene;
  const Rule *rule;
  const Rule *before; /* to compare it with, or NULL */
  GArray *sliders;    /* of Slider */
  GArray *plots;      /* of int */
} GameParts;

/* It takes a reference to each part. Let go of it with piece_unref(). */
Piece game_piece_new(GameParts parts);

/* Gives the play a game that is only to be played, with no sliders or plots. No run is begun. */
void play_load_game(Play *play, const GameAlone *game);
