#include "cli/run-game.h"

#include "cli/named-games.h"
#include "cli/request.h"
#include "cli/terminal.h"
#include "i18n/i18n.h"
#include "tutor/picture.h"

#include <stdio.h>
#include <string.h>

enum {
  CHECKED_SECONDS = 10,
};

GameAlone *game_open(const char *path, GError **error)
{
  g_autofree char *source = game_source_read(path, error);
  Remarks remarks;
  GameAlone *game = source ? game_alone_new(source, path, &remarks, error) : NULL;
  if (!game)
    return NULL;
  terminal_warn(path, &remarks);
  /* So that a fault in `draw` is found at its first tick, as it is in the window. */
  game_scene_always_draws(game->machine.scene);
  return game;
}

bool call_is_of_game(const Call *call)
{
  if (call->names[0])
    return name_is_game_file(call->names[0]);
  return call->options->replay && replay_is_of_game(call->options->replay);
}

bool call_of_game_allows(const Call *call, OptionKinds own, GError **error)
{
  OptionKinds allowed = own | OPTION_RUN | OPTION_INPUT | (call->names[0] ? 0 : OPTION_REPLAY);
  return options_allow(call->options, call->names[0] ? call->names[0] : call->options->replay,
                       allowed, error);
}

static GameAlone *open_replay(const char *path, int *ticks, GError **error)
{
  g_auto(Replay) replay = {0};
  if (!replay_read_of_game(&replay, path, error))
    return NULL;
  g_autoptr(Run) run = game_alone_run(replay.game);
  if (!replay_verify(&replay, VERSION_FIXED, run, error)) {
    g_prefix_error(error, "%s: ", path);
    return NULL;
  }
  *ticks = replay.ticks;
  return g_steal_pointer(&replay.game);
}

GameAlone *call_open_game(const Call *call, int *ticks, GError **error)
{
  const Options *options = call->options;
  *ticks = DEFAULT_TICKS;
  /* A slip in the options is told before one in the file. */
  if (!options_read_run(options, &(int){0}, &(guint32){0}, error))
    return NULL;
  g_autoptr(GameAlone) game =
    call->names[0] ? game_open(call->names[0], error) : open_replay(options->replay, ticks, error);
  if (!game || !settings_read(&game->machine, options->settings, game->settings, error) ||
      (options->input && !events_read(&game->machine, options->input, &game->events, error)))
    return NULL;
  options_read_run(options, ticks, &game->seed, NULL);
  return g_steal_pointer(&game);
}

/* A trace may have far more columns than a scene has room for, so it reads the variables itself. */
typedef struct {
  const char *within; /* the name of a number, a struct or an array; or NULL for everything */
  GArray *globals;
  GStringChunk *names;
} Chooser;

static void choose(const Global *global, void *data)
{
  const Chooser *chooser = data;
  if (chooser->within && !(g_str_has_prefix(global->name, chooser->within) &&
                           strchr(".[", global->name[strlen(chooser->within)])))
    return;
  Global kept = *global;
  kept.name = g_string_chunk_insert(chooser->names, global->name);
  g_array_append_val(chooser->globals, kept);
}

static bool choose_columns(const Machine *machine, const char *only, Chooser chooser,
                           GError **error)
{
  g_autoptr(Game) game = game_of(machine, NULL);
  if (!only)
    program_each_global(game_program(game), choose, &chooser);
  g_auto(GStrv) names = names_split(only ? only : "");
  for (char **name = names; *name; name++) {
    guint count = chooser.globals->len;
    chooser.within = *name;
    program_each_global(game_program(game), choose, &chooser);
    if (chooser.globals->len > count)
      continue;
    int quantity = scene_find_quantity(machine->scene, *name, error);
    if (quantity < 0)
      return false;
    chooser.within = scene_quantity(machine->scene, quantity)->name;
    program_each_global(game_program(game), choose, &chooser);
  }
  return true;
}

static void write_row(const State *state, const GArray *columns)
{
  printf("%d", state->tick);
  for (guint i = 0; i < columns->len; i++) {
    const Global *global = &g_array_index(columns, Global, i);
    Value value = global_value(global, state);
    if (kind_is_real(global->kind))
      printf(",%s", number_exact(value.real).text);
    else
      printf(kind_is_unsigned(global->kind) ? ",%" G_GUINT64_FORMAT : ",%" G_GINT64_FORMAT,
             value.bits);
  }
  putchar('\n');
}

static bool write_trace(Run *run, const GArray *columns, int ticks, GError **error)
{
  fputs("tick", stdout);
  for (guint i = 0; i < columns->len; i++)
    printf(",%s", g_array_index(columns, Global, i).name);
  putchar('\n');
  State state;
  for (int tick = 0; tick <= ticks && !ferror(stdout); tick++) {
    if (!run_seek(run, tick, &state, error))
      return false;
    write_row(&state, columns);
  }
  return true;
}

bool command_trace_game(const Call *call, GError **error)
{
  if (!call_of_game_allows(call, OPTION_ONLY, error))
    return false;
  int ticks = 0;
  g_autoptr(GameAlone) game = call_open_game(call, &ticks, error);
  g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(Global));
  g_autoptr(GStringChunk) names = g_string_chunk_new(1024);
  if (!game || !choose_columns(&game->machine, call->options->only,
                               (Chooser){.globals = columns, .names = names}, error))
    return false;
  g_autoptr(Run) run = game_alone_run(game);
  run_set_printer(run, terminal_print);
  return write_trace(run, columns, ticks, error);
}

bool command_render_game(const Call *call, GError **error)
{
  int ticks = 0;
  g_autoptr(GameAlone) game =
    call_of_game_allows(call, OPTION_OUTPUT, error) ? call_open_game(call, &ticks, error) : NULL;
  if (!game)
    return false;
  if (!call->options->output)
    return fail(error, ERROR_USAGE, _("say where to save the picture, with -o FILE"));

  g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(int));
  Piece piece = {.machine = game->machine, .menus = none, .plots = none};
  Variation variation = {.seed = game->seed, .settings = game->settings, .events = game->events};
  g_autoptr(Track) track = track_new(piece, VERSION_FIXED, &variation);
  return track_go(track, ticks, error) && picture_save(&track, 1, call->options->output, error);
}

bool check_game(const char *path, GError **error)
{
  g_autoptr(GameAlone) game = game_open(path, error);
  if (!game)
    return false;
  g_autoptr(Run) run = game_alone_run(game);
  State state;
  if (!run_seek(run, CHECKED_SECONDS * USUAL_TICK_RATE, &state, error))
    return false;
  printf(_("%s: all is well (it ran for %d seconds)\n"), path, CHECKED_SECONDS);
  return true;
}
