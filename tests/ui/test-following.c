/* Following a tick in the real window. tests/play/test-following.c has the finer points. */
#include "desk.h"
#include "edited/written.h"
#include "play/asking.h"
#include "play/following.h"
#include "play/job.h"
#include "play/runs.h"
#include "tutor/steps.h"
#include "tutor/trying.h"
#include "ui/code/shown-rule.h"

static Desk *paused_at(const char *step, int tick)
{
  Desk *desk = desk_open(step);
  play_seek(desk->tutor->play, tick);
  desk_settle();
  return desk;
}

static bool is_tagged(Desk *desk, const char *text, const char *name)
{
  GtkTextIter place = find_in_code(desk_code_view(desk), text);
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table(gtk_text_iter_get_buffer(&place));
  return gtk_text_iter_has_tag(&place, gtk_text_tag_table_lookup(tags, name));
}

static void put_cursor_on(Desk *desk, const char *text)
{
  GtkTextView *view = desk_code_view(desk);
  GtkTextIter place = find_in_code(view, text);
  gtk_widget_grab_focus(GTK_WIDGET(view));
  gtk_text_buffer_place_cursor(gtk_text_view_get_buffer(view), &place);
}

static void write_rule(Desk *desk, const char *source)
{
  tutor_edit(desk->tutor, desk->tutor->step->taught);
  tutor_replace_draft(desk->tutor, desk->tutor->step->taught, source);
}

static void what_did_not_run_is_grey_only_while_paused(void)
{
  g_autoptr(Desk) desk = paused_at("bounce/edge", 1);
  WAIT_FOR(is_tagged(desk, "-ball->vy", "skipped"));
  g_assert_false(is_tagged(desk, "wall.top", "skipped"));
  g_assert_false(desk_shows(desk, "Next line"));
  xdotool("key ctrl+p");
  WAIT_FOR(!is_tagged(desk, "-ball->vy", "skipped"));
}

static void the_keys_step_and_the_strip_works_the_line_out(void)
{
  g_autoptr(Desk) desk = paused_at("bounce/edge", 1);
  xdotool("key F6 F6 F6 F6");
  WAIT_FOR(is_tagged(desk, "ball->y <=", "present") && desk_shows(desk, "205 <= "));
  xdotool("key shift+F6 shift+F6 shift+F6 shift+F6");
  WAIT_FOR(desk_shows(desk, "y 200 → 205"));
  g_autofree char *code = desk_code(desk);
  assert_contains(code, "void move(");
  xdotool("key Escape");
  WAIT_FOR(!desk_shows(desk, "Next line"));
  g_assert_true(gtk_widget_is_focus(GTK_WIDGET(desk_code_view(desk))));
}

static void a_click_on_a_note_steps_to_its_line(void)
{
  g_autoptr(Desk) desk = paused_at("bounce/edge", 1);
  GtkTextView *view = desk_code_view(desk);
  GtkTextIter start = find_in_code(view, "ball->x <=");
  GdkRectangle place;
  gtk_text_view_get_iter_location(view, &start, &place);
  gtk_text_view_buffer_to_window_coords(view, GTK_TEXT_WINDOW_WIDGET, 0, place.y, NULL, &place.y);
  click_at(place_within(GTK_WIDGET(view), (Point){gtk_widget_get_width(GTK_WIDGET(view)) - 15,
                                                  place.y + place.height / 2.0}));
  WAIT_FOR(is_tagged(desk, "ball->x <=", "present"));
}

static void a_place_gives_its_value_why_it_is_so_and_when_it_runs(void)
{
  g_autoptr(Desk) desk = paused_at("bounce/edge", 1);
  put_cursor_on(desk, "<= wall.top");
  xdotool("key F2");
  WAIT_FOR(desk_shows(desk, "wall.top is false"));
  put_cursor_on(desk, "y <= wall.top");
  xdotool("key F3");
  WAIT_FOR(desk_shows(desk, "Why 205?"));
  desk_click(desk, "Go there");
  desk_click(desk, "Why?");
  desk_click(desk, "vy 5?");
  WAIT_FOR(desk_shows(desk, "since the start"));
}

