/* Puts a replay into text. */
#include "engine/event-text.h"
#include "store/address.h"
#include "store/replay.h"

#include <math.h>

enum {
  MOST_CHECKPOINTS = 100,
  CLOSEST_CHECKPOINTS = 150,
};

static void write_step(const Step *step, GString *text)
{
  g_string_append(text, "step ");
  g_string_append_uri_escaped(text, step->lesson->id, NULL, TRUE);
  g_string_append_printf(text, "/%s", step->id);
  if (lesson_home(step->lesson) == HOME_ELSEWHERE) {
    g_autofree char *folder = lesson_address(step->lesson);
    g_string_append_c(text, ' ');
    g_string_append_uri_escaped(text, folder, "/", FALSE);
  }
  g_string_append_c(text, '\n');
}

static void write_source(const char *key, const char *name, const char *source, GString *text)
{
  /* An empty file is a game too, but no word. */
  g_autofree char *word = g_uri_escape_string(*source ? source : "\n", "()[]{}<>=+*/&|!;,", TRUE);
  g_string_append_printf(text, "%s %s %s\n", key, name, word);
}

static void write_game(const Replay *replay, GString *text)
{
  g_autofree char *title = g_uri_escape_string(replay->title, NULL, TRUE);
  write_source("game", title, replay->game->machine.rules[GAME_FILE]->code->source, text);
}

static void write_start(const Replay *replay, GString *text)
{
  const Scene *scene = replay_scene(replay);
  const Variation *variation = &replay->variation;
  g_string_append_printf(text, "rebote-replay %d\n", REPLAY_FORMAT);
  if (replay->step)
    write_step(replay->step, text);
  else
    write_game(replay, text);
  g_string_append_printf(text, "mode %s\nseed %u\nticks %d\n", mode_name(replay->mode),
                         variation->seed, replay->ticks);
  for (int feature = 0; feature < scene->features->count; feature++) {
    const char *name = scene_feature(scene, feature)->name;
    if (variation->rules[feature])
      g_string_append_printf(text, "choose %s %s\n", name, variation->rules[feature]->name);
    if (replay->code[feature])
      write_source("code", name, replay->code[feature], text);
  }
  for (guint i = 0; variation->settings && i < variation->settings->len; i++) {
    Setting setting = g_array_index(variation->settings, Setting, i);
    g_string_append_printf(text, "set %s %s\n", scene_quantity(scene, setting.quantity)->name,
                           number_exact(setting.value).text);
  }
}

static bool write_checkpoints(Run *run, Version version, int last, GString *text, GError **error)
{
  const Scene *scene = run_machine(run)->scene;
  int gap = MAX(last / MOST_CHECKPOINTS, CLOSEST_CHECKPOINTS);
  for (int tick = last % gap; tick <= last; tick += gap) {
    State state;
    if (!run_seek(run, tick, &state, error))
      return false;
    g_string_append_printf(text, "check %s %d", mode_name(mode_of(version)), tick);
    for (int i = 0; i < scene->quantities->count; i++) {
      double value = state_get(&state, scene, i);
      if (scene_quantity(scene, i)->kind != MEASURE && isfinite(value))
        g_string_append_printf(text, " %s %s", scene_quantity(scene, i)->name,
                               number_exact(value).text);
    }
    g_string_append_c(text, '\n');
  }
  return true;
}

char *replay_write(const Replay *replay, Run *const runs[VERSION_COUNT], GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  write_start(replay, text);
  const GArray *events = replay->variation.events;
  for (guint i = 0; i < events_first_after(events, replay->ticks); i++)
    event_write(replay_scene(replay), &g_array_index(events, Event, i), text);

  /* A game's run may end in a fault, which is often why it is being saved. */
  if (replay->game)
    write_checkpoints(runs[VERSION_FIXED], VERSION_FIXED, replay->ticks, text, NULL);
  for (Version version = 0; replay->step && version < VERSION_COUNT; version++)
    if (mode_shows(replay->mode, replay->step, version) &&
        !write_checkpoints(runs[version], version, replay->ticks, text, error))
      return NULL;
  g_string_append(text, "end\n");
  return g_string_free(g_steal_pointer(&text), FALSE);
}
