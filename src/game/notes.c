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

static bool add_aids(GameScene *self, GError **error)
{
  const char **entries = self->notes.entries + FIRST_AID_ENTRY;
  const GArray *definitions = program_definitions(self->notes.draft);
  for (guint i = 0; i < definitions->len; i++) {
    const Definition *definition = &g_array_index(definitions, Definition, i);
    if (definition->span.start < self->notes.start ||
        !g_str_has_prefix(definition->name, AID_PREFIX))
      continue;
    if (self->aid_table.count == MAX_AIDS)
      return fail(error, ERROR_FILE, _("%s: a lesson can have at most %d drawings of its own"),
                  self->notes.path, MAX_AIDS - FIRST_SCENE_AID);
    char *name = g_string_chunk_insert(self->texts, definition->name + strlen(AID_PREFIX));
    *entries++ = g_string_chunk_insert(self->texts, definition->name);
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

bool game_scene_set_notes(Scene *scene, const char *source, const char *path, GError **error)
{
  GameScene *self = scene->game;
  const Whole *file = &self->learnt->whole;
  g_autofree char *text = g_strjoin("\n", file->text->str, source, NULL);
  Notes *notes = &self->notes;
  *notes = (Notes){.text = g_string_chunk_insert(self->texts, text),
                   .path = g_string_chunk_insert(self->texts, path),
                   .start = (int)file->text->len + 1,
                   .line = file->line_count + 2,
                   .entries[ENTRY_MEASURE] = "measure"};
  Remarks remarks;
  notes->draft = game_compile_notes(text, notes->entries, &remarks);
  if (!notes->draft)
    return blame(notes, &remarks.mistake, error);

  self->always_draws |= sees_frames(notes->draft);
  quantities_add_measures(scene);
  return add_aids(self, error);
}

void game_scene_put_notes_away(const Scene *scene)
{
  g_clear_pointer(&scene->game->notes.draft, program_free);
}

const Program *notes_program(const Scene *scene)
{
  Notes *notes = &scene->game->notes;
  if (notes->text && g_once_init_enter(&notes->is_compiled)) {
    Remarks remarks;
    notes->program = game_compile_notes(notes->text, notes->entries, &remarks);
    notes->mistake = remarks.mistake;
    g_once_init_leave(&notes->is_compiled, true);
  }
  return notes->program;
}

const Program *notes_names(const Scene *scene)
{
  return scene->game->notes.draft ? scene->game->notes.draft : notes_program(scene);
}

bool notes_are_sound(const Scene *scene, GError **error)
{
  const Notes *notes = &scene->game->notes;
  return !notes->text || notes_program(scene) || blame(notes, &notes->mistake, error);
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

bool notes_draw(const Scene *scene, const State *state, AidSet aids, Frame *frame, GError **error)
{
  const Notes *notes = &scene->game->notes;
  for (int aid = FIRST_SCENE_AID; notes_program(scene) && aid < MAX_AIDS; aid++) {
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
