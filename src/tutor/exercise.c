#include "tutor/exercise.h"

#include "tutor/trying.h"

bool tutor_keeps_open(const Tutor *tutor, int feature)
{
  return feature >= 0 && feature == step_open_feature(tutor->step);
}

bool tutor_waits_for_code(const Tutor *tutor)
{
  int feature = step_open_feature(tutor->step);
  return step_is_whole_file(tutor->step) && feature >= 0 &&
         tutor->play->edits[feature] == tutor->step->blank &&
         draft_fault(&tutor->editing->drafts[feature]) && !tutor->play->following.track;
}

void tutor_take_solution(Tutor *tutor)
{
  const Exercise *exercise = tutor->step->exercise;
  progress_note_solution_seen(tutor->progress, tutor->step);
  tutor_replace_draft(tutor, exercise->feature, exercise->solution->code->source);
}

static void open_editor(Tutor *tutor)
{
  if (step_open_feature(tutor->step) >= 0)
    tutor_edit(tutor, step_open_feature(tutor->step));
}

void exercise_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_SETTLED, G_CALLBACK(open_editor), tutor);
}
