/* What the window asks and says so that no work is mixed up or lost. */
#include "desk.h"
#include "tutor/pupils.h"

#include <glib/gstdio.h>

static AdwMessageDialog *open_question(void)
{
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
    if (ADW_IS_MESSAGE_DIALOG(window) && gtk_widget_get_visible(window))
      return ADW_MESSAGE_DIALOG(window);
  }
  return NULL;
}

static void answer(const char *heading, const char *response)
{
  WAIT_FOR(open_question());
  AdwMessageDialog *question = open_question();
  g_assert_cmpstr(adw_message_dialog_get_heading(question), ==, heading);
  desk_settle();
  adw_message_dialog_set_close_response(question, response);
  gtk_window_close(GTK_WINDOW(question));
  desk_settle();
}

static void another_pupils_file_is_added_only_where_it_is_told_to_be(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  const Step *step = course_step("bounce/edge");
  g_autofree char *path = scratch_path("ana.ini");
  scratch_write(path, "[rebote]\nformat=1\nname=Ana <3\n[bounce/edge]\ngoal-met=true\n");
  window_import_progress(desk, path);
  answer("This is the progress of Ana <3", "cancel");
  g_assert_false(progress_has(desk->tutor->progress, step, FEAT_GOAL));

  window_import_progress(desk, path);
  answer("This is the progress of Ana <3", "theirs");
  g_assert_cmpstr(progress_name(desk->tutor->progress), ==, "Ana <3");
  g_assert_true(progress_has(desk->tutor->progress, step, FEAT_GOAL));
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.undo-import", NULL);
  g_assert_null(progress_name(desk->tutor->progress));
  g_assert_false(progress_has(desk->tutor->progress, step, FEAT_GOAL));
}

static void unsaved_code_is_not_called_saved_and_closing_asks_first(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  g_autofree char *obstacle = profile_folder("Bea");
  scratch_write(obstacle, "");
  tutor_set_profile(desk->tutor, "Bea");
  desk_click(desk, "Edit");
  WAIT_FOR(desk_shows(desk, "cannot be saved"));
  gtk_window_close(GTK_WINDOW(desk));
  answer("The work of Bea is not saved", "cancel");
  g_assert_true(gtk_widget_get_visible(GTK_WIDGET(desk)));

  g_unlink(obstacle);
  WAIT_FOR(desk_shows(desk, "and is saved"));
}

static void a_reset_is_undone_from_its_toast(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/edge");
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.reset-progress", NULL);
  g_assert_false(progress_has(desk->tutor->progress, course_step("bounce/edge"), FEAT_SEEN));
  desk_work_for(G_TIME_SPAN_SECOND);
  desk_click(desk, "Undo");
  WAIT_FOR(progress_has(desk->tutor->progress, course_step("bounce/edge"), FEAT_SEEN));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(another_pupils_file_is_added_only_where_it_is_told_to_be);
  TEST(unsaved_code_is_not_called_saved_and_closing_asks_first);
  TEST(a_reset_is_undone_from_its_toast);
  return g_test_run();
}
