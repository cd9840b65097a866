#include "game/game.h"

#include "i18n/i18n.h"

enum {
  ENTRY_START,
  ENTRY_TICK,
  INSTRUCTIONS_IN_A_TICK = 20000000,
};

struct Game {
  Program *program;
  char *path;
  GArray *globals;
  GStringChunk *names;
  Printer printer;

  int tick;
  Random random;
  guint8 *kept;
};

static Value throw_dice(NativeCall *call)
{
  Game *game = call_host(call);
  return (Value){.whole = random_below(&game->random, G_MAXINT)};
}

static const Native natives[] = {
  {.name = "rand", .call = throw_dice},
  {0},
};

static void note_global(const Global *global, void *data)
{
  Game *game = data;
  Global kept = *global;
  kept.name = g_string_chunk_insert(game->names, global->name);
  g_array_append_val(game->globals, kept);
}

Game *game_new(const char *source, const char *path, const GArray *overrides, Remarks *remarks,
               GError **error)
{
  Dialect dialect = {
    .header = "enum { WIDTH = 640, HEIGHT = 400 }; int rand(void);",
    .natives = natives,
    .overrides = overrides ? (const Override *)overrides->data : NULL,
    .override_count = overrides ? (int)overrides->len : 0,
    .entries = {[ENTRY_START] = {.name = "start"}, [ENTRY_TICK] = {.name = "tick"}},
    .source_limit = MAX_SOURCE_BYTES,
    .kept_limit = MAX_KEPT_BYTES,
  };
  Program *program = program_compile(&dialect, source, remarks);
  if (!program) {
    fail(error, ERROR_RULE, "%s:%d: %s", path, remarks->mistake.line, remarks->mistake.text);
    return NULL;
  }

  Game *game = g_new(Game, 1);
  *game = (Game){.program = program,
                 .path = g_strdup(path),
                 .tick = BEFORE_START,
                 .random = {1},
                 .kept = g_memdup2(program_kept_at_start(program), program_kept_size(program))};
  return game;
}

void game_free(Game *game)
{
  program_free(game->program);
  g_free(game->path);
  g_clear_pointer(&game->globals, g_array_unref);
  g_clear_pointer(&game->names, g_string_chunk_free);
  g_free(game->kept);
  g_free(game);
}

const GArray *game_globals(Game *game)
{
  if (!game->globals) {
    game->globals = g_array_new(FALSE, FALSE, sizeof(Global));
    game->names = g_string_chunk_new(1024);
    program_each_global(game->program, note_global, game);
  }
  return game->globals;
}

Value game_get(const Game *game, const Global *global)
{
  return global->is_const ? global->value : value_read(global->kind, game->kept + global->offset);
}

void game_put(Game *game, const Global *global, Value value)
{
  value_write(global->kind, game->kept + global->offset, value);
}

void game_seed(Game *game, guint32 seed)
{
  game->random.state = seed;
}

static void print(void *game, const char *text, size_t length)
{
  ((Game *)game)->printer(text, length);
}

bool game_advance(Game *game, Printer printer, GError **error)
{
  game->printer = printer;
  Invocation invocation = {.entry = ++game->tick == 0 ? ENTRY_START : ENTRY_TICK,
                           .kept = game->kept,
                           .budget = &(gint64){INSTRUCTIONS_IN_A_TICK},
                           .host = game,
                           .print = printer ? print : NULL};
  Remark fault;
  if (program_run(game->program, &invocation, &fault))
    return true;
  fail(error, ERROR_RULE, _("At tick %d: %s"), game->tick, fault.text);
  g_prefix_error(error, "%s:%d: ", game->path, fault.line);
  return false;
}
