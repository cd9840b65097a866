#include "tutor/checking.h"

#include "edited/edited.h"
#include "play/asking.h"
#include "play/job.h"
#include "play/present.h"
#include "play/runs.h"
#include "play/suspense.h"
#include "store/effort.h"
#include "tutor/words/verdict-words.h"

typedef struct {
  Job job;
  Tutor *tutor;
  guint serial;
  const Step *step;
  char *text;
  const Rule *rule; /* NULL if the text does not compile */
  Verdict verdict;
  char *words;
} CheckJob;

static void judge(Job *job)
{
  CheckJob *self = (CheckJob *)job;
  const Step *step = self->step;
  if (self->rule && cases_judge(step, self->rule, &self->verdict, &job->error))
    self->words = verdict_in_words(step, self->rule, &self->verdict);
}

static void load_case(Tutor *tutor, const Verdict *verdict)
{
  if (tutor->play->mode == MODE_FIXED)
    tutor->play->mode = MODE_BOTH;
  play_skip_suspense(tutor->play);
  play_set_playing(tutor->play, false);
  play_show_run(tutor->play, &verdict->failing);
  tutor->play->steering.shows_case = true;
  play_go(tutor->play, verdict->tick);
}

static char *conclude(Tutor *tutor, CheckJob *self)
{
  if (self->verdict.passed) {
    progress_note_work(tutor->progress, tutor->step);
    progress_pass_fix(tutor->progress, tutor->step, self->text);
    play_changed(tutor->play, CHANGED_PROGRESS);
    return g_strdup(self->words);
  }
  progress_note_failure(tutor->progress, tutor->step,
                        self->words ? self->words : self->job.error->message);
  play_changed(tutor->play, CHANGED_PROGRESS);
  if (!self->rule)
    return g_strdup(self->job.error->message);

  if (self->verdict.tried > 0)
    load_case(tutor, &self->verdict);
  if (self->job.error)
    return g_strdup_printf(_("Case %d, now on the stage: %s"), self->verdict.tried,
                           self->job.error->message);
  return g_strdup(self->words);
}

static void finish_judging(Job *job)
{
  CheckJob *self = (CheckJob *)job;
  Tutor *tutor = self->tutor;
  Editing *editing = tutor->editing;
  if (editing->being_checked == self->rule)
    editing->being_checked = NULL;
  if (self->serial == editing->serial && editing->check == CHECK_RUNNING &&
      !edited_rule_is_halted(self->rule) &&
      g_strcmp0(editing->drafts[step_asked_feature(self->step)].text, self->text) == 0) {
    char *result = conclude(tutor, self);
    g_free(editing->check_result);
    editing->check_result = result;
    editing->check_sentence = self->words ? verdict_sentence(self->step, &self->verdict) : NULL;
    editing->check = self->verdict.passed ? CHECK_PASSED : CHECK_FAILED;
    play_changed(tutor->play, CHANGED_EDITING);
    play_settle(tutor->play);
    if (self->step->bug && self->verdict.tried > 0 && !job->error && !self->verdict.passed)
      play_ask_what_went_wrong(tutor->play, self->verdict.tick);
  }
  verdict_clear(&self->verdict);
  edited_rule_unref(self->rule);
  g_free(self->words);
  g_free(self->text);
}

void editing_start_check(Tutor *tutor)
{
  CheckJob *self = g_new0(CheckJob, 1);
  self->job = (Job){.work = judge, .finish = finish_judging};
  self->tutor = tutor;
  self->serial = tutor->editing->serial;
  self->step = tutor->step;
  self->text = g_strdup(tutor->editing->drafts[step_asked_feature(tutor->step)].text);
  self->rule = edited_rule_new(tutor->step->machine.scene, step_asked_feature(tutor->step),
                               self->text, NULL, &self->job.error);
  edited_rule_halt(tutor->editing->being_checked);
  tutor->editing->being_checked = self->rule;
  tutor->editing->check = CHECK_RUNNING;
  job_start(&self->job, tutor->play);
}
