/* The step's page on a school laptop, and on a smaller screen. */
#include "desk.h"
#include "play/runs.h"
#include "play/words/diff.h"
#include "tutor/editing.h"
#include "tutor/steps.h"
#include "ui/code/code-buffer.h"

enum {
  /* Only opponent/tuned.c is longer. */
  LINES_IN_A_COLUMN = 34,
};

static Desk *on_laptop(const char *step)
{
  Desk *desk = desk_open(step);
  desk_resize(desk, 1366, 768);
  desk->tutor->starts_playing = false;
  return desk;
}

static bool line_is_in_view(GtkTextView *view, int line)
{
  GtkTextIter place;
  GdkRectangle seen;
  int top = 0;
  int height = 0;
  gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(view), &place, line);
  gtk_text_view_get_line_yrange(view, &place, &top, &height);
  gtk_text_view_get_visible_rect(view, &seen);
  return top >= seen.y - 1 && top + height <= seen.y + seen.height + 1;
}

static bool whole_rule_is_in_view(Desk *desk)
{
  GtkTextView *view = desk_code_view(desk);
  int lines = gtk_text_buffer_get_line_count(gtk_text_view_get_buffer(view));
  return line_is_in_view(view, 0) && line_is_in_view(view, MIN(lines - 2, LINES_IN_A_COLUMN - 1));
}

static int first_buggy_line(const Bug *bug)
{
  g_autoptr(GArray) diff = diff_lines(without_include(bug->rules[VERSION_BUGGY]->code->source),
                                      without_include(bug->rules[VERSION_FIXED]->code->source));
  int line = 0;
  while (g_array_index(diff, DiffLine, line).fate == LINE_KEPT)
    line++;
  return line;
}

static void assert_holds_its_children(GtkWidget *holder, const Step *step)
{
  for (GtkWidget *child = gtk_widget_get_first_child(holder); child;
       child = gtk_widget_get_next_sibling(child)) {
    graphene_rect_t bounds;
    if (!gtk_widget_get_mapped(child) || !gtk_widget_compute_bounds(child, holder, &bounds))
      continue;
    if (bounds.origin.y + bounds.size.height > (float)gtk_widget_get_height(holder) + 1)
      g_error("%s/%s: a %s hangs out", step->lesson->id, step->id, G_OBJECT_TYPE_NAME(child));
    assert_holds_its_children(child, step);
  }
}

static void every_step_opens_with_its_rule_in_view_and_its_answers_in_their_card(void)
{
  g_autoptr(Desk) desk = on_laptop("bounce/loop");
  for (const Step *step = desk->tutor->step; step; step = tutor_neighbour(desk->tutor, 1)) {
    tutor_open(desk->tutor, step);
    desk_settle();
    g_test_message("%s/%s", step->lesson->id, step->id);
    if (step->taught >= 0 && !step->free_play && desk->tutor->play->secret_feature < 0)
      WAIT_FOR(whole_rule_is_in_view(desk));
    GtkWidget *card = desk_find(desk, g_type_from_name("QuestionCard"), NULL);
    if (card)
      assert_holds_its_children(card, step);
    /* This skips the question, so that the next one's answers are put in a hidden box. */
    play_seek(desk->tutor->play, 1);
    desk_settle();
  }
}

static void on_a_small_screen_a_bug_opens_at_its_lines(void)
{
  g_autoptr(Desk) desk = on_laptop("bounce/loop");
  desk_resize(desk, 1024, 600);
  tutor_set_language(desk->tutor, LANGUAGE_SPANISH);
  for (const Step *step = desk->tutor->step; step; step = tutor_neighbour(desk->tutor, 1)) {
    tutor_open(desk->tutor, step);
    if (!step->bug)
      continue;
    desk_settle();
    g_test_message("%s/%s", step->lesson->id, step->id);
    WAIT_FOR(line_is_in_view(desk_code_view(desk), first_buggy_line(step->bug)));
  }
}

static int lines_of_room(Desk *desk)
{
  GtkTextView *view = desk_code_view(desk);
  GtkTextIter start = find_in_code(view, "{");
  int height = 0;
  gtk_text_view_get_line_yrange(view, &start, NULL, &height);
  return gtk_widget_get_height(GTK_WIDGET(view)) / height;
}

