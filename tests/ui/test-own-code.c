/* What the window does about the learner's C: its mistakes, what it prints, and the keys it reads.
 */
#include "desk.h"
#include "play/job.h"
#include "play/present.h"
#include "tutor/editing.h"
#include "tutor/trying.h"
#include "ui/code/code-buffer.h"

static const Draft *draft_of(Desk *desk)
{
  return &desk->tutor->editing->drafts[desk->tutor->step->taught];
}

/* The body's first line is the file's fifth. */
static Desk *with_move(const char *body)
{
  Desk *desk = desk_open("bounce/loop");
  g_autofree char *source =
    g_strdup_printf("#include \"../../court.h\"\n\nvoid move(Court *game)\n{\n%s\n}\n", body);
  xdotool("key ctrl+e");
  tutor_replace_draft(desk->tutor, desk->tutor->step->taught, source);
  WAIT_FOR(draft_of(desk)->remarks);
  desk_settle();
  return desk;
}

static void assert_underlined(Desk *desk, const char *kind, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(desk_code_view(desk));
  GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), kind);
  GtkTextIter start;
  gtk_text_buffer_get_start_iter(buffer, &start);
  gtk_text_iter_forward_to_tag_toggle(&start, tag);
  GtkTextIter end = start;
  gtk_text_iter_forward_to_tag_toggle(&end, tag);
  g_autofree char *marked = gtk_text_iter_get_text(&start, &end);
  g_assert_cmpstr(marked, ==, text);
}

static void a_mistake_is_underlined_even_after_letters_of_several_bytes(void)
{
  g_autoptr(Desk) desk = with_move("  /* ¿añade? */ game->ball.x += velocidad;");
  g_assert_true(desk_shows(desk, "✗ Line 5: "));
  assert_underlined(desk, "mistake", "velocidad");
  g_autofree char *english = g_strdup(draft_fault(draft_of(desk))->text);
  tutor_set_language(desk->tutor, LANGUAGE_SPANISH);
  WAIT_FOR(desk_shows(desk, "✗ Línea 5: "));
  g_assert_false(desk_shows(desk, english));
}

static void a_fault_while_running_is_underlined(void)
{
  g_autoptr(Desk) desk = with_move("  static int seen[1000], i;\n  seen[i++] = 1;");
  g_assert_null(draft_fault(draft_of(desk)));
  play_seek(desk->tutor->play, 2000);
  WAIT_FOR(desk_shows(desk, "✗ Line 6: At tick 1001"));
  assert_underlined(desk, "mistake", "seen[i++]");
}

static void a_cure_takes_one_click_and_one_undo(void)
{
  g_autoptr(Desk) desk = with_move("  game->ball.x += 2");
  desk_click(desk, "Add “;”");
  WAIT_FOR(!desk_shows(desk, "Line 5"));
  assert_contains(draft_of(desk)->text, "+= 2;\n");
  xdotool("key ctrl+z");
  assert_contains(draft_of(desk)->text, "  game->ball.x += 2\n");
}

static void the_line_being_typed_is_left_alone_and_one_key_cures_it(void)
{
  g_autoptr(Desk) desk = with_move("");
  xdotool("key Down Down type 'game->ball.x += 2'");
  WAIT_FOR(draft_fault(draft_of(desk)));
  g_assert_false(desk_shows(desk, "Line 5"));
  assert_underlined(desk, "mistake", "");
  xdotool("key Up");
  g_assert_true(desk_shows(desk, "Line 5"));

  xdotool("key alt+Return");
  assert_contains(draft_of(desk)->text, "+= 2;\n");
  xdotool("key ctrl+z");
  assert_contains(draft_of(desk)->text, "game->ball.x += 2\n");
  /* Now it is a long enough pause that brings it out. */
  WAIT_FOR(desk_shows(desk, "Line 5"));
}

static void asking_for_a_check_brings_the_mistake_out(void)
{
  g_autoptr(Desk) desk = desk_open("angles/radians");
  xdotool("key ctrl+e Down Down End BackSpace ctrl+Return");
  WAIT_FOR(desk->tutor->editing->check == CHECK_FAILED);
  g_assert_true(desk_shows(desk, "✗ Line 5"));
}

static void a_warning_is_marked_differently_and_the_code_runs(void)
{
  g_autoptr(Desk) desk = with_move("  game->ball.x += 5 + 1 / 180;");
  g_assert_true(desk_shows(desk, "⚠ Line 5: "));
  assert_underlined(desk, "warning", "1 / 180");
  assert_underlined(desk, "mistake", "");
  double start = desk_value(desk, "ball.x");
  play_seek(desk->tutor->play, 2);
  WAIT_FOR(desk_value(desk, "ball.x") == start + 10);
}

