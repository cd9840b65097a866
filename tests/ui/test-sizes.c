/* Small screens and large text. */
#include "desk.h"
#include "play/job.h"
#include "play/runs.h"
#include "tutor/notices.h"
#include "tutor/steps.h"

static void assert_fits(Desk *desk, int screen_width, int screen_height)
{
  int width = 0;
  int height = 0;
  gtk_widget_measure(GTK_WIDGET(desk), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure(GTK_WIDGET(desk), GTK_ORIENTATION_VERTICAL, MAX(width, screen_width), &height,
                     NULL, NULL, NULL);
  if (width > screen_width || height > screen_height)
    g_error("%s/%s needs %d×%d", desk->tutor->lesson->id, desk->tutor->step->id, width, height);
}

static void assert_every_step_fits(Desk *desk, int screen_width, int screen_height)
{
  for (const Step *step = desk->tutor->step; step; step = tutor_neighbour(desk->tutor, 1)) {
    tutor_open(desk->tutor, step);
    play_set_mode(desk->tutor->play, MODE_BOTH);
    tutor_set_language(desk->tutor, LANGUAGE_ENGLISH);
    desk_wait_for_sliders(desk);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
      tutor_set_language(desk->tutor, language);
      assert_fits(desk, screen_width, screen_height);
    }
  }
}

static void every_step_fits_a_small_screen_in_both_languages(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  assert_every_step_fits(desk, 1024, 600);
}

static void every_step_fits_with_text_twice_as_large(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  g_autofree char *usual = NULL;
  g_object_get(gtk_settings_get_default(), "gtk-font-name", &usual, NULL);
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 22", NULL);
  WAIT_FOR(desk->step_page->arrangement == TWO_COLUMNS);
  assert_every_step_fits(desk, 1280, 720);
  g_object_set(gtk_settings_get_default(), "gtk-font-name", usual, NULL);
}

static void following_a_failed_check_fits_a_small_screen(void)
{
  g_autoptr(Desk) desk = desk_open("snake/collapse");
  desk_resize(desk, 1024, 600);
  xdotool("key ctrl+3 ctrl+e ctrl+Return");
  WAIT_FOR(desk_shows(desk, "Next line"));
  play_wait(desk->tutor->play); /* for the search for what went wrong, which picks the line */
  xdotool("key F6 F6");
  WAIT_FOR(desk_shows(desk, "Loop turn"));
  tutor_set_language(desk->tutor, LANGUAGE_SPANISH);
  assert_fits(desk, 1024, 600);
}

static double left_of_slider(Desk *desk)
{
  return place_on(desk_find(desk, GTK_TYPE_SCALE, "Horizontal speed, vx"), 0).x;
}

static void the_sliders_go_under_the_text_in_a_narrow_window_and_come_back(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/repeats");
  gtk_window_set_default_size(GTK_WINDOW(desk), 900, 700);
  WAIT_FOR(left_of_slider(desk) < 100);
  tab_to(desk, desk_find(desk, GTK_TYPE_SCALE, "Horizontal speed, vx"));
  xdotool("key Right");
  g_assert_cmpfloat(desk_value(desk, "ball.vx"), >, 8);

  gtk_window_set_default_size(GTK_WINDOW(desk), 1100, 700);
  WAIT_FOR(left_of_slider(desk) > 800);
}

static void the_timeline_is_long_enough_to_drag_beside_the_code_on_a_small_screen(void)
{
  g_autoptr(Desk) desk = desk_open("first-lines/colour");
  desk_resize(desk, 1024, 600);
  WAIT_FOR(desk->step_page->usual_width < 1100);
  desk_settle();
  g_assert_cmpint(desk->step_page->arrangement, ==, CODE_BESIDE_STAGE);
  g_assert_cmpint(gtk_widget_get_width(desk_find(desk, GTK_TYPE_SCALE, "Timeline")), >, 200);
}

static bool is_above_the_fold(Desk *desk, const char *text)
{
  GtkWidget *widget = desk_find(desk, GTK_TYPE_WIDGET, text);
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  return place_on(widget, 0).y <
         place_within(viewport, (Point){0, gtk_widget_get_height(viewport)}).y;
}

