#include "follow/words.h"

#include "game/scene.h"
#include "i18n/i18n.h"

#include <string.h>

enum {
  MOST_WRITINGS_LISTED = 4,
};

static const char *truth_in_words(bool truth)
{
  return truth ? _("true") : _("false");
}

/* A change too small for the usual digits is given with all of them. */
static char *change_in_words(const char *name, TypeKind kind, Value before, Value after, bool aloud)
{
  Spelt from = value_spelt(kind, before);
  Spelt to = value_spelt(kind, after);
  if (kind_is_real(kind) && g_str_equal(from.text, to.text)) {
    g_strlcpy(from.text, number_exact(before.real).text, sizeof from.text);
    g_strlcpy(to.text, number_exact(after.real).text, sizeof to.text);
  }
  return g_strdup_printf(aloud ? _("%s goes from %s to %s") : "%s %s → %s", name, from.text,
                         to.text);
}

static char *value_in_words(const char *name, TypeKind kind, Value value, bool aloud)
{
  return g_strdup_printf(aloud ? _("%s is %s") : "%s = %s", name, value_spelt(kind, value).text);
}

/* Beside its own line, the last field says enough. */
static const char *short_name(const Act *act, const Writing *writing)
{
  const char *name = writing->name;
  bool has_index = strchr(name, '[') != NULL;
  for (const char *at = name; *at && *at != '['; at++) {
    if (g_str_has_prefix(at, "->"))
      name = at + strlen("->");
    else if (*at == '.' && act->writing_count == 1 && !has_index)
      name = at + 1;
  }
  return name;
}

/* A pointer's bits and the dice's own state mean nothing to a reader. */
static bool is_shown(const Writing *writing)
{
  return writing->kind != TYPE_POINTER && !g_str_has_suffix(writing->name, "random.state");
}

/* Nor does a last digit. */
static bool shows_a_change(const Writing *writing)
{
  if (writing->had_value && kind_is_real(writing->kind))
    return numbers_differ(writing->before.real, writing->after.real);
  return is_shown(writing) && writing_changes(writing);
}

static char *writing_in_words(const Act *act, const Writing *writing, bool aloud)
{
  const char *name = short_name(act, writing);
  if (!writing->had_value)
    return value_in_words(name, writing->kind, writing->after, aloud);
  if (shows_a_change(writing))
    return change_in_words(name, writing->kind, writing->before, writing->after, aloud);
  return g_strdup_printf(_("%s stays %s"), name, value_spelt(writing->kind, writing->after).text);
}

/* Of a switch or a return: the value of its whole expression, which is seen last. */
static const Sighting *own_value(const Act *act)
{
  const Sighting *last = act->sighting_count ? &act->sightings[act->sighting_count - 1] : NULL;
  return last && last->span.end >= act->span.end - 1 && last->kind != TYPE_POINTER ? last : NULL;
}

static char *outcome_in_words(const Act *act)
{
  const Sighting *value = own_value(act);
  if (act->failed)
    return g_strdup(act->end >= MAX_ACTS_IN_A_TICK ? _("too long to follow further")
                                                   : _("fails here"));
  if (act->is_switch)
    return value ? g_strdup(sighting_spelt(value).text) : NULL;
  if (act->kind == ACT_CONDITION || act->kind == ACT_LOOP)
    return g_strdup(truth_in_words(act->held));
  if (act->kind == ACT_RETURN)
    return value ? g_strdup_printf(_("returns %s"), sighting_spelt(value).text)
                 : g_strdup(_("returns"));
  return NULL;
}

static bool has_changes(const Act *act)
{
  for (int i = 0; i < act->writing_count; i++)
    if (shows_a_change(&act->writings[i]))
      return true;
  return false;
}

static char *act_in_words(const Act *act, bool aloud)
{
  g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  char *outcome = outcome_in_words(act);
  if (outcome)
    g_ptr_array_add(parts, outcome);

  bool only_changes = has_changes(act);
  int count = 0;
  for (int i = 0; i < act->writing_count; i++) {
    const Writing *writing = &act->writings[i];
    if (is_shown(writing) && (shows_a_change(writing) || !only_changes) &&
        ++count <= MOST_WRITINGS_LISTED)
      g_ptr_array_add(parts, writing_in_words(act, writing, aloud));
  }
  if (count > MOST_WRITINGS_LISTED)
    g_ptr_array_add(parts, g_strdup(aloud ? _("and more") : "…"));
  return g_strjoinv(", ", (GStrv)parts->pdata);
}

char *act_in_brief(const Act *act)
{
  return act_in_words(act, false);
}

char *act_aloud(const Act *act)
{
  return act_in_words(act, true);
}

/* Whether the stage only says what the brief goes on to say. */
static bool is_the_result(const Act *act, const char *stage)
{
  const Sighting *value = own_value(act);
  if (value && (act->is_switch || act->kind == ACT_RETURN))
    return g_str_equal(g_str_has_prefix(stage, "return ") ? stage + strlen("return ") : stage,
                       sighting_spelt(value).text);
  if (act->kind == ACT_CONDITION || act->kind == ACT_LOOP)
    return g_str_equal(stage, "true") || g_str_equal(stage, "false");
  if (act->kind != ACT_STATEMENT || act->writing_count != 1)
    return false;
  const Writing *only = act->writings;
  g_autofree char *result = value_in_words(only->name, only->kind, only->after, false);
  return g_str_has_suffix(stage, result);
}

