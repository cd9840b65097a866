#include "play/fault.h"

#include "edited/edited.h"
#include "play/following.h"
#include "play/job.h"

typedef struct {
  Job job;
  guint asked;
  Fault fault;
} FaultJob;

static void reach_fault(Job *job)
{
  const Fault *fault = &((FaultJob *)job)->fault;
  if (track_go(fault->track, MAX(fault->tick - 1, 0), &job->error))
    track_record(fault->track, fault->tick);
}

static void show_fault(Job *job)
{
  FaultJob *self = (FaultJob *)job;
  Play *play = job->play;
  if (self->asked != play->faults_forgotten || job->error ||
      record_failing_act(self->fault.track->record) < 0) {
    fault_clear(&self->fault);
    return;
  }
  play->fault = self->fault;
  if (play_can_follow(play))
    play_step_in(play, play->fault.feature);
}

void play_keep_fault(Play *play, int feature, const Rule *rule, const GError *error)
{
  const Culprit *culprit = error_culprit(error);
  play_forget_fault(play);
  if (culprit->line == 0)
    return;
  Variation variation = play_variation(play, VERSION_BUGGY);
  variation.rules[feature] = rule;
  g_autoptr(GArray) events = variation.events = g_array_copy(variation.events);

  FaultJob *self = g_new0(FaultJob, 1);
  self->job = (Job){.work = reach_fault, .finish = show_fault};
  self->asked = play->faults_forgotten;
  self->fault = (Fault){.track = track_new(play->piece, VERSION_BUGGY, &variation),
                        .tick = culprit->tick,
                        .feature = culprit->feature,
                        .machine = piece_machine(&play->piece, VERSION_BUGGY, &variation)};
  machine_ref_rules(&self->fault.machine);
  job_start(&self->job, play);
}
