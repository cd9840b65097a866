#include "tutor/exercise.h"

#include "tutor/trying.h"

bool tutor_keeps_open(const Tutor *tutor, int feature)
{
  return feature >= 0 && feature == step_open_feature(tutor->step);
}

void tutor_take_solution(Tutor *tutor)
{
  const Exercise *exercise = tutor->step->exercise;
  progress_note_solution_seen(tutor->progress, tutor->step);
  tutor_replace_draft(tutor, exercise->feature, exercise->solution->code->source);
}

static void on_changed(Tutor *tutor, Changes changes)
{
  int feature = tutor->step ? step_open_feature(tutor->step) : -1;
  if (feature >= 0 && changes & (CHANGED_STEP | CHANGED_SUSPENSE) &&
      tutor->play->suspense == SUSPENSE_NONE)
    tutor_edit(tutor, feature);
}

void exercise_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_CHANGED, G_CALLBACK(on_changed), tutor);
}
