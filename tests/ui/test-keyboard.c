/* The whole course in the real window, with no pointer. */
#include "desk.h"
#include "draw/marks.h"
#include "engine/event-text.h"
#include "play/job.h"
#include "tutor/editing.h"
#include "tutor/exercise.h"
#include "tutor/question.h"
#include "tutor/steps.h"

/* The goals whose stored solution uses the pointer, played with keys instead. */
static const struct {
  const char *step, *input;
} played_by_keys[] = {
  {"paddle/hit",
   "1 press down\n10 release down\n124 press up\n142 release up\n260 press down\n"
   "278 release down\n396 press up\n414 release up\n532 press down\n550 release down"},
  {"deflection/play", "1 press down\n4 release down"},
  {"bricks/paddle", "20 press left\n24 release left"},
  {"bricks/streak",
   "10 press space\n16 release space\n20 press right\n37 release right\n99 press left\n"
   "106 release left\n191 press right\n208 release right\n269 press left\n288 release left\n"
   "351 press left\n364 release left\n431 press right\n445 release right\n519 press left\n"
   "527 release left"},
};

static const char *const x_names[KEY_COUNT] = {
  [KEY_LEFT] = "Left",   [KEY_RIGHT] = "Right", [KEY_UP] = "Up", [KEY_DOWN] = "Down",
  [KEY_SPACE] = "space", [KEY_P] = "p",         [KEY_W] = "w",   [KEY_S] = "s",
};

static GtkWidget *focus_of(Desk *desk)
{
  return gtk_root_get_focus(GTK_ROOT(desk));
}

static void press(const char *key, int times)
{
  if (times > 0)
    xdotool("key --delay 0 --repeat %d %s", times, key);
}

/* The window's clock stands still, so that each key can be pressed at its exact tick. */
static void pass_ticks(Desk *desk, int last)
{
  Tutor *tutor = desk->tutor;
  tutor->play->clock.speed = 1;
  for (int turns = 20 * (last - tutor->play->clock.tick);
       turns > 0 && tutor->play->clock.tick < last; turns--)
    play_pass_time(tutor->play,
                   0.5 / state_tick_rate(&play_first_shown(tutor->play)->now, tutor->play->scene));
  tutor->play->clock.speed = 0;
  desk_settle();
}

static void answer_question(Desk *desk)
{
  const Tutor *tutor = desk->tutor;
  Truth truth = tutor->asking.truth;
  if (tutor_awaits_mark(tutor)) {
    press("Right", 1);
    Point mark = tutor->asking.prediction.mark;
    int across = (int)round((truth.place.x - mark.x) / 10);
    int down = (int)round((truth.place.y - mark.y) / 10);
    press(across > 0 ? "Right" : "Left", abs(across));
    press(down > 0 ? "Down" : "Up", abs(down));
  } else {
    tab_to(desk, desk_find_exactly(desk, GTK_TYPE_BUTTON,
                                   step_choice_passage(tutor->step, truth.choice)->title));
  }
  press("Return", 1);
  pass_ticks(desk, truth.tick);
  g_assert_true(desk_shows(desk, "✓ You predicted it"));
}

static void type_setting(Desk *desk, Setting setting)
{
  const Quantity *quantity = scene_quantity(desk->tutor->step->machine.scene, setting.quantity);
  GtkWidget *toggle = desk_find_exactly(desk, GTK_TYPE_SWITCH, quantity->label);
  if (toggle) {
    tab_to(desk, toggle);
    press("space", gtk_switch_get_active(GTK_SWITCH(toggle)) != (setting.value != 0));
    return;
  }
  tab_to(desk, desk_find_exactly(desk, GTK_TYPE_ENTRY, quantity->label));
  xdotool("key ctrl+a type --delay 0 -- %s",
          number_exact(round(setting.value * unit_scale(quantity->unit) * 1e6) / 1e6).text);
  press("Return", 1);
}

static void choose_rule(Desk *desk, const Menu *menu, const Rule *rule)
{
  const Tutor *tutor = desk->tutor;
  g_autofree char *name =
    g_strdup_printf("%s: %s", scene_feature(tutor->step->machine.scene, menu->feature)->title,
                    run_machine(play_first_shown(tutor->play)->run)->rules[menu->feature]->title);
  guint index = 0;
  g_assert_true(g_ptr_array_find(menu->rules, rule, &index));
  tab_to(desk, desk_find_exactly(desk, GTK_TYPE_MENU_BUTTON, name));
  press("Return", 1);
  WAIT_FOR(gtk_widget_get_ancestor(focus_of(desk), GTK_TYPE_POPOVER));
  press("Down", (int)index);
  press("Return", 1);
  WAIT_FOR(tutor->play->variation.rules[menu->feature] == rule);
}

static GArray *keys_that_solve(const Step *step)
{
  for (size_t i = 0; i < G_N_ELEMENTS(played_by_keys); i++)
    if (course_step(played_by_keys[i].step)->index == step->index &&
        g_str_equal(course_step(played_by_keys[i].step)->lesson->id, step->lesson->id))
      return events_parse(&step->machine, played_by_keys[i].input, "test", 1, NULL);
  return step->goal->solution.events ? g_array_copy(step->goal->solution.events) : events_new();
}

