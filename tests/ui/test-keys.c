/* Keys and the pointer, where they steer a game. */
#include "desk.h"
#include "play/sliders.h"
#include "play/steering.h"

static bool game_holds(Desk *desk, Key key)
{
  const Tutor *tutor = desk->tutor;
  return keys_have(
    &state_input(&play_first_shown(tutor->play)->now, tutor->step->machine.scene)->held, key);
}

static Desk *playing(const char *step)
{
  Desk *desk = desk_open(step);
  xdotool("key ctrl+p");
  return desk;
}

static void a_key_takes_over_from_the_demo_and_repeats_are_not_heard(void)
{
  g_autoptr(Desk) desk = playing("keys/repeat");
  g_assert_true(desk_shows(desk, "Demo."));
  xdotool("keydown Down");
  WAIT_FOR(game_holds(desk, KEY_DOWN) && !game_holds(desk, KEY_RIGHT));
  g_assert_true(desk_shows(desk, "You have the controls"));
  int pressed_at = desk->tutor->play->clock.tick;
  WAIT_FOR(desk->tutor->play->clock.tick > pressed_at + 70);
  xdotool("keyup Down");
  WAIT_FOR(!game_holds(desk, KEY_DOWN));

  int presses = 0;
  const GArray *events = desk->tutor->play->variation.events;
  for (guint i = 0; i < events->len; i++)
    presses += g_array_index(events, Event, i).kind == EVENT_PRESS &&
               !g_array_index(events, Event, i).from_demo;
  g_assert_cmpint(presses, ==, 1);
}

static void nothing_sticks_after_a_popover(void)
{
  g_autoptr(Desk) desk = playing("paddle/hit");
  xdotool("keydown Up");
  WAIT_FOR(game_holds(desk, KEY_UP));
  desk_click(desk, "English");
  WAIT_FOR(!game_holds(desk, KEY_UP));
  xdotool("keyup Up key Escape");
}

static void nothing_sticks_after_another_window_takes_the_keyboard(void)
{
  g_autoptr(Desk) desk = playing("paddle/hit");
  xdotool("keydown Up");
  WAIT_FOR(game_holds(desk, KEY_UP));
  GtkWidget *other = g_object_new(GTK_TYPE_WINDOW, "title", "Other", "visible", TRUE, NULL);
  xdotool("mousemove 5 5 search --sync --onlyvisible --name Other windowfocus --sync");
  WAIT_FOR(!game_holds(desk, KEY_UP));
  xdotool("keyup Up");
  gtk_window_destroy(GTK_WINDOW(other));
}

static void a_letter_let_go_with_shift_down_is_let_go(void)
{
  g_autoptr(Desk) desk = playing("keys/pause");
  xdotool("keydown p");
  WAIT_FOR(desk->tutor->play->steering.held == KEY_BIT(KEY_P));
  xdotool("keydown shift keyup p keyup shift");
  g_assert_cmpuint(desk->tutor->play->steering.held, ==, 0);
}

static void tab_leaves_the_stage_and_arrows_move_only_a_focused_slider(void)
{
  g_autoptr(Desk) desk = playing("paddle/easing");
  const Slider *slider = &g_array_index(desk->tutor->step->sliders, Slider, 0);
  double value = play_slider_value(desk->tutor->play, slider);
  xdotool("key Up Right Down");
  g_assert_true(gtk_widget_has_focus(desk->step_page->stage));
  g_assert_cmpfloat(play_slider_value(desk->tutor->play, slider), ==, value);

  xdotool("key Tab");
  g_assert_false(gtk_widget_has_focus(desk->step_page->stage));
  g_assert_true(desk_shows(desk, "Click the stage to play"));
  const char *label = scene_quantity(desk->tutor->step->machine.scene, slider->quantity)->label;
  GtkWidget *scale = desk_find(desk, GTK_TYPE_SCALE, label);
  tab_to(desk, scale);
  xdotool("key Right");
  assert_near(play_slider_value(desk->tutor->play, slider), value + slider->range.step);
}

static void the_pointer_steers_only_after_a_click(void)
{
  g_autoptr(Desk) desk = playing("paddle/easing");
  move_to(place_in_game(desk, (Point){200, 100}));
  g_assert_true(play_demo_is_playing(desk->tutor->play));
  xdotool("click 1");
  move_to(place_in_game(desk, (Point){200, 80}));
  WAIT_FOR(fabs(desk_value(desk, "left.y") - 80) < 3);

  desk_click(desk, "Watch the demo");
  g_assert_true(play_demo_is_playing(desk->tutor->play));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(a_key_takes_over_from_the_demo_and_repeats_are_not_heard);
  TEST(nothing_sticks_after_a_popover);
  TEST(nothing_sticks_after_another_window_takes_the_keyboard);
  TEST(a_letter_let_go_with_shift_down_is_let_go);
  TEST(tab_leaves_the_stage_and_arrows_move_only_a_focused_slider);
  TEST(the_pointer_steers_only_after_a_click);
  return g_test_run();
}
