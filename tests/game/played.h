/* A game file's text, ready to be run by a test. */
#pragma once

#include "engine/event-text.h"
#include "game/alone.h"
#include "support/play.h"

static inline GameAlone *game_with(const char *source, const char *events)
{
  g_autoptr(GError) error = NULL;
  GameAlone *game = game_alone_new(source, "game.c", NULL, &error);
  g_assert_no_error(error);
  g_array_unref(game->events);
  game->events = events_parse(&game->machine, events, "events", 1, &error);
  g_assert_no_error(error);
  return game;
}

static inline double run_value(Run *run, int tick, const char *name)
{
  g_autoptr(GError) error = NULL;
  const Scene *scene = run_machine(run)->scene;
  int quantity = scene_find_quantity(scene, name, &error);
  g_assert_no_error(error);
  State state;
  run_explain(run, tick, &state, &(TickLog){0}, &error);
  g_assert_no_error(error);
  return state_get(&state, scene, quantity);
}

static inline double game_value(const GameAlone *game, int tick, const char *name)
{
  g_autoptr(Run) run = game_alone_run(game);
  return run_value(run, tick, name);
}
