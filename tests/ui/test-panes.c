/* The panes as widgets: they can be made and dropped at any time, and some need only a play. */
#include "desk.h"
#include "play/clock.h"
#include "play/runs.h"
#include "tutor/steps.h"
#include "ui/code/code-editor.h"
#include "ui/code/feature-list.h"
#include "ui/code/listing.h"
#include "ui/stage/clock-bar.h"
#include "ui/stage/controls-hint.h"
#include "ui/tools/plots-pane.h"
#include "ui/tools/sliders-pane.h"
#include "ui/workshop/workshop-window.h"

static bool is_observed(Play *play)
{
  return g_signal_has_handler_pending(play, g_signal_lookup("changed", play_get_type()), 0, TRUE);
}

static void forget(void *living, GObject *widget)
{
  g_ptr_array_remove(living, widget);
}

/* Lists the widget and all that it holds, each until it is gone. */
static void follow_lives(GtkWidget *widget, GPtrArray *living)
{
  /* GTK keeps one tooltip for the whole display, and desk.c keeps GtkSourceView's gutters. */
  if (g_str_equal(gtk_widget_get_css_name(widget), "tooltip") || GTK_SOURCE_IS_GUTTER(widget))
    return;
  g_ptr_array_add(living, widget);
  g_object_weak_ref(G_OBJECT(widget), forget, living);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    follow_lives(child, living);
}

static void assert_all_freed(const GPtrArray *living)
{
  for (gint64 deadline = g_get_monotonic_time() + 10 * G_TIME_SPAN_SECOND; living->len > 0;)
    if (!desk_turn(deadline))
      g_error("%u widgets were not freed, such as a %s", living->len,
              G_OBJECT_TYPE_NAME(living->pdata[0]));
}

static void a_closed_window_frees_every_pane_and_leaves_no_observer(void)
{
  Desk *desk = desk_open("bounce/sticky");
  Tutor *tutor = desk->tutor;
  desk_click(desk, "Edit");
  WAIT_FOR(desk_shows(desk, "Check my fix"));
  window_show_page(desk, "lessons");
  WAIT_FOR(desk_shows(desk, " steps"));
  g_autoptr(GPtrArray) living = g_ptr_array_new();
  follow_lives(GTK_WIDGET(desk), living);
  g_assert_true(is_observed(tutor->play));

  window_close(desk);
  assert_all_freed(living);
  g_assert_false(is_observed(tutor->play));
  tutor_open(tutor, course_step("match/play"));
  tutor_free(tutor);
}

static void fail_if_called(GtkWidget *widget)
{
  g_error("a %s's errand ran, which should have gone with its window", G_OBJECT_TYPE_NAME(widget));
}

/* The tutor goes on to finish its jobs, and tells whoever still observes it. */
static void assert_closes_at_once(Desk *desk)
{
  Tutor *tutor = desk->tutor;
  window_close(desk);
  g_assert_false(is_observed(tutor->play));
  tutor_free(tutor);
}

static void a_pane_that_awaits_a_frame_goes_with_its_window(void)
{
  Desk *desk = desk_open("bounce/sticky");
  after_next_frame(GTK_WIDGET(desk->step_page), fail_if_called);
  desk_finish_frame(GTK_WIDGET(desk));
  assert_closes_at_once(desk);
}

static void a_closed_window_observes_nothing_though_something_holds_it(void)
{
  Desk *desk = desk_open("bounce/sticky");
  g_autoptr(GObject) held = g_object_ref(G_OBJECT(desk));
  window_make_workshop(desk);
  assert_closes_at_once(desk);
}

static Play *play_of(const char *step)
{
  Play *play = play_new();
  play_load(play, step_piece(course_step(step)), MODE_BUGGY);
  play_begin_run(play, NULL);
  play_pause(play);
  return play;
}

/* Shows the page in the window, in place of its own. */
static void visit(Desk *desk, GtkWidget *page)
{
  gtk_stack_add_named(desk->pages, page, "other");
  window_show_page(desk, "other");
  desk_settle();
}

static void another_page_can_be_made_of_panes_that_have_only_a_play(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  Play *play = play_of("bounce/repeats");
  StagePane *stage = REBOTE_STAGE_PANE(stage_pane_new(play));
  GtkWidget *page = ROW(
    6, widened(COLUMN(6, GTK_WIDGET(stage), controls_hint_new(play, stage), clock_bar_new(play))),
    beside_others(COLUMN(6, sliders_pane_new(play), plots_pane_new(play))),
    beside_others(feature_list_new(play)), listing_new(play));
  visit(desk, page);
  desk_click(desk, "One tick on");
  WAIT_FOR(play->clock.tick == 1);
  click_at(place_on(
    desk_find(desk, GTK_TYPE_SCALE,
              _(scene_quantity(play->scene, g_array_index(play->piece.sliders, Slider, 0).quantity)
                  ->label)),
    0.9));
  WAIT_FOR(play->steering.acted);
  gtk_widget_activate_action(desk_find(desk, GTK_TYPE_MENU_BUTTON, "Slow motion"), "clock.speed",
                             "d", 0.5);
  g_assert_cmpfloat(play->clock.speed, ==, 0.5);
  desk_click(desk, "Play");
  WAIT_FOR(play->clock.tick > 5);
  g_assert_cmpint(desk->tutor->play->clock.tick, ==, 0);

  g_autoptr(GPtrArray) living = g_ptr_array_new();
  follow_lives(page, living);
  /* GTK holds on to whatever the pointer was last over. */
  move_to((Point){2, 2});
  window_show_page(desk, "step");
  gtk_stack_remove(desk->pages, page);
  assert_all_freed(living);
  g_assert_false(is_observed(play));
  g_assert_finalize_object(play);
}

static void count_pause(int *pauses)
{
  ++*pauses;
}

static void the_editor_tells_what_is_typed_and_when_typing_stops(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  g_autoptr(Play) play = play_of("bounce/move");
  g_autoptr(CodeBuffer) buffer = code_buffer_new("");
  g_autoptr(GString) typed = g_string_new(NULL);
  int pauses = 0;
  CodeEditor *editor = REBOTE_CODE_EDITOR(code_editor_new(play));
  code_editor_show(editor, buffer);
  g_signal_connect_swapped(editor, "typed", G_CALLBACK(g_string_assign), typed);
  g_signal_connect_swapped(editor, "paused", G_CALLBACK(count_pause), &pauses);
  visit(desk, GTK_WIDGET(editor));

  code_editor_set_text(editor, "1");
  g_assert_cmpstr(typed->str, ==, "");
  gtk_widget_grab_focus(GTK_WIDGET(editor));
  xdotool("key End 2");
  WAIT_FOR(pauses == 1);
  g_assert_cmpstr(typed->str, ==, "12");
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(a_closed_window_frees_every_pane_and_leaves_no_observer);
  TEST(a_pane_that_awaits_a_frame_goes_with_its_window);
  TEST(a_closed_window_observes_nothing_though_something_holds_it);
  TEST(another_page_can_be_made_of_panes_that_have_only_a_play);
  TEST(the_editor_tells_what_is_typed_and_when_typing_stops);
  return g_test_run();
}
