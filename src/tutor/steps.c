#include "tutor/steps.h"

#include "play/present.h"
#include "play/runs.h"
#include "store/address.h"
#include "store/effort.h"
#include "tutor/editing.h"
#include "tutor/folder-watch.h"
#include "tutor/free-play.h"
#include "tutor/notices.h"
#include "tutor/question.h"
#include "tutor/way.h"
#include "tutor/writing.h"

static void note_visit(Tutor *tutor)
{
  if (tutor->visit_noted)
    return;
  tutor->visit_noted = true;
  play_changed(tutor->play, CHANGED_PROGRESS);
  g_autofree char *address = step_address(tutor->step);
  progress_note_work(tutor->progress, tutor->step);
  progress_prefer(tutor->progress, PREFERENCE_PLACE, address);
}

static void note_visit_if_active(Tutor *tutor)
{
  if (tutor->play->clock.playing || tutor->play->steering.acted)
    note_visit(tutor);
}

void steps_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_SETTLED, G_CALLBACK(note_visit_if_active), tutor);
}

static void enter_unnoted(Tutor *tutor, const Step *step, Mode mode)
{
  play_load(tutor->play, step_piece(step), mode);
  g_clear_pointer(&tutor->editing, editing_free);
  g_clear_pointer(&tutor->lesson, lesson_unref);
  tutor->lesson = lesson_ref(step->lesson);
  tutor->step = step;
  tutor->visit_noted = false;
  tutor->aiming = (Aiming){0};
  tutor->editing = editing_new();
  if (step_open_feature(step) >= 0)
    editing_run_draft(tutor, step_open_feature(step));
  if (folder_watch_follow(tutor->folder_watch, tutor->lesson))
    g_clear_pointer(&tutor->lesson_problems, g_free);
  question_enter(tutor);
  writing_enter(tutor);
  play_changed(tutor->play, CHANGED_TASKS | CHANGED_EDITING | CHANGED_PROGRESS);
}

void tutor_enter(Tutor *tutor, const Step *step, Mode mode)
{
  enter_unnoted(tutor, step, mode);
  note_visit(tutor);
}

static void begin_step(Tutor *tutor, bool may_play)
{
  free_play_recall_controls(tutor);
  play_begin_run(tutor->play, tutor->step->demo);
  play_set_playing(tutor->play, may_play && !tutor_awaits_answer(tutor));
  play_settle(tutor->play);
  free_play_recall_rules(tutor);
}

void tutor_open_in(Tutor *tutor, const Step *step, Mode mode, bool may_play)
{
  g_autoptr(GError) error = NULL;
  step = step_in_full(step, &error);
  if (!step) {
    tutor_notify(tutor, error->message);
    return;
  }
  tutor_enter(tutor, step, mode);
  begin_step(tutor, may_play);
}

void tutor_open(Tutor *tutor, const Step *step)
{
  /* Going on to the next step shows that this one has been read. */
  if (step->lesson == tutor->lesson && step->index == tutor->step->index + 1)
    note_visit(tutor);
  tutor_open_in(tutor, step, MODE_BUGGY, tutor->starts_playing);
}

void tutor_reopen(Tutor *tutor, const Step *step)
{
  step = step_in_full(step, NULL);
  if (!step)
    return;
  enter_unnoted(tutor, step, MODE_BUGGY);
  begin_step(tutor, false);
}

const Step *tutor_step_left_at(Tutor *tutor)
{
  g_autofree char *place = progress_preference(tutor->progress, PREFERENCE_PLACE);
  return place ? library_find_step(tutor->library, place, NULL, NULL) : NULL;
}

const Step *tutor_first_step(Tutor *tutor)
{
  g_autoptr(GPtrArray) lessons = tutor_lessons_on_way(tutor);
  return lessons->len > 0 ? lesson_step(lessons->pdata[0], 0) : NULL;
}

const Step *tutor_find_step(Tutor *tutor, const char *address, GError **error)
{
  /* The open lesson comes first, since its folder may be half edited just now. */
  for (int i = 0; tutor->lesson && i < lesson_step_count(tutor->lesson); i++) {
    g_autofree char *own = step_address(lesson_step(tutor->lesson, i));
    if (g_str_equal(own, address))
      return lesson_step(tutor->lesson, i);
  }
  return library_find_step(tutor->library, address, NULL, error);
}

/* Someone who has strayed from their way, to learn some C, goes on in the course's own order. */
static GPtrArray *shelves_in_turn(Tutor *tutor)
{
  Way way = WAY_NEWCOMER;
  tutor_way(tutor, &way);
  if (way_place_of(way, tutor->lesson->chapter) < 0)
    return g_ptr_array_ref((GPtrArray *)library_shelves(tutor->library));
  return tutor_shelves(tutor);
}

const Step *tutor_neighbour(Tutor *tutor, int direction)
{
  int index = tutor->step->index + direction;
  if (index >= 0 && index < lesson_step_count(tutor->lesson))
    return lesson_step(tutor->lesson, index);

  g_autoptr(GPtrArray) shelves = shelves_in_turn(tutor);
  for (int i = MAX(-direction, 0); i < (int)shelves->len - MAX(direction, 0); i++) {
    const Lesson *other = ((const Shelf *)shelves->pdata[i + direction])->lesson;
    if (other && g_str_equal(((const Shelf *)shelves->pdata[i])->folder, tutor->lesson->folder))
      return lesson_step(other, direction > 0 ? 0 : lesson_step_count(other) - 1);
  }
  return NULL;
}
