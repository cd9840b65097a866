/* Every change of step and of page, in the window's processor time: up to the end of the frame that
 * shows it, and then the longest piece of the work that was left for later. */
#include "bench/large-games.h"
#include "bench/stopwatch.h"
#include "class/made-up.h"
#include "store/address.h"
#include "tutor/steps.h"
#include "ui/class/class-window.h"
#include "ui/workshop/workshop-window.h"
#include "workshop/starters.h"

enum {
  LATER_TIMES = 5,
  FRAME_MILLISECONDS = 16,
};

static const void *target; /* of the next command */

typedef void (*Command)(Desk *desk, int round);

static void open_step(Desk *desk, G_GNUC_UNUSED int round)
{
  g_autofree char *address = step_address(target);
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.open-step", "s", address);
}

static void open_page(Desk *desk, G_GNUC_UNUSED int round)
{
  g_assert_nonnull(window_show_page(desk, target));
}

static void open_game(Desk *desk, G_GNUC_UNUSED int round)
{
  g_assert_true(window_open_game(desk, target));
}

static void open_help(Desk *desk, G_GNUC_UNUSED int round)
{
  workshop_page_show_reference(desk->workshop_page, target);
}

static void close_help(Desk *desk, G_GNUC_UNUSED int round)
{
  workshop_page_hide_reference(desk->workshop_page);
}

static void open_class(Desk *desk, G_GNUC_UNUSED int round)
{
  g_assert_true(window_open_class(desk, target, NULL));
}

static void open_view(Desk *desk, G_GNUC_UNUSED int round)
{
  class_page_show(desk->class_page, *(const ClassView *)target);
}

typedef struct {
  double shown, afterwards;
} Cost;

static Cost cost_of(Desk *desk, Command command, const void *what)
{
  target = what;
  Cost cost = {.shown = time_once(desk, command, 0)};
  cost.afterwards = time_until_quiet(UNSETTLED_MILLISECONDS);
  return cost;
}

/* As on the way to a button. It sets the window getting ready. */
static double move_the_pointer(void)
{
  static int moves;
  /* Unlike move_to(), this leaves the window's answer to be timed. */
  g_autofree char *command = g_strdup_printf("xdotool mousemove %d 2", 300 + moves++ % 2);
  g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL));
  return time_what_follows();
}

static Desk *desk_in_use(const char *step)
{
  Desk *desk = desk_open(step);
  desk->tutor->starts_playing = false;
  move_the_pointer();
  return desk;
}

/* Without desk_open(), whose own move of the pointer would set this off unseen. */
static void getting_ready(void)
{
  GtkApplication *application = desk_application();
  g_autoptr(Desk) desk = window_new(application, tutor_new(NULL));
  window_present(desk);
  WAIT_FOR(gtk_widget_get_width(GTK_WIDGET(desk)) > 0);
  time_what_follows();
  g_assert_null(desk->workshop_page);
  g_print("getting ready, the longest piece: %.1f ms\n", move_the_pointer());
  g_assert_nonnull(desk->workshop_page);
}

static void walk_the_course(Desk *desk, const char *what)
{
  g_autoptr(GArray) firsts = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) afterwards = g_array_new(FALSE, FALSE, sizeof(double));
  const GPtrArray *shelves = library_shelves(desk->tutor->library);
  g_print("%s:\n", what);
  for (guint i = 0; i < shelves->len; i++) {
    const Lesson *lesson = ((const Shelf *)shelves->pdata[i])->lesson;
    for (int index = 0; index < lesson_step_count(lesson); index++) {
      move_the_pointer();
      const Step *step = lesson_step(lesson, index);
      Cost cost = cost_of(desk, open_step, step);
      g_array_append_val(index == 0 ? firsts : others, cost.shown);
      g_array_append_val(afterwards, cost.afterwards);
      if (fmax(cost.shown, cost.afterwards) > FRAME_MILLISECONDS || g_test_verbose())
        g_print("  %s/%s: %.1f ms, then %.1f\n", lesson->id, step->id, cost.shown, cost.afterwards);
    }
  }
  print_times("a lesson", (double *)firsts->data, (int)firsts->len);
  print_times("its next step", (double *)others->data, (int)others->len);
  print_times("left for later", (double *)afterwards->data, (int)afterwards->len);
}

static void steps(void)
{
  g_autoptr(Desk) desk = desk_in_use(NULL);
  walk_the_course(desk, "The first time");
  walk_the_course(desk, "Again");
}

/* `leave` undoes `enter`. */
static void report_trip(Desk *desk, const char *name, Command enter, const void *to, Command leave,
                        const void *back)
{
  Cost first = cost_of(desk, enter, to);
  double later[LATER_TIMES];
  double afterwards = first.afterwards;
  for (int i = 0; i < LATER_TIMES; i++) {
    cost_of(desk, leave, back);
    Cost cost = cost_of(desk, enter, to);
    later[i] = cost.shown;
    afterwards = fmax(afterwards, cost.afterwards);
  }
  qsort(later, LATER_TIMES, sizeof *later, compare_times);
  g_print("%-30s first %6.1f ms   later %6.1f ms   left for later %6.1f ms\n", name, first.shown,
          later[LATER_TIMES / 2], afterwards);
}

