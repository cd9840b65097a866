#include "desk.h"
#include "tutor/steps.h"

static void a_first_start_is_one_click_from_something_moving(void)
{
  g_autoptr(Desk) desk = desk_open(NULL);
  WAIT_FOR(desk_shows(desk, "Bouncing"));
  desk_click(desk, "I know some code");
  WAIT_FOR(desk_shows(desk, "Bouncing · A game is a loop"));
  desk_click(desk, "▶ Start");
  WAIT_FOR(desk->tutor->step && desk_value(desk, "ball.x") > 50);
  g_assert_true(desk_shows(desk, "A game is a loop"));
}

static void the_browser_keeps_its_place_and_shows_new_progress(void)
{
  g_autoptr(Desk) desk = desk_open(NULL);
  WAIT_FOR(desk_shows(desk, "Snake"));
  desk_settle();
  GtkWidget *card = desk_find_exactly(desk, GTK_TYPE_BUTTON, "Snake");
  tab_to(desk, card);
  WAIT_FOR(place_on(card, 0).y < 800);
  xdotool("key Return");
  WAIT_FOR(desk->tutor->step);
  tutor_open(desk->tutor, course_step("bounce/code"));
  xdotool("key ctrl+l");
  WAIT_FOR(desk_shows(desk, "1 of 10 steps done"));
  g_assert_cmpfloat(place_on(card, 0).y, <, 800);
}

static void next_and_back_go_through_steps_and_lessons(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/repeats");
  desk_click(desk, "Next ›");
  g_assert_true(desk_shows(desk, "Step 10 of 10"));
  desk_click(desk, "Next lesson ›");
  g_assert_cmpstr(desk->tutor->step->id, ==, "triangle");
  xdotool("key alt+Left");
  g_assert_cmpstr(desk->tutor->step->id, ==, "play");
}

static void dragging_a_slider_changes_the_running_ball(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/repeats");
  desk_click(desk, "Play");
  GtkWidget *slider = desk_find(desk, GTK_TYPE_SCALE, "Horizontal speed, vx");
  move_to(place_on(slider, 0.4));
  xdotool("mousedown 1");
  move_to(place_on(slider, 1.1));
  g_assert_cmpfloat(fabs(desk_value(desk, "ball.vx")), ==, 20);
  g_assert_cmpuint(play_first_shown(desk->tutor->play)->ahead->len, ==, 90);
  xdotool("mouseup 1");
  g_assert_cmpuint(play_first_shown(desk->tutor->play)->ahead->len, ==, 0);
  g_assert_true(desk->tutor->play->clock.playing);

  desk_click(desk, "Reset");
  g_assert_cmpfloat(fabs(desk_value(desk, "ball.vx")), ==, 8);
}

static void a_value_can_be_typed_with_a_comma_and_nonsense_is_refused(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/repeats");
  click_at(place_on(desk_find(desk, GTK_TYPE_ENTRY, "Horizontal speed, vx"), 0.5));
  xdotool("key ctrl+a type 2,25");
  xdotool("key Return");
  g_assert_cmpfloat(desk_value(desk, "ball.vx"), ==, 2.25);
  xdotool("key ctrl+a type '<b>'");
  xdotool("key Return");
  WAIT_FOR(desk_shows(desk, "“<b>” is not a finite number"));
  g_assert_cmpfloat(desk_value(desk, "ball.vx"), ==, 2.25);
}

static void the_switch_swaps_rule_and_code_without_stopping_the_clock(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/sticky");
  g_autofree char *buggy = desk_code(desk);
  g_assert_cmpstr(buggy, ==,
                  strstr(desk->tutor->step->bug->rules[VERSION_BUGGY]->code->source, "void"));
  g_assert_false(desk_shows(desk, "Bounce only when approaching"));
  desk_click(desk, "Play");
  WAIT_FOR(desk_value(desk, "ball.flips") > 10);

  desk_click(desk, "✓ Fixed");
  g_assert_true(desk->tutor->play->clock.playing);
  g_assert_cmpint(desk->tutor->play->clock.tick, >, 10);
  g_assert_cmpfloat(desk_value(desk, "ball.flips"), <=, 1);
  g_autofree char *diff = desk_code(desk);
  assert_contains(diff, "−   if (ball->y - r <= wall.top || ball->y + r >= wall.bottom)\n+   if (");
  g_assert_true(desk_shows(desk, "Bounce only when approaching"));
}

