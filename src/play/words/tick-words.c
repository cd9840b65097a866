#include "play/words/tick-words.h"

#include "i18n/i18n.h"
#include "play/words/game-words.h"

#include <string.h>

/* A quantity as the rules spell it, less what they all share: "vy" for ball.vy, but "left.y". */
static const char *quantity_short_name(const Scene *scene, const Quantity *quantity)
{
  if (scene_is_game(scene))
    return quantity->name;
  size_t body_length = strcspn(scene->body.x, ".") + 1;
  bool of_the_body = strncmp(quantity->name, scene->body.x, body_length) == 0 &&
                     strlen(quantity->name) > body_length;
  return quantity->name + (of_the_body ? body_length : 0);
}

char *changes_in_words(const Scene *scene, const FeatureLog *log, const char *separator)
{
  if (log->calls == 0)
    return g_strdup(_("did not run"));
  if (log->change_count == 0)
    return g_strdup(log->changed_memory ? _("changed the memory") : _("no change"));

  GString *text = g_string_new(NULL);
  for (int i = 0; i < log->change_count; i++) {
    Change change = log->changes[i];
    const Quantity *quantity = scene_quantity(scene, change.quantity);
    g_string_append_printf(
      text, "%s%s %s → %s", i > 0 ? separator : "", quantity_short_name(scene, quantity),
      quantity_brief(quantity, change.before).text, quantity_brief(quantity, change.after).text);
  }
  return g_string_free(text, FALSE);
}

/* The body's x, y, vx or vy; or -1 if it has no such thing. */
static int body_quantity(const Scene *scene, int which)
{
  const char *names[] = {scene->body.x, scene->body.y, scene->body.vx, scene->body.vy};
  return names[which] ? scene_find_quantity(scene, names[which], NULL) : -1;
}

char *body_in_brief(const Scene *scene, const State *state)
{
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s %d", _("Tick"), state->tick);
  for (int which = 0; which < 4; which++) {
    int index = body_quantity(scene, which);
    if (index < 0)
      continue;
    const Quantity *quantity = scene_quantity(scene, index);
    g_string_append_printf(text, "%s%s = %s", which % 2 ? "   " : "\n",
                           quantity_short_name(scene, quantity),
                           quantity_brief(quantity, state_get(state, scene, index)).text);
  }
  return g_string_free(text, FALSE);
}

char *difference_in_words(const Play *play)
{
  const Scene *scene = play->scene;
  const Difference *difference = &play->difference;
  if (play->piece.shows_a_change)
    return change_difference_in_words(difference);
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("They first differ at tick %d, in “%s”."), difference->tick,
                  _(scene_feature(scene, difference->feature)->title));
  for (int i = 0; i < difference->count; i++) {
    Divergence both = difference->quantities[i];
    const Quantity *quantity = scene_quantity(scene, both.quantity);
    g_string_append_printf(text, "   %s: ✗ %s  ✓ %s",
                           quantity->kind == MEASURE ? _(quantity->label)
                                                     : quantity_short_name(scene, quantity),
                           quantity_brief(quantity, both.values[VERSION_BUGGY]).text,
                           quantity_brief(quantity, both.values[VERSION_FIXED]).text);
  }
  return g_string_free(text, FALSE);
}

static void describe_track(const Play *play, const Track *track, GString *text)
{
  const Scene *scene = play->scene;
  if (track->look != LOOK_PLAIN)
    g_string_append_printf(text, " %s.", look_name(track->look));

  for (int which = 0; which < 4; which++) {
    int index = body_quantity(scene, which);
    if (index < 0)
      continue;
    const Quantity *quantity = scene_quantity(scene, index);
    g_string_append_printf(text, " %s: %s.", _(quantity->label),
                           quantity_with_unit(quantity, state_get(&track->now, scene, index)).text);
  }
  for (int feature = 0; feature < scene->features->count; feature++) {
    const FeatureLog *log = &track->log.features[feature];
    if (!log->changed_memory || feature == play->secret_feature)
      continue;
    g_autofree char *changes = changes_in_words(scene, log, ", ");
    g_string_append_printf(text, " %s: %s.", _(scene_feature(scene, feature)->title), changes);
  }
}

char *stage_in_words(const Play *play)
{
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s %d.", _("Tick"), play->clock.tick);
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  for (int i = 0; i < count; i++)
    describe_track(play, shown[i], text);
  return g_string_free(text, FALSE);
}

char *remark_in_words(const Remark *remark)
{
  return remark->line > 0 ? g_strdup_printf(_("Line %d: %s"), remark->line, remark->text)
                          : g_strdup(remark->text);
}
