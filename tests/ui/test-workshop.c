/* The workshop in the real window, worked by real keys and clicks. */
#include "desk.h"
#include "play/following.h"
#include "play/present.h"
#include "tutor/pupils.h"
#include "ui/run-files.h"
#include "ui/workshop/sharing.h"
#include "ui/workshop/workshop-window.h"

static const char game[] = "const double speed = 2; // 0 to 10\n"
                           "double x, y = 200;\n"
                           "int jumps, trail[30000];\n"
                           "void tick(void)\n"
                           "{\n"
                           "  x += speed;\n"
                           "  if (pressed(SPACE))\n"
                           "    jumps++;\n"
                           "  if (ticks() == 20)\n"
                           "    printf(\"<hola>\\n\");\n"
                           "}\n"
                           "void draw(void)\n"
                           "{\n"
                           "  circle(x, y, 30);\n"
                           "}\n";

static Play *play_of(Desk *desk)
{
  return desk->workshop->play;
}

static void seek(Desk *desk, int tick)
{
  play_seek(play_of(desk), tick);
  WAIT_FOR(!play_of(desk)->resumer);
  desk_settle();
}

/* Paused at tick 50. */
static Desk *with_game(void)
{
  Desk *desk = desk_open(NULL);
  g_autofree char *path = games_add(progress_games(desk->tutor->progress), "Bola", game);
  desk->tutor->starts_playing = false;
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.open-game", "^ay", path);
  seek(desk, 50);
  return desk;
}

static bool says(Desk *desk, const char *spoken)
{
  return desk_find_exactly(desk, GTK_TYPE_WIDGET, spoken) != NULL;
}

static bool code_has(Desk *desk, const char *part)
{
  g_autofree char *code = desk_code(desk);
  return strstr(code, part) && g_str_equal(code, workshop_text(desk->workshop));
}

static void put_cursor_before(Desk *desk, const char *text)
{
  GtkTextIter place = find_in_code(desk_code_view(desk), text);
  xdotool("key ctrl+e");
  gtk_text_buffer_place_cursor(gtk_text_iter_get_buffer(&place), &place);
}

static void it_is_not_shown_until_a_game_is_opened(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  g_assert_null(window_show_page(desk, "workshop"));
  g_assert_false(window_open_game(desk, "/nowhere/game.c"));
  g_assert_true(desk_shows(desk, "game.c"));
}

static void typing_changes_the_game_and_a_mistake_keeps_the_last_one(void)
{
  g_autoptr(Desk) desk = with_game();
  g_assert_true(says(desk, "x is 100") && desk_shows(desk, "Saved") && desk_shows(desk, "<hola>"));
  put_cursor_before(desk, ";\n  if (pressed");
  xdotool("type ' *'");
  WAIT_FOR(desk_shows(desk, "The last version that worked"));
  g_assert_true(says(desk, "x is 100"));
  xdotool("type ' 3'");
  WAIT_FOR(says(desk, "x is 300"));
  g_assert_false(desk_shows(desk, "The last version that worked"));

  xdotool("key ctrl+3");
  WAIT_FOR(desk_shows(desk, "They first differ at tick 1: x was 2, and is now 6."));
}

static void a_dragged_slider_is_one_edit_to_undo(void)
{
  g_autoptr(Desk) desk = with_game();
  put_cursor_before(desk, "\ndouble x");
  xdotool("type ' ok'");
  GtkWidget *scale = desk_find(desk, GTK_TYPE_SCALE, "speed");
  drag(place_on(scale, 0.2), place_on(scale, 1.1));
  WAIT_FOR(code_has(desk, "speed = 10; // 0 to 10 ok"));
  g_assert_true(says(desk, "x is 100"));
  seek(desk, 60);
  g_assert_true(says(desk, "x is 200"));
  xdotool("key ctrl+e ctrl+z");
  g_assert_true(code_has(desk, "speed = 2; // 0 to 10 ok"));
  WAIT_FOR(says(desk, "x is 120"));
}