static void the_clock_buttons_step_rewind_restart_and_slow(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/repeats");
  desk_click(desk, "One tick on");
  xdotool("key ctrl+period ctrl+period");
  desk_click(desk, "One tick back");
  g_assert_cmpfloat(desk_value(desk, "ball.x"), ==, 291);
  g_assert_true(desk_shows(desk, "tick 2") && desk_shows(desk, "x 283 → 291"));

  click_at(place_on(desk_find(desk, GTK_TYPE_SCALE, "Timeline"), 0.5));
  g_assert_cmpfloat_with_epsilon(desk->tutor->play->clock.tick, 150, 10);
  desk_click(desk, "Restart");
  g_assert_cmpint(desk->tutor->play->clock.tick, ==, 0);
  desk_click(desk, "Slow motion");
  desk_click(desk, "¼×");
  WAIT_FOR(desk->tutor->play->clock.speed == 0.25);
}

static void count_frame(int *frames)
{
  ++*frames;
}

static void a_paused_window_draws_no_frames(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/repeats");
  int frames = 0;
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(desk));
  gulong handler = g_signal_connect_swapped(clock, "update", G_CALLBACK(count_frame), &frames);
  xdotool("key space");
  WAIT_FOR(frames > 10);
  xdotool("key space");

  /* GTK's own animations, such as the focus ring's, have to end first. */
  for (int tries = 0; tries < 20 && frames > 0; tries++) {
    frames = 0;
    desk_work_for(G_TIME_SPAN_SECOND / 2);
  }
  g_assert_cmpint(frames, ==, 0);
  g_signal_handler_disconnect(clock, handler);
}

static void the_language_changes_without_losing_the_place(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  xdotool("key ctrl+2 ctrl+period ctrl+period");
  desk_click(desk, "English");
  desk_click(desk, "Español");
  WAIT_FOR(desk_shows(desk, "La pelota se hunde en la pared"));
  for (const char *const *text =
         (const char *const[]){"✓ Corregido", "Paso 7 de 10", "Radio", "tic 2",
                               "Rebotar en las paredes", "Siguiente ›", NULL};
       *text; text++)
    g_assert_true(desk_shows(desk, *text));
  g_assert_cmpint(desk->tutor->play->mode, ==, MODE_FIXED);
}

static void one_click_goes_to_the_first_difference(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  desk_click(desk, "Both");
  desk_click(desk, "They first differ at tick 37, in “Bounce off walls”.   vy: ✗ 5  ✓ −5");
  g_assert_cmpint(desk->tutor->play->clock.tick, ==, 37);
  g_assert_true(desk_shows(desk, "✗ no change\n✓ vy 5 → −5"));
}

static void the_paused_ball_and_its_arrow_can_be_dragged(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/repeats");
  drag(place_in_game(desk, (Point){275, 200}), place_in_game(desk, (Point){100, 120}));
  g_assert_cmpfloat_with_epsilon(desk_value(desk, "ball.x"), 100, 2);
  g_assert_cmpfloat_with_epsilon(desk_value(desk, "ball.y"), 120, 2);
  drag(place_in_game(desk, (Point){180, 200}), place_in_game(desk, (Point){60, 60}));
  g_assert_cmpfloat_with_epsilon(desk_value(desk, "ball.vx"), -4, 0.3);
  g_assert_cmpfloat_with_epsilon(desk_value(desk, "ball.vy"), -6, 0.3);

  double x = desk_value(desk, "ball.x");
  xdotool("key shift+Right");
  g_assert_cmpfloat(desk_value(desk, "ball.x"), ==, x + 5);
}

static void pointing_at_a_name_in_the_code_gives_its_meaning_and_value(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/code");
  GtkTextView *view = GTK_TEXT_VIEW(desk_find(desk, GTK_TYPE_TEXT_VIEW, NULL));
  GtkTextIter name;
  gtk_text_buffer_get_start_iter(gtk_text_view_get_buffer(view), &name);
  g_assert_true(gtk_text_iter_forward_search(&name, "vx", 0, &name, NULL, NULL));
  GdkRectangle letter;
  gtk_text_view_get_iter_location(view, &name, &letter);
  gtk_text_view_buffer_to_window_coords(view, GTK_TEXT_WINDOW_WIDGET, letter.x, letter.y, &letter.x,
                                        &letter.y);

  move_to(place_within(GTK_WIDGET(view), (Point){letter.x + 3, letter.y + 4}));
  move_to(place_within(GTK_WIDGET(view), (Point){letter.x + 5, letter.y + 6}));
  WAIT_FOR(desk_shows(desk, "What each tick adds to x. Negative is to the left.\nNow: 20 px/tick"));
}

static void a_click_that_outlasts_its_step_chooses_nothing(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/walls");
  move_to(place_on(desk_find(desk, GTK_TYPE_LIST_BOX_ROW, "2 Bounce off walls"), 0.5));
  xdotool("mousedown 1 key alt+Left mouseup 1");
  g_assert_true(desk_shows(desk, "Move in a straight line"));
}

