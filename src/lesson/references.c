/* A lesson lasts until the last of those who use it lets go. */
#include "game/translation.h"
#include "lesson/lesson.h"
#include "lesson/own-scene.h"

static void lesson_clear(void *data)
{
  Lesson *lesson = data;
  g_free(lesson->id);
  g_free(lesson->folder);
  g_free(lesson->descriptor);
  g_free(lesson->chapter);
  g_free(lesson->starter);
  g_ptr_array_unref(lesson->needs);
  g_ptr_array_unref(lesson->steps);
  g_ptr_array_unref(lesson->proses);
  g_ptr_array_unref(lesson->step_rules);
  g_ptr_array_unref(lesson->step_games);
  g_clear_pointer(&lesson->own, own_scene_free);
  g_clear_pointer(&lesson->translation, translation_free);
  g_ptr_array_unref(lesson->in_full);
  g_mutex_clear(&lesson->lock);
}

Lesson *lesson_ref(const Lesson *lesson)
{
  return g_atomic_rc_box_acquire((Lesson *)lesson);
}

void lesson_unref(Lesson *lesson)
{
  g_atomic_rc_box_release_full(lesson, lesson_clear);
}
