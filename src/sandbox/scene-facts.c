#include "sandbox/scene-facts.h"

#include "scenes/models.h"
#include "scenes/scene-list.h"

#define DECLARE(scene) extern const SceneFacts scene##_facts;
FOR_EACH_SCENE(DECLARE)

#define ROW(scene) &scene##_facts,
static const SceneFacts *const facts[] = {FOR_EACH_SCENE(ROW)};

int scene_index(const Scene *scene)
{
  int index = 0;
  while (index < (int)G_N_ELEMENTS(facts) - 1 && !g_str_equal(scene_at(index)->name, scene->name))
    index++;
  return index;
}

const SceneFacts *scene_facts(const Scene *scene)
{
  return facts[scene_index(scene)];
}

int scene_lesson_values(const Scene *scene)
{
  return scene->quantities->count - scene_at(scene_index(scene))->quantities->count;
}

GArray *scene_bools(const Scene *scene)
{
  GArray *bools = g_array_new(FALSE, FALSE, sizeof(size_t));
  const unsigned char *twos = scene_facts(scene)->twos;
  for (size_t offset = 0; offset < scene->layout.game_size; offset++)
    if (twos[offset] == 1)
      g_array_append_val(bools, offset);

  for (int i = 0; i < scene->quantities->count; i++) {
    Field field = scene_quantity(scene, i)->field;
    if (field.storage == STORED_AS_BOOL && field.offset >= scene->layout.game_size)
      g_array_append_val(bools, field.offset);
  }
  return bools;
}

void scene_mend(const Scene *scene, const GArray *bools, unsigned char *state)
{
  for (guint i = 0; i < bools->len; i++) {
    unsigned char *truth = state + g_array_index(bools, size_t, i);
    if (*truth > 1)
      *truth = 1;
  }
  if (scene->repair)
    scene->repair(state);
}
