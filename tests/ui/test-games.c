/* My games, from New Game to removing and restoring. */
#include "desk.h"
#include "tutor/pupils.h"
#include "tutor/steps.h"
#include "ui/workshop/workshop-window.h"
#include "web/page.h"

static Games *games_at(const Desk *desk)
{
  return progress_games(desk->tutor->progress);
}

static guint game_count(const Desk *desk)
{
  g_autoptr(GPtrArray) entries = games_list(games_at(desk));
  return entries->len;
}

/* Each test is another pupil, and so starts with no games. */
static Desk *desk_of(const char *pupil, const char *step)
{
  Desk *desk = desk_open(step);
  tutor_set_profile(desk->tutor, pupil);
  return desk;
}

static void press(Desk *desk, const char *name)
{
  WAIT_FOR(desk_find(desk, GTK_TYPE_BUTTON, name) || desk_find(desk, GTK_TYPE_MENU_BUTTON, name));
  desk_settle();
  GtkWidget *button = desk_find(desk, GTK_TYPE_BUTTON, name);
  tab_to(desk, button ? button : desk_find(desk, GTK_TYPE_MENU_BUTTON, name));
  xdotool("key Return");
}

static void wait_for_workshop(Desk *desk, const char *name)
{
  WAIT_FOR(window_shows_workshop(desk));
  g_assert_cmpstr(kept_game_name(desk->workshop->game), ==, name);
}

static void a_new_game_is_a_copy_of_a_starter_in_the_learners_language(void)
{
  g_autoptr(Desk) desk = desk_of("Ana", NULL);
  press(desk, "New Game");
  tutor_set_language(desk->tutor, LANGUAGE_SPANISH);
  press(desk, "Casi vacío");
  wait_for_workshop(desk, "Mi juego");
  g_assert_true(g_str_has_prefix(kept_game_text(desk->workshop->game), "// Casi vacío"));
  g_assert_cmpuint(game_count(desk), ==, 1);
}

static void a_game_is_renamed_copied_removed_and_restored_with_no_pointer(void)
{
  g_autoptr(Desk) desk = desk_of("Bea", NULL);
  g_free(games_add(games_at(desk), "Old", "int broken"));
  press(desk, "My games (1)");
  press(desk, "Rename, copy or remove “Old”");
  WAIT_FOR(desk_shows(desk, "Make a Copy"));
  xdotool("type '<b>a/b'");
  xdotool("key Return");
  press(desk, "Rename, copy or remove “<b>a/b”");
  press(desk, "Make a Copy");
  press(desk, "Rename, copy or remove “<b>a/b 2”");
  WAIT_FOR(desk_shows(desk, "Make a Copy"));
  xdotool("type '<B>A/B'");
  xdotool("key Return");
  WAIT_FOR(desk_shows(desk, "you already have a game of that name"));
  press(desk, "Remove");
  WAIT_FOR(desk_shows(desk, "Removed games (1)"));
  g_assert_cmpuint(game_count(desk), ==, 1);

  tab_to(desk, desk_find(desk, GTK_TYPE_EXPANDER, NULL));
  xdotool("key Return");
  press(desk, "Restore “<b>a/b 2”");
  WAIT_FOR(game_count(desk) == 2);
  press(desk, "<b>a/b 2");
  wait_for_workshop(desk, "<b>a/b 2");
}

static void many_games_come_a_screenful_at_a_time_and_go_with_their_pupil(void)
{
  g_autoptr(Desk) desk = desk_of("Carlos", NULL);
  g_free(games_add(games_at(desk), "Oldest", ""));
  g_usleep(20000);
  for (int i = 0; i < 30; i++)
    g_free(games_add(games_at(desk), "Endless", "void start(void) { for (;;) {} }"));
  press(desk, "My games (31)");
  WAIT_FOR(desk_shows(desk, "Show More Games"));
  g_assert_false(desk_shows(desk, "Oldest"));
  g_signal_emit_by_name(desk_find(desk, GTK_TYPE_BUTTON, "Show More Games"), "clicked");
  WAIT_FOR(desk_shows(desk, "Oldest"));

  tutor_set_profile(desk->tutor, "Dani");
  WAIT_FOR(desk_shows(desk, "You have no games yet"));
  g_assert_false(desk_shows(desk, "Endless"));
}

static void a_game_that_goes_while_its_menu_is_open_leaves_the_keys_working(void)
{
  g_autoptr(Desk) desk = desk_of("Gala", NULL);
  g_autofree char *path = games_add(games_at(desk), "Luna", "");
  window_show_page(desk, "games");
  press(desk, "Rename, copy or remove “Luna”");
  WAIT_FOR(desk_shows(desk, "Make a Copy"));
  g_free(games_remove(games_at(desk), path, NULL));
  WAIT_FOR(desk_shows(desk, "You have no games yet"));
  press(desk, "New Game");
  WAIT_FOR(desk_shows(desk, "Flappy"));
}

static void a_shared_page_gives_its_game_back_once(void)
{
  g_autoptr(Desk) desk = desk_of("Eva", NULL);
  const char *source = "void draw(void) { text(1, 2, \"</script>\"); }\n";
  g_autofree char *page = page_of_game("Regalo", source, NULL);
  g_autofree char *path = scratch_path("regalo.html");
  scratch_write(path, page);
  for (int round = 0; round < 2; round++)
    gtk_widget_activate_action(GTK_WIDGET(desk), "win.open-shared", "^ay", path);
  wait_for_workshop(desk, "Regalo");
  g_assert_cmpstr(kept_game_text(desk->workshop->game), ==, source);
  g_assert_cmpuint(game_count(desk), ==, 1);
}

static void only_a_lessons_last_step_offers_its_starter(void)
{
  g_autoptr(Desk) desk = desk_of("Fran", "snake");
  g_assert_false(desk_shows(desk, "Make It Mine"));
  const Lesson *lesson = desk->tutor->lesson;
  tutor_open(desk->tutor, lesson_step(lesson, lesson_step_count(lesson) - 1));
  press(desk, "Make It Mine");
  wait_for_workshop(desk, "Snake");
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(a_new_game_is_a_copy_of_a_starter_in_the_learners_language);
  TEST(a_game_is_renamed_copied_removed_and_restored_with_no_pointer);
  TEST(many_games_come_a_screenful_at_a_time_and_go_with_their_pupil);
  TEST(a_game_that_goes_while_its_menu_is_open_leaves_the_keys_working);
  TEST(a_shared_page_gives_its_game_back_once);
  TEST(only_a_lessons_last_step_offers_its_starter);
  return g_test_run();
}
