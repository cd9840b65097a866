#include "tutor/writing.h"

#include "lesson/gap.h"
#include "tutor/trying.h"

int writing_hint_count(const Step *step)
{
  const Passage *passage = step_passage(step, "write");
  return (passage ? (int)passage->hints->len : 0) + (step->gap != NULL);
}

/* Someone who comes back to unfinished code has their hints still. */
void writing_enter(Tutor *tutor)
{
  bool passed = progress_has(tutor->progress, tutor->step, FEAT_FIX);
  tutor->writing_hints = passed ? 0 : progress_hints(tutor->progress, tutor->step, FEAT_FIX);
}

void tutor_next_writing_hint(Tutor *tutor)
{
  if (tutor->writing_hints >= writing_hint_count(tutor->step))
    return;
  progress_note_hints(tutor->progress, tutor->step, FEAT_FIX, ++tutor->writing_hints);
  play_changed(tutor->play, CHANGED_TASKS);
  play_announce(tutor->play);
}

void tutor_take_gap(Tutor *tutor)
{
  const Step *step = tutor->step;
  if (!step->gap)
    return;
  tutor_edit(tutor, step_asked_feature(step));
  tutor_replace_draft(tutor, step_asked_feature(step), step->gap->code);
}

bool tutor_shows_solution(const Tutor *tutor)
{
  Mode mode = tutor->play->mode;
  return tutor->step->bug && (mode == MODE_FIXED || (mode == MODE_BOTH && !editing_the_bug(tutor)));
}

static void note_if_solution_shows(Tutor *tutor)
{
  if (tutor_shows_solution(tutor))
    progress_note_solution_seen(tutor->progress, tutor->step);
}

void writing_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_SETTLED, G_CALLBACK(note_if_solution_shows), tutor);
}
