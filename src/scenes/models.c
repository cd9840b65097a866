#include "scenes/models.h"

#include "engine/names.h"
#include "i18n/i18n.h"
#include "scenes/scene-list.h"

#define DECLARE(scene) extern const Scene scene##_scene;
FOR_EACH_SCENE(DECLARE)

#define ROW(scene) {.name = #scene, .model = &scene##_scene},
static const struct {
  const char *name;
  const Scene *model;
} scenes[] = {FOR_EACH_SCENE(ROW)};

int scene_count(void)
{
  return G_N_ELEMENTS(scenes);
}

const Scene *scene_at(int index)
{
  return scenes[index].model;
}

const Scene *scene_find(const char *name, GError **error)
{
  int index = names_find(NAMES(scenes, scene_count()), name, _("unknown scene"), error);
  return index < 0 ? NULL : scene_at(index);
}
