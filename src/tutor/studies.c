/* Keeps the findings of a step's study in step with its sliders and rules. */
#include "tutor/inner.h"

typedef struct {
  Job job;
  const Study *study;
  guint asked;
  bool wanted[VERSION_COUNT];
  Machine machines[VERSION_COUNT];
  State states[VERSION_COUNT];
  Findings findings[VERSION_COUNT];
} StudyJob;

void studies_outdate(Tutor *tutor)
{
  tutor->studying.current = false;
  tutor->studying.asked++;
}

static void carry_out(Job *job)
{
  StudyJob *self = (StudyJob *)job;
  for (Version version = 0; version < VERSION_COUNT && !job->error; version++)
    if (self->wanted[version])
      self->study->carry_out(&self->machines[version], &self->states[version],
                             &self->findings[version], &job->error);
}

static void show_findings(Job *job)
{
  StudyJob *self = (StudyJob *)job;
  Tutor *tutor = job->tutor;
  tutor->studying.running = false;
  tutor->studying.current = self->asked == tutor->studying.asked;

  /* Findings that are slightly out of date still let the chart follow a slider as it is dragged. */
  for (Version version = 0; version < VERSION_COUNT; version++) {
    Track *track = tutor->tracks[version];
    if (track && self->wanted[version] && self->study == step_study(tutor->step)) {
      track->findings = self->findings[version];
      track->has_findings = !job->error;
    }
  }
  if (job->error && tutor->studying.current)
    tutor_notify(tutor, job->error->message);
  clock_settle(tutor);
}

static void start_study(Tutor *tutor)
{
  StudyJob *self = g_new0(StudyJob, 1);
  self->job = (Job){.work = carry_out, .finish = show_findings};
  self->study = step_study(tutor->step);
  self->asked = tutor->studying.asked;
  for (Version version = 0; version < VERSION_COUNT; version++) {
    self->wanted[version] = mode_shows(tutor->mode, tutor->step, version);
    if (self->wanted[version]) {
      self->machines[version] = *run_machine(tutor->tracks[version]->run);
      self->states[version] = tutor->tracks[version]->now;
    }
  }
  tutor->studying.running = true;
  job_start(&self->job, tutor);
}

static bool study_now(Tutor *tutor, GError **error)
{
  Track *shown[VERSION_COUNT];
  int count = tutor_shown(tutor, shown);
  for (int i = 0; i < count; i++)
    if (!track_study(shown[i], error))
      return false;
  tutor->studying.current = true;
  return true;
}

bool studies_catch_up(Tutor *tutor, GError **error)
{
  const Study *study = step_study(tutor->step);
  if (!study)
    return true;
  if (study->live)
    return study_now(tutor, error);

  Studying *studying = &tutor->studying;
  const double *handles = tutor_first_shown(tutor)->now.handles;
  for (int i = 0; i < MAX_QUANTITIES; i++) {
    if (!numbers_match(studying->handles[i], handles[i]))
      studies_outdate(tutor);
    studying->handles[i] = handles[i];
  }
  if (!studying->current && !studying->running)
    start_study(tutor);
  return true;
}
