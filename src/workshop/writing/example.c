#include "workshop/writing/example.h"

#include "game/scene.h"
#include "play/clock.h"
#include "play/runs.h"

static void ref_scene(const void *scene)
{
  game_scene_ref(scene);
}

static void unref_scene(const void *scene)
{
  game_scene_unref(scene);
}

static const char *as_it_is(G_GNUC_UNUSED const void *scene, const char *text)
{
  return text;
}

Play *play_of_game(const char *source, GError **error)
{
  static const OwnerCalls calls = {.ref = ref_scene, .unref = unref_scene, .translate = as_it_is};
  static GArray *nothing;
  if (!nothing)
    nothing = events_new();
  Scene *scene = game_scene_new();
  Play *play = NULL;
  if (game_scene_learn(scene, source, NULL, error)) {
    game_scene_keep_file(scene, "example.c");
    Piece piece = {
      .machine = {.scene = scene, .rules = {[GAME_FILE] = scene_feature(scene, GAME_FILE)->rules}},
      .bug_feature = -1,
      .demo = nothing,
      .sliders = nothing,
      .menus = nothing,
      .plots = nothing,
      .owner = scene,
      .owner_calls = &calls};
    play = play_new();
    play_load(play, piece, MODE_FIXED);
    play_begin_run(play, NULL);
    play_pause(play);
  }
  game_scene_unref(scene);
  return play;
}
