/* The dividers between a step's panes. */
#include "desk.h"
#include "tutor/steps.h"

static graphene_rect_t bounds_of(GtkWidget *pane)
{
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(pane, gtk_widget_get_parent(pane), &bounds));
  return bounds;
}

static int width_of(GtkWidget *pane)
{
  return gtk_widget_get_width(pane);
}

static void drag_by(Point from, double across, double down)
{
  drag(from, (Point){from.x + across, from.y + down});
}

static Point past_the_text(const StepPage *page)
{
  return place_within(page->text, (Point){width_of(page->text) + 3, 200});
}

static void each_divider_follows_the_pointer(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/move");
  const StepPage *page = desk->step_page;
  int text = width_of(page->text);
  int tools = width_of(page->tools_pane);
  int code = gtk_widget_get_height(page->code);
  drag_by(past_the_text(page), 50, 0);
  WAIT_FOR(width_of(page->text) == text + 50);
  drag_by(place_within(page->tools_pane, (Point){3, 200}), -40, 0);
  WAIT_FOR(width_of(page->tools_pane) == tools + 40);
  drag_by(place_within(page->code, (Point){200, -3}), 0, -30);
  WAIT_FOR(gtk_widget_get_height(page->code) == code + 30);

  xdotool("key ctrl+3 ctrl+e");
  WAIT_FOR(page->arrangement == CODE_BESIDE_STAGE && bounds_of(page->code).origin.y < 20);
  g_assert_cmpint(width_of(page->text), ==, text + 50);
  code = width_of(page->code);
  drag_by(place_within(page->code, (Point){-5, 200}), 35, 0);
  WAIT_FOR(width_of(page->code) == code - 35);
}

static void assert_apart_and_inside(const StepPage *page)
{
  GtkWidget *panes[] = {page->text, gtk_widget_get_next_sibling(page->text), page->code,
                        page->tools_pane};
  graphene_rect_t whole = bounds_of(GTK_WIDGET(page->layout));
  for (size_t i = 0; i < G_N_ELEMENTS(panes); i++) {
    graphene_rect_t own = bounds_of(panes[i]);
    int least = 0;
    gtk_widget_measure(panes[i], GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    g_assert_cmpint(width_of(panes[i]), >=, least);
    g_assert_true(graphene_rect_contains_rect(&whole, &own));
    for (size_t other = 0; other < i; other++) {
      graphene_rect_t others = bounds_of(panes[other]);
      g_assert_false(graphene_rect_intersection(&own, &others, NULL));
    }
  }
}

static void no_drag_pushes_a_pane_out_or_over_another(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/move");
  const StepPage *page = desk->step_page;
  int text = width_of(page->text);
  drag(past_the_text(page), (Point){1270, 300});
  WAIT_FOR(width_of(page->text) > text);
  assert_apart_and_inside(page);
  drag(past_the_text(page), (Point){0, 300});
  WAIT_FOR(width_of(page->text) < text);
  assert_apart_and_inside(page);
  for (int to = 0; to <= 790; to += 790) {
    int code = gtk_widget_get_height(page->code);
    drag(place_within(page->code, (Point){200, -3}), (Point){500, to});
    WAIT_FOR(gtk_widget_get_height(page->code) != code);
    assert_apart_and_inside(page);
  }
}

static void f8_picks_each_in_turn_and_enter_gives_the_keys_back(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/move");
  const StepPage *page = desk->step_page;
  int stage = gtk_widget_get_height(page->stage);
  int tools = width_of(page->tools_pane);
  int text = width_of(page->text);
  xdotool("key F8 Down");
  WAIT_FOR(gtk_widget_get_height(page->stage) == stage + 10);
  xdotool("key F8 Left");
  WAIT_FOR(width_of(page->tools_pane) == tools + 10);
  xdotool("key --delay 0 F8 Right Right Right");
  WAIT_FOR(width_of(page->text) == text + 30);
  xdotool("key Return");
  WAIT_FOR(gtk_widget_is_focus(page->stage));
  g_assert_cmpint(desk->tutor->play->clock.tick, ==, 0);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(each_divider_follows_the_pointer);
  TEST(no_drag_pushes_a_pane_out_or_over_another);
  TEST(f8_picks_each_in_turn_and_enter_gives_the_keys_back);
  return g_test_run();
}
