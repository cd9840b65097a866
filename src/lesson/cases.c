#include "lesson/cases.h"

#include "edited/edited.h"
#include "lesson/demands.h"
#include "lesson/trial.h"

static void add_random_key(GArray *events, RandomInput input, int tick, KeySet *held,
                           Random *random)
{
  /* Most games read only the first few keys, for which a smaller die needs fewer throws. */
  int sides = input.keys < KEY_BIT(KEY_ENTER) ? KEY_ENTER : KEY_COUNT;
  Key key = 0;
  do
    key = random_below(random, sides);
  while (!(input.keys & KEY_BIT(key)));

  bool release = (*held & KEY_BIT(key)) || (input.stray_releases && random_chance(random, 0.25));
  events_add(events, event_key(tick, release ? EVENT_RELEASE : EVENT_PRESS, key));
  *held = release ? *held & ~KEY_BIT(key) : *held | KEY_BIT(key);
}

GArray *random_events(const Scene *scene, RandomInput input, int ticks, Random *random)
{
  GArray *events = events_new();
  KeySet held = 0;
  /* Some people tap quickly and some hold keys for long, so each case has its own pace. */
  int longest_wait = 3 + random_below(random, MAX(ticks / 4, 1));
  for (int tick = 1; tick <= ticks; tick += 1 + random_below(random, longest_wait)) {
    if (input.blur && random_chance(random, 0.15)) {
      events_add(events, (Event){.tick = tick, .kind = EVENT_BLUR});
      held = 0;
    } else if (input.pointer && (!input.keys || random_chance(random, 0.5))) {
      Point pointer = {.x = random_between(random, 0, scene->width)};
      pointer.y = random_between(random, 0, scene->height);
      events_add(events, event_pointer(tick, pointer));
    } else if (input.keys) {
      add_random_key(events, input, tick, &held, random);
    }
  }
  return events;
}

/* Values are round, as a person would pick them, so a failing case is easy to think through. */
static double pick_value(const Quantity *quantity, Spread spread, Random *random)
{
  double value = random_between(random, spread.low, spread.high);
  if (quantity_is_whole(quantity))
    return round(value);
  double scale = unit_scale(quantity->unit);
  double width = fabs(spread.high - spread.low) * scale;
  double grain = (width >= 50 ? 1 : width >= 2 ? 10 : 1000) * scale;
  return clamp(round(value * grain) / grain, spread.low, spread.high);
}

static Variation make_case(const Step *step, const Cases *cases, guint32 seed)
{
  const Scene *scene = step->machine.scene;
  Random random = {(unsigned long long)seed << 32};
  Variation variation = cases->base;
  variation.seed = seed;
  variation.settings = g_array_copy(cases->base.settings);
  for (guint i = 0; i < cases->spreads->len; i++) {
    Spread spread = g_array_index(cases->spreads, Spread, i);
    Setting setting = {.quantity = spread.quantity,
                       .value =
                         pick_value(scene_quantity(scene, spread.quantity), spread, &random)};
    g_array_append_val(variation.settings, setting);
  }

  /* Rules have dice of their own, so that listing another changes nothing else in a case. */
  Random dice = {~(unsigned long long)seed};
  for (guint i = 0; i < cases->menus->len; i++) {
    Menu menu = g_array_index(cases->menus, Menu, i);
    variation.rules[menu.feature] = menu.rules->pdata[random_below(&dice, (int)menu.rules->len)];
  }

  RandomInput input = cases->random_input;
  if (input.keys || input.pointer || input.blur)
    variation.events = random_events(scene, input, cases->ticks, &random);
  else if (variation.events)
    g_array_ref(variation.events);
  return variation;
}

static bool try_case(const Step *step, const Rule *rule, const Condition *condition, int ticks,
                     Verdict *verdict, Watch *watch, GError **error)
{
  Variation variation = verdict->failing;
  variation.rules[step_asked_feature(step)] = rule;
  verdict->tried++;
  return trial_watch(step, VERSION_FIXED, &variation, condition, ticks, watch, error);
}

static bool meets_demands(const Step *step, const Rule *rule, Verdict *verdict)
{
  verdict->lacking = first_name_lacking(step, rule);
  verdict->unused = first_usage_lacking(step, rule);
  return !verdict->lacking && !verdict->unused;
}

bool cases_judge(const Step *step, const Rule *rule, Verdict *verdict, GError **error)
{
  Watch watch;
  *verdict = (Verdict){.failing = {.seed = 1}};
  if (!meets_demands(step, rule, verdict))
    return true;
  if (step->bug && !try_case(step, rule, step->bug->symptom, step->ticks, verdict, &watch, error))
    return false;
  if (step->bug && watch_is_met(&watch)) {
    verdict->tick = watch.met_at;
    return true;
  }

  for (guint family = 0; family < step_cases(step)->len; family++) {
    const Cases *cases = &g_array_index(step_cases(step), Cases, family);
    for (int i = 0; i < cases->count; i++) {
      variation_clear(&verdict->failing);
      verdict->failing = make_case(step, cases, (guint32)verdict->tried + 1);
      if (!try_case(step, rule, cases->expect, cases->ticks, verdict, &watch, error))
        return false;
      int unmet = watch_failed_clause(&watch, &verdict->tick);
      if (unmet >= 0) {
        verdict->unmet = condition_clause(cases->expect, unmet);
        return true;
      }
    }
  }
  verdict->passed = true;
  return true;
}

Judgement cases_judge_text(const Step *step, const char *source, Verdict *verdict, GError **error)
{
  const Rule *rule =
    edited_rule_new(step->machine.scene, step_asked_feature(step), source, NULL, error);
  if (!rule)
    return DOES_NOT_COMPILE;
  bool ran = cases_judge(step, rule, verdict, error);
  edited_rule_unref(rule);
  return !ran ? STOPS : verdict->passed ? PASSES : FAILS;
}

void verdict_clear(Verdict *verdict)
{
  variation_clear(&verdict->failing);
}
