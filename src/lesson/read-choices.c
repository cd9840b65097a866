/* Choices among a step's rules: what its menus and its solutions have in common. */
#include "i18n/i18n.h"
#include "lesson/check-settings.h"
#include "lesson/read-step.h"

int read_enabled_feature(Reader *reader, const Node *node, const Step *step)
{
  int feature = read_feature(reader, node, step->machine.scene);
  if (feature < 0 || step->machine.rules[feature])
    return feature;
  report(reader, node, _("“%s” is not enabled in this step"), node->text);
  return -1;
}

static void menu_clear(void *menu)
{
  g_ptr_array_unref(((Menu *)menu)->rules);
}

GArray *menus_new(void)
{
  GArray *menus = g_array_new(FALSE, FALSE, sizeof(Menu));
  g_array_set_clear_func(menus, menu_clear);
  return menus;
}

Variation read_variation(Reader *reader, const Node *node, const Step *step)
{
  Variation variation = variation_new();
  variation.events = read_events(reader, node_get(node, "input"), &step->machine);
  read_settings(reader, node_get(node, "set"), &step->machine, variation.settings);

  const Node *choose = node_get(node, "choose");
  int choices = read_map(reader, choose) ? node_count(choose) : 0;
  for (int i = 0; i < choices; i++) {
    const Node *entry = node_child(choose, i);
    int feature = read_enabled_feature(reader, entry->key, step);
    if (feature >= 0)
      variation.rules[feature] = read_rule(reader, entry, step->machine.scene, feature);
  }
  check_settings(reader, node_get(node, "set"), step, &variation);
  return variation;
}