static void a_line_leads_to_the_next_tick_at_which_it_runs(void)
{
  g_autoptr(Desk) desk = paused_at("bounce/edge", 1);
  put_cursor_on(desk, "-ball->vy");
  xdotool("key F4");
  WAIT_FOR(desk_shows(desk, "vy 5 → -5") && is_tagged(desk, "-ball->vy", "present"));
  g_assert_cmpfloat(desk_value(desk, "ball.vy"), ==, -5);
}

static void both_opens_at_the_line_where_the_runs_part(void)
{
  g_autoptr(Desk) desk = paused_at("bounce/edge", 1);
  xdotool("key ctrl+3");
  desk_click(desk, "They first differ");
  WAIT_FOR(desk_shows(desk, "They part at tick") && is_tagged(desk, "ball->y <=", "present"));
  desk_click(desk, "⇄");
  WAIT_FOR(is_tagged(desk, "ball->y - r <=", "present"));
}

static void a_turn_of_an_edited_loop_is_picked_by_keyboard(void)
{
  g_autoptr(Desk) desk = paused_at("bounce/edge", 1);
  write_rule(desk, WALLS("int sum = 0;\nfor (int i = 0; i < 5; i++)\n  sum += i;\n"
                         "game->ball.vx = sum;"));
  WAIT_FOR(desk_value(desk, "ball.vx") == 10);
  xdotool("key F6 F6 F6 F6");
  WAIT_FOR(desk_shows(desk, "of 5"));
  tab_to(desk, desk_find(desk, GTK_TYPE_SPIN_BUTTON, NULL));
  xdotool("key Up Up");
  WAIT_FOR(play_present_loop(desk->tutor->play).turn == 2);
}

static void a_bad_index_opens_at_its_line_with_its_values(void)
{
  g_autoptr(Desk) desk = paused_at("bounce/edge", 1);
  write_rule(desk, WALLS("int seen[3];\nint i = (game->ball.y - 200) / 5;\nseen[i] = 1;"));
  WAIT_FOR(desk_shows(desk, "Tick 3 fails at this line") && desk_shows(desk, "seen[3] = 1"));
  WAIT_FOR(is_tagged(desk, "seen[i]", "present"));
}

static void a_failed_check_opens_at_a_line_of_the_edit(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/sticky");
  desk_click(desk, "Edit");
  desk_click(desk, "Check my fix");
  WAIT_FOR(play_present_act(desk->tutor->play) && desk_shows(desk, "Next line"));
  g_assert_cmpint(play_present_act(desk->tutor->play)->feature, ==, desk->tutor->step->taught);
}

static void a_question_is_not_given_away(void)
{
  g_autoptr(Desk) desk = desk_open("angles/direction");
  xdotool("key F6 F7");
  desk_settle();
  g_assert_cmpint(desk->tutor->play->suspense, ==, SUSPENSE_WAITING);
  g_assert_false(desk_shows(desk, "Next line"));
}

static bool shows_present_line(Desk *desk)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(desk_code_view(desk));
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_start_iter(buffer, &start);
  GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "present");
  if (!gtk_text_iter_has_tag(&start, tag) && !gtk_text_iter_forward_to_tag_toggle(&start, tag))
    return false;
  end = start;
  gtk_text_iter_forward_to_line_end(&end);
  g_autofree char *shown = gtk_text_iter_get_text(&start, &end);

  const Play *play = desk->tutor->play;
  const Noted *present = play_present_act(play);
  const Rule *rule = run_machine(play->following.track->run)->rules[present->feature];
  return g_str_has_prefix(rule->code->source + present->act.span.start, shown);
}

