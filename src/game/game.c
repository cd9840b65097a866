#include "game/game.h"

#include "i18n/i18n.h"

#include <string.h>

enum {
  ENTRY_START,
  ENTRY_TICK,
  INSTRUCTIONS_IN_A_TICK = 20000000,
};

struct Game {
  Program *program;
  Program *twin; /* compiled to be followed, once that is asked for */
  char *path, *source;
  GArray *overrides;
  GArray *globals;
  GStringChunk *names;
  Printer printer;

  int tick;
  Random random;
  guint8 *kept;
};

struct SavedGame {
  int tick;
  Random random;
  guint8 kept[];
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

static Program *compile(const char *source, const GArray *overrides, bool is_followed,
                        Remarks *remarks)
{
  Dialect dialect = {
    .header = "enum { WIDTH = 640, HEIGHT = 400 }; int rand(void);",
    .natives = natives,
    .overrides = overrides ? (const Override *)overrides->data : NULL,
    .override_count = overrides ? (int)overrides->len : 0,
    .entries = {[ENTRY_START] = {.name = "start"}, [ENTRY_TICK] = {.name = "tick"}},
    .source_limit = MAX_SOURCE_BYTES,
    .kept_limit = MAX_KEPT_BYTES,
    .is_followed = is_followed,
  };
  return program_compile(&dialect, source, remarks);
}

Game *game_new(const char *source, const char *path, const GArray *overrides, Remarks *remarks,
               GError **error)
{
  Program *program = compile(source, overrides, false, remarks);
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
  game->source = g_strdup(source);
  game->names = g_string_chunk_new(1024);
  game->overrides = g_array_new(FALSE, FALSE, sizeof(Override));
  for (guint i = 0; overrides && i < overrides->len; i++) {
    Override override = g_array_index(overrides, Override, i);
    override.name = g_string_chunk_insert(game->names, override.name);
    g_array_append_val(game->overrides, override);
  }
  return game;
}

void game_free(Game *game)
{
  program_free(game->program);
  g_clear_pointer(&game->twin, program_free);
  g_free(game->path);
  g_free(game->source);
  g_array_unref(game->overrides);
  g_clear_pointer(&game->globals, g_array_unref);
  g_string_chunk_free(game->names);
  g_free(game->kept);
  g_free(game);
}

const GArray *game_globals(Game *game)
{
  if (!game->globals) {
    game->globals = g_array_new(FALSE, FALSE, sizeof(Global));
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

static bool advance(Game *game, const Program *program, Invocation invocation, GError **error)
{
  int tick = game->tick + 1;
  Random dice = game->random;
  invocation.entry = tick == 0 ? ENTRY_START : ENTRY_TICK;
  invocation.kept = game->kept;
  invocation.host = game;
  Remark fault;
  if (program_run(program, &invocation, &fault)) {
    game->tick = tick;
    return true;
  }
  game->random = dice;
  fail(error, ERROR_RULE, _("At tick %d: %s"), tick, fault.text);
  g_prefix_error(error, "%s:%d: ", game->path, fault.line);
  return false;
}

bool game_advance(Game *game, Printer printer, GError **error)
{
  game->printer = printer;
  gint64 budget = INSTRUCTIONS_IN_A_TICK;
  return advance(game, game->program,
                 (Invocation){.budget = &budget, .print = printer ? print : NULL}, error);
}

bool game_follow(Game *game, Witness *witness, GError **error)
{
  Remarks remarks;
  if (!game->twin)
    game->twin = compile(game->source, game->overrides, true, &remarks);
  if (!game->twin)
    return fail(error, ERROR_RULE, "%s:%d: %s", game->path, remarks.mistake.line,
                remarks.mistake.text);
  gint64 budget = (gint64)INSTRUCTIONS_IN_A_TICK * COST_OF_FOLLOWING;
  return advance(game, game->twin, (Invocation){.budget = &budget, .witness = witness}, error);
}

int game_tick(const Game *game)
{
  return game->tick;
}

const char *game_source(const Game *game)
{
  return game->source;
}

SavedGame *game_save(const Game *game)
{
  size_t size = program_kept_size(game->program);
  SavedGame *saved = g_malloc(sizeof(SavedGame) + size);
  *saved = (SavedGame){.tick = game->tick, .random = game->random};
  if (size > 0)
    memcpy(saved->kept, game->kept, size);
  return saved;
}

void game_restore(Game *game, const SavedGame *saved)
{
  game->tick = saved->tick;
  game->random = saved->random;
  if (game->kept)
    memcpy(game->kept, saved->kept, program_kept_size(game->program));
}
