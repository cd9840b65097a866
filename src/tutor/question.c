#include "tutor/question.h"

#include "draw/marks.h"
#include "play/present.h"
#include "play/runs.h"
#include "play/suspense.h"
#include "store/effort.h"
#include "tutor/editing.h"

static void set_phase(Tutor *tutor, QuestionPhase phase)
{
  tutor->asking.phase = phase;
  if (phase == QUESTION_ASKING)
    play_await_prediction(tutor->play);
  else if (phase == QUESTION_RUNNING)
    play_unfold_to(tutor->play, tutor->asking.truth.tick);
  play_changed(tutor->play, CHANGED_TASKS);
}

static void judge(Tutor *tutor, Prediction prediction)
{
  Asking *asking = &tutor->asking;
  asking->prediction = prediction;
  asking->right =
    truth_bears_out(&asking->truth, tutor->step->question, prediction.choice, prediction.mark);
}

void question_enter(Tutor *tutor)
{
  const Step *step = tutor->step;
  tutor->asking = (Asking){.phase = QUESTION_NONE};

  /* A question that has no answer is its author's to mend, and `rebote check` says so. */
  Truth *truth = &tutor->asking.truth;
  if (!step->question || !trial_question(step, truth, NULL) ||
      (step->question->choices->len > 0 ? truth->choice : truth->tick) < 0)
    return;

  Prediction earlier;
  bool answered = progress_prediction(tutor->progress, step, &earlier);
  if (answered)
    judge(tutor, earlier);
  set_phase(tutor, answered ? QUESTION_ANSWERED : QUESTION_ASKING);
}

bool tutor_awaits_answer(const Tutor *tutor)
{
  return tutor->asking.phase == QUESTION_ASKING;
}

bool tutor_awaits_mark(const Tutor *tutor)
{
  return tutor_awaits_answer(tutor) && tutor->step->question->choices->len == 0;
}

bool tutor_withholds_truth(const Tutor *tutor)
{
  return tutor->play->suspense != SUSPENSE_NONE;
}

static void on_revealed(Tutor *tutor)
{
  set_phase(tutor, tutor_awaits_answer(tutor) ? QUESTION_SKIPPED : QUESTION_ANSWERED);
}

void question_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_REVEALED, G_CALLBACK(on_revealed), tutor);
}

/* The truth was worked out for the step as written, so that is what must run. */
static void run_as_written(Tutor *tutor)
{
  editing_stop_all(tutor);
  play_use_variation(tutor->play, NULL);
  if (tutor->play->mode == MODE_FIXED)
    tutor->play->mode = MODE_BUGGY;
  play_begin_run(tutor->play, tutor->step->demo);
}

void tutor_ask(Tutor *tutor)
{
  if (tutor->asking.phase == QUESTION_NONE)
    return;
  run_as_written(tutor);
  tutor->asking.marked = false;
  set_phase(tutor, QUESTION_ASKING);
  play_set_playing(tutor->play, false);
  play_settle(tutor->play);
}

void tutor_mark(Tutor *tutor, Point place)
{
  const Scene *scene = tutor->step->machine.scene;
  Point mark = {round(clamp(place.x, 0, scene->width)), round(clamp(place.y, 0, scene->height))};
  tutor->asking.prediction = (Prediction){.choice = -1, .mark = mark};
  tutor->asking.marked = true;
  play_changed(tutor->play, CHANGED_TASKS | CHANGED_TICK);
  play_announce(tutor->play);
}

void tutor_answer(Tutor *tutor, int choice)
{
  Asking *asking = &tutor->asking;
  if (asking->phase != QUESTION_ASKING || choice >= (int)tutor->step->question->choices->len ||
      (choice < 0 && !asking->marked))
    return;
  judge(tutor, (Prediction){.choice = choice, .mark = asking->prediction.mark});
  progress_note_work(tutor->progress, tutor->step);
  progress_predict(tutor->progress, tutor->step, asking->prediction, asking->right);
  play_changed(tutor->play, CHANGED_PROGRESS);

  run_as_written(tutor);
  set_phase(tutor, QUESTION_RUNNING);
  bool decided_already = play_reveal_if_decided(tutor->play);
  play_set_playing(tutor->play, !decided_already || asking->truth.tick < 0);
  play_settle(tutor->play);
}
