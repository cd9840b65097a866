/* A game file's text, loaded into a play. */
#pragma once

#include "play/clock.h"
#include "play/runs.h"
#include "played.h"

typedef struct {
  GameAlone *game;
  GArray *nothing;
  Play *play;
} Toy;

/* It is paused at this tick, having been given these events as if by the learner. */
static inline Toy toy_new(const char *source, const char *events, int tick)
{
  Toy toy = {.game = game_with(source, events), .nothing = events_new(), .play = play_new()};
  Piece piece = {.machine = toy.game->machine,
                 .settings = toy.nothing,
                 .demo = toy.nothing,
                 .sliders = toy.nothing,
                 .menus = toy.nothing,
                 .plots = toy.nothing};
  play_load(toy.play, piece, MODE_FIXED);
  play_begin_run(toy.play, NULL);
  const GArray *given = toy.game->events;
  g_array_append_vals(toy.play->variation.events, given->data, given->len);
  play_seek(toy.play, tick);
  return toy;
}

static inline void toy_clear(Toy *toy)
{
  g_object_unref(toy->play);
  g_array_unref(toy->nothing);
  game_alone_free(toy->game);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Toy, toy_clear)
