/* From a keystroke in a game of 500 lines to the end of the frame that shows the changed game. */
#include "bench/large-games.h"
#include "bench/stopwatch.h"
#include "play/job.h"
#include "play/present.h"
#include "ui/workshop/workshop-window.h"

/* A digit at the end of the first ball's "1.0", or a backspace to take it away. */
static void press_key(Desk *desk, int round)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(desk_code_view(desk));
  GtkTextIter cursor = code_buffer_cursor(REBOTE_CODE_BUFFER(buffer));
  if (round % 2)
    gtk_text_buffer_backspace(buffer, &cursor, TRUE, TRUE);
  else
    gtk_text_buffer_insert_interactive_at_cursor(buffer, "7", 1, TRUE);
  workshop_catch_up(desk->workshop);
  /* The margin's notes are brought up to date here, ahead of the frame. */
  int priority = 0;
  while (g_main_context_prepare(NULL, &priority) && priority < GDK_PRIORITY_REDRAW)
    g_main_context_iteration(NULL, FALSE);
}

static void press_key_and_catch_up(Desk *desk, int round)
{
  press_key(desk, round);
  while (play_lags(desk->workshop->play))
    g_main_context_iteration(NULL, FALSE);
}

static void report_keystrokes(Desk *desk)
{
  Play *play = desk->workshop->play;
  play_seek(play, 300);
  desk_work_for(G_TIME_SPAN_SECOND);
  report(desk, "paused, at 5 s", press_key_and_catch_up, 60);
  play_resume(play);
  report(desk, "playing, at 5 s", press_key_and_catch_up, 60);
  play_seek(play, 36000);
  play_wait(play);
  report(desk, "10 min, the letter", press_key, 60);
  report(desk, "10 min, the game", press_key_and_catch_up, 10);
  g_assert_cmpint(play_first_shown(play)->now.tick, ==, 36000);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  g_autoptr(Desk) desk = desk_open(NULL);
  g_autofree char *text = long_game(500);
  g_autofree char *path = games_add(progress_games(desk->tutor->progress), "Long", text);
  window_open_game(desk, path);
  desk_resize(desk, 1366, 768);
  GtkTextView *view = desk_code_view(desk);
  GtkTextIter place = find_in_code(view, ";\n  ball->y +=");
  gtk_text_buffer_place_cursor(gtk_text_view_get_buffer(view), &place);
  gtk_widget_grab_focus(GTK_WIDGET(view));
  g_print("%d lines\n", gtk_text_buffer_get_line_count(gtk_text_view_get_buffer(view)));

  g_print("By the clock:\n");
  report_keystrokes(desk);
  g_print("In processor time:\n");
  stopwatch_clock = CLOCK_THREAD_CPUTIME_ID;
  report_keystrokes(desk);
  return 0;
}
