#include "cli/run-game.h"

#include "cli/request.h"
#include "cli/terminal.h"
#include "engine/names.h"
#include "i18n/i18n.h"
#include "lesson/text-file.h"

#include <stdio.h>
#include <string.h>

enum {
  CHECKED_SECONDS = 10,
};

bool name_is_game_file(const char *name)
{
  const char *dot = name ? strrchr(name, '.') : NULL;
  return dot && g_ascii_strcasecmp(dot, ".c") == 0 && !g_file_test(name, G_FILE_TEST_IS_DIR);
}

/* In C two names may differ only in case, so the exact one comes first. */
const Global *game_find_global(Game *game, const char *name, GError **error)
{
  const GArray *globals = game_globals(game);
  for (guint i = 0; i < globals->len; i++)
    if (g_str_equal(g_array_index(globals, Global, i).name, name))
      return &g_array_index(globals, Global, i);
  int index = names_find(NAMES((const Global *)globals->data, globals->len), name,
                         _("unknown quantity"), error);
  return index < 0 ? NULL : &g_array_index(globals, Global, index);
}

static const Global *read_setting(Game *game, const char *pair, double *number, GError **error)
{
  g_auto(GStrv) sides = setting_split(pair, error);
  const Global *global = sides ? game_find_global(game, sides[0], error) : NULL;
  if (!global || !number_parse(sides[1], number, error))
    return NULL;
  Value value;
  bool fits = value_convert((Value){.real = *number}, TYPE_DOUBLE, global->kind, &value) &&
              isfinite(value_as_double(value, global->kind)) &&
              (kind_is_real(global->kind) || value_as_double(value, global->kind) == *number);
  if (!fits)
    fail(error, ERROR_USAGE, _("“%s” cannot hold %s"), global->name, number_exact(*number).text);
  return fits ? global : NULL;
}

/* Other constants and the sizes of arrays may follow from a constant, so it is compiled in. */
static Game *with_constants(Game *as_written, const Call *call, GError **error)
{
  g_autoptr(GArray) overrides = g_array_new(FALSE, FALSE, sizeof(Override));
  for (char **pair = call->options->settings; *pair; pair++) {
    Override override = {0};
    const Global *global = read_setting(as_written, *pair, &override.value, error);
    if (!global)
      return NULL;
    override.name = global->name;
    if (global->is_const)
      g_array_append_val(overrides, override);
  }
  Remarks remarks;
  return game_new(game_source(as_written), call->names[0], overrides, &remarks, error);
}

static bool set_variables(Game *game, GStrv pairs, GError **error)
{
  for (char **pair = pairs; *pair; pair++) {
    Value value = {0};
    const Global *global = read_setting(game, *pair, &value.real, error);
    if (!global)
      return false;
    if (!global->is_const && value_convert(value, TYPE_DOUBLE, global->kind, &value))
      game_put(game, global, value);
  }
  return true;
}

static Game *open_game(const char *path, GError **error)
{
  g_autofree char *source = text_file_read(path, MAX_LESSON_FILE, error);
  if (!source)
    return NULL;
  Remarks remarks;
  Game *game = game_new(source, path, NULL, &remarks, error);
  if (game)
    terminal_warn(path, &remarks);
  return game;
}

/* The name of a struct or an array stands for every number in it. */
static GPtrArray *choose_columns(Game *game, const char *only, GError **error)
{
  g_autoptr(GPtrArray) columns = g_ptr_array_new();
  const GArray *globals = game_globals(game);
  for (guint i = 0; !only && i < globals->len; i++)
    g_ptr_array_add(columns, &g_array_index(globals, Global, i));

  g_auto(GStrv) names = names_split(only ? only : "");
  for (char **name = names; *name; name++) {
    guint count = columns->len;
    for (guint i = 0; i < globals->len; i++) {
      const Global *global = &g_array_index(globals, Global, i);
      if (g_str_has_prefix(global->name, *name) && strchr(".[", global->name[strlen(*name)]))
        g_ptr_array_add(columns, (void *)global);
    }
    if (columns->len == count)
      g_ptr_array_add(columns, (void *)game_find_global(game, *name, error));
    if (!columns->pdata[count])
      return NULL;
  }
  return g_steal_pointer(&columns);
}

static void write_row(const Game *game, int tick, const GPtrArray *columns)
{
  printf("%d", tick);
  for (guint i = 0; i < columns->len; i++) {
    const Global *global = columns->pdata[i];
    Value value = game_get(game, global);
    if (kind_is_real(global->kind))
      printf(",%s", number_exact(value.real).text);
    else
      printf(kind_is_unsigned(global->kind) ? ",%" G_GUINT64_FORMAT : ",%" G_GINT64_FORMAT,
             value.bits);
  }
  putchar('\n');
}

static bool write_trace(Game *game, const GPtrArray *columns, int ticks, GError **error)
{
  fputs("tick", stdout);
  for (guint i = 0; i < columns->len; i++)
    printf(",%s", ((const Global *)columns->pdata[i])->name);
  putchar('\n');
  for (int tick = 0; tick <= ticks && !ferror(stdout); tick++) {
    if (!game_advance(game, terminal_print, error))
      return false;
    write_row(game, tick, columns);
  }
  return true;
}

Game *call_open_game(const Call *call, int *ticks, GError **error)
{
  const Options *options = call->options;
  guint32 seed = 1;
  *ticks = DEFAULT_TICKS;
  if (!options_read_run(options, ticks, &seed, error))
    return NULL;

  g_autoptr(Game) as_written = open_game(call->names[0], error);
  if (!as_written)
    return NULL;
  g_autoptr(Game) game =
    options->settings ? with_constants(as_written, call, error) : g_steal_pointer(&as_written);
  if (!game || (options->settings && !set_variables(game, options->settings, error)))
    return NULL;
  game_seed(game, seed);
  return g_steal_pointer(&game);
}

bool command_trace_game(const Call *call, GError **error)
{
  if (!options_allow(call->options, call->names[0], OPTION_RUN | OPTION_ONLY, error))
    return false;
  int ticks = 0;
  g_autoptr(Game) game = call_open_game(call, &ticks, error);
  g_autoptr(GPtrArray) columns = game ? choose_columns(game, call->options->only, error) : NULL;
  return columns && write_trace(game, columns, ticks, error);
}

bool check_game(const char *path, GError **error)
{
  g_autoptr(Game) game = open_game(path, error);
  for (int tick = 0; tick <= CHECKED_SECONDS * GAME_TICKS_A_SECOND; tick++)
    if (!game || !game_advance(game, NULL, error))
      return false;
  printf(_("%s: all is well (it ran for %d seconds)\n"), path, CHECKED_SECONDS);
  return true;
}
