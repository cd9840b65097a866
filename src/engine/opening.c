#include "engine/opening.h"

#include "i18n/i18n.h"

#include <math.h>

/* A rule that fails is reported by the run itself, so here it replaces nothing. */
static double value_at_tick_0(const Machine *machine, const State *start, int quantity)
{
  State state;
  state_copy(&state, start);
  machine_advance(machine, &state, &(Batch){.ticks = 1}, NULL);
  return state_get(&state, machine->scene, quantity);
}

static bool is_kept(const Machine *machine, const State *start, int quantity)
{
  double change =
    value_at_tick_0(machine, start, quantity) - state_get(start, machine->scene, quantity);
  if (scene_quantity(machine->scene, quantity)->unit == UNIT_RADIANS)
    change = remainder(change, 2 * PI);
  return fabs(change) < 1e-6;
}

/* A yes-or-no quantity without which the value would be kept, or NULL. */
static const Quantity *switch_to_blame(const Machine *machine, const State *start, int quantity)
{
  const Scene *scene = machine->scene;
  for (int i = 0; i < scene->quantities->count; i++) {
    const Quantity *suspect = scene_quantity(scene, i);
    if (i == quantity || suspect->field.storage != STORED_AS_BOOL || !state_get(start, scene, i))
      continue;
    State without;
    state_copy(&without, start);
    state_put(&without, scene, (Setting){.quantity = i, .value = 0});
    if (is_kept(machine, &without, quantity))
      return suspect;
  }
  return NULL;
}

/* A feature without which the value would be kept, or -1. */
static int feature_to_blame(const Machine *machine, const State *start, int quantity)
{
  for (int feature = 0; feature < machine->scene->features->count; feature++) {
    Machine without = *machine;
    without.rules[feature] = NULL;
    if (machine->rules[feature] && is_kept(&without, start, quantity))
      return feature;
  }
  return -1;
}

bool opening_honours(const Machine *machine, const State *start, int quantity, int taught,
                     GError **error)
{
  const Scene *scene = machine->scene;
  const Quantity *asked = scene_quantity(scene, quantity);
  if (asked->kind != VARIABLE || is_kept(machine, start, quantity))
    return true;

  const Quantity *culprit = switch_to_blame(machine, start, quantity);
  int feature = feature_to_blame(machine, start, quantity);
  g_autofree char *cause = NULL;
  if (culprit)
    cause = g_strdup_printf(_("That is because “%s” is 1: set it to 0 too."), culprit->name);
  else if (feature < 0)
    cause = g_strdup(asked->meaning ? _(asked->meaning) : "");
  else if (feature != taught)
    cause =
      g_strdup_printf(_("The rule for “%s” changes it."), scene_feature(scene, feature)->name);
  return !cause || fail(error, ERROR_USAGE, _("“%s” would start at %s, not at %s. %s"), asked->name,
                        quantity_brief(asked, value_at_tick_0(machine, start, quantity)).text,
                        quantity_brief(asked, state_get(start, scene, quantity)).text, cause);
}