static void with_animations_off_a_step_starts_paused(void)
{
  desk_close(desk_open(NULL));
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
  desk_click(desk, "Next ›");
  g_assert_cmpstr(desk->tutor->step->id, ==, "code");
  g_assert_false(desk->tutor->play->clock.playing);
}

static void a_prediction_runs_to_the_deciding_tick(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/walls");
  desk_click(desk, "Only vx");
  WAIT_FOR(desk_shows(desk, "✗ Not quite"));
  g_assert_cmpint(desk->tutor->play->clock.tick, ==, 38);
  g_assert_true(desk_shows(desk, "Then it would turn left") &&
                desk_shows(desk, "The answer: Only vy"));
}

static void a_mark_is_placed_by_pointer_and_keys(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/move");
  click_at(place_in_game(desk, (Point){385, 350}));
  xdotool("key Right Right Right Right Return");
  WAIT_FOR(desk_shows(desk, "✓ You predicted it"));
  g_assert_cmpfloat_with_epsilon(desk->tutor->asking.prediction.mark.x, 425, 2);
}

static void hints_lead_to_a_solution_that_can_be_played(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/repeats");
  desk_click(desk, "Hint 1 of 3");
  desk_click(desk, "Hint 2 of 3");
  desk_click(desk, "Hint 3 of 3");
  desk_click(desk, "▶ Solution");
  g_assert_cmpstr(
    gtk_editable_get_text(GTK_EDITABLE(desk_find(desk, GTK_TYPE_ENTRY, "Horizontal speed, vx"))),
    ==, "3.5");
  g_assert_true(desk_shows(desk, "Watching does not count"));
}

static void searching_by_symptom_lands_on_the_bug(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  xdotool("key ctrl+f");
  xdotool("type 'SE HUNDE en la pared'");
  xdotool("key Return");
  g_assert_cmpstr(desk->tutor->step->id, ==, "edge");
  g_assert_true(desk_shows(desk, "The ball sinks into the wall"));
}

static void a_broken_lesson_says_why_and_the_others_still_open(void)
{
  scratch_write(".local/share/rebote/lessons/mine/lesson.yaml",
                "format: 1\nscene: curt\nsteps: []\n");
  g_autoptr(Desk) desk = desk_open(NULL);
  WAIT_FOR(desk_shows(desk, "lesson.yaml:2: unknown scene “curt”; did you mean “court”?"));
  desk_click(desk, "Angles");
  g_assert_cmpstr(desk->tutor->lesson->id, ==, "angles");
}

static void a_pupil_picks_a_name(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  desk_click(desk, "Your name");
  click_at(place_on(desk_find(desk, GTK_TYPE_ENTRY, "A new name"), 0.5));
  xdotool("type Ana");
  xdotool("key Return");
  g_assert_cmpstr(progress_name(desk->tutor->progress), ==, "Ana");
  g_assert_false(progress_has(desk->tutor->progress, course_step("bounce/edge"), FEAT_SEEN));
}

static void keys_still_work_after_leaving_a_submenu(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  xdotool("key F10");
  WAIT_FOR(desk_shows(desk, "Keep and Share"));
  xdotool("key Down Return");
  WAIT_FOR(desk_shows(desk, "Open a Replay"));
  xdotool("key Escape");
  WAIT_FOR(desk_front(desk) == GTK_WIDGET(desk));
  xdotool("key ctrl+l");
  WAIT_FOR(g_str_equal(gtk_stack_get_visible_child_name(desk->pages), "lessons"));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(a_first_start_is_one_click_from_something_moving);
  TEST(the_browser_keeps_its_place_and_shows_new_progress);
  TEST(next_and_back_go_through_steps_and_lessons);
  TEST(dragging_a_slider_changes_the_running_ball);
  TEST(a_value_can_be_typed_with_a_comma_and_nonsense_is_refused);
  TEST(the_switch_swaps_rule_and_code_without_stopping_the_clock);
  TEST(the_clock_buttons_step_rewind_restart_and_slow);
  TEST(a_paused_window_draws_no_frames);
  TEST(the_language_changes_without_losing_the_place);
  TEST(one_click_goes_to_the_first_difference);
  TEST(the_paused_ball_and_its_arrow_can_be_dragged);
  TEST(pointing_at_a_name_in_the_code_gives_its_meaning_and_value);
  TEST(a_click_that_outlasts_its_step_chooses_nothing);
  TEST(with_animations_off_a_step_starts_paused);
  TEST(a_prediction_runs_to_the_deciding_tick);
  TEST(a_mark_is_placed_by_pointer_and_keys);
  TEST(hints_lead_to_a_solution_that_can_be_played);
  TEST(searching_by_symptom_lands_on_the_bug);
  TEST(a_broken_lesson_says_why_and_the_others_still_open);
  TEST(a_pupil_picks_a_name);
  TEST(keys_still_work_after_leaving_a_submenu);
  return g_test_run();
}
