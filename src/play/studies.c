#include "play/studies.h"

#include "play/job.h"

typedef struct {
  Job job;
  void (*found)(Play *play);
  const Study *study;
  guint asked;
  bool wanted[VERSION_COUNT];
  Machine machines[VERSION_COUNT];
  State states[VERSION_COUNT];
  Findings findings[VERSION_COUNT];
} StudyJob;

void studies_outdate(Play *play)
{
  play->studying.current = false;
  play->studying.asked++;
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
  Play *play = job->play;
  play->studying.running = false;
  play->studying.current = self->asked == play->studying.asked;

  /* Findings that are slightly out of date still let the chart follow a slider as it is dragged. */
  for (Version version = 0; version < VERSION_COUNT; version++) {
    Track *track = play->tracks[version];
    if (track && self->wanted[version] &&
        self->study == scene_study(play->scene, play->piece.aids)) {
      track->findings = self->findings[version];
      track->has_findings = !job->error;
    }
  }
  if (job->error && play->studying.current)
    play_emit(play, PLAY_NOTICE, job->error->message);
  self->found(play);
}

static void start_study(Play *play, void (*found)(Play *play))
{
  StudyJob *self = g_new0(StudyJob, 1);
  self->job = (Job){.work = carry_out, .finish = show_findings};
  self->study = scene_study(play->scene, play->piece.aids);
  self->found = found;
  self->asked = play->studying.asked;
  for (Version version = 0; version < VERSION_COUNT; version++) {
    self->wanted[version] = play_shows(play, version);
    if (self->wanted[version]) {
      self->machines[version] = *run_machine(play->tracks[version]->run);
      self->states[version] = play->tracks[version]->now;
    }
  }
  play->studying.running = true;
  job_start(&self->job, play);
}

static bool study_now(Play *play, GError **error)
{
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  for (int i = 0; i < count; i++)
    if (!track_study(shown[i], error))
      return false;
  play->studying.current = true;
  return true;
}

bool studies_catch_up(Play *play, void (*found)(Play *play), GError **error)
{
  const Study *study = scene_study(play->scene, play->piece.aids);
  if (!study)
    return true;
  if (study->live && !pace_limits(&play->pace, play_first_shown(play)->run))
    return study_now(play, error);

  Studying *studying = &play->studying;
  if (study->live && studying->tick != play->clock.tick)
    studies_outdate(play);
  studying->tick = play->clock.tick;
  const double *handles = play_first_shown(play)->now.handles;
  for (int i = 0; i < MAX_QUANTITIES; i++) {
    if (!numbers_match(studying->handles[i], handles[i]))
      studies_outdate(play);
    studying->handles[i] = handles[i];
  }
  if (!studying->current && !studying->running)
    start_study(play, found);
  return true;
}
