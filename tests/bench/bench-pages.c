/* Every change of step and of page, in the window's processor time: up to the end of the frame that
 * shows it, and then the longest piece of the work that was left for later. */
#include "bench/best-of.h"
#include "bench/large-games.h"
#include "class/made-up.h"
#include "store/address.h"
#include "tutor/steps.h"
#include "ui/class/class-window.h"
#include "ui/workshop/workshop-window.h"
#include "workshop/starters.h"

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
  for (gint64 settled = g_get_monotonic_time() + UNSETTLED_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
       g_get_monotonic_time() < settled;)
    cost.afterwards = fmax(cost.afterwards, time_what_follows());
  return cost;
}

/* As on the way to a button. It sets the window getting ready. */
static double move_the_pointer(void)
{
  static int moves;
  /* Unlike move_to(), this leaves the window's answer to be timed. */
  g_autoptr(GSubprocess) process =
    desk_start(moves++ % 2 ? "xdotool mousemove 301 2" : "xdotool mousemove 300 2");
  g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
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
  note_time(move_the_pointer(), "getting ready: the longest piece");
  g_assert_nonnull(desk->workshop_page);
}

static void steps(void)
{
  g_autoptr(Desk) desk = desk_in_use(NULL);
  const GPtrArray *shelves = library_shelves(desk->tutor->library);
  for (guint i = 0; i < shelves->len; i++) {
    const Lesson *lesson = ((const Shelf *)shelves->pdata[i])->lesson;
    for (int index = 0; index < lesson_step_count(lesson); index++) {
      const Step *step = lesson_step(lesson, index);
      move_the_pointer();
      Cost cost = cost_of(desk, open_step, step);
      note_time(cost.shown, "%s: %s/%s", index == 0 ? "a lesson" : "its next step", lesson->id,
                step->id);
      note_time(cost.afterwards, "left for later: %s/%s", lesson->id, step->id);
    }
  }
}

/* To each lesson's last step, its fullest, with the pointer on the button for a moment first.
 * Going backward, no lesson has been got ready as the next one. */
static void jumps(void)
{
  g_autoptr(Desk) desk = desk_in_use(NULL);
  const GPtrArray *shelves = library_shelves(desk->tutor->library);
  for (guint i = shelves->len; i-- > 0;) {
    const Lesson *lesson = ((const Shelf *)shelves->pdata[i])->lesson;
    const Step *step = lesson_step(lesson, lesson_step_count(lesson) - 1);
    cost_of(desk, open_page, "lessons");
    GtkWidget *button = desk_find(desk, GTK_TYPE_BUTTON, "Your first lines");
    button_opens_step(button, step);
    gtk_widget_set_state_flags(button, GTK_STATE_FLAG_PRELIGHT, FALSE);
    desk_work_for(UNSETTLED_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
    note_time(cost_of(desk, open_step, step).shown, "from the browser: %s/%s", lesson->id,
              step->id);
    gtk_widget_unset_state_flags(button, GTK_STATE_FLAG_PRELIGHT);
  }
}

static void print_steps(const GArray *all)
{
  static const char *const kinds[] = {"a lesson", "its next step", "left for later"};
  for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    double slowest_ever = 0;
    guint over = 0;
    for (guint i = 0; i < all->len; i++) {
      const Result *result = &g_array_index(all, Result, i);
      if (!g_str_has_prefix(result->name, kinds[kind]))
        continue;
      g_array_append_val(times, result->least);
      slowest_ever = fmax(slowest_ever, result->most);
      over += result->least > FRAME_MILLISECONDS;
      if (result->least > FRAME_MILLISECONDS || g_test_verbose())
        print_result(result);
    }
    print_times(kinds[kind], (double *)times->data, (int)times->len);
    g_print("%u of %u are over a frame. The slowest in any run took %.1f ms.\n\n", over, times->len,
            slowest_ever);
  }
}

/* `leave` undoes `enter`. */
static void report_trip(Desk *desk, const char *name, Command enter, const void *to, Command leave,
                        const void *back)
{
  Cost first = cost_of(desk, enter, to);
  cost_of(desk, leave, back);
  Cost second = cost_of(desk, enter, to);
  note_time(first.shown, "%s: first", name);
  note_time(second.shown, "%s: again", name);
  note_time(fmax(first.afterwards, second.afterwards), "%s: left for later", name);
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
  static const char *const views[] = {[VIEW_GRID] = "the grid",
                                      [VIEW_WORK] = "one pupil",
                                      [VIEW_ANSWERS] = "the answers",
                                      [VIEW_GAMES] = "the games",
                                      [VIEW_FILES] = "the files"};
  for (int size = 30; size <= 300; size *= 10) {
    for (int number = 1; number < size; number++)
      copy_pupil(first, number);
    g_autoptr(Desk) desk = desk_in_use(NULL);
    Cost cost = cost_of(desk, open_class, folder);
    while (desk->class_page->reading)
      cost.afterwards = fmax(cost.afterwards, time_what_follows());
    note_time(cost.shown, "a class of %d", size);
    note_time(cost.afterwards, "a class of %d: left for later", size);
    note_time(move_the_pointer(), "a class of %d: getting its views ready", size);
    for (int i = 1; i <= VIEW_COUNT; i++) {
      ClassView view = i % VIEW_COUNT;
      ClassView other = view == VIEW_GRID ? VIEW_FILES : VIEW_GRID;
      g_autofree char *name = g_strdup_printf("a class of %d, %s", size, views[view]);
      report_trip(desk, name, open_view, &view, open_view, &other);
    }
  }
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  stopwatch_clock = CLOCK_THREAD_CPUTIME_ID;
  g_test_add_data_func("/getting_ready", &(Case){getting_ready, print_each}, run_best_of);
  g_test_add_data_func("/steps", &(Case){steps, print_steps}, run_best_of);
  g_test_add_data_func("/jumps", &(Case){jumps, print_each}, run_best_of);
  g_test_add_data_func("/pages", &(Case){pages, print_each}, run_best_of);
  g_test_add_data_func("/workshop", &(Case){workshop, print_each}, run_best_of);
  g_test_add_data_func("/much_work", &(Case){much_work, print_each}, run_best_of);
  g_test_add_data_func("/classes", &(Case){classes, print_each}, run_best_of);
  return g_test_run();
}