static void keys_alone_ask_why_and_go_there(void)
{
  g_autoptr(Desk) desk = with_game();
  xdotool("key ctrl+g space");
  seek(desk, 90);
  tab_to(desk, desk_find_exactly(desk, GTK_TYPE_BUTTON, "x is 180"));
  xdotool("key Down Down Return");
  WAIT_FOR(desk_shows(desk, "Why 1? Line 8 added 1, at tick 51."));
  tab_to(desk, desk_find_exactly(desk, GTK_TYPE_BUTTON, "jumps is 1"));
  for (int i = 0; i < 3 && !gtk_widget_is_focus(desk_find(desk, GTK_TYPE_BUTTON, "Go there")); i++)
    xdotool("key %s", i == 0 ? "Down" : "Left");
  xdotool("key Return");
  g_assert_true(desk_shows(desk, "Tick 51, line 8"));
  xdotool("key shift+F6");
  g_assert_true(desk_shows(desk, "Tick 51, line 7"));
  xdotool("key Escape");
  g_assert_true(desk_shows(desk, "The end of tick 51"));
}

static void a_long_array_opens_in_stretches(void)
{
  g_autoptr(Desk) desk = with_game();
  g_assert_false(desk_shows(desk, "[0…999]"));
  desk_click(desk, "▸ trail");
  g_assert_true(desk_shows(desk, "▸ [0…999]"));
}

static void a_click_on_a_shape_goes_to_its_line(void)
{
  g_autoptr(Desk) desk = with_game();
  click_at(place_in_game(desk, (Point){100, 200}));
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(desk_code_view(desk));
  GtkTextIter cursor = code_buffer_cursor(REBOTE_CODE_BUFFER(buffer));
  g_assert_cmpint(code_buffer_line_of(&cursor), ==, 14);
}

static void play_fills_the_window_until_a_fault_brings_the_code_back(void)
{
  g_autoptr(Desk) desk = with_game();
  put_cursor_before(desk, "jumps++;");
  xdotool("type 'x = 1 / '");
  int width = gtk_widget_get_width(desk->workshop_page->stage);
  desk_click(desk, "▶ Play");
  g_assert_false(desk_shows(desk, "Variables"));
  g_assert_cmpint(gtk_widget_get_width(desk->workshop_page->stage), >, width * 3 / 2);
  g_assert_true(play_of(desk)->clock.playing);
  xdotool("key Escape");
  g_assert_true(desk_shows(desk, "Variables"));

  xdotool("key F5 space");
  WAIT_FOR(desk_shows(desk, "fails at this line"));
  g_assert_true(desk_shows(desk, "✗ Line 8: At tick"));
  tutor_set_language(desk->tutor, LANGUAGE_SPANISH);
  WAIT_FOR(desk_shows(desk, "✗ Línea 8: En el tic"));
  g_assert_true(desk_shows(desk, "Deslizadores") && desk_shows(desk, "Guardado"));
}

static void the_middle_of_the_stage_takes_clicks_when_the_game_is_alone(void)
{
  g_autoptr(Desk) desk = with_game();
  put_cursor_before(desk, "SPACE");
  xdotool("type 'CLICK) || pressed('");
  GtkPaned *split = desk->workshop_page->split;
  int divider = gtk_paned_get_position(split);
  Point middle = place_within(GTK_WIDGET(split), (Point){divider, 300});
  xdotool("key F5");
  click_at(middle);
  xdotool("key ctrl+p");
  seek(desk, play_of(desk)->clock.end + 1);
  xdotool("key Escape");
  WAIT_FOR(says(desk, "jumps is 1"));
  drag(middle, (Point){middle.x - 60, middle.y});
  g_assert_cmpint(gtk_paned_get_position(split), <, divider);
}

static void a_click_on_the_name_renames_the_game(void)
{
  g_autoptr(Desk) desk = with_game();
  desk_click(desk, "Rename the game");
  xdotool("type 'Luna'");
  xdotool("key Return");
  WAIT_FOR(g_str_equal(gtk_window_get_title(GTK_WINDOW(desk)), "Luna — Rebote"));
}

