/* A lesson's notes on a game file: its measures, and its drawings of the invisible. */
#include "game/inner.h"
#include "i18n/i18n.h"

#include <string.h>

#define AID_PREFIX "show_"

enum {
  ENTRY_MEASURE,
  FIRST_AID_ENTRY,
};

static bool blame(const Notes *notes, const Remark *remark, GError **error)
{
  return fail(error, ERROR_FILE, "%s:%d: %s", notes->path, MAX(remark->line - notes->line + 1, 1),
              remark->text);
}

/* `entries` gets their functions' names, which last as long as the program. */
static bool add_aids(GameScene *self, const Program *program, const char **entries, GError **error)
{
  const GArray *definitions = program_definitions(program);
  for (guint i = 0; i < definitions->len; i++) {
    const Definition *definition = &g_array_index(definitions, Definition, i);
    if (definition->span.start < self->notes.start ||
        !g_str_has_prefix(definition->name, AID_PREFIX))
      continue;
    if (self->aid_table.count == MAX_AIDS)
      return fail(error, ERROR_FILE, _("%s: a lesson can have at most %d drawings of its own"),
                  self->notes.path, MAX_AIDS - FIRST_SCENE_AID);
    char *name = g_string_chunk_insert(self->texts, definition->name + strlen(AID_PREFIX));
    *entries++ = definition->name;
    self->aids[self->aid_table.count++] = (Aid){g_strdelimit(name, "_", '-'), .meaning = ""};
  }
  return true;
}

static bool sees_frames(const Program *program)
{
  const GArray *calls = program_calls(program);
  for (guint i = 0; i < calls->len; i++)
    if (g_str_has_prefix(g_array_index(calls, WrittenCall, i).callee, "drawn_"))
      return true;
  return false;
}

/* They are compiled once to find their entries, and again with those. */
bool game_scene_set_notes(Scene *scene, const char *source, const char *path, GError **error)
{
  GameScene *self = scene->game;
  const Whole *file = &self->learnt->whole;
  Notes *notes = &self->notes;
  *notes = (Notes){.path = g_string_chunk_insert(self->texts, path),
                   .start = (int)file->text->len + 1,
                   .line = file->line_count + 2};
  g_autofree char *text = g_strjoin("\n", file->text->str, source, NULL);
  const char *entries[MAX_ENTRIES + 1] = {[ENTRY_MEASURE] = "measure"};
  Remarks remarks;
  g_autoptr(Program) first = game_compile_notes(text, entries, &remarks);
  if (first && !add_aids(self, first, entries + FIRST_AID_ENTRY, error))
    return false;
  notes->program = first ? game_compile_notes(text, entries, &remarks) : NULL;
  if (!notes->program)
    return blame(notes, &remarks.mistake, error);

  self->always_draws |= sees_frames(notes->program);
  quantities_add_measures(scene);
  return true;
}

static guint8 *memory_of_notes(const State *state)
{
  return memory_of(state) + game_state(state)->memory_size;
}

void notes_measure(Game *game, Tick *tick, const Frame *frame)
{
  const Notes *notes = &tick->machine->scene->game->notes;
  g_mutex_lock(&game->lock);
  if (!game->to_notes)
    game->to_notes = bridge_new(game->program, notes->program, notes->start);
  g_mutex_unlock(&game->lock);
  guint8 *memory = memory_of_notes(tick->state);
  bridge_carry(game->to_notes, memory_of(tick->state), memory);

  Random dice = game_state(tick->state)->game.random;
  Host host = {.state = tick->state, .tick = tick, .dice = &dice, .seen = frame};
  Remark fault;
  if (!host_run(&host, notes->program, ENTRY_MEASURE, memory, NULL, &fault))
    blame(notes, &fault, &tick->error);
}

bool notes_draw(const Notes *notes, const State *state, AidSet aids, Frame *frame, GError **error)
{
  for (int aid = FIRST_SCENE_AID; notes->program && aid < MAX_AIDS; aid++) {
    if (!aids_include(aids, aid))
      continue;
    Random dice = game_state(state)->game.random;
    Host host = {
      .state = state, .dice = &dice, .frame = frame, .brush = brush_new(), .seen = frame};
    guint first = frame->drawn->len;
    Remark fault;
    bool finished = host_run(&host, notes->program, aid - FIRST_SCENE_AID + FIRST_AID_ENTRY,
                             memory_of_notes(state), NULL, &fault);
    for (guint i = first; i < frame->drawn->len; i++)
      g_array_index(frame->drawn, Drawn, i).feature = -1;
    if (!finished)
      return blame(notes, &fault, error);
  }
  return true;
}