static void in_every_step_the_code_on_show_is_the_code_that_is_stepped(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  Play *play = desk->tutor->play;
  for (const Step *step = desk->tutor->step; step; step = tutor_neighbour(desk->tutor, 1)) {
    g_test_message("%s/%s", step->lesson->id, step->id);
    tutor_open(desk->tutor, step);
    play_set_mode(play, step->index % MODE_COUNT);
    play_seek(play, 30);
    play_wait(play);
    for (int feature = 0; feature < MAX_FEATURES; feature++) {
      if (!step->machine.rules[feature] || feature == play->secret_feature)
        continue;
      play_ask_to_step_in(play, feature);
      play_wait(play);
      play_step_on(play, STRIDE_INTO);
      /* A feature that never runs is said not to. */
      WAIT_FOR(play->following.track ? shows_present_line(desk) : desk_shows(desk, " runs "));
    }
  }
}

static void every_bug_opens_at_a_line_on_show_where_its_runs_part(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  Play *play = desk->tutor->play;
  for (const Step *step = desk->tutor->step; step; step = tutor_neighbour(desk->tutor, 1)) {
    g_test_message("%s/%s", step->lesson->id, step->id);
    tutor_open(desk->tutor, step);
    if (!step->bug)
      continue;
    play_set_mode(play, MODE_BOTH);
    play_pause(play);
    play_wait(play);
    play_ask_where_they_part(play);
    play_wait(play);
    g_assert_nonnull(play->following.track);
    WAIT_FOR(shows_present_line(desk));
    play_step_across(play);
    WAIT_FOR(shows_present_line(desk));
  }
}

static void a_diff_numbers_its_lines_as_the_answers_cite_them(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  Play *play = desk->tutor->play;
  const char *buggy = play->piece.bug_rules[VERSION_BUGGY]->code->source;
  const char *fixed = play->piece.bug_rules[VERSION_FIXED]->code->source;
  g_auto(GStrv) buggy_lines = g_strsplit(buggy, "\n", -1);
  g_auto(GStrv) fixed_lines = g_strsplit(fixed, "\n", -1);
  g_assert_cmpuint(g_strv_length(buggy_lines), !=, g_strv_length(fixed_lines));
  for (Mode mode = MODE_FIXED; mode <= MODE_BOTH; mode++) {
    play_set_mode(play, mode);
    desk_settle();
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(desk_code_view(desk));
    g_autofree char *code = desk_code(desk);
    g_auto(GStrv) shown = g_strsplit(code, "\n", -1);
    for (int line = 0; shown[line][0]; line++) {
      GtkTextIter place;
      gtk_text_buffer_get_iter_at_line(buffer, &place, line);
      int number = shown_line_number(play, &place);
      if (g_str_has_prefix(shown[line], mode == MODE_FIXED ? "−" : "+"))
        g_assert_cmpint(number, ==, 0);
      else
        g_assert_cmpstr((mode == MODE_FIXED ? fixed_lines : buggy_lines)[number - 1], ==,
                        g_utf8_offset_to_pointer(shown[line], 2));
    }
  }
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(what_did_not_run_is_grey_only_while_paused);
  TEST(the_keys_step_and_the_strip_works_the_line_out);
  TEST(a_click_on_a_note_steps_to_its_line);
  TEST(a_place_gives_its_value_why_it_is_so_and_when_it_runs);
  TEST(a_line_leads_to_the_next_tick_at_which_it_runs);
  TEST(both_opens_at_the_line_where_the_runs_part);
  TEST(a_turn_of_an_edited_loop_is_picked_by_keyboard);
  TEST(a_bad_index_opens_at_its_line_with_its_values);
  TEST(a_failed_check_opens_at_a_line_of_the_edit);
  TEST(a_question_is_not_given_away);
  TEST(in_every_step_the_code_on_show_is_the_code_that_is_stepped);
  TEST(every_bug_opens_at_a_line_on_show_where_its_runs_part);
  TEST(a_diff_numbers_its_lines_as_the_answers_cite_them);
  return g_test_run();
}