GStrv act_account(const Act *act, const char *source)
{
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  g_auto(GStrv) stages = act_worked_out(act, source);
  for (char **stage = stages + 1; *stage; stage++)
    if (!is_the_result(act, *stage))
      g_strv_builder_add(lines, *stage);
  g_autofree char *brief = act_in_brief(act);
  if (*brief)
    g_strv_builder_add(lines, brief);
  return g_strv_builder_end(lines);
}

char *turns_in_words(gint64 turns)
{
  if (turns == 0)
    return g_strdup(_("did not run"));
  return turns == 1 ? g_strdup(_("ran once")) : g_strdup_printf(_("ran %d times"), (int)turns);
}

char *turn_in_words(gint64 turn, gint64 turns)
{
  return g_strdup_printf(_("turn %d of %d"), (int)turn + 1, (int)turns);
}

static char *maker_in_words(const Scene *scene, const LastChange *change)
{
  switch (change->maker) {
  case MADE_BY_HAND:
    return g_strdup(_("by a slider or a drag"));
  case MADE_BY_INPUT:
    return g_strdup(_("by the keys or the pointer"));
  case MADE_BY_RESTART:
    return g_strdup(_("by restart(), which gives every variable its first value"));
  case MADE_BY_SCENE:
    return g_strdup(_("worked out by the scene, outside the rules"));
  default:
    if (scene && scene_is_game(scene) && change->spot.feature == GAME_FILE)
      return g_strdup_printf(_("at line %d"), change->spot.line);
    return scene ? g_strdup_printf(_("at line %d of “%s”"), change->spot.line,
                                   _(scene_feature(scene, change->spot.feature)->title))
                 : NULL;
  }
}

char *last_change_in_words(const Scene *scene, const Subject *subject, const LastChange *change)
{
  if (change->maker == MADE_BY_START)
    return g_strdup_printf(_("tick 0: %s has been %s since the start"), subject->name,
                           value_spelt(subject->kind, change->after).text);
  g_autofree char *what =
    change->had_value
      ? change_in_words(subject->name, subject->kind, change->before, change->after, false)
      : value_in_words(subject->name, subject->kind, change->after, false);
  g_autofree char *when = g_strdup_printf(_("tick %d: %s"), change->spot.tick, what);
  g_autofree char *maker = maker_in_words(scene, change);
  return g_strjoin(", ", when, maker, NULL);
}

static char *obstacle_in_words(const char *source, const LineRun *found)
{
  if (found->fate == LINE_IS_NOT_CALLED)
    return g_strdup(_("nothing calls its function"));
  g_autofree char *text = span_on_one_line(source, found->span);
  if (found->fate == LINE_IS_JUMPED)
    return g_strdup_printf(_("“%s”, at line %d, jumps past it"), text, found->spot.line);
  if (found->fate == LINE_IS_PASSED_BY)
    return g_strdup_printf(_("“%s”, at line %d, never leads to it"), text, found->spot.line);
  return g_strdup_printf(found->needs ? _("“%s”, at line %d, is never true")
                                      : _("“%s”, at line %d, is always true"),
                         text, found->spot.line);
}

char *line_run_in_words(const Machine *machine, LineQuery query, const LineRun *found)
{
  if (found->fate == LINE_DOES_NOTHING)
    return g_strdup_printf(_("Line %d has nothing to run."), query.line);
  if (found->fate == LINE_RUNS)
    return g_strdup_printf(_("Line %d runs at tick %d."), query.line, found->spot.tick);
  if (found->fate == LINE_RUNS_NO_MORE && query.forward)
    return g_strdup_printf(_("Up to tick %d, line %d runs for the last time at tick %d."),
                           query.last_tick, query.line, found->spot.tick);
  if (found->fate == LINE_RUNS_NO_MORE)
    return g_strdup_printf(_("Line %d runs for the first time at tick %d."), query.line,
                           found->spot.tick);
  g_autofree char *obstacle = obstacle_in_words(machine->rules[query.feature]->code->source, found);
  return g_strdup_printf(_("Line %d never runs up to tick %d: %s."), query.line, query.last_tick,
                         obstacle);
}

char *parting_in_words(const Scene *scene, const Parting *parting)
{
  const Spot *spots = parting->spots;
  if (!parting->found)
    return g_strdup(_("The two runs do not part."));
  if (spots[0].act == NO_ACT && spots[1].act == NO_ACT)
    return g_strdup_printf(_("They part at tick %d, outside the rules."), parting->tick);
  const char *title = _(scene_feature(scene, spots[0].feature)->title);
  if (parting->has_ended[0])
    return g_strdup_printf(
      _("They part at tick %d, in “%s”: the buggy code ends, and the fixed goes on to line %d."),
      parting->tick, title, spots[1].line);
  if (parting->has_ended[1])
    return g_strdup_printf(
      _("They part at tick %d, in “%s”: the fixed code ends, and the buggy goes on to line %d."),
      parting->tick, title, spots[0].line);
  return g_strdup_printf(
    _("They part at tick %d, in “%s”: at line %d of the buggy code, and line %d of the fixed."),
    parting->tick, title, spots[0].line, spots[1].line);
}
