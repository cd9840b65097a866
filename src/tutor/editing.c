#include "tutor/editing.h"

#include "edited/edited.h"
#include "game/scene.h"
#include "lesson/game-text.h"
#include "play/fault.h"
#include "play/runs.h"
#include "play/words/tick-words.h"
#include "store/effort.h"
#include "store/setup.h"
#include "tutor/notices.h"

Editing *editing_new(void)
{
  static guint visits;
  Editing *editing = g_new0(Editing, 1);
  editing->serial = ++visits;
  editing->latest = -1;
  return editing;
}

const Remark *draft_fault(const Draft *draft)
{
  return draft->remarks && draft->remarks->mistake.text[0] ? &draft->remarks->mistake : NULL;
}

static void halt_rules(const Draft *draft)
{
  edited_rule_halt(draft->running);
  edited_rule_halt(draft->previous);
}

void editing_abandon(Editing *editing)
{
  edited_rule_halt(editing->on_trial);
  edited_rule_halt(editing->being_checked);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    halt_rules(&editing->drafts[feature]);
}

static void draft_clear(Draft *draft)
{
  halt_rules(draft);
  g_clear_pointer(&draft->running, edited_rule_unref);
  g_clear_pointer(&draft->previous, edited_rule_unref);
  g_free(draft->text);
  g_free(draft->remarks);
  *draft = (Draft){0};
}

void editing_free(Editing *editing)
{
  editing_abandon(editing);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    draft_clear(&editing->drafts[feature]);
  g_free(editing->check_result);
  g_free(editing);
}

/* A failing case may have switched off a feature whose code is still on show. */
static const Rule *shipped_rule(const Tutor *tutor, Version version, int feature)
{
  const Rule *rule = step_machine(tutor->step, version, &tutor->play->variation).rules[feature];
  return rule ? rule : tutor->step->machine.rules[feature];
}

const Rule *editing_filed_under(const Tutor *tutor, int feature)
{
  return shipped_rule(tutor, VERSION_FIXED, feature);
}

const Rule *editing_starts_from(const Tutor *tutor, int feature)
{
  const Exercise *exercise = tutor->step->exercise;
  return exercise && exercise->feature == feature ? exercise->start
                                                  : shipped_rule(tutor, VERSION_BUGGY, feature);
}

bool editing_the_bug(const Tutor *tutor)
{
  return tutor->step->bug && tutor->editing->drafts[tutor->step->bug->feature].open;
}

char *editing_saved_code(const Tutor *tutor, int feature)
{
  const Rule *rule = editing_filed_under(tutor, feature);
  char *code = progress_code(tutor->progress, tutor->step, rule);
  if (code || tutor->step->bug || tutor->step->exercise || step_is_whole_file(tutor->step))
    return code;
  return progress_code_anywhere(tutor->progress, tutor->step, rule);
}

static void tell_if_unwatched(Tutor *tutor, int feature)
{
  const Draft *draft = &tutor->editing->drafts[feature];
  const Remark *fault = draft_fault(draft);
  if (!fault || !draft->unwatched)
    return;
  const char *title = _(scene_feature(tutor->step->machine.scene, feature)->title);
  g_autofree char *reason = remark_in_words(fault);
  g_autofree char *text = g_strdup_printf(
    _("Your rule for “%s” cannot run, so the game goes on without it. %s"), title, reason);
  tutor_add_notice(tutor, text);
}

void editing_leave_unwatched(Tutor *tutor, int feature)
{
  tutor->editing->drafts[feature].unwatched = true;
  tell_if_unwatched(tutor, feature);
}

void editing_set_remarks(Tutor *tutor, int feature, const Remarks *remarks)
{
  Draft *draft = &tutor->editing->drafts[feature];
  g_free(draft->remarks);
  draft->remarks = g_memdup2(remarks, sizeof *remarks);
  tell_if_unwatched(tutor, feature);
  /* A stage with nothing to run says so. */
  play_changed(tutor->play, CHANGED_EDITING | (draft->running ? 0 : CHANGED_TICK));
}

void editing_set_fault(Tutor *tutor, int feature, const GError *error)
{
  const Remarks *known = tutor->editing->drafts[feature].remarks;
  Remarks remarks = known ? *known : (Remarks){0};
  const Culprit *culprit = error_culprit(error);
  /* The fault may be another rule's, which this one has led into it. */
  remarks.mistake = culprit->feature == feature
                      ? (Remark){.line = culprit->line, .span = {culprit->start, culprit->end}}
                      : (Remark){0};
  const char *end = NULL;
  g_strlcpy(remarks.mistake.text, error->message, sizeof remarks.mistake.text);
  g_utf8_validate(remarks.mistake.text, -1, &end);
  remarks.mistake.text[end - remarks.mistake.text] = '\0';
  editing_set_remarks(tutor, feature, &remarks);
}

void editing_run_draft(Tutor *tutor, int feature)
{
  const Rule *rule = tutor->editing->drafts[feature].running;
  if (!rule && feature == step_open_feature(tutor->step))
    rule = step_opening_rule(tutor->step);
  play_set_edit(tutor->play, feature, rule);
}