static void play_keys(Desk *desk, const GArray *events)
{
  for (guint i = 0; i < events->len && !desk->tutor->aiming.met; i++) {
    const Event *event = &g_array_index(events, Event, i);
    g_assert_true(event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE);
    g_assert_nonnull(x_names[event->subject]);
    pass_ticks(desk, event->tick - 1);
    xdotool("%s --delay 0 %s", event->kind == EVENT_PRESS ? "keydown" : "keyup",
            x_names[event->subject]);
  }
}

static void meet_goal(Desk *desk)
{
  Tutor *tutor = desk->tutor;
  const Step *step = tutor->step;
  const Variation *solution = &step->goal->solution;
  desk_wait_for_sliders(desk);
  for (guint i = 0; i < solution->settings->len; i++)
    type_setting(desk, g_array_index(solution->settings, Setting, i));
  for (guint i = 0; i < step->menus->len; i++) {
    const Menu *menu = &g_array_index(step->menus, Menu, i);
    if (solution->rules[menu->feature])
      choose_rule(desk, menu, solution->rules[menu->feature]);
  }
  play_wait(tutor->play);
  if (tutor->aiming.met)
    return;

  tab_to(desk, desk_find_exactly(desk, GTK_TYPE_BUTTON, "Try it"));
  press("Return", 1);
  WAIT_FOR(gtk_widget_has_focus(desk->step_page->stage) && tutor->play->clock.tick == 0);
  play_wait(tutor->play);
  g_autoptr(GArray) events = keys_that_solve(step);
  play_keys(desk, events);
  pass_ticks(desk, step->goal->ticks + 1);
  xdotool("keyup --delay 0 Left Right Up Down space");
}

static void pass_exercise(Desk *desk)
{
  tutor_take_solution(desk->tutor);
  press("ctrl+Return", 1);
  WAIT_FOR(desk->tutor->editing->check == CHECK_PASSED);
}

static void stop_time(void *window, Changes changes)
{
  Clock *clock = &REBOTE_WINDOW(window)->tutor->play->clock;
  if (changes & CHANGED_STEP || clock->speed == 0)
    clock->speed = clock->owed = 0;
}

static void every_question_and_goal_is_done_by_keyboard(void)
{
  const Lesson *first = ((const Shelf *)library_shelves(course())->pdata[0])->lesson;
  g_autoptr(Desk) desk = desk_open(g_getenv("LESSON") ? g_getenv("LESSON") : first->id);
  Tutor *tutor = desk->tutor;
  play_observe(tutor->play, CHANGED_STEP | CHANGED_TICK, stop_time, desk);
  for (const Step *step = tutor->step; step; press("alt+Right", 1)) {
    g_test_message("%s/%s", step->lesson->id, step->id);
    g_assert_true(tutor->step == step);
    if (step->question)
      answer_question(desk);
    if (step->goal)
      meet_goal(desk);
    if (step->exercise)
      pass_exercise(desk);
    g_assert_true(progress_is_done(tutor->progress, step));
    step = tutor_neighbour(tutor, 1);
    step = step ? step_in_full(step, NULL) : NULL;
    if (step && step->index == 0 && g_getenv("LESSON"))
      break;
  }
}

static void arrows_move_the_pointer_where_a_step_hears_nothing_else(void)
{
  g_autoptr(Desk) desk = desk_open("paddle/pointer");
  press("Down", 3);
  WAIT_FOR(desk_value(desk, "left.y") == 260);
  g_assert_true(desk_shows(desk, "You have the controls:  pointer  ←  →  ↑  ↓"));
}

static void a_name_in_the_code_is_explained_at_the_cursor(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/code");
  tab_to(desk, desk_find(desk, GTK_TYPE_TEXT_VIEW, NULL));
  xdotool("key Down Down End Left F2");
  WAIT_FOR(desk_shows(desk, "What each tick adds to x. Negative is to the left.\nNow: 20 px/tick"));
}

static void the_text_scrolls_while_the_stage_has_the_keys(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/sticky");
  gtk_window_set_default_size(GTK_WINDOW(desk), 1024, 500);
  GtkWidget *scroller = desk_find(desk, GTK_TYPE_SCROLLED_WINDOW, "Predict");
  GtkAdjustment *page = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  WAIT_FOR(gtk_adjustment_get_upper(page) > gtk_adjustment_get_page_size(page));
  press("Next", 1);
  WAIT_FOR(gtk_adjustment_get_value(page) > 0);
  press("Prior", 2);
  WAIT_FOR(gtk_adjustment_get_value(page) == 0);
  g_assert_true(gtk_widget_has_focus(desk->step_page->stage));
}

static void the_shortcuts_page_scrolls_by_keyboard(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  press("F1", 1);
  GtkWidget *scroller = desk_find(desk, GTK_TYPE_SCROLLED_WINDOW, "Next step");
  press("Next", 1);
  WAIT_FOR(gtk_adjustment_get_value(
             gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller))) > 0);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(arrows_move_the_pointer_where_a_step_hears_nothing_else);
  TEST(a_name_in_the_code_is_explained_at_the_cursor);
  TEST(the_text_scrolls_while_the_stage_has_the_keys);
  TEST(the_shortcuts_page_scrolls_by_keyboard);
  TEST(every_question_and_goal_is_done_by_keyboard);
  return g_test_run();
}