static void editing_has_22_lines_beside_the_stage_and_gives_the_room_back(void)
{
  g_autoptr(Desk) desk = on_laptop("bounce/sticky");
  GtkWidget *stage = desk->step_page->stage;
  int width = gtk_widget_get_width(stage);
  int height = gtk_widget_get_height(stage);
  desk_click(desk, "Edit");
  for (Mode mode = MODE_BUGGY; mode <= MODE_BOTH; mode += MODE_BOTH) {
    play_set_mode(desk->tutor->play, mode);
    desk_settle();
    GtkWidget *picture = desk_find(desk, GTK_TYPE_WIDGET, "Picture");
    g_assert_cmpint(lines_of_room(desk), >=, 22);
    g_assert_cmpint(gtk_widget_get_width(picture), >=, 480);
    g_assert_cmpint(gtk_widget_get_height(picture), >=, mode == MODE_BOTH ? 240 : 320);
  }
  play_set_mode(desk->tutor->play, MODE_BUGGY);
  click_at(place_on(desk_find_exactly(desk, GTK_TYPE_LABEL, "Close"), 0.5));
  WAIT_FOR(gtk_widget_get_width(stage) == width && gtk_widget_get_height(stage) == height);
}

static void the_include_is_hidden_but_saved_and_counted(void)
{
  g_autoptr(Desk) desk = on_laptop("bounce/sticky");
  xdotool("key ctrl+e type /**/");
  g_autofree char *shown = desk_code(desk);
  g_autofree char *saved = editing_saved_code(desk->tutor, desk->tutor->step->taught);
  g_assert_true(g_str_has_prefix(shown, "/**/void walls"));
  g_assert_true(g_str_has_prefix(saved, "#include \"../../court.h\"\n\n/**/void walls"));
  GtkTextIter heading = find_in_code(desk_code_view(desk), "void");
  g_assert_cmpint(code_buffer_line_of(&heading), ==, 3);
}

static void a_step_with_no_tools_gives_their_room_to_the_stage(void)
{
  g_autoptr(Desk) desk = on_laptop("opponent/guess");
  g_assert_cmpuint(desk->tutor->step->sliders->len + desk->tutor->step->plots->len, ==, 0);
  g_assert_cmpint(gtk_widget_get_width(desk->step_page->stage), >, 950);
}

static void the_stage_fills_the_window_and_is_still_played(void)
{
  g_autoptr(Desk) desk = on_laptop("platformer/play");
  GtkWidget *stage = desk->step_page->stage;
  int height = gtk_widget_get_height(stage);
  desk_click(desk, "Fill the window with the stage");
  WAIT_FOR(gtk_widget_get_width(stage) > 1300 && gtk_widget_get_height(stage) > 600);
  xdotool("key Right");
  g_assert_true(desk->tutor->play->steering.wants_control);
  xdotool("key Escape");
  WAIT_FOR(gtk_widget_get_height(stage) == height);

  xdotool("key F9");
  WAIT_FOR(!desk_shows(desk, "Back"));
  xdotool("key alt+Left");
  WAIT_FOR(desk_shows(desk, "Back"));
}

static bool helper_shows(Desk *desk, const char *text)
{
  GtkWidget *view = desk_find(desk, GTK_SOURCE_TYPE_VIEW, "The helper's code");
  g_autofree char *code =
    view ? code_buffer_text(REBOTE_CODE_BUFFER(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view))))
         : NULL;
  return code && g_str_has_prefix(code, text);
}

static void a_helper_opens_with_a_click(void)
{
  g_autoptr(Desk) desk = on_laptop("opponent/chase");
  GtkTextView *view = desk_code_view(desk);
  GtkTextIter name = find_in_code(view, "glide");
  GdkRectangle letter;
  gtk_text_view_get_iter_location(view, &name, &letter);
  gtk_text_view_buffer_to_window_coords(view, GTK_TEXT_WINDOW_WIDGET, letter.x, letter.y, &letter.x,
                                        &letter.y);
  click_at(place_within(GTK_WIDGET(view), (Point){letter.x + 10, letter.y + 6}));
  WAIT_FOR(helper_shows(desk, "void glide(Court *game"));
  g_assert_true(desk_shows(desk, "eases the right paddle"));
  desk_click(desk, "Close the helper's code");
  g_assert_false(desk_shows(desk, "eases the right paddle"));
}

