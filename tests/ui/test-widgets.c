/* The small widgets that keep the window quick. */
#include "desk.h"
#include "tutor/pupils.h"
#include "ui/code/code-buffer.h"

/* As it was last drawn. Whatever is left to be drawn in pieces slows every frame of the game. */
static bool shows_words_apart(GtkWidget *bin)
{
  desk_finish_frame(bin);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gtk_widget_snapshot_child(gtk_widget_get_parent(bin), bin, snapshot);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  g_autoptr(GBytes) bytes = gsk_render_node_serialize(node);
  gsize size = 0;
  const char *description = g_bytes_get_data(bytes, &size);
  return g_strstr_len(description, (gssize)size, "glyphs:") != NULL;
}

static void a_steady_widget_becomes_one_drawing_again_after_a_change_of_step(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.next", NULL);
  WAIT_FOR(!shows_words_apart(desk->header));
}

static void assert_measures_as_a_label(const char *text)
{
  g_autoptr(GtkWidget) ours = g_object_ref_sink(paragraph(""));
  g_autoptr(GtkWidget) plain = g_object_ref_sink(paragraph(""));
  gtk_widget_set_layout_manager(plain, NULL);
  label_set(ours, "%s", text);
  label_set(plain, "%s", text);
  for (int width = 100; width <= 400; width += 50) {
    int heights[2];
    gtk_widget_measure(ours, GTK_ORIENTATION_VERTICAL, width, &heights[0], NULL, NULL, NULL);
    gtk_widget_measure(plain, GTK_ORIENTATION_VERTICAL, width, &heights[1], NULL, NULL, NULL);
    g_assert_cmpint(heights[0], ==, heights[1]);
  }
  int least[2];
  int natural[2];
  gtk_widget_measure(ours, GTK_ORIENTATION_HORIZONTAL, -1, &least[0], &natural[0], NULL, NULL);
  gtk_widget_measure(plain, GTK_ORIENTATION_HORIZONTAL, -1, &least[1], &natural[1], NULL, NULL);
  g_assert_cmpint(least[0], ==, least[1]);
  g_assert_cmpint(natural[0], >=, natural[1]);
  g_assert_cmpint(natural[0], <=, 2 * (gint64)least[0]);
}

static void a_paragraph_has_room_for_all_its_text(void)
{
  desk_application();
  assert_measures_as_a_label("");
  assert_measures_as_a_label("Goal");
  assert_measures_as_a_label("Ángulo de salida");
  assert_measures_as_a_label("The ball moves a little in each tick.\nThe wall is tested after.");
}

static void the_list_of_pupils_is_as_tall_as_their_names(void)
{
  g_autoptr(Desk) desk = desk_open(NULL);
  static const char *const names[] = {"Ana", "Bea", "Carlos", "Dani", "Eva"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    tutor_set_profile(desk->tutor, names[i]);
  desk_click(desk, "Eva");
  WAIT_FOR(desk_find(desk, GTK_TYPE_BUTTON, "No name"));
  WAIT_FOR(is_in_view(desk_find(desk, GTK_TYPE_BUTTON, "No name")));
}

static void the_page_of_shortcuts_fills_to_its_last_row(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  window_show_page(desk, "shortcuts");
  WAIT_FOR(desk_find_exactly(desk, GTK_TYPE_LABEL, "Quit"));
  g_assert_true(desk_shows(desk, "Next step"));
}

/* With a ^ under each letter at which the line may not break. */
static void assert_unbroken(CodeBuffer *code, const char *wanted)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(code);
  GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "unbroken");
  g_autoptr(GString) marks = g_string_new(NULL);
  GtkTextIter at;
  gtk_text_buffer_get_start_iter(buffer, &at);
  for (; !gtk_text_iter_is_end(&at); gtk_text_iter_forward_char(&at))
    g_string_append_c(marks, gtk_text_iter_has_tag(&at, tag) ? '^' : ' ');
  g_assert_cmpstr(marks->str, ==, wanted);
}

static void an_arrow_is_never_split_between_lines(void)
{
  desk_application();
  g_autoptr(CodeBuffer) code = code_buffer_new(">ñ→a->b > -c->d-");
  assert_unbroken(code, "    ^^      ^^  ");
  GtkTextIter end;
  gtk_text_buffer_get_end_iter(GTK_TEXT_BUFFER(code), &end);
  gtk_text_buffer_insert(GTK_TEXT_BUFFER(code), &end, ">e->f", 2);
  assert_unbroken(code, "    ^^      ^^ ^^ ");
}

static void a_long_text_gets_its_colours_and_its_arrows_a_moment_later(void)
{
  desk_application();
  g_autofree char *padding = g_strnfill(20000, '\n');
  g_autofree char *text = g_strconcat("#include \"../../state.h\"\né a->b", padding, "c->d", NULL);
  g_autoptr(CodeBuffer) code = code_buffer_new(text);
  code_buffer_highlight(code);
  WAIT_FOR(gtk_source_buffer_get_language(GTK_SOURCE_BUFFER(code)));
  g_autofree char *marks = g_strdup_printf("   ^^ %20000s ^^ ", "");
  assert_unbroken(code, marks);
}

static void a_message_closed_at_once_gives_way_to_those_that_it_covered(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
  AdwToast *first = toast(GTK_WIDGET(desk), "The first");
  AdwToast *second = toast(GTK_WIDGET(desk), "The second");
  adw_toast_set_timeout(first, 0);
  adw_toast_set_timeout(second, 0);
  adw_toast_dismiss(toast(GTK_WIDGET(desk), "The third"));
  WAIT_FOR(!desk_shows(desk, "The first") && !desk_shows(desk, "The third"));
  g_assert_true(desk_shows(desk, "The second"));
  adw_toast_dismiss(toast(GTK_WIDGET(desk), "The fourth"));
  adw_toast_dismiss(second);
  desk_work_for(G_TIME_SPAN_SECOND); /* longer than any of them would move */
  WAIT_FOR(desk_shows(desk, "The first") && !desk_shows(desk, "The second"));
}

static bool is_read_in_full(const Lesson *outline)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new((GMutex *)&outline->lock);
  return outline->in_full->len > 0;
}

static void a_step_is_got_ready_while_the_pointer_rests_on_its_button(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  const Lesson *outline = library_find_outline(desk->tutor->library, "blocks", NULL);
  GtkWidget *button = gtk_button_new_with_label("To the blocks");
  button_opens_step(button, lesson_step(outline, 2));
  gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(desk->header)), button);
  WAIT_FOR(gtk_widget_get_width(button) > 0);
  g_assert_false(is_read_in_full(outline));
  move_to(place_on(button, 0.5));
  WAIT_FOR(is_read_in_full(outline));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(a_steady_widget_becomes_one_drawing_again_after_a_change_of_step);
  TEST(a_paragraph_has_room_for_all_its_text);
  TEST(the_list_of_pupils_is_as_tall_as_their_names);
  TEST(the_page_of_shortcuts_fills_to_its_last_row);
  TEST(an_arrow_is_never_split_between_lines);
  TEST(a_long_text_gets_its_colours_and_its_arrows_a_moment_later);
  TEST(a_message_closed_at_once_gives_way_to_those_that_it_covered);
  TEST(a_step_is_got_ready_while_the_pointer_rests_on_its_button);
  return g_test_run();
}
