#include "tutor/tutor.h"

#include "play/clock.h"
#include "play/job.h"
#include "tutor/authoring.h"
#include "tutor/editing.h"
#include "tutor/exercise.h"
#include "tutor/folder-watch.h"
#include "tutor/free-play.h"
#include "tutor/goal.h"
#include "tutor/guess.h"
#include "tutor/keeping.h"
#include "tutor/looping.h"
#include "tutor/notices.h"
#include "tutor/pupils.h"
#include "tutor/question.h"
#include "tutor/replay-jobs.h"
#include "tutor/shelving.h"
#include "tutor/steps.h"
#include "tutor/trying.h"
#include "tutor/writing.h"

static void reload(void *tutor)
{
  tutor_reload(tutor);
}

Tutor *tutor_new(const char *profile)
{
  Tutor *tutor = g_new0(Tutor, 1);
  tutor->play = play_new();
  tutor->library = library_new();
  tutor->unsaved = g_ptr_array_new_with_free_func((GDestroyNotify)progress_close);
  tutor->progress = pupils_take(tutor, profile);
  tutor->folder_watch = folder_watch_new(reload, tutor);
  tutor->starts_playing = true;

  notices_observe_play(tutor);
  steps_observe_play(tutor);
  looping_observe_play(tutor);
  question_observe_play(tutor);
  goal_observe_play(tutor);
  writing_observe_play(tutor);
  guess_observe_play(tutor);
  editing_observe_play(tutor);
  exercise_observe_play(tutor);
  free_play_observe_play(tutor);
  return tutor;
}

void tutor_free(Tutor *tutor)
{
  folder_watch_stop(tutor->folder_watch);
  if (tutor->editing)
    editing_abandon(tutor->editing);
  g_clear_handle_id(&tutor->play->resumer, g_source_remove);
  play_forget_answer(tutor->play);
  play_forget_fault(tutor->play);
  play_stop_checking_replay(tutor->play);
  play_wait(tutor->play);
  progress_close(tutor->progress);
  g_ptr_array_unref(tutor->unsaved);
  g_signal_handlers_disconnect_by_data(tutor->play, tutor);
  g_object_unref(tutor->play);
  folder_watch_free(tutor->folder_watch);
  g_clear_handle_id(&tutor->announcer, g_source_remove);
  g_free(tutor->name_before_import);
  g_free(tutor->import_notice);
  g_clear_pointer(&tutor->editing, editing_free);
  g_clear_pointer(&tutor->lesson, lesson_unref);
  library_free(tutor->library);
  g_queue_clear_full(&tutor->notices, g_free);
  g_free(tutor->lesson_problems);
  g_free(tutor);
}

void tutor_begin(Tutor *tutor, const Opening *opening)
{
  if (!opening->language_given)
    tutor_use_preferred_language(tutor);

  if (opening->replay || opening->zip) {
    /* Someone who double-clicked the file has no terminal to read the reason in. */
    g_autoptr(GError) error = NULL;
    if (opening->zip ? !tutor_install_lesson(tutor, opening->zip, &error)
                     : !tutor_open_replay(tutor, opening->replay, &error))
      tutor_add_notice(tutor, error->message);
  } else {
    const Step *step = opening->step ? opening->step : tutor_step_left_at(tutor);
    if (!step && opening->play)
      step = tutor_first_step(tutor);
    if (step)
      tutor_open_in(tutor, step, opening->mode, tutor->starts_playing);
  }
  if (opening->play && tutor->step)
    play_resume(tutor->play);
  play_announce(tutor->play);
}

void tutor_set_language(Tutor *tutor, Language language)
{
  tutor_read_in(tutor, language_code(language));
}

const char *tutor_language_shown(const Tutor *tutor)
{
  const char *interface = language_code(language_current());
  if (g_str_equal(reading_language(), interface) ||
      (tutor->step && lesson_prose_in(tutor->step->lesson, reading_language())))
    return reading_language();
  g_autofree char *chosen = progress_preference(tutor->progress, PREFERENCE_READING);
  return chosen ? reading_language() : interface;
}

static void reload_keeping_editors(Tutor *tutor)
{
  bool open[MAX_FEATURES];
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    open[feature] = tutor->editing->drafts[feature].open;
  tutor_reload(tutor);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (open[feature] && tutor->step->machine.rules[feature])
      tutor_edit(tutor, feature);
}

void tutor_read_in(Tutor *tutor, const char *code)
{
  language_choose_code(code);
  const char *interface = language_code(language_current());
  progress_prefer(tutor->progress, PREFERENCE_LANGUAGE, interface);
  progress_prefer(tutor->progress, PREFERENCE_READING,
                  g_str_equal(reading_language(), interface) ? NULL : reading_language());
  play_changed(tutor->play, CHANGED_LANGUAGE);
  /* What is wrong with a broken lesson was put into words when it was read. */
  if (library_has_problems(tutor->library))
    tutor_refresh_library(tutor);
  /* So was what is wrong with their code. */
  if (tutor->step)
    tutor_remark_again(tutor);
  /* And a game's comments, texts and labels. */
  if (tutor->step && tutor->lesson->has_games &&
      !g_str_equal(tutor->lesson->read_in, reading_language()))
    reload_keeping_editors(tutor);
  play_announce(tutor->play);
}
