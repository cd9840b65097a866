#include "tutor/way.h"

bool tutor_way(const Tutor *tutor, Way *way)
{
  g_autofree char *chosen = progress_preference(tutor->progress, PREFERENCE_WAY);
  for (Way each = 0; each < WAY_COUNT; each++) {
    if (g_strcmp0(chosen, way_name(each)) == 0) {
      *way = each;
      return true;
    }
  }
  return false;
}

void tutor_choose_way(Tutor *tutor, Way way)
{
  progress_prefer(tutor->progress, PREFERENCE_WAY, way_name(way));
  play_changed(tutor->play, CHANGED_PROGRESS);
  play_announce(tutor->play);
}

static int place_on(Way way, const Shelf *shelf)
{
  int place = shelf->in_course && shelf->lesson ? way_place_of(way, shelf->lesson->chapter) : -1;
  return place < 0 ? G_MAXINT : place;
}

static int compare_places(const void *a, const void *b, void *way)
{
  return place_on(*(Way *)way, *(Shelf *const *)a) - place_on(*(Way *)way, *(Shelf *const *)b);
}

static GPtrArray *shelves_on(Library *library, Way way)
{
  GPtrArray *shelves = g_ptr_array_new();
  g_ptr_array_extend(shelves, (GPtrArray *)library_shelves(library), NULL, NULL);
  g_ptr_array_sort_with_data(shelves, compare_places, &way);
  return shelves;
}

GPtrArray *tutor_shelves(Tutor *tutor)
{
  Way way = WAY_NEWCOMER;
  tutor_way(tutor, &way);
  return shelves_on(tutor->library, way);
}

GPtrArray *tutor_lessons_on_way(Tutor *tutor)
{
  Way way = WAY_CODER;
  tutor_way(tutor, &way);
  g_autoptr(GPtrArray) shelves = shelves_on(tutor->library, way);
  GPtrArray *lessons = g_ptr_array_new();
  for (guint i = 0; i < shelves->len && place_on(way, shelves->pdata[i]) < G_MAXINT; i++)
    g_ptr_array_add(lessons, ((const Shelf *)shelves->pdata[i])->lesson);
  return lessons;
}

typedef bool (*StepTest)(const Progress *progress, const Step *step);

static bool is_seen(const Progress *progress, const Step *step)
{
  return progress_has(progress, step, FEAT_SEEN);
}

static const Step *first_that_fails(StepTest test, const Progress *progress, const Lesson *lesson)
{
  for (int i = 0; i < lesson_step_count(lesson); i++)
    if (!test(progress, lesson_step(lesson, i)))
      return lesson_step(lesson, i);
  return NULL;
}

const Step *lesson_step_to_do(const Progress *progress, const Lesson *lesson)
{
  const Step *unseen = first_that_fails(is_seen, progress, lesson);
  return unseen ? unseen : first_that_fails(progress_is_complete, progress, lesson);
}

const Step *tutor_step_to_do(Tutor *tutor)
{
  g_autoptr(GPtrArray) lessons = tutor_lessons_on_way(tutor);
  const Step *step = NULL;
  for (guint i = 0; !step && i < lessons->len; i++)
    step = first_that_fails(is_seen, tutor->progress, lessons->pdata[i]);
  for (guint i = 0; !step && i < lessons->len; i++)
    step = lesson_step_to_do(tutor->progress, lessons->pdata[i]);
  return step;
}