static void the_windows_keys_go_to_whichever_page_is_on_show(void)
{
  g_autoptr(Desk) desk = with_game();
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.open-step", "s", "bounce/loop");
  xdotool("key ctrl+period");
  g_assert_cmpint(play_of(desk)->clock.tick, ==, 50);
  window_show_page(desk, "workshop");
  xdotool("key ctrl+period alt+Right");
  g_assert_cmpint(play_of(desk)->clock.tick, ==, 51);
  g_assert_cmpint(desk->tutor->play->clock.tick, ==, 1);

  xdotool("key F1");
  g_assert_true(workshop_page_shows_reference(desk->workshop_page));
  desk_click(desk, "Help");
  g_assert_false(workshop_page_shows_reference(desk->workshop_page));
  desk_click(desk, "☰ My games");
  desk_click(desk, "‹ Back to the game");
  g_assert_true(says(desk, "x is 102"));
}

static void another_pupil_does_not_get_the_open_game(void)
{
  g_autoptr(Desk) desk = with_game();
  tutor_set_profile(desk->tutor, "Ana");
  desk_settle();
  g_assert_false(window_shows_workshop(desk));
  g_assert_false(desk_shows(desk, "‹ Back to the game"));
}

static void a_change_in_another_editor_is_taken_up(void)
{
  g_autoptr(Desk) desk = with_game();
  g_autoptr(GString) text = g_string_new(game);
  g_string_replace(text, "speed = 2", "speed = 4", 1);
  kept_game_flush(desk->workshop->game);
  g_file_set_contents(kept_game_path(desk->workshop->game), text->str, -1, NULL);
  WAIT_FOR(says(desk, "x is 200"));
  g_assert_true(code_has(desk, "speed = 4"));
}

static void a_replay_brings_back_the_game_that_it_was_made_with(void)
{
  g_autoptr(Desk) desk = with_game();
  g_autofree char *path = g_build_filename(g_get_home_dir(), "run.rebote", NULL);
  put_cursor_before(desk, ";\n  if (pressed");
  xdotool("type '+7'");
  window_save_replay(desk, path, NULL);
  WAIT_FOR(desk_shows(desk, "Saved run.rebote"));
  xdotool("type '1'");
  g_autofree char *changed = g_strdup(kept_game_path(desk->workshop->game));
  g_assert_true(window_open_replay(desk, path, NULL));
  seek(desk, 50);
  g_assert_true(says(desk, "x is 450"));
  g_autofree char *kept = games_read(desk->games, changed, NULL);
  assert_contains(kept, "speed+71;");
}

static void a_shared_game_can_be_tried_or_its_folder_shown(void)
{
  g_autoptr(Desk) desk = with_game();
  g_autofree char *path = scratch_path("to send/Bola.html");
  g_assert_true(window_share_game(desk, path, NULL));
  xdotool("key Return");
  WAIT_FOR(desk_has_launched("/Bola.html") && !desk_dialog(desk));
  g_assert_true(window_share_game(desk, path, NULL));
  adw_message_dialog_response(ADW_MESSAGE_DIALOG(desk_dialog(desk)), "folder");
  gtk_window_close(desk_dialog(desk));
  WAIT_FOR(desk_has_launched("send") && !desk_dialog(desk));
}

static void it_fits_a_small_screen_in_spanish(void)
{
  g_autoptr(Desk) desk = with_game();
  tutor_set_language(desk->tutor, LANGUAGE_SPANISH);
  put_cursor_before(desk, ";\n  if (pressed");
  xdotool("type '+1'");
  xdotool("key ctrl+3 F6");
  desk_resize(desk, 1024, 600);
  GtkRequisition least;
  gtk_widget_get_preferred_size(GTK_WIDGET(desk), &least, NULL);
  g_assert_cmpint(least.width, <=, 1024);
  g_assert_cmpint(least.height, <=, 600);
}