static void put_cursor_on(GtkTextView *view, const char *text)
{
  GtkTextIter place = find_in_code(view, text);
  gtk_text_buffer_place_cursor(gtk_text_view_get_buffer(view), &place);
}

static void a_helper_and_the_one_that_it_calls_open_by_keyboard(void)
{
  g_autoptr(Desk) desk = on_laptop("platformer/snag");
  xdotool("key ctrl+e");
  GtkTextView *editor = desk_code_view(desk);
  put_cursor_on(editor, "way_out(");
  xdotool("key F12");
  WAIT_FOR(helper_shows(desk, "Point way_out("));
  put_cursor_on(GTK_TEXT_VIEW(gtk_root_get_focus(GTK_ROOT(desk))), "way_out_from");
  xdotool("key F12");
  WAIT_FOR(helper_shows(desk, "Point way_out_from("));
  xdotool("key Escape");
  g_assert_false(helper_shows(desk, ""));
  g_assert_true(gtk_widget_has_focus(GTK_WIDGET(editor)));
}

static void inline_code_has_a_background(void)
{
  g_autoptr(Desk) desk = on_laptop("bounce/move");
  tutor_set_language(desk->tutor, LANGUAGE_SPANISH);
  GtkLabel *label = GTK_LABEL(desk_find(desk, GTK_TYPE_LABEL, "suma vx a x, y también vy a y"));
  g_autoptr(GString) tinted = g_string_new(NULL);
  GSList *attributes =
    pango_attr_list_get_attributes(pango_layout_get_attributes(gtk_label_get_layout(label)));
  for (GSList *each = attributes; each; each = each->next) {
    const PangoAttribute *attribute = each->data;
    if (attribute->klass->type == PANGO_ATTR_BACKGROUND)
      g_string_append_printf(tinted, "%.*s ", (int)(attribute->end_index - attribute->start_index),
                             gtk_label_get_text(label) + attribute->start_index);
  }
  g_slist_free_full(attributes, (GDestroyNotify)pango_attribute_destroy);
  g_assert_true(g_str_has_prefix(tinted->str, "vx x vy y "));
}

static void a_step_that_is_named_or_reopened_starts_as_from_the_browser(void)
{
  g_autoptr(Desk) desk = desk_open(NULL);
  Tutor *tutor = desk->tutor;
  tutor_begin(tutor, &(Opening){.step = course_step("bounce/sticky")});
  g_assert_false(tutor->play->clock.playing);
  tutor_begin(tutor, &(Opening){.step = course_step("bounce/loop")});
  g_assert_true(tutor->play->clock.playing);
  play_pause(tutor->play);
  tutor_begin(tutor, &(Opening){0});
  g_assert_true(tutor->play->clock.playing);
  tutor->starts_playing = false;
  tutor_begin(tutor, &(Opening){0});
  g_assert_false(tutor->play->clock.playing);
}

static void progress_is_reset_from_the_menu_while_editing(void)
{
  g_autoptr(Desk) desk = on_laptop("bounce/sticky");
  xdotool("key ctrl+e type x");
  xdotool("key F10");
  desk_click(desk, "My Progress");
  desk_work_for(G_TIME_SPAN_SECOND / 2);
  desk_click(desk, "Reset Progress");
  WAIT_FOR(desk_shows(desk, "Progress has been reset"));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(editing_has_22_lines_beside_the_stage_and_gives_the_room_back);
  TEST(the_include_is_hidden_but_saved_and_counted);
  TEST(a_step_with_no_tools_gives_their_room_to_the_stage);
  TEST(the_stage_fills_the_window_and_is_still_played);
  TEST(a_helper_opens_with_a_click);
  TEST(a_helper_and_the_one_that_it_calls_open_by_keyboard);
  TEST(inline_code_has_a_background);
  TEST(a_step_that_is_named_or_reopened_starts_as_from_the_browser);
  TEST(progress_is_reset_from_the_menu_while_editing);
  TEST(every_step_opens_with_its_rule_in_view_and_its_answers_in_their_card);
  TEST(on_a_small_screen_a_bug_opens_at_its_lines);
  return g_test_run();
}
