#include "workshop/lesson-starters.h"

#include "game/scene.h"
#include "i18n/i18n.h"

/* In a project the learner has a file of their own already. */
bool lesson_offers_own_game(const Lesson *lesson)
{
  return !lesson->starter && lesson->has_game_file && !lesson->is_project;
}

static Starter *own_game_of(const Lesson *outline)
{
  const Lesson *lesson = lesson_in_full(outline, NULL);
  if (!lesson)
    return NULL;
  const char *title = lesson_passage(lesson)->title;
  Starter *starter =
    starter_new(title, scene_feature(lesson->scene, GAME_FILE)->rules[0].code->source);
  g_free(starter->description);
  starter->description = g_strdup_printf(_("The game of the lesson “%s”."), title);
  return starter;
}

Starter *starter_of_lesson(const Lesson *lesson)
{
  if (lesson_offers_own_game(lesson))
    return own_game_of(lesson);
  return lesson->starter ? starter_built_in(lesson->starter) : NULL;
}

void lesson_check_starter(const Lesson *lesson, Problems *problems)
{
  if (!lesson->starter || g_str_equal(lesson->starter, "none"))
    return;
  g_autoptr(GPtrArray) starters = starters_built_in();
  g_autoptr(GString) ids = g_string_new("none");
  for (guint i = 0; i < starters->len; i++)
    g_string_append_printf(ids, ", %s", ((const Starter *)starters->pdata[i])->id);
  if (!starters_find(starters, lesson->starter))
    problems_add(problems, lesson->descriptor, lesson->starter_line,
                 _("there is no starter called “%s”. Use one of these: %s"), lesson->starter,
                 ids->str);
}
