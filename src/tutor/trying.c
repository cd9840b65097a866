/* Compiles what the learner has typed, and tries it out before it may run on the stage. */
#include "sandbox/sandbox.h"
#include "tutor/editing.h"
#include "tutor/inner.h"

enum {
  SECONDS_TRIED_AHEAD = 4,
};

typedef struct {
  Job job;
  guint serial;
  int feature;
  char *text;
  Machine machine;
  State start;
  GArray *events;
  int ticks;
  const Rule *rule;
  CompileFault fault;
} TryJob;

/* An endless loop takes a while to be sure of, so new code first runs where nobody waits for it. */
static void compile_and_try(Job *job)
{
  TryJob *self = (TryJob *)job;
  self->rule =
    sandbox_compile(self->machine.scene, self->feature, self->text, &self->fault, &job->error);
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
  Tutor *tutor = job->tutor;
  Draft *draft = &tutor->editing->drafts[self->feature];
  bool same_visit = self->serial == tutor->editing->serial;
  bool same_text = same_visit && g_strcmp0(draft->text, self->text) == 0;

  if (same_text && job->error) {
    editing_set_fault(tutor, self->feature, job->error->message, self->fault.line);
  } else if (same_text) {
    editing_adopt(tutor, self->feature, g_steal_pointer(&self->rule));
    tutor->steering.acted = true;
    tutor_rerun(tutor);
  }
  if (same_visit) {
    tutor->editing->compiling = false;
    tutor_try_drafts(tutor);
  }
  g_clear_pointer(&self->rule, sandbox_rule_unref);
  g_array_unref(self->events);
  g_free(self->text);
}

static void start_trying(Tutor *tutor, int feature)
{
  Draft *draft = &tutor->editing->drafts[feature];
  Variation variation = tutor_variation(tutor, VERSION_BUGGY);
  double rate = state_tick_rate(&tutor_first_shown(tutor)->now, tutor->lesson->scene);

  TryJob *self = g_new0(TryJob, 1);
  self->job = (Job){.work = compile_and_try, .finish = finish_trying};
  self->serial = tutor->editing->serial;
  self->feature = feature;
  self->text = g_strdup(draft->text);
  self->machine = step_machine(tutor->step, VERSION_BUGGY, &variation);
  step_start(tutor->step, &variation, &self->start);
  self->events = g_array_copy(variation.events);
  self->ticks = MAX(tutor->clock.end + (int)(SECONDS_TRIED_AHEAD * rate), tutor->step->ticks);

  draft->untried = false;
  tutor->editing->compiling = true;
  job_start(&self->job, tutor);
}

void tutor_try_drafts(Tutor *tutor)
{
  for (int feature = 0; feature < MAX_FEATURES && !tutor->editing->compiling; feature++)
    if (tutor->editing->drafts[feature].untried)
      start_trying(tutor, feature);
  if (tutor->editing->check == CHECK_WAITING && !tutor->editing->compiling)
    editing_start_check(tutor);
  tutor_changed(tutor, CHANGED_EDITING);
  tutor_announce(tutor);
}