void editing_adopt(Tutor *tutor, int feature, const Rule *rule)
{
  Draft *draft = &tutor->editing->drafts[feature];
  play_forget_fault(tutor->play);
  edited_rule_halt(draft->previous);
  g_clear_pointer(&draft->previous, edited_rule_unref);
  draft->previous = draft->running;
  draft->running = rule;
  play_set_edit(tutor->play, feature, rule);
  tutor->editing->latest = feature;
}

bool editing_borrow(Tutor *tutor, int feature, const char *code, GError **error)
{
  Remarks remarks;
  const Rule *rule = edited_rule_new(tutor->step->machine.scene, feature, code, &remarks, error);
  if (!rule)
    return false;
  /* Their own code stays as it is, unless they go on to type over the borrowed text. */
  g_autofree char *own = editing_saved_code(tutor, feature);
  if (own && !g_str_equal(own, code))
    progress_keep_code(tutor->progress, tutor->step, editing_filed_under(tutor, feature), own);
  tutor->editing->drafts[feature] = (Draft){.open = true, .text = g_strdup(code)};
  edited_rule_stand_in(rule, editing_starts_from(tutor, feature));
  editing_adopt(tutor, feature, rule);
  editing_set_remarks(tutor, feature, &remarks);
  return true;
}

/* Falls back from the edit that is at fault, if there is one. */
static gboolean give_up(Tutor *tutor, const GError *error)
{
  const Culprit *culprit = error_culprit(error);
  int feature = culprit->feature;
  Draft *draft = &tutor->editing->drafts[feature];
  if (culprit->line == 0 || !draft->running)
    return FALSE;

  draft->unwatched |= feature != tutor->editing->latest;
  if (g_str_equal(draft->running->code->source, draft->text)) {
    editing_set_fault(tutor, feature, error);
    play_keep_fault(tutor->play, feature, draft->running, error);
  }
  g_clear_pointer(&draft->running, edited_rule_unref);
  draft->running = g_steal_pointer(&draft->previous);
  editing_run_draft(tutor, feature);
  return TRUE;
}

void editing_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_FAILED, G_CALLBACK(give_up), tutor);
}

static void stop(Tutor *tutor, int feature)
{
  Editing *editing = tutor->editing;
  /* A trial runs all their rules together, so it must start again without this one. */
  if (editing->on_trial) {
    edited_rule_halt(editing->on_trial);
    editing->drafts[editing->trial_feature].untried = editing->drafts[editing->trial_feature].open;
  }
  draft_clear(&editing->drafts[feature]);
  play_forget_fault(tutor->play);
  editing_run_draft(tutor, feature);
  if (tutor_can_check(tutor, feature))
    tutor->editing->check = CHECK_NONE;
  play_changed(tutor->play, CHANGED_EDITING);
}

void editing_stop_all(Tutor *tutor)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    stop(tutor, feature);
}

void tutor_stop_editing(Tutor *tutor, int feature)
{
  stop(tutor, feature);
  setup_keep_own_rule(tutor->progress, tutor->step, feature, false);
  play_rerun(tutor->play);
}

void tutor_choose_rule(Tutor *tutor, int feature, const Rule *rule)
{
  tutor->play->variation.rules[feature] = rule;
  tutor->play->steering.acted = true;
  setup_keep_choice(tutor->progress, tutor->step, feature, rule);
  tutor_stop_editing(tutor, feature);
}

void tutor_type(Tutor *tutor, int feature, const char *text)
{
  Draft *draft = &tutor->editing->drafts[feature];
  g_free(draft->text);
  draft->text = g_strdup(text);
  g_clear_pointer(&draft->remarks, g_free);
  draft->typed = true;
  draft->untried = true;
  draft->unwatched = false;
  play_forget_fault(tutor->play);
  if (feature == tutor->editing->trial_feature)
    edited_rule_halt(tutor->editing->on_trial);
  if (tutor_can_check(tutor, feature)) {
    tutor->editing->check = CHECK_NONE;
    edited_rule_halt(tutor->editing->being_checked);
  }
  progress_note_work(tutor->progress, tutor->step);
  progress_set_code(tutor->progress, tutor->step, editing_filed_under(tutor, feature), text);
}

bool tutor_can_check(const Tutor *tutor, int feature)
{
  return step_asks_for_code(tutor->step) && step_asked_feature(tutor->step) == feature;
}

static Machine machine_on_show(const Tutor *tutor)
{
  Version version = tutor->play->mode == MODE_FIXED ? VERSION_FIXED : VERSION_BUGGY;
  Variation variation = play_variation(tutor->play, version);
  return step_machine(tutor->step, version, &variation);
}

char *tutor_whole_game(const Tutor *tutor)
{
  Machine machine = machine_on_show(tutor);
  return game_text_of(&machine);
}

bool tutor_can_edit(const Tutor *tutor, int feature)
{
  const Step *step = tutor->step;
  if (feature < 0 || feature == tutor->play->secret_feature)
    return false;
  if (feature == step_open_feature(step))
    return tutor->play->suspense == SUSPENSE_NONE;
  if (!scene_is_game(step->machine.scene) || feature != GAME_FILE || step_is_whole_file(step))
    return true;
  g_autofree char *running = tutor_whole_game(tutor);
  return tutor->editing->drafts[GAME_FILE].open ||
         (!step->bug && !step->exercise &&
          g_str_equal(running, step->machine.rules[GAME_FILE]->code->source));
}
