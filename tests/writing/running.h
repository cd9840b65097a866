/* Runs a game file from its text, and looks at its variables and at what it draws. */
#pragma once

#include "game/dialect.h"
#include "game/game.h"
#include "i18n/i18n.h"
#include "play/clock.h"
#include "play/steering.h"
#include "support/play.h"
#include "support/program.h"
#include "workshop/writing/example.h"

#include <string.h>

static inline Remarks remarks_on(const char *source)
{
  Remarks remarks = {0};
  g_autoptr(Program) program = game_compile(source, &remarks);
  return remarks;
}

static inline void assert_compiles(const char *source, int allowed_warnings)
{
  Remarks remarks = remarks_on(source);
  const Remark *first = remarks.mistake.line ? &remarks.mistake : remarks.warnings;
  if (remarks.mistake.line || remarks.warning_count > allowed_warnings)
    g_error("line %d: %s\n%s", first->line, first->text, source);
}

/* A run with no window and no clock. */
typedef struct {
  Play *play;
  State state;
  Frame *frame;
} Running;

static inline void run_ticks(Running *running, int ticks, const Event *events, int event_count)
{
  g_autoptr(GError) error = NULL;
  const Machine *machine = &running->play->piece.machine;
  Batch batch = {.ticks = ticks, .events = events, .event_count = event_count};
  if (!machine_advance(machine, &running->state, &batch, &error) ||
      !game_draw(machine, &running->state, 0, running->frame, &error))
    g_error("%s\n%s", error->message, machine->rules[GAME_FILE]->code->source);
}

static inline Running *running_new(const char *source)
{
  Running *running = g_new0(Running, 1);
  running->play = play_of_game(source, NULL);
  running->frame = frame_new();
  piece_start(&running->play->piece, NULL, &running->state);
  run_ticks(running, 1, NULL, 0);
  return running;
}

static inline void running_free(Running *running)
{
  frame_free(running->frame);
  g_object_unref(running->play);
  g_free(running);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Running, running_free)

static inline void hold_for(Running *running, Key key, int ticks)
{
  Event press = event_key(running->state.tick + 1, EVENT_PRESS, key);
  run_ticks(running, ticks, &press, 1);
  Event release = event_key(running->state.tick + 1, EVENT_RELEASE, key);
  run_ticks(running, 1, &release, 1);
}
