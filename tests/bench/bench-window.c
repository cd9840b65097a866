/* How long the real window takes to answer, up to the end of the frame that shows the answer;
 * and whether its memory stays flat. */
#include "bench/stopwatch.h"
#include "play/runs.h"
#include "play/sliders.h"
#include "tutor/authoring.h"
#include "tutor/steps.h"

static void next_step(Desk *desk, G_GNUC_UNUSED int round)
{
  const Step *next = tutor_neighbour(desk->tutor, 1);
  tutor_open(desk->tutor, next ? next : tutor_first_step(desk->tutor));
}

static void next_lesson(Desk *desk, int round)
{
  const GPtrArray *shelves = library_shelves(desk->tutor->library);
  tutor_open(desk->tutor,
             lesson_step(((const Shelf *)shelves->pdata[round % shelves->len])->lesson, 0));
}

static void to_browser_and_back(Desk *desk, int round)
{
  if (round % 2)
    next_lesson(desk, round / 2);
  window_show_page(desk, round % 2 ? "step" : "lessons");
}

static void next_mode(Desk *desk, int round)
{
  play_set_mode(desk->tutor->play, (round + 1) % MODE_COUNT);
}

static void next_language(Desk *desk, int round)
{
  tutor_set_language(desk->tutor, (round + 1) % LANGUAGE_COUNT);
}

static void move_slider(Desk *desk, int round)
{
  play_slide(desk->tutor->play, &g_array_index(desk->tutor->step->sliders, Slider, 0),
             1 + round % 10);
}

static void scrub(Desk *desk, int round)
{
  play_seek(desk->tutor->play, round * 37 % 300);
}

static void reload(Desk *desk, G_GNUC_UNUSED int round)
{
  tutor_reload(desk->tutor);
}

static void last_step(Desk *desk, int round)
{
  const Lesson *lesson = ((const Shelf *)library_shelves(course())->pdata[round])->lesson;
  tutor_open(desk->tutor, lesson_step(lesson, lesson_step_count(lesson) - 1));
}

/* The worst case: a new window has made none of the rows that a lesson's fullest step needs. */
static void first_jumps(void)
{
  int count = (int)library_shelves(course())->len;
  g_autofree double *jumps = g_new(double, count);
  g_autofree double *languages = g_new(double, count);
  for (int round = 0; round < count; round++) {
    g_autoptr(Desk) desk = desk_open("bounce/loop");
    jumps[round] = time_once(desk, last_step, round);
    languages[round] = time_once(desk, next_language, 0);
  }
  print_times("first jump", jumps, count);
  print_times("first language", languages, count);
}

static double resident_megabytes(void)
{
  g_autofree char *status = NULL;
  g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod(strstr(status, "RssAnon:") + strlen("RssAnon:"), NULL) / 1024;
}

static void changes(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  move_to(place_on(desk_find(desk, GTK_TYPE_BUTTON, "Next"), 0.5));
  report(desk, "step", next_step, 150);
  report(desk, "lesson", next_lesson, 60);
  report(desk, "page", to_browser_and_back, 60);
  tutor_open(desk->tutor, course_step("bounce/sticky"));
  report(desk, "mode", next_mode, 62);
  report(desk, "language", next_language, 60);
  report(desk, "slider", move_slider, 60);
  report(desk, "timeline", scrub, 60);
  report(desk, "reload", reload, 60);

  for (int round = 0; round <= 1500; round++) {
    if (round % 250 == 0)
      g_print("after %4d more changes of step: %.1f MB of its own\n", round, resident_megabytes());
    time_once(desk, next_step, round);
  }
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  g_test_add_data_func("/first_jumps", first_jumps, run_afresh);
  g_test_add_data_func("/changes", changes, run_afresh);
  return g_test_run();
}
