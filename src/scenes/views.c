#include "scenes/views.h"

#include "engine/names.h"
#include "game/view/view.h"
#include "scenes/scene-list.h"

#define DECLARE(scene) extern const View scene##_view;
FOR_EACH_SCENE(DECLARE)

#define ROW(scene) {.name = #scene, .view = &scene##_view},
static const struct {
  const char *name;
  const View *view;
} views[] = {FOR_EACH_SCENE(ROW)};

const View *view_of(const Scene *scene)
{
  if (scene_is_game(scene))
    return &game_view;
  return views[names_find(NAMES(views, G_N_ELEMENTS(views)), scene->name, "", NULL)].view;
}
