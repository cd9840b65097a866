/* The aids to writing a game, worked by real keys and a real pointer. */
#include "desk.h"
#include "ui/code/code-editor.h"
#include "ui/editing-aids/grid-area.h"
#include "ui/editing-aids/reference-page.h"
#include "ui/workshop/workshop-window.h"

static const char game[] = "double size = 0.4;\n"
                           "Picture bird = {\n  \"....\",\n  \"....\",\n};\n"
                           "void draw(void)\n{\n  colour(RED);\n  sprite(bird, 100, 100);\n}\n";

static Desk *writing(void)
{
  Desk *desk = desk_open(NULL);
  g_autofree char *path = scratch_path("game.c");
  scratch_write("game.c", game);
  g_assert_true(window_open_game(desk, path));
  desk_settle();
  gtk_widget_grab_focus(GTK_WIDGET(desk_code_view(desk)));
  return desk;
}

static void assert_code_has(Desk *desk, const char *part)
{
  g_autofree char *code = desk_code(desk);
  assert_contains(code, part);
}

static void assert_one_undo_goes_back(Desk *desk)
{
  xdotool("key ctrl+z");
  g_autofree char *code = desk_code(desk);
  g_assert_cmpstr(code, ==, game);
}

/* So many pixels to the right of where this text starts, or of where its line ends. */
static Point place_in_code(Desk *desk, const char *text, bool from_line_end, int pixels)
{
  GtkTextView *view = desk_code_view(desk);
  GtkTextIter place = find_in_code(view, text);
  GdkRectangle box;
  if (from_line_end)
    gtk_text_iter_forward_to_line_end(&place);
  gtk_text_view_get_iter_location(view, &place, &box);
  gtk_text_view_buffer_to_window_coords(view, GTK_TEXT_WINDOW_WIDGET, box.x, box.y, &box.x, &box.y);
  return place_within(GTK_WIDGET(view), (Point){box.x + pixels, box.y + box.height / 2.0});
}

static void put_cursor_at(Desk *desk, const char *text)
{
  GtkTextIter place = find_in_code(desk_code_view(desk), text);
  gtk_text_buffer_place_cursor(gtk_text_iter_get_buffer(&place), &place);
}

static void a_name_is_completed_only_when_chosen(void)
{
  g_autoptr(Desk) desk = writing();
  put_cursor_at(desk, "\n  sprite");
  xdotool("key Return type rect");
  WAIT_FOR(desk_shows(desk, "rectangle(x, y, width, height)"));
  xdotool("key Return type rect");
  assert_code_has(desk, "  rect\n    rect\n");
  WAIT_FOR(desk_shows(desk, "rectangle(x, y, width, height)"));
  xdotool("key Down Return type '1, '");
  assert_code_has(desk, "rectangle(1, \n");
  g_assert_true(desk_shows(desk, "rectangle(x, y, width, height)\nA filled box"));
}

static void typed_lines_indent_themselves(void)
{
  g_autoptr(Desk) desk = writing();
  xdotool(
    "key ctrl+End type 'void tick(void)\r{\rif (true)\rsize++;\rwhile (false) {\rsize--;\r}\r}'");
  assert_code_has(desk, "\n{\n  if (true)\n    size++;\n  while (false) {\n    size--;\n  }\n}");
}

static void commenting_tidying_and_replacing_are_each_one_step(void)
{
  g_autoptr(Desk) desk = writing();
  xdotool("key ctrl+a ctrl+slash");
  assert_code_has(desk, "// {\n//   colour");
  assert_one_undo_goes_back(desk);

  put_cursor_at(desk, "colour");
  xdotool("key space ctrl+i");
  assert_code_has(desk, "\n  colour");
  xdotool("key ctrl+z");
  assert_code_has(desk, "\n   colour");
  assert_one_undo_goes_back(desk);

  xdotool("key ctrl+f type bird");
  WAIT_FOR(desk_shows(desk, "2/2"));
  gtk_editable_set_text(GTK_EDITABLE(desk_find(desk, GTK_TYPE_ENTRY, "Replace with")), "birdie");
  desk_click(desk, "All of them");
  assert_code_has(desk, "Picture birdie =");
  assert_code_has(desk, "sprite(birdie,");
  xdotool("key Escape");
  assert_one_undo_goes_back(desk);
}

static void a_number_is_dragged_but_a_plain_drag_selects(void)
{
  g_autoptr(Desk) desk = writing();
  Point on_it = place_in_code(desk, "0.4", false, 3);
  drag(on_it, (Point){on_it.x + 41, on_it.y});
  g_assert_true(gtk_text_buffer_get_has_selection(gtk_text_view_get_buffer(desk_code_view(desk))));
  xdotool("keydown ctrl");
  drag(on_it, (Point){on_it.x + 41, on_it.y});
  xdotool("keyup ctrl");
  assert_code_has(desk, "size = 1.4;");
  assert_one_undo_goes_back(desk);

  put_cursor_at(desk, "0.4");
  xdotool("key alt+Up alt+Up alt+Down");
  assert_code_has(desk, "size = 0.5;");
  Point handle = place_in_code(desk, "0.5", true, 20);
  drag(handle, (Point){handle.x - 41, handle.y});
  assert_code_has(desk, "size = -0.5;");
  xdotool("key ctrl+z");
  assert_code_has(desk, "size = 0.5;");
}

