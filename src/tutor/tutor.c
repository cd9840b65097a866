#include "store/address.h"
#include "tutor/clock.h"
#include "tutor/inner.h"
#include "tutor/keeping.h"
#include "tutor/shelving.h"
#include "tutor/tasks.h"

Tutor *tutor_new(const char *profile)
{
  Tutor *tutor = g_new0(Tutor, 1);
  tutor->observers = g_array_new(FALSE, FALSE, sizeof(Observation));
  tutor->library = library_new();
  tutor->unsaved = g_ptr_array_new_with_free_func((GDestroyNotify)progress_close);
  tutor->progress = pupils_take(tutor, profile);
  tutor->starts_playing = true;
  tutor->clock.speed = 1;
  return tutor;
}

static void drop_tracks(Tutor *tutor)
{
  for (Version version = 0; version < VERSION_COUNT; version++)
    g_clear_pointer(&tutor->tracks[version], track_free);
}

static void leave_step(Tutor *tutor)
{
  drop_tracks(tutor);
  variation_clear(&tutor->variation);
  g_clear_pointer(&tutor->steering.script, g_array_unref);
  g_clear_pointer(&tutor->editing, editing_free);
  g_clear_pointer(&tutor->lesson, lesson_unref);
}

void tutor_free(Tutor *tutor)
{
  tutor_drop_observers(tutor);
  folder_watch_stop(tutor);
  tutor_wait(tutor);
  progress_close(tutor->progress);
  g_ptr_array_unref(tutor->unsaved);
  g_clear_handle_id(&tutor->announcer, g_source_remove);
  g_free(tutor->name_before_import);
  g_free(tutor->import_notice);
  leave_step(tutor);
  library_free(tutor->library);
  g_queue_clear_full(&tutor->notices, g_free);
  g_array_unref(tutor->observers);
  g_free(tutor->lesson_problems);
  g_free(tutor);
}

void tutor_note_visit(Tutor *tutor)
{
  if (tutor->visit_noted)
    return;
  tutor->visit_noted = true;
  tutor_changed(tutor, CHANGED_PROGRESS);
  g_autofree char *address = step_address(tutor->step);
  progress_award(tutor->progress, tutor->step, FEAT_SEEN);
  progress_prefer(tutor->progress, PREFERENCE_PLACE, address);
}

static void enter_unnoted(Tutor *tutor, const Step *step, Mode mode)
{
  Lesson *lesson = lesson_ref(step->lesson);
  leave_step(tutor);
  tutor->lesson = lesson;
  tutor->step = step;
  tutor->mode = mode;
  tutor_use_variation(tutor, NULL);
  tutor->clock = (Clock){.speed = 1};
  tutor->difference = (Difference){.tick = NEVER_TICK};
  tutor->aiming = (Aiming){0};
  tutor->editing = editing_new();
  folder_watch_follow(tutor);
  tutor->visit_noted = false;
  question_enter(tutor);
  tutor_changed(tutor, ~(CHANGED_LIBRARY | CHANGED_LANGUAGE | CHANGED_NOTICES));
}

void tutor_enter(Tutor *tutor, const Step *step, Mode mode)
{
  enter_unnoted(tutor, step, mode);
  tutor_note_visit(tutor);
}

static void begin_step(Tutor *tutor, bool may_play)
{
  free_play_recall_controls(tutor);
  tutor_begin_run(tutor, tutor->step->demo);
  clock_set_playing(tutor, may_play && !tutor_awaits_answer(tutor));
  clock_settle(tutor);
  free_play_recall_rules(tutor);
}

static void open_step(Tutor *tutor, const Step *step, Mode mode, bool may_play)
{
  tutor_enter(tutor, step, mode);
  begin_step(tutor, may_play);
}

void tutor_open(Tutor *tutor, const Step *step)
{
  /* Going on to the next step shows that this one has been read. */
  if (step->lesson == tutor->lesson && step->index == tutor->step->index + 1)
    tutor_note_visit(tutor);
  open_step(tutor, step, MODE_BUGGY, tutor->starts_playing);
}

void tutor_reopen(Tutor *tutor, const Step *step)
{
  enter_unnoted(tutor, step, MODE_BUGGY);
  begin_step(tutor, false);
}

const Step *tutor_step_left_at(Tutor *tutor)
{
  g_autofree char *place = progress_preference(tutor->progress, PREFERENCE_PLACE);
  return place ? library_find_step(tutor->library, place, NULL, NULL) : NULL;
}

void tutor_use_preferred_language(Tutor *tutor)
{
  g_autofree char *code = progress_preference(tutor->progress, PREFERENCE_LANGUAGE);
  Language language = LANGUAGE_ENGLISH;
  if (!code || !language_from_code(code, &language) || language == language_current())
    return;
  language_choose(language);
  tutor_changed(tutor, CHANGED_LANGUAGE);
}

const Step *tutor_first_step(Tutor *tutor)
{
  const GPtrArray *shelves = library_shelves(tutor->library);
  const Shelf *first = shelves->len > 0 ? shelves->pdata[0] : NULL;
  return first && first->lesson ? lesson_step(first->lesson, 0) : NULL;
}

void tutor_begin(Tutor *tutor, const Opening *opening)
{
  if (!opening->language_given)
    tutor_use_preferred_language(tutor);

  if (opening->replay) {
    /* Someone who double-clicked the file has no terminal to read the reason in. */
    g_autoptr(GError) error = NULL;
    if (!tutor_open_replay(tutor, opening->replay, &error))
      tutor_add_notice(tutor, error->message);
  } else {
    const Step *step = opening->step ? opening->step : tutor_step_left_at(tutor);
    if (!step && opening->play)
      step = tutor_first_step(tutor);
    if (step)
      open_step(tutor, step, opening->mode, false);
  }
  if (opening->play && tutor->step)
    tutor_play(tutor);
  tutor_announce(tutor);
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

const Step *tutor_neighbour(Tutor *tutor, int direction)
{
  int index = tutor->step->index + direction;
  if (index >= 0 && index < lesson_step_count(tutor->lesson))
    return lesson_step(tutor->lesson, index);

  const GPtrArray *shelves = library_shelves(tutor->library);
  for (int i = MAX(-direction, 0); i < (int)shelves->len - MAX(direction, 0); i++) {
    const Lesson *other = ((const Shelf *)shelves->pdata[i + direction])->lesson;
    if (other && g_str_equal(((const Shelf *)shelves->pdata[i])->folder, tutor->lesson->folder))
      return lesson_step(other, direction > 0 ? 0 : lesson_step_count(other) - 1);
  }
  return NULL;
}

void tutor_set_language(Tutor *tutor, Language language)
{
  language_choose(language);
  progress_prefer(tutor->progress, PREFERENCE_LANGUAGE, language_code(language));
  tutor_changed(tutor, CHANGED_LANGUAGE);
  /* What is wrong with a broken lesson was put into words when it was read. */
  if (library_has_problems(tutor->library))
    tutor_refresh_library(tutor);
  tutor_announce(tutor);
}
