#include "workshop/keeping.h"

#include "play/halting.h"
#include "play/present.h"
#include "play/runs.h"
#include "store/csv.h"
#include "store/save-file.h"
#include "web/page.h"

#include <string.h>

bool workshop_save_code(Workshop *workshop, const char *path, GError **error)
{
  workshop_catch_up(workshop);
  return save_file(path, workshop_text(workshop), strlen(workshop_text(workshop)), error);
}

char *workshop_save_page(Workshop *workshop, const char *path, GError **error)
{
  workshop_catch_up(workshop);
  g_autofree char *title = g_filename_display_basename(path);
  if (name_is_page(title))
    *strrchr(title, '.') = '\0';
  g_autofree char *page = page_of_game(title, workshop_text(workshop), error);
  g_autofree char *named = g_strconcat(path, name_is_page(path) ? "" : ".html", NULL);
  /* The chooser asked about replacing a file of the other name. */
  for (int copy = 2; !name_is_page(path) && g_file_test(named, G_FILE_TEST_EXISTS); copy++) {
    g_free(named);
    named = g_strdup_printf("%s %d.html", path, copy);
  }
  return page && save_file(named, page, strlen(page), error) ? g_steal_pointer(&named) : NULL;
}

/* In a scene of its own, which has all the game's variables and no name from an earlier text. */
static GameAlone *copy_of_run(Workshop *workshop)
{
  workshop_catch_up(workshop);
  const Variation *run = &workshop->play->variation;
  GameAlone *game =
    game_alone_new(workshop->rule->code->source, kept_game_name(workshop->game), NULL, NULL);
  game->seed = run->seed;
  g_array_append_vals(game->events, run->events->data, run->events->len);
  g_array_append_vals(game->settings, run->settings->data, run->settings->len);
  slides_move(&(Variation){.events = game->events, .settings = game->settings}, workshop->scene,
              game->machine.scene);
  return game;
}

static void add_column(const Global *global, void *data)
{
  const Scene *scene = data;
  if (!global->is_const && scene->quantities->count < MAX_QUANTITIES)
    scene_find_quantity(scene, global->name, NULL);
}

bool workshop_save_csv(Workshop *workshop, const char *path, GError **error)
{
  const Play *play = workshop->play;
  g_autoptr(GameAlone) alone = copy_of_run(workshop);
  g_autoptr(Game) game = game_of(&alone->machine, NULL);
  program_each_global(game_program(game), add_column, (void *)alone->machine.scene);
  g_autoptr(Run) run = game_alone_run(alone);
  return csv_save(&run, 1, play->halt.error ? play_halt_tick(play) : play->clock.end, path, error);
}

bool workshop_save_replay(Workshop *workshop, const char *path, GError **error)
{
  g_autoptr(GameAlone) game = copy_of_run(workshop);
  g_autoptr(Run) run = game_alone_run(game);
  Replay replay = {
    .title = (char *)kept_game_name(workshop->game),
    .game = game,
    .mode = MODE_FIXED,
    .ticks = workshop->play->clock.end,
    .variation = {.seed = game->seed, .settings = game->settings, .events = game->events},
  };
  g_autofree char *text = replay_write(&replay, (Run *[]){[VERSION_FIXED] = run}, error);
  return text && save_file(path, text, strlen(text), error);
}

bool workshop_show_replay(Workshop *workshop, const Replay *replay, GError **error)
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

  g_autoptr(Run) run = game_alone_run(replay->game);
  return replay_verify(replay, VERSION_FIXED, run, error);
}
