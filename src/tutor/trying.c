#include "tutor/trying.h"

#include "edited/edited.h"
#include "play/job.h"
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
  char *text;
  Machine machine;
  State start;
  GArray *events;
  int ticks;
  const Rule *rule;
} TryJob;

/* An endless loop takes a while to be sure of, so new code first runs where nobody waits for it. */
static void compile_and_try(Job *job)
{
  TryJob *self = (TryJob *)job;
  self->rule = edited_rule_new(self->machine.scene, self->feature, self->text, NULL, &job->error);
  if (!self->rule)
    return;
  self->machine.rules[self->feature] = self->rule;
  g_autoptr(Run) run = run_new(&self->machine, &self->start, self->events);
  State last;
  run_seek(run, self->ticks, &last, &job->error);
}

static void finish_trying(Job *job)
{
  TryJob *self = (TryJob *)job;
  Tutor *tutor = self->tutor;
  Draft *draft = &tutor->editing->drafts[self->feature];
  bool same_visit = self->serial == tutor->editing->serial;
  bool same_text = same_visit && g_strcmp0(draft->text, self->text) == 0;

  if (same_text && job->error) {
    editing_set_fault(tutor, self->feature, job->error->message, error_culprit(job->error)->line);
  } else if (same_text) {
    editing_adopt(tutor, self->feature, g_steal_pointer(&self->rule));
    tutor->play->steering.acted = true;
    play_rerun(tutor->play);
  }
  if (same_visit) {
    tutor->editing->compiling = false;
    tutor_try_drafts(tutor);
  }
  g_clear_pointer(&self->rule, edited_rule_unref);
  g_array_unref(self->events);
  g_free(self->text);
}

static void start_trying(Tutor *tutor, int feature)
{
  Draft *draft = &tutor->editing->drafts[feature];
  Variation variation = play_variation(tutor->play, VERSION_BUGGY);
  double rate = state_tick_rate(&play_first_shown(tutor->play)->now, tutor->lesson->scene);

  TryJob *self = g_new0(TryJob, 1);
  self->job = (Job){.work = compile_and_try, .finish = finish_trying};
  self->tutor = tutor;
  self->serial = tutor->editing->serial;
  self->feature = feature;
  self->text = g_strdup(draft->text);
  self->machine = step_machine(tutor->step, VERSION_BUGGY, &variation);
  step_start(tutor->step, &variation, &self->start);
  self->events = g_array_copy(variation.events);
  self->ticks = MAX(tutor->play->clock.end + (int)(SECONDS_TRIED_AHEAD * rate), tutor->step->ticks);

  draft->untried = false;
  tutor->editing->compiling = true;
  job_start(&self->job, tutor->play);
}

void tutor_try_drafts(Tutor *tutor)
{
  for (int feature = 0; feature < MAX_FEATURES && !tutor->editing->compiling; feature++)
    if (tutor->editing->drafts[feature].untried)
      start_trying(tutor, feature);
  if (tutor->editing->check == CHECK_WAITING && !tutor->editing->compiling)
    editing_start_check(tutor);
  play_changed(tutor->play, CHANGED_EDITING);
  play_announce(tutor->play);
}

void tutor_edit(Tutor *tutor, int feature)
{
  Draft *draft = &tutor->editing->drafts[feature];
  if (draft->open)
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
