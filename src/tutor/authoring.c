#include "tutor/authoring.h"

#include "play/present.h"
#include "play/runs.h"
#include "play/suspense.h"
#include "store/address.h"
#include "tutor/folder-watch.h"
#include "tutor/shelving.h"
#include "tutor/steps.h"

static Lesson *load(const char *folder, char **problems_found)
{
  g_autoptr(Problems) problems = problems_new();
  Lesson *lesson = lesson_load(folder, problems);
  *problems_found = problems->len > 0 ? problems_text(problems) : NULL;
  return lesson;
}

bool tutor_open_folder(Tutor *tutor, const char *folder, GError **error)
{
  g_autofree char *problems = NULL;
  g_autoptr(Lesson) lesson = load(folder, &problems);
  if (!lesson)
    return fail(error, ERROR_FILE, "%s", problems);
  tutor_open(tutor, lesson_step(lesson, 0));
  return true;
}

void tutor_reload(Tutor *tutor)
{
  g_autofree char *problems = NULL;
  g_autoptr(Lesson) lesson = load(tutor->lesson->folder, &problems);
  /* Watching starts afresh, since there may be new folders of rules. */
  folder_watch_stop(tutor->folder_watch);
  if (lesson) {
    const Step *step = lesson_find_step(lesson, tutor->step->id, NULL);
    if (!step)
      step = lesson_step(lesson, MIN(tutor->step->index, lesson_step_count(lesson) - 1));
    bool playing = tutor->play->clock.playing;
    tutor_enter(tutor, step, tutor->play->mode);
    play_begin_run(tutor->play, step->demo);
    if (playing)
      play_skip_suspense(tutor->play);
    play_set_playing(tutor->play, playing);
  }
  folder_watch_follow(tutor->folder_watch, tutor->lesson);
  g_free(tutor->lesson_problems);
  tutor->lesson_problems = g_steal_pointer(&problems);
  play_changed(tutor->play, CHANGED_NOTICES);
  play_settle(tutor->play);
  if (lesson_home(tutor->lesson) == HOME_OWN)
    tutor_refresh_library(tutor);
}
