#include "store/own-code.h"

static bool is_asked_for(const Step *step, const Rule *rule)
{
  return (step->bug || step->exercise) && rule == step_right_rule(step);
}

char *progress_own_code(const Progress *progress, const Step *step, const Rule *rule)
{
  const Rule *given = is_asked_for(step, rule) ? step_given_rule(step) : rule;
  g_autofree char *code = progress_code(progress, step, rule);
  return code && code[0] && !g_str_equal(code, given->code->source) ? g_steal_pointer(&code) : NULL;
}

static void own_code_clear(void *code)
{
  g_free(((OwnCode *)code)->text);
}

GArray *own_codes_new(void)
{
  GArray *all = g_array_new(FALSE, FALSE, sizeof(OwnCode));
  g_array_set_clear_func(all, own_code_clear);
  return all;
}

static void gather(GArray *all, const Progress *progress, const Step *step, int feature,
                   const Rule *rule)
{
  char *text = rule && !is_asked_for(step, rule) ? progress_own_code(progress, step, rule) : NULL;
  if (text)
    g_array_append_vals(all, &(OwnCode){.feature = feature, .replaces = rule, .text = text}, 1);
}

GArray *progress_unchecked_code(const Progress *progress, const Step *step)
{
  GArray *all = own_codes_new();
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    gather(all, progress, step, feature, step->machine.rules[feature]);
  for (guint i = 0; i < step->menus->len; i++) {
    const Menu *menu = &g_array_index(step->menus, Menu, i);
    for (guint j = 0; j < menu->rules->len; j++)
      if (menu->rules->pdata[j] != step->machine.rules[menu->feature])
        gather(all, progress, step, menu->feature, menu->rules->pdata[j]);
  }
  return all;
}
