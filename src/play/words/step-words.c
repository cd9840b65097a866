#include "play/words/step-words.h"

#include "follow/words.h"
#include "i18n/i18n.h"
#include "play/asking.h"
#include "play/following.h"

char *step_place_in_words(const Play *play)
{
  const Track *track = play->following.track;
  if (!track)
    return play->clock.playing ? g_strdup(_("Pause to follow the code"))
                               : g_strdup_printf(_("The end of tick %d"), play->clock.tick);
  if (track->act == record_failing_act(track->record))
    return g_strdup_printf(_("Tick %d fails at this line"), track->stopped_in);
  /* The count would tell how long the secret rule is. */
  if (play->secret_feature >= 0)
    return g_strdup_printf(_("Tick %d, line %d"), track->stopped_in,
                           play_present_act(play)->act.line);
  return g_strdup_printf(_("Tick %d, line %d: step %d of %d"), track->stopped_in,
                         play_present_act(play)->act.line, (int)track->act + 1,
                         (int)record_length(track->record));
}

GStrv step_worked_out(const Play *play)
{
  const Noted *present = play_present_act(play);
  if (!present)
    return NULL;
  const Rule *rule = run_machine(play->following.track->run)->rules[present->feature];
  g_autofree char *text = span_on_one_line(rule->code->source, present->act.span);
  g_auto(GStrv) account = act_account(&present->act, rule->code->source);
  g_autoptr(GStrvBuilder) stages = g_strv_builder_new();
  g_strv_builder_add(stages, text);
  if (account[0] && !g_str_equal(account[0], text))
    g_strv_builder_addv(stages, (const char **)account);
  return g_strv_builder_end(stages);
}

char *step_aloud(const Play *play)
{
  if (!play->following.open)
    return g_strdup("");
  GString *text = g_string_new(NULL);
  g_autofree char *answer = play_answer_in_words(play);
  g_autofree char *place = step_place_in_words(play);
  g_auto(GStrv) stages = step_worked_out(play);
  if (answer)
    g_string_append_printf(text, "%s ", answer);
  if (stages) {
    const Noted *present = play_present_act(play);
    g_autofree char *outcome = act_aloud(&present->act);
    char **last = &stages[g_strv_length(stages) - 1];
    /* The last stage is the margin's note, whose arrow is no use aloud. */
    if (outcome[0] && last > stages) {
      g_free(*last);
      *last = g_steal_pointer(&outcome);
    }
    g_autofree char *worked = g_strjoinv("; ", stages);
    g_string_append_printf(text, "%s. ", _(scene_feature(play->scene, present->feature)->title));
    g_string_append_printf(text, _("Line %d: %s"), present->act.line, worked);
    g_string_append(text, ". ");
  }
  g_string_append_printf(text, "%s.", place);
  return g_string_free(text, FALSE);
}