static void a_colour_is_picked_or_mixed(void)
{
  g_autoptr(Desk) desk = writing();
  click_at(place_in_code(desk, "RED", true, 12));
  WAIT_FOR(desk_shows(desk, "SKY (sky blue)"));
  gtk_range_set_value(GTK_RANGE(desk_find_exactly(desk, GTK_TYPE_SCALE, "blue")), 200);
  assert_code_has(desk, "colour(rgb(229, 56, 200));");
  desk_settle();
  click_at(place_within(desk_find(desk, GTK_TYPE_BUTTON, "SKY (sky blue)"), (Point){9, 9}));
  assert_code_has(desk, "colour(SKY);");
  assert_one_undo_goes_back(desk);
}

static void a_picture_is_painted_a_stroke_at_a_time(void)
{
  g_autoptr(Desk) desk = writing();
  click_at(place_in_code(desk, "Picture", true, 20));
  WAIT_FOR(desk_shows(desk, "Done"));
  desk_settle();
  GtkWidget *area = desk_find(desk, grid_area_get_type(), NULL);
  drag(place_within(area, (Point){9, 9}), place_within(area, (Point){80, 9}));
  assert_code_has(desk, "\"RRR.\",\n  \"....\"");
  xdotool("key Down y Left space");
  assert_code_has(desk, "\"RRR.\",\n  \".YY.\"");
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(desk_find(desk, GTK_TYPE_SPIN_BUTTON, "Rows down")), 3);
  assert_code_has(desk, "\".YY.\",\n  \"....\",\n};");
  xdotool("key ctrl+z ctrl+z ctrl+z Escape");
  assert_code_has(desk, "\"RRR.\",\n  \"....\",\n};");
  assert_one_undo_goes_back(desk);
}

static void a_mechanic_is_added_in_one_step_and_leads_to_its_lesson(void)
{
  g_autoptr(Desk) desk = writing();
  desk_click(desk, "Add…");
  click_at(place_within(desk_find(desk, GTK_TYPE_BUTTON, "A jump"), (Point){9, 9}));
  assert_code_has(desk, "vy = -jump_speed;");
  WAIT_FOR(desk_find(desk, GTK_TYPE_SCALE, "jump_speed"));
  assert_one_undo_goes_back(desk);
  desk_click(desk, "Add…");
  click_at(place_within(desk_find(desk, GTK_TYPE_BUTTON, "Its lesson"), (Point){9, 9}));
  WAIT_FOR(desk->tutor->step);
  g_assert_cmpstr(desk->tutor->step->id, ==, "hold");
}

static void help_opens_at_the_cursor_and_its_examples_can_be_added(void)
{
  g_autoptr(Desk) desk = writing();
  put_cursor_at(desk, "sprite");
  xdotool("key F1");
  WAIT_FOR(desk_shows(desk, "sprite(robot, 200, 120);"));
  xdotool("type 'ring\r'");
  WAIT_FOR(desk_shows(desk, "ring(320, 200, 80);"));
  g_assert_false(desk_shows(desk, "A straight line"));
  desk_settle();
  desk_click(desk, "Add to my game");
  assert_code_has(desk, "  ring(320, 200, 80);\n}");
  assert_one_undo_goes_back(desk);
}

static void help_can_have_a_window_that_goes_with_the_editor(void)
{
  g_autoptr(Desk) desk = writing();
  GListModel *windows = gtk_window_get_toplevels();
  guint before = g_list_model_get_n_items(windows);
  reference_window_show(REBOTE_CODE_EDITOR(desk_find(desk, code_editor_get_type(), NULL)), "tone");
  desk_work_for(G_TIME_SPAN_SECOND / 4);
  g_assert_cmpuint(g_list_model_get_n_items(windows), ==, before + 1);
  window_show_page(desk, "lessons");
  WAIT_FOR(g_list_model_get_n_items(windows) == before);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(a_name_is_completed_only_when_chosen);
  TEST(typed_lines_indent_themselves);
  TEST(commenting_tidying_and_replacing_are_each_one_step);
  TEST(a_number_is_dragged_but_a_plain_drag_selects);
  TEST(a_colour_is_picked_or_mixed);
  TEST(a_picture_is_painted_a_stroke_at_a_time);
  TEST(a_mechanic_is_added_in_one_step_and_leads_to_its_lesson);
  TEST(help_opens_at_the_cursor_and_its_examples_can_be_added);
  TEST(help_can_have_a_window_that_goes_with_the_editor);
  return g_test_run();
}