static void report_page(Desk *desk, const char *name, const char *page)
{
  cost_of(desk, open_page, "step");
  report_trip(desk, name, open_page, page, open_page, "step");
}

static void pages(void)
{
  g_autoptr(Desk) desk = desk_in_use("bounce/loop");
  report_page(desk, "the browser", "lessons");
  report_page(desk, "My games, empty", "games");
  report_page(desk, "New Game", "starters");
  report_page(desk, "the shortcuts", "shortcuts");
  report_page(desk, "About", "about");
}

static char *add_game(Desk *desk, const char *name, const char *text)
{
  return games_add(progress_games(desk->tutor->progress), name, text);
}

static void workshop(void)
{
  g_autoptr(Desk) desk = desk_in_use(NULL);
  g_autoptr(GPtrArray) starters = starters_built_in();
  g_autofree char *empty = add_game(desk, "Empty", ((Starter *)starters->pdata[0])->source);
  g_autofree char *pong = add_game(desk, "Pong", starters_find(starters, "pong")->source);
  report_trip(desk, "the workshop, Pong", open_game, pong, open_page, "lessons");
  report_trip(desk, "Help", open_help, NULL, close_help, NULL);
  report_trip(desk, "Help on a name", open_help, "sprite", close_help, NULL);
  for (int lines = 500; lines <= 5000; lines *= 10) {
    g_autofree char *name = g_strdup_printf("a game of %d lines", lines);
    g_autofree char *text = long_game(lines);
    g_autofree char *path = add_game(desk, name, text);
    report_trip(desk, name, open_game, path, open_game, empty);
  }
  for (guint i = 1; i < starters->len; i++) {
    const Starter *starter = starters->pdata[i];
    g_autofree char *path = add_game(desk, starter->title, starter->source);
    report_trip(desk, starter->title, open_game, path, open_game, empty);
  }
}

static void much_work(void)
{
  g_autoptr(Desk) desk = desk_in_use("bounce/loop");
  const GPtrArray *shelves = library_shelves(desk->tutor->library);
  for (guint i = 0; i < shelves->len; i++)
    do_lesson(desk->tutor->progress, ((const Shelf *)shelves->pdata[i])->lesson, 0);
  g_autofree char *text = long_game(100);
  for (int i = 0; i < 500; i++) {
    g_autofree char *name = g_strdup_printf("Game %d", i);
    g_free(add_game(desk, name, text));
  }
  progress_flush(desk->tutor->progress);
  time_what_follows();
  report_page(desk, "the browser, all done", "lessons");
  report_page(desk, "My games, 500", "games");
  cost_of(desk, open_page, "step");
  report_trip(desk, "a step, all done", open_step, course_step("bounce/sticky"), open_step,
              course_step("bounce/loop"));
}

static void classes(void)
{
  g_autoptr(Library) library = library_new();
  make_up_pupil(library, "class", 0);
  g_autofree char *first = scratch_read("class/0.ini");
  g_autofree char *folder = scratch_path("class");
  static const char *const views[] = {[VIEW_WORK] = "  one pupil",
                                      [VIEW_ANSWERS] = "  the answers",
                                      [VIEW_GAMES] = "  the games",
                                      [VIEW_FILES] = "  the files"};
  for (int size = 30; size <= 300; size *= 10) {
    for (int number = 1; number < size; number++)
      copy_pupil(first, number);
    g_autoptr(Desk) desk = desk_in_use(NULL);
    Cost cost = cost_of(desk, open_class, folder);
    while (desk->class_page->reading)
      cost.afterwards = fmax(cost.afterwards, time_what_follows());
    g_print("a class of %d: %.1f ms, left for later %.1f ms\n", size, cost.shown, cost.afterwards);
    g_print("  getting its views ready, the longest piece: %.1f ms\n", move_the_pointer());
    for (ClassView view = VIEW_WORK; view < VIEW_COUNT; view++)
      report_trip(desk, views[view], open_view, &view, open_view, &(ClassView){VIEW_GRID});
    report_trip(desk, "  back to the grid", open_view, &(ClassView){VIEW_GRID}, open_view,
                &(ClassView){VIEW_FILES});
  }
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  stopwatch_clock = CLOCK_THREAD_CPUTIME_ID;
  g_test_add_data_func("/getting_ready", getting_ready, run_afresh);
  g_test_add_data_func("/steps", steps, run_afresh);
  g_test_add_data_func("/pages", pages, run_afresh);
  g_test_add_data_func("/workshop", workshop, run_afresh);
  g_test_add_data_func("/much_work", much_work, run_afresh);
  g_test_add_data_func("/classes", classes, run_afresh);
  return g_test_run();
}
