#include "print/guide/plans.h"

#include "print/chosen-steps.h"
#include "print/guide/course-words.h"

static int whole_at(const Node *map, const char *key)
{
  const Node *node = node_get(map, key);
  return node ? (int)g_ascii_strtoll(node->text, NULL, 10) : 0;
}

static void activity_clear(void *activity)
{
  g_clear_pointer(&((Activity *)activity)->steps, g_ptr_array_unref);
}

static void session_clear(void *session)
{
  g_array_unref(((Session *)session)->activities);
}

void plan_free(Plan *plan)
{
  g_array_unref(plan->sessions);
  g_free(plan);
}

/* Rounded at each step's start, so that a lesson's parts add up to the whole. */
static int minutes_before(const Lesson *lesson, int index)
{
  return lesson->minutes * index / lesson_step_count(lesson);
}

static bool read_lesson(Activity *activity, const Node *node, Library *library, GError **error)
{
  const Node *steps = node_get(node, "steps");
  const Lesson *lesson = library_find_outline(library, node_get(node, "lesson")->text, error);
  activity->lesson = lesson;
  activity->steps = lesson ? steps_choose(lesson, steps ? steps->text : NULL, error) : NULL;
  for (guint i = 0; activity->steps && i < activity->steps->len; i++) {
    const Step *step = activity->steps->pdata[i];
    activity->minutes +=
      minutes_before(lesson, step->index + 1) - minutes_before(lesson, step->index);
  }
  return activity->steps != NULL;
}

static bool read_session(Plan *plan, const Node *node, Library *library, GError **error)
{
  Session session = {.week = whole_at(node, "week"),
                     .activities = g_array_new(FALSE, FALSE, sizeof(Activity))};
  g_array_set_clear_func(session.activities, activity_clear);
  g_array_append_val(plan->sessions, session);
  const Node *list = node_get(node, "do");
  int left = plan->minutes;
  for (int i = 0; i < node_count(list); i++) {
    const Node *item = node_child(list, i);
    Activity activity = {.words = words_of_node(item), .minutes = whole_at(item, "minutes")};
    if (node_get(item, "lesson") && !read_lesson(&activity, item, library, error))
      return false;
    if (i == node_count(list) - 1)
      activity.minutes = left;
    left -= activity.minutes;
    g_array_append_val(session.activities, activity);
  }
  return true;
}

Plan *plan_read(const char *name, Library *library, GError **error)
{
  const Node *node = course_table(name, error);
  if (!node)
    return NULL;
  g_autoptr(Plan) plan = g_new(Plan, 1);
  *plan = (Plan){.minutes = whole_at(node, "minutes"),
                 .sessions = g_array_new(FALSE, FALSE, sizeof(Session))};
  g_array_set_clear_func(plan->sessions, session_clear);
  const Node *sessions = node_get(node, "sessions");
  for (int i = 0; i < node_count(sessions); i++)
    if (!read_session(plan, node_child(sessions, i), library, error))
      return NULL;
  return g_steal_pointer(&plan);
}
