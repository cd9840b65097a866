/* A workshop with a game open in it, worked as the window would work it. */
#pragma once

#include "play/clock.h"
#include "play/job.h"
#include "play/sliders.h"
#include "store/games/games.h"
#include "support/play.h"
#include "support/program.h"
#include "tutor/replay-jobs.h"
#include "workshop/keeping.h"

static const char walker[] = "const double speed = 2; // 0 to 10\n"
                             "double x, y;\n"
                             "int jumps;\n"
                             "void tick(void)\n"
                             "{\n"
                             "  x += speed;\n"
                             "  if (pressed(SPACE))\n"
                             "    jumps++;\n"
                             "}\n";

static inline void ignore_notice(G_GNUC_UNUSED const char *text, G_GNUC_UNUSED void *listener)
{
}

static inline Workshop *shop_with(const char *text)
{
  scratch_write("game.c", text);
  g_autofree char *path = scratch_path("game.c");
  g_autofree char *folder = scratch_path("pupil");
  g_autoptr(Games) games = games_new(folder, ignore_notice, NULL);
  g_autoptr(KeptGame) game = games_open(games, path, NULL);
  Workshop *workshop = workshop_new();
  workshop_open(workshop, game);
  g_object_set_data_full(G_OBJECT(workshop->play), "games", g_object_ref(games), g_object_unref);
  play_wait(workshop->play);
  return workshop;
}

static inline void shop_wait(Workshop *workshop)
{
  while (workshop->trier || workshop->writer || workshop->stepper || workshop->play->resumer)
    g_main_context_iteration(NULL, TRUE);
  play_wait(workshop->play);
}

static inline void save_replay(Workshop *workshop, const char *path)
{
  Replay replay = workshop_record(workshop);
  play_save_replay(workshop->play, &replay, path, (WhenSaved){0});
  play_wait(workshop->play);
}

static inline void retype(Workshop *workshop, const char *old, const char *new)
{
  g_autoptr(GString) text = g_string_new(workshop_text(workshop));
  g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
  workshop_type(workshop, text->str);
  workshop_catch_up(workshop);
  play_wait(workshop->play);
}

static inline double number_in(const Track *track, const char *name)
{
  g_autoptr(Game) game = game_of(run_machine(track->run), NULL);
  Global global;
  g_assert_true(program_find_global(game_program(game), name, &global));
  return value_as_double(global_value(&global, &track->now), global.kind);
}

static inline double number(const Workshop *workshop, const char *name)
{
  return number_in(play_first_shown(workshop->play), name);
}

static inline void slide(Workshop *workshop, guint index, double value)
{
  play_slide(workshop->play, &g_array_index(workshop->play->piece.sliders, Slider, index), value);
}
