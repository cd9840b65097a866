/* Exercises in the real window. */
#include "desk.h"
#include "lesson/game-samples.h"
#include "tutor/editing.h"

static Desk *desk_in(const char *id)
{
  g_autofree char *path = sample_step(id);
  Desk *desk = desk_open(path);
  WAIT_FOR(gtk_widget_is_ancestor(gtk_root_get_focus(GTK_ROOT(desk)),
                                  GTK_WIDGET(desk->step_page->code_pane)));
  return desk;
}

static void check_until(Desk *desk, const char *words)
{
  xdotool("key ctrl+Return");
  WAIT_FOR(desk_shows(desk, words));
}

static void a_gap_is_ready_to_be_typed_over(void)
{
  g_autoptr(Desk) desk = desk_in("roll");
  WAIT_FOR(desk_shows(desk, "Fill this gap"));
  xdotool("type 'x - 1'");
  check_until(desk, "✗ The ball should go right");
  xdotool("key BackSpace BackSpace BackSpace type '+ 1'");
  check_until(desk, "★ Your code passes!");
}

static void a_click_in_a_gap_selects_it(void)
{
  g_autoptr(Desk) desk = desk_in("roll");
  xdotool("key ctrl+Home");
  GtkTextView *view = desk_code_view(desk);
  GtkTextIter inside = find_in_code(view, "__;");
  GdkRectangle box;
  gtk_text_view_get_iter_location(view, &inside, &box);
  gtk_text_view_buffer_to_window_coords(view, GTK_TEXT_WINDOW_WIDGET, box.x, box.y, &box.x, &box.y);
  click_at(place_within(GTK_WIDGET(view), (Point){box.x + 2, box.y + 5}));
  xdotool("type 7");
  WAIT_FOR(strstr(desk->tutor->editing->drafts[0].text, "x = 7;"));
}

static void lines_are_moved_by_pointer_and_by_keyboard(void)
{
  g_autoptr(Desk) desk = desk_in("face");
  drag(place_on(desk_find(desk, GTK_TYPE_LIST_BOX_ROW, "colour(YELLOW);"), 0.5),
       place_on(desk_find(desk, GTK_TYPE_LIST_BOX_ROW, "colour(RED);"), 0.5));
  check_until(desk, "✗ The face covers the nose.");
  xdotool("key Down Down Down alt+Up alt+Up");
  check_until(desk, "★ Your code passes!");
}

static void a_verdicts_link_opens_its_step(void)
{
  g_autoptr(Desk) desk = desk_in("roll");
  xdotool("type x");
  check_until(desk, "as in Bouncing.");
  tab_to(desk, desk_find(desk, GTK_TYPE_LABEL, "✗ "));
  xdotool("key Return");
  WAIT_FOR(g_str_equal(desk->tutor->lesson->id, "bounce"));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  sample_write_game();
  TEST(a_gap_is_ready_to_be_typed_over);
  TEST(a_click_in_a_gap_selects_it);
  TEST(lines_are_moved_by_pointer_and_by_keyboard);
  TEST(a_verdicts_link_opens_its_step);
  return g_test_run();
}
