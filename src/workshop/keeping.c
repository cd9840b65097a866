#include "workshop/keeping.h"

#include "play/halting.h"
#include "play/present.h"
#include "play/runs.h"
#include "store/save-file.h"
#include "web/page.h"

#include <string.h>

bool workshop_save_code(Workshop *workshop, const char *path, GError **error)
{
  workshop_catch_up(workshop);
  return save_file(path, workshop_text(workshop), strlen(workshop_text(workshop)), error);
}

bool workshop_save_page(Workshop *workshop, const char *path, GError **error)
{
  workshop_catch_up(workshop);
  g_autofree char *title = g_filename_display_basename(path);
  if (name_is_page(title))
    *strrchr(title, '.') = '\0';
  g_autofree char *page = page_of_game(title, workshop_text(workshop), error);
  return page && save_file(path, page, strlen(page), error);
}

Replay workshop_record(Workshop *workshop)
{
  workshop_catch_up(workshop);
  const Variation *run = &workshop->play->variation;
  const char *title = kept_game_name(workshop->game);
  GameAlone *game = game_alone_new(workshop->rule->code->source, title, NULL, NULL);
  game->seed = run->seed;
  g_array_append_vals(game->events, run->events->data, run->events->len);
  g_array_append_vals(game->settings, run->settings->data, run->settings->len);
  Replay replay = {.title = g_strdup(title),
                   .game = game,
                   .mode = MODE_FIXED,
                   .ticks = workshop->play->clock.end,
                   .variation = {.seed = game->seed,
                                 .settings = g_array_ref(game->settings),
                                 .events = g_array_ref(game->events)}};
  slides_move(&replay.variation, workshop->scene, game->machine.scene);
  return replay;
}

typedef struct {
  const Scene *scene;
  int number_count;
} Table;

static void add_column(const Global *global, void *data)
{
  Table *table = data;
  table->number_count += !global->is_const || global->is_slider;
  if (!global->is_const && table->scene->quantities->count < MAX_QUANTITIES)
    scene_find_quantity(table->scene, global->name, NULL);
}

Replay workshop_record_every_number(Workshop *workshop, int *left_out)
{
  Replay replay = workshop_record(workshop);
  if (workshop->play->halt.error)
    replay.ticks = play_halt_tick(workshop->play);
  g_autoptr(Game) game = game_of(&replay.game->machine, NULL);
  Table table = {.scene = replay_scene(&replay)};
  program_each_global(game_program(game), add_column, &table);
  *left_out = table.number_count - table.scene->quantities->count;
  return replay;
}

void workshop_show_replay(Workshop *workshop, const Replay *replay)
{
  Play *play = workshop->play;
  workshop_compare(workshop, false);
  g_autoptr(GArray) events = g_array_copy(replay->variation.events);
  g_autoptr(GArray) settings = g_array_copy(replay->variation.settings);
  Variation variation = {.seed = replay->variation.seed, .settings = settings, .events = events};
  slides_move(&variation, replay_scene(replay), workshop->scene);
  play_set_playing(play, false);
  play_show_run(play, &variation);
  play->clock.end = replay->ticks;
  play_settle(play);
}
