/* The commands that go through whole lessons: list, search and check. */
#include "cli/commands.h"
#include "i18n/i18n.h"
#include "lesson/check-words.h"
#include "lesson/proof.h"
#include "lesson/teaching-notes.h"
#include "store/address.h"
#include "tutor/words/search.h"
#include "workshop/lesson-starters.h"

#include <stdio.h>

static void print_step(const Step *step)
{
  printf("%s/%s\t%s\t%s\n", step->lesson->id, step->id, step->bug ? "bug" : "-",
         step_passage(step, NULL)->title);
}

bool command_list(const Call *call, GError **error)
{
  g_autoptr(Problems) problems = problems_new();
  const GPtrArray *shelves = library_shelves(call->library);
  for (guint i = 0; i < shelves->len; i++) {
    const Shelf *shelf = shelves->pdata[i];
    problems_copy(problems, shelf->problems);
    for (int j = 0; shelf->lesson && j < lesson_step_count(shelf->lesson); j++)
      print_step(lesson_step(shelf->lesson, j));
  }
  return problems_are_none(problems, error);
}

bool command_search(const Call *call, GError **error)
{
  if (!call->names[0])
    return fail(error, ERROR_USAGE,
                _("say what to look for, as in: rebote search ball gets stuck"));
  g_autofree char *query = g_strjoinv(" ", call->names);
  g_autoptr(CourseSearch) search = search_new(call->library);
  g_autoptr(GPtrArray) steps = search_steps(search, query);
  for (guint i = 0; i < steps->len; i++)
    print_step(steps->pdata[i]);
  return true;
}

static bool is_in_both_languages(const Lesson *lesson)
{
  return lesson_prose_in(lesson, language_code(LANGUAGE_ENGLISH)) &&
         lesson_prose_in(lesson, language_code(LANGUAGE_SPANISH));
}

/* A translation into any other language may be left unfinished. */
static void report_gaps(const Prose *prose, Problems *problems)
{
  if (prose->lost_picture)
    fprintf(stderr,
            _("%s:%d: warning: a picture must be a PNG or JPEG file of up to %d MB in the lesson's "
              "folder, so this one is shown as its words\n"),
            prose->path, prose->lost_picture, MAX_PICTURE_FILE >> 20);
  Language language = LANGUAGE_COUNT;
  language_from_code(prose->language, &language);
  if (language < LANGUAGE_COUNT)
    problems_copy(problems, prose->gaps);
  else if (prose->gaps->len > 0)
    fprintf(stderr,
            _("%s:1: warning: %u passages are missing, and are shown in another language\n"),
            prose->path, prose->gaps->len);
}

static void say_all_is_well(const Lesson *lesson)
{
  int bugs = 0;
  int questions = 0;
  int goals = 0;
  int exercises = 0;
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    bugs += lesson_step(lesson, i)->bug != NULL;
    questions += lesson_step(lesson, i)->question != NULL;
    goals += lesson_step(lesson, i)->goal != NULL;
    exercises += lesson_step(lesson, i)->exercise != NULL;
  }
  if (exercises > 0)
    printf(_("%s: all is well (steps: %d, bugs: %d, questions: %d, goals: %d, exercises: %d)\n"),
           lesson->id, lesson_step_count(lesson), bugs, questions, goals, exercises);
  else
    printf(_("%s: all is well (steps: %d, bugs: %d, questions: %d, goals: %d)\n"), lesson->id,
           lesson_step_count(lesson), bugs, questions, goals);
}

static void check_lesson(const Lesson *outline, Library *library, Problems *all_problems)
{
  GError *error = NULL;
  const Lesson *lesson = lesson_in_full(outline, &error);
  if (!lesson) {
    g_ptr_array_add(all_problems, g_strdup(error->message));
    g_error_free(error);
    return;
  }
  g_autoptr(Problems) problems = problems_new();
  if (lesson_home(lesson) == HOME_COURSE && !is_in_both_languages(lesson))
    problems_add(problems, lesson->descriptor, 1,
                 _("a lesson of the course needs both en.md and es.md"));
  for (guint i = 0; i < lesson->proses->len; i++)
    report_gaps(lesson->proses->pdata[i], problems);
  lesson_prove(lesson, problems);
  lesson_check_links(lesson, library, problems);
  lesson_check_starter(lesson, problems);
  g_ptr_array_unref(teaching_notes_read(lesson, problems));
  for (guint i = 0; i < lesson->proses->len; i++) {
    const char *language = ((const Prose *)lesson->proses->pdata[i])->language;
    bool is_required = lesson_home(lesson) == HOME_COURSE && g_str_equal(language, "es");
    lesson_check_translation(lesson, language, is_required, problems);
  }
  problems_copy(all_problems, problems);
  if (problems->len == 0)
    say_all_is_well(lesson);
}

static void check_installed(Library *library, Problems *problems)
{
  const GPtrArray *shelves = library_shelves(library);
  for (guint i = 0; i < shelves->len; i++) {
    const Shelf *shelf = shelves->pdata[i];
    problems_copy(problems, shelf->problems);
    if (shelf->lesson)
      check_lesson(shelf->lesson, library, problems);
  }
  if (shelves->len == 0) {
    const char *course = course_folder();
    problems_add(problems, course, 1, _("no lessons are installed"));
  }
}

bool command_check(const Call *call, GError **error)
{
  if (call->options->code)
    return command_check_fix(call, error);
  g_autoptr(Problems) problems = problems_new();
  if (!call->names[0])
    check_installed(call->library, problems);

  for (char **name = call->names; *name; name++) {
    g_autoptr(GError) cause = NULL;
    if (name_is_game_file(*name)) {
      if (!check_game(*name, &cause))
        g_ptr_array_add(problems, g_strdup(cause->message));
      continue;
    }
    const Lesson *lesson = library_find_lesson(call->library, *name, &cause);
    if (lesson) {
      check_lesson(lesson, call->library, problems);
    } else if (cause->code == ERROR_FILE) {
      g_ptr_array_add(problems, g_strdup(cause->message));
    } else {
      g_propagate_error(error, g_steal_pointer(&cause));
      return false;
    }
  }
  return problems_are_none(problems, error);
}
