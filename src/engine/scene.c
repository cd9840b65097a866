#include "engine/scene.h"

#include "engine/names.h"
#include "i18n/i18n.h"

int scene_find_quantity(const Scene *scene, const char *name, GError **error)
{
  if (scene->find_quantity)
    return scene->find_quantity(scene, name, error);
  const QuantityTable *table = scene->quantities;
  return names_find(NAMES(table->rows, table->count), name, _("unknown quantity"), error);
}

int scene_find_feature(const Scene *scene, const char *name, GError **error)
{
  const FeatureTable *table = scene->features;
  return names_find(NAMES(table->rows, table->count), name, _("unknown feature"), error);
}

const Rule *feature_find_rule(const Feature *feature, const char *name, GError **error)
{
  int rule = names_find(NAMES(feature->rules, feature->rule_count), name, _("unknown rule"), error);
  return rule < 0 ? NULL : &feature->rules[rule];
}

const Quantity *scene_quantity(const Scene *scene, int index)
{
  return &scene->quantities->rows[index];
}

const Feature *scene_feature(const Scene *scene, int index)
{
  return &scene->features->rows[index];
}

const Study *scene_study(const Scene *scene, AidSet aids)
{
  for (int aid = 0; aid < scene->aids->count; aid++)
    if (aids_include(aids, aid) && scene->aids->rows[aid].study)
      return scene->aids->rows[aid].study;
  return NULL;
}