static void an_answer_and_each_hint_are_scrolled_to(void)
{
  g_autoptr(Desk) desk = desk_open("angles/direction");
  gtk_window_set_default_size(GTK_WINDOW(desk), 1024, 600);
  WAIT_FOR(gtk_widget_get_height(GTK_WIDGET(desk)) <= 600);
  tab_to(desk, desk_find(desk, GTK_TYPE_BUTTON, "Both positive"));
  xdotool("key Return");
  WAIT_FOR(desk_shows(desk, "✗ Not quite"));
  WAIT_FOR(is_above_the_fold(desk, "The answer:"));
  tab_to(desk, desk_find(desk, GTK_TYPE_BUTTON, "Hint 1 of 3"));
  xdotool("key Return");
  WAIT_FOR(desk_shows(desk, "Hint 2 of 3") && is_above_the_fold(desk, "Hint 2 of 3"));
}

static void a_question_below_the_fold_is_pointed_to(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/sticky");
  desk_resize(desk, 1024, 500);
  GtkWidget *next = desk_find(desk, GTK_TYPE_BUTTON, "Next ›");
  GtkWidget *answer =
    desk_find_exactly(desk, GTK_TYPE_BUTTON, step_choice_passage(desk->tutor->step, 1)->title);
  g_assert_false(is_in_view(answer) || gtk_widget_has_css_class(next, "suggested-action"));
  desk_click(desk, "↓ Predict");
  WAIT_FOR(is_in_view(answer) && !desk_shows(desk, "↓ Predict"));
  click_at(place_on(answer, 0.5));
  g_assert_true(gtk_widget_has_css_class(next, "suggested-action"));
}

static void the_dots_stay_in_view_unless_the_window_is_short(void)
{
  g_autoptr(Desk) desk = desk_open("asteroids/aim");
  GtkWidget *dots = desk_find(desk, GTK_TYPE_FLOW_BOX, NULL);
  desk_resize(desk, 1024, 600);
  xdotool("key Next Next");
  WAIT_FOR(gtk_widget_get_ancestor(dots, GTK_TYPE_VIEWPORT) && !is_in_view(dots));
  desk_resize(desk, 1024, 760);
  WAIT_FOR(!gtk_widget_get_ancestor(dots, GTK_TYPE_VIEWPORT) && is_in_view(dots));
}

static void a_notice_takes_the_lines_that_it_needs_and_gives_them_back(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/move");
  desk_resize(desk, 1024, 600);
  g_autoptr(GString) words = g_string_new(NULL);
  for (int i = 0; i < 40; i++)
    g_string_append(words, "The disk is full. ");
  tutor_notify(desk->tutor, words->str);
  tutor_notify(desk->tutor, "There is room again.");
  WAIT_FOR(desk_shows(desk, "The disk is full."));
  GtkWidget *label = desk_find(desk, GTK_TYPE_LABEL, "The disk is full.");
  WAIT_FOR(gtk_widget_get_height(label) > 60 &&
           is_in_view_at(label, (Point){1, gtk_widget_get_height(label) - 1}));
  desk_click(desk, "OK");
  WAIT_FOR(desk_shows(desk, "There is room again.") && gtk_widget_get_height(label) < 60);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(the_sliders_go_under_the_text_in_a_narrow_window_and_come_back);
  TEST(the_timeline_is_long_enough_to_drag_beside_the_code_on_a_small_screen);
  TEST(an_answer_and_each_hint_are_scrolled_to);
  TEST(a_question_below_the_fold_is_pointed_to);
  TEST(the_dots_stay_in_view_unless_the_window_is_short);
  TEST(a_notice_takes_the_lines_that_it_needs_and_gives_them_back);
  TEST(following_a_failed_check_fits_a_small_screen);
  TEST(every_step_fits_a_small_screen_in_both_languages);
  TEST(every_step_fits_with_text_twice_as_large);
  return g_test_run();
}
