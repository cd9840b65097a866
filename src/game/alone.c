#include "game/alone.h"

GameAlone *game_alone_new(const char *source, const char *path, Remarks *remarks, GError **error)
{
  Scene *scene = game_scene_new();
  if (!game_scene_learn(scene, source, remarks, error)) {
    if (error)
      g_prefix_error(error, "%s:%d: ", path, error_culprit(*error)->line);
    game_scene_unref(scene);
    return NULL;
  }
  game_scene_keep_file(scene, path);

  GameAlone *game = g_new(GameAlone, 1);
  *game = (GameAlone){
    .machine = {.scene = scene, .rules = {[GAME_FILE] = scene_feature(scene, GAME_FILE)->rules}},
    .events = events_new(),
    .settings = g_array_new(FALSE, FALSE, sizeof(Setting)),
    .seed = 1,
  };
  return game;
}

void game_alone_free(GameAlone *game)
{
  game_scene_unref(game->machine.scene);
  g_array_unref(game->events);
  g_array_unref(game->settings);
  g_free(game);
}

Run *game_alone_run(const GameAlone *game)
{
  State start;
  state_init(&start, game->machine.scene, game->seed);
  state_put_all(&start, game->machine.scene, game->settings);
  return run_new(&game->machine, &start, game->events);
}
