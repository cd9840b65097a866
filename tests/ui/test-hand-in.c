/* Handing in, and what the pupil is shown of their record. */
#include "class/class.h"
#include "desk.h"
#include "store/handing-in.h"
#include "store/transfer.h"
#include "tutor/pupils.h"
#include "ui/class/hand-in.h"
#include "ui/workshop/workshop-window.h"

#include <glib/gstdio.h>

static const char GAME[] = "void draw(void) { circle(320, 200, 50); }\n";

static char *tray_new(const char *name)
{
  char *folder = scratch_path(name);
  g_mkdir_with_parents(folder, 0700);
  return folder;
}

static char *file_handed_in(const Progress *progress, const char *folder)
{
  g_autofree char *path = progress_hand_in(progress, folder, NULL);
  g_assert_nonnull(path);
  return g_path_get_basename(path);
}

static AdwMessageDialog *offer(Desk *desk)
{
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.hand-in", NULL);
  g_assert_nonnull(desk_dialog(desk));
  return ADW_MESSAGE_DIALOG(desk_dialog(desk));
}

static void answer(AdwMessageDialog *dialog, const char *response)
{
  adw_message_dialog_response(dialog, response);
  gtk_window_destroy(GTK_WINDOW(dialog));
}

static void the_file_has_a_name_that_every_system_takes(void)
{
  g_autofree char *folder = tray_new("names");
  const char *const names[][2] = {
    {"Íñigo Peña", "Íñigo Peña.ini"}, {"../a:b?", "%2E.%2Fa%3Ab%3F.ini"}, {"Con", "%43on.ini"}};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(Progress) progress = progress_open(names[i][0], NULL, NULL);
    g_autofree char *file = file_handed_in(progress, folder);
    g_assert_cmpstr(file, ==, names[i][1]);
  }
  g_autoptr(Class) class = class_open(folder, NULL);
  g_assert_cmpuint(class->pupils->len, ==, G_N_ELEMENTS(names));
}

static void it_replaces_their_own_file_and_nobody_elses(void)
{
  g_autofree char *folder = tray_new("twice");
  scratch_write("twice/Ana.ini", "from another computer");
  g_autoptr(Progress) progress = progress_open("Ana", NULL, NULL);
  for (int round = 0; round < 3; round++) {
    g_free(games_add(progress_games(progress), "Dot", GAME));
    g_autofree char *file = file_handed_in(progress, folder);
    g_assert_cmpstr(file, ==, "Ana (2).ini");
  }
  g_autofree char *other = scratch_read("twice/Ana.ini");
  g_assert_cmpstr(other, ==, "from another computer");
}

static void a_pupil_with_no_name_hands_in_what_they_just_did(void)
{
  g_autofree char *folder = tray_new("nameless");
  g_autoptr(Progress) before = progress_open("Bea", NULL, NULL);
  g_free(file_handed_in(before, folder));
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  const Step *step = desk->tutor->step;
  progress_set_code(desk->tutor->progress, step, step_right_rule(step), "// mine\n");
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.new-game", "(ss)", "Dot", GAME);

  AdwMessageDialog *dialog = offer(desk);
  g_assert_false(adw_message_dialog_get_response_enabled(dialog, "there"));
  gtk_editable_set_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog)), " Carlos  Ruiz");
  answer(dialog, "there");
  WAIT_FOR(desk_shows(desk, "“Carlos Ruiz.ini” is in “nameless”"));
  g_assert_cmpstr(progress_name(desk->tutor->progress), ==, "Carlos Ruiz");
  g_assert_true(window_shows_workshop(desk));
  g_assert_cmpstr(kept_game_name(desk->workshop->game), ==, "Dot");

  g_autoptr(Class) class = class_open(folder, NULL);
  const Pupil *carlos = class_pupil(class, 1);
  g_autofree char *code = progress_code(carlos->progress, step, step_right_rule(step));
  g_assert_cmpstr(code, ==, "// mine\n");
  g_assert_cmpuint(carlos->games->len, ==, 1);
  g_assert_cmpstr(g_array_index(carlos->games, PageGame, 0).source, ==, GAME);
}

static void one_who_names_themselves_first_is_offered_their_work(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  const Step *step = desk->tutor->step;
  progress_set_code(desk->tutor->progress, step, step_right_rule(step), "// Fran's\n");
  desk_click(desk, "Your name");
  WAIT_FOR(desk_shows(desk, "Hand In…"));
  xdotool("type Fran");
  xdotool("key Return");
  WAIT_FOR(desk_shows(desk, "Add to Mine"));
  g_assert_false(progress_has_begun(desk->tutor->progress, step));
  g_signal_emit_by_name(desk_find(desk, GTK_TYPE_BUTTON, "Add to Mine"), "clicked");
  g_assert_cmpstr(progress_name(desk->tutor->progress), ==, "Fran");
  g_autofree char *code = progress_code(desk->tutor->progress, step, step_right_rule(step));
  g_assert_cmpstr(code, ==, "// Fran's\n");
}

static void a_folder_that_has_gone_is_not_offered(void)
{
  g_autoptr(Desk) desk = desk_open(NULL);
  tutor_set_profile(desk->tutor, "Dani");
  g_autofree char *folder = tray_new("stick");
  g_autofree char *elsewhere = scratch_path("pocket");
  g_assert_true(window_hand_in_to(desk, folder, NULL));
  g_assert_cmpint(g_rename(folder, elsewhere), ==, 0);
  AdwMessageDialog *dialog = offer(desk);
  g_assert_cmpstr(adw_message_dialog_get_heading(dialog), ==, "Hand in the work of Dani");
  g_assert_false(adw_message_dialog_has_response(dialog, "there"));
  answer(dialog, "cancel");
  g_assert_false(window_hand_in_to(desk, folder, NULL));
}

static void a_game_opened_from_elsewhere_goes_too(void)
{
  g_autoptr(Desk) desk = desk_open(NULL);
  tutor_set_profile(desk->tutor, "Eva");
  g_autofree char *folder = tray_new("outside");
  g_autofree char *game = scratch_path("dot.c");
  scratch_write(game, GAME);
  g_assert_true(window_open_game(desk, game));
  g_assert_true(window_hand_in_to(desk, folder, NULL));
  g_autoptr(Class) class = class_open(folder, NULL);
  g_assert_cmpuint(class_pupil(class, 0)->games->len, ==, 1);
}

static void the_step_shows_what_is_recorded_of_it(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  WAIT_FOR(desk_shows(desk, "Failed checks: 0"));
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.edit-bug", NULL);
  desk_settle();
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.check", NULL);
  WAIT_FOR(desk_shows(desk, "Failed checks: 1"));
  g_auto(Effort) effort = progress_effort(desk->tutor->progress, desk->tutor->step);
  g_autofree char *line = g_strconcat("Last failed check: ", effort.last_failure, NULL);
  g_assert_true(desk_shows(desk, line));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(the_file_has_a_name_that_every_system_takes);
  TEST(it_replaces_their_own_file_and_nobody_elses);
  TEST(a_pupil_with_no_name_hands_in_what_they_just_did);
  TEST(one_who_names_themselves_first_is_offered_their_work);
  TEST(a_folder_that_has_gone_is_not_offered);
  TEST(a_game_opened_from_elsewhere_goes_too);
  TEST(the_step_shows_what_is_recorded_of_it);
  return g_test_run();
}
