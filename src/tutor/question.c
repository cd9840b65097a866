/* Asks for a prediction, and runs the step up to the tick that decides it. */
#include "draw/marks.h"
#include "tutor/inner.h"
#include "tutor/tasks.h"

static void set_phase(Tutor *tutor, QuestionPhase phase)
{
  tutor->asking.phase = phase;
  tutor_changed(tutor, CHANGED_TASKS);
}

static void judge(Tutor *tutor, Prediction prediction)
{
  Asking *asking = &tutor->asking;
  asking->prediction = prediction;
  asking->right = prediction.choice >= 0 ? prediction.choice == asking->truth.choice
                                         : point_distance(prediction.mark, asking->truth.place) <=
                                             tutor->step->question->within;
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
  return tutor_awaits_answer(tutor) || tutor->asking.phase == QUESTION_RUNNING;
}

void question_skip(Tutor *tutor)
{
  if (tutor_awaits_answer(tutor))
    set_phase(tutor, QUESTION_SKIPPED);
}

bool question_follow(Tutor *tutor)
{
  if (tutor->asking.phase != QUESTION_RUNNING || tutor->clock.tick < tutor->asking.truth.tick)
    return false;
  set_phase(tutor, QUESTION_ANSWERED);
  return true;
}

/* The truth was worked out for the step as written, so that is what must run. */
static void run_as_written(Tutor *tutor)
{
  editing_stop_all(tutor);
  tutor_use_variation(tutor, NULL);
  if (tutor->mode == MODE_FIXED)
    tutor->mode = MODE_BUGGY;
  tutor_begin_run(tutor, tutor->step->demo);
}

void tutor_ask(Tutor *tutor)
{
  if (tutor->asking.phase == QUESTION_NONE)
    return;
  run_as_written(tutor);
  tutor->asking.marked = false;
  set_phase(tutor, QUESTION_ASKING);
  clock_set_playing(tutor, false);
  clock_settle(tutor);
}

void tutor_mark(Tutor *tutor, Point place)
{
  const Scene *scene = tutor->lesson->scene;
  Point mark = {round(clamp(place.x, 0, scene->width)), round(clamp(place.y, 0, scene->height))};
  tutor->asking.prediction = (Prediction){.choice = -1, .mark = mark};
  tutor->asking.marked = true;
  tutor_changed(tutor, CHANGED_TASKS | CHANGED_TICK);
  tutor_announce(tutor);
}

void tutor_answer(Tutor *tutor, int choice)
{
  Asking *asking = &tutor->asking;
  if (asking->phase != QUESTION_ASKING || choice >= (int)tutor->step->question->choices->len ||
      (choice < 0 && !asking->marked))
    return;
  judge(tutor, (Prediction){.choice = choice, .mark = asking->prediction.mark});
  progress_predict(tutor->progress, tutor->step, asking->prediction, asking->right);
  tutor_changed(tutor, CHANGED_PROGRESS);

  run_as_written(tutor);
  set_phase(tutor, QUESTION_RUNNING);
  bool decided_already = question_follow(tutor);
  clock_set_playing(tutor, !decided_already || asking->truth.tick < 0);
  clock_settle(tutor);
}