static void a_tiny_or_a_vast_constant_keeps_its_digits(void)
{
  g_autoptr(Desk) desk = with_game();
  workshop_replace_text(desk->workshop, "const double pull = 6.67e-11;\n"
                                        "const double mass = 5.97e24;\n"
                                        "const double least = 5e-324, most = 1.7e308;\n");
  WAIT_FOR(desk_find(desk, GTK_TYPE_SCALE, "most"));
  GtkWidget *box = desk_find(desk, GTK_TYPE_ENTRY, "pull");
  g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(box)), ==, "6.67e-11");
  g_assert_cmpint(gtk_editable_get_width_chars(GTK_EDITABLE(box)), >=, strlen("6.67e-11"));
  for (const char *const *name = (const char *[]){"pull", "mass", "least", "most", NULL}; *name;
       name++)
    g_signal_emit_by_name(desk_find(desk, GTK_TYPE_SCALE, *name), "move-slider",
                          GTK_SCROLL_STEP_LEFT);
  WAIT_FOR(code_has(desk, "pull = 6.66e-11;\nconst double mass = 5.96e+24;"));
  g_assert_true(workshop_runs_its_text(desk->workshop));
}

static void a_table_says_what_it_leaves_out_and_is_whole_though_the_window_closes(void)
{
  g_autofree char *path = scratch_path("run.csv");
  Desk *desk = with_game();
  window_save_table(desk, path, NULL);
  g_assert_true(desk_shows(desk, "room for 256 numbers, and this game has 30004."));
  window_save_table(desk, path, NULL);
  desk_close(desk);
  g_autofree char *table = scratch_read(path);
  assert_contains(table, "\n50,2,100,200,0,");
}

static void a_replay_that_takes_hours_to_check_holds_up_neither_the_window_nor_its_closing(void)
{
  scratch_write("slow.rebote",
                "rebote-replay 1\ngame Slow "
                "int%20x;void%20tick(void){for(int%20i=0;i<2000000;i++)x=i;}\n"
                "mode fixed\nseed 1\nticks 200000\ncheck fixed 200000 x 1999999\nend\n");
  g_autofree char *path = scratch_path("slow.rebote");
  g_autoptr(Desk) desk = desk_open(NULL);
  g_assert_true(window_open_replay(desk, path, NULL));
  WAIT_FOR(says(desk, "x is 0"));
  g_assert_cmpint(play_of(desk)->jobs, ==, 1);
}

static void code_pasted_with_windows_line_ends_is_cured_in_the_right_place(void)
{
  g_autoptr(Desk) desk = with_game();
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(desk)),
                         "int a;\r\nint b;\r\nint c;\r\nint last = 1\r\nint d;\r\n");
  xdotool("key ctrl+e ctrl+a ctrl+v");
  WAIT_FOR(desk_shows(desk, "Add “;”"));
  xdotool("key alt+Return");
  WAIT_FOR(code_has(desk, "int last = 1;\nint d;"));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(it_is_not_shown_until_a_game_is_opened);
  TEST(typing_changes_the_game_and_a_mistake_keeps_the_last_one);
  TEST(a_dragged_slider_is_one_edit_to_undo);
  TEST(keys_alone_ask_why_and_go_there);
  TEST(a_long_array_opens_in_stretches);
  TEST(a_click_on_a_shape_goes_to_its_line);
  TEST(play_fills_the_window_until_a_fault_brings_the_code_back);
  TEST(the_middle_of_the_stage_takes_clicks_when_the_game_is_alone);
  TEST(a_click_on_the_name_renames_the_game);
  TEST(the_windows_keys_go_to_whichever_page_is_on_show);
  TEST(another_pupil_does_not_get_the_open_game);
  TEST(a_change_in_another_editor_is_taken_up);
  TEST(a_replay_brings_back_the_game_that_it_was_made_with);
  TEST(a_shared_game_can_be_tried_or_its_folder_shown);
  TEST(it_fits_a_small_screen_in_spanish);
  TEST(a_tiny_or_a_vast_constant_keeps_its_digits);
  TEST(a_table_says_what_it_leaves_out_and_is_whole_though_the_window_closes);
  TEST(a_replay_that_takes_hours_to_check_holds_up_neither_the_window_nor_its_closing);
  TEST(code_pasted_with_windows_line_ends_is_cured_in_the_right_place);
  return g_test_run();
}
