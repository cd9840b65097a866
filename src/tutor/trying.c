#include "tutor/trying.h"

#include "edited/edited.h"
#include "play/clock.h"
#include "play/fault.h"
#include "play/job.h"
#include "play/present.h"
#include "play/runs.h"
#include "store/setup.h"
#include "tutor/checking.h"
#include "tutor/editing.h"

enum {
  SECONDS_TRIED_AHEAD = 4,
};

typedef struct {
  Job job;
  Tutor *tutor;
  guint serial;
  int feature;
  const Rule *rule;
  Remarks remarks;
  Machine machine;
  State start;
  GArray *events;
  int ticks;
} TryJob;

/* New code first runs where nobody waits for it, so that code with a fault never takes the place of
 * code that works. */
static void try_out(Job *job)
{
  TryJob *self = (TryJob *)job;
  g_autoptr(Run) run = run_new(&self->machine, &self->start, self->events);
  State last;
  /* A game draws only in a tick that is explained. */
  run_explain(run, self->ticks, &last, &(TickLog){0}, &job->error);
}

/* An exercise starts again at each change, since what it did at first may have left the stage. */
static void show_new_code(Tutor *tutor, int feature)
{
  Play *play = tutor->play;
  const Draft *draft = &tutor->editing->drafts[feature];
  bool is_exercise = tutor->step->exercise && tutor->step->exercise->feature == feature;
  play->steering.acted |= draft->typed || feature != step_open_feature(tutor->step);
  if (!is_exercise || !draft->typed) {
    play_rerun(play);
    return;
  }
  play_start_again(play);
  play_set_playing(play, tutor->starts_playing);
  play_changed(play, CHANGED_RULES);
  play_settle(play);
}

static void finish_trying(Job *job)
{
  TryJob *self = (TryJob *)job;
  Tutor *tutor = self->tutor;
  const Draft *draft = &tutor->editing->drafts[self->feature];
  bool same_visit = self->serial == tutor->editing->serial;
  bool wanted = same_visit && draft->open && !draft->untried && !edited_rule_is_halted(self->rule);

  if (wanted)
    editing_set_remarks(tutor, self->feature, &self->remarks);
  if (wanted && job->error) {
    editing_set_fault(tutor, self->feature, job->error);
    play_keep_fault(tutor->play, self->feature, self->rule, job->error);
  } else if (wanted) {
    editing_adopt(tutor, self->feature, edited_rule_ref(self->rule));
    show_new_code(tutor, self->feature);
  }
  if (same_visit) {
    tutor->editing->on_trial = NULL;
    tutor_try_drafts(tutor);
  }
  edited_rule_unref(self->rule);
  g_array_unref(self->events);
}

static void start_trying(Tutor *tutor, int feature)
{
  Draft *draft = &tutor->editing->drafts[feature];
  Remarks remarks;
  const Rule *rule =
    edited_rule_new(tutor->step->machine.scene, feature, draft->text, &remarks, NULL);
  draft->untried = false;
  if (!rule) {
    editing_set_remarks(tutor, feature, &remarks);
    return;
  }

  Variation variation = play_variation(tutor->play, VERSION_BUGGY);
  double rate = state_tick_rate(&play_first_shown(tutor->play)->now, tutor->step->machine.scene);
  TryJob *self = g_new0(TryJob, 1);
  self->job = (Job){.work = try_out, .finish = finish_trying};
  self->tutor = tutor;
  self->serial = tutor->editing->serial;
  self->feature = feature;
  self->rule = rule;
  self->remarks = remarks;
  edited_rule_stand_in(rule, editing_starts_from(tutor, feature));
  self->machine = step_machine(tutor->step, VERSION_BUGGY, &variation);
  self->machine.rules[feature] = rule;
  step_start(tutor->step, &variation, &self->start);
  self->events = g_array_copy(variation.events);
  int shown = tutor->step->exercise && draft->typed ? 0 : tutor->play->clock.end;
  self->ticks = MAX(shown + (int)(SECONDS_TRIED_AHEAD * rate), tutor->step->ticks);

  tutor->editing->on_trial = rule;
  tutor->editing->trial_feature = feature;
  job_start(&self->job, tutor->play);
}

void tutor_try_drafts(Tutor *tutor)
{
  for (int feature = 0; feature < MAX_FEATURES && !tutor->editing->on_trial; feature++)
    if (tutor->editing->drafts[feature].untried)
      start_trying(tutor, feature);
  if (tutor->editing->check == CHECK_WAITING && !tutor->editing->on_trial)
    editing_start_check(tutor);
  play_changed(tutor->play, CHANGED_EDITING);
  play_announce(tutor->play);
}

void tutor_remark_again(Tutor *tutor)
{
  for (Draft *draft = tutor->editing->drafts; draft < tutor->editing->drafts + MAX_FEATURES;
       draft++)
    draft->untried |= draft_fault(draft) || (draft->remarks && draft->remarks->warning_count > 0);
  tutor_try_drafts(tutor);
}

void tutor_edit(Tutor *tutor, int feature)
{
  Draft *draft = &tutor->editing->drafts[feature];
  if (draft->open || !tutor_can_edit(tutor, feature))
    return;

  char *saved = editing_saved_code(tutor, feature);
  *draft =
    (Draft){.open = true,
            .text = saved ? saved : g_strdup(editing_starts_from(tutor, feature)->code->source),
            .untried = true};
  setup_keep_own_rule(tutor->progress, tutor->step, feature, true);
  play_changed(tutor->play, CHANGED_RULES);
  if (step_has_bug_in(tutor->step, feature) && tutor->play->mode == MODE_FIXED)
    play_set_mode(tutor->play, MODE_BUGGY);
  tutor_try_drafts(tutor);
}

void tutor_replace_draft(Tutor *tutor, int feature, const char *text)
{
  /* A question keeps the editor shut until it has been answered. */
  if (!tutor->editing->drafts[feature].open)
    return;
  const char *old = tutor->editing->drafts[feature].text;
  if (!g_str_equal(old, editing_starts_from(tutor, feature)->code->source))
    progress_keep_code(tutor->progress, tutor->step, editing_filed_under(tutor, feature), old);
  tutor_type(tutor, feature, text);
  tutor_try_drafts(tutor);
}

void tutor_check_fix(Tutor *tutor)
{
  /* The text must be running before a failing case can be shown with it. */
  tutor->editing->check = CHECK_WAITING;
  tutor_try_drafts(tutor);
}