static void a_long_message_is_shown_whole(void)
{
  g_autoptr(Desk) desk =
    with_move("  game->ball.x = rand() / RAND_MAX;\n  game->ball.y = Math.floor(2);");
  desk_resize(desk, 1024, 600);
  tutor_set_language(desk->tutor, LANGUAGE_SPANISH);
  WAIT_FOR(desk_shows(desk, "✗ Línea 6"));
  desk_settle();
  GtkWidget *label = desk_find(desk, GTK_TYPE_LABEL, "✗ Línea 6");
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(
    GTK_SCROLLABLE(gtk_widget_get_ancestor(label, GTK_TYPE_VIEWPORT)));
  g_assert_cmpint(pango_layout_get_line_count(gtk_label_get_layout(GTK_LABEL(label))), >, 1);
  g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), ==, gtk_adjustment_get_page_size(scroll));
}

static void what_is_printed_follows_the_timeline_and_stays_text(void)
{
  g_autoptr(Desk) desk =
    with_move("  static int n;\n  if (++n > 2)\n    printf(\"<b>%d & \\xff\\n\", n);");
  play_seek(desk->tutor->play, 2);
  g_assert_false(desk_shows(desk, "Printed"));
  play_seek(desk->tutor->play, 4);
  WAIT_FOR(desk_shows(desk, "tick 3  <b>3 & ") && desk_shows(desk, "tick 4  <b>4 & "));
  play_seek(desk->tutor->play, 3);
  WAIT_FOR(desk_shows(desk, "<b>3") && !desk_shows(desk, "<b>4"));
  click_at(place_on(desk_find_exactly(desk, GTK_TYPE_LABEL, "Close"), 0.5));
  g_assert_false(desk_shows(desk, "Printed"));
}

static void a_key_that_the_rule_reads_reaches_it_and_is_hinted(void)
{
  g_autoptr(Desk) desk = with_move("  if (game->input.held.w)\n    game->ball.y = 42;");
  WAIT_FOR(desk_shows(desk, "It is played with:  W"));
  xdotool("key ctrl+g keydown w");
  WAIT_FOR(desk_value(desk, "ball.y") == 42);
  xdotool("keyup w");
  g_assert_true(desk_shows(desk, "You have the controls:  W"));
}

static void a_loop_that_starts_late_gives_way_while_playing(void)
{
  g_autoptr(Desk) desk = with_move("  static int n;\n  n++;\n  while (n > 2000) {}");
  /* Or the step would start again. */
  desk->tutor->play->steering.wants_control = true;
  play_seek(desk->tutor->play, 1995);
  play_resume(desk->tutor->play);
  WAIT_FOR(desk_shows(desk, "✗ Line 7: At tick 2001") && desk->tutor->play->clock.tick > 2005);
}

static void the_window_answers_while_a_slow_rule_is_worked_out(void)
{
  g_autoptr(Desk) desk = with_move("  for (int i = 0; i < 15000; i++)\n    game->ball.y = i;");
  g_assert_null(draft_fault(draft_of(desk)));
  play_seek(desk->tutor->play, MAX_TICKS);
  WAIT_FOR(desk_shows(desk, "Working out tick"));
  desk_click(desk, "Restart");
  g_assert_cmpint(desk->tutor->play->clock.tick, ==, 0);
  WAIT_FOR(!play_lags(desk->tutor->play) && !desk_shows(desk, "Working out tick"));
}

static void a_static_variable_and_printf_are_completed(void)
{
  g_autoptr(Desk) desk = with_move("  static bool was_down;\n");
  xdotool("key Down Down Down type was_");
  WAIT_FOR(desk_shows(desk, "A variable of this rule's own."));
  xdotool("key Down Return type ' = prin'");
  WAIT_FOR(desk_shows(desk, "prints under the code"));
  assert_contains(draft_of(desk)->text, "was_down = prin");
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(a_mistake_is_underlined_even_after_letters_of_several_bytes);
  TEST(a_cure_takes_one_click_and_one_undo);
  TEST(the_line_being_typed_is_left_alone_and_one_key_cures_it);
  TEST(asking_for_a_check_brings_the_mistake_out);
  TEST(a_warning_is_marked_differently_and_the_code_runs);
  TEST(a_long_message_is_shown_whole);
  TEST(what_is_printed_follows_the_timeline_and_stays_text);
  TEST(a_key_that_the_rule_reads_reaches_it_and_is_hinted);
  TEST(a_loop_that_starts_late_gives_way_while_playing);
  TEST(the_window_answers_while_a_slow_rule_is_worked_out);
  TEST(a_static_variable_and_printf_are_completed);
  TEST(a_fault_while_running_is_underlined);
  return g_test_run();
}
