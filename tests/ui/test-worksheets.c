/* Choosing a worksheet's steps and form in the window. */
#include "desk.h"
#include "tutor/steps.h"
#include "ui/worksheet-dialog.h"

static int times_chosen;

static void count_choice(G_GNUC_UNUSED Window *window, G_GNUC_UNUSED const void *data)
{
  times_chosen++;
}

static AdwMessageDialog *ask(Desk *desk)
{
  worksheet_dialog_show(desk, count_choice, NULL);
  desk_settle();
  return ADW_MESSAGE_DIALOG(desk_dialog(desk));
}

static GtkWidget *labelled(GtkWidget *widget, const char *label)
{
  const char *own = GTK_IS_CHECK_BUTTON(widget)
                      ? gtk_check_button_get_label(GTK_CHECK_BUTTON(widget))
                    : GTK_IS_BUTTON(widget) ? gtk_button_get_label(GTK_BUTTON(widget))
                                            : NULL;
  GtkWidget *found = own && g_str_has_prefix(own, label) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = labelled(child, label);
  return found;
}

static GtkCheckButton *tick(AdwMessageDialog *dialog, const char *label)
{
  return GTK_CHECK_BUTTON(labelled(GTK_WIDGET(dialog), label));
}

static void press(AdwMessageDialog *dialog, const char *label)
{
  g_signal_emit_by_name(labelled(GTK_WIDGET(dialog), label), "clicked");
  desk_settle();
}

static void the_ticked_steps_are_offered_again_for_the_same_lesson_only(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/walls");
  AdwMessageDialog *dialog = ask(desk);
  press(dialog, "All or None");
  g_assert_false(adw_message_dialog_get_response_enabled(dialog, "save"));
  gtk_check_button_set_active(tick(dialog, "8. "), TRUE);
  gtk_check_button_set_active(tick(dialog, "Compact"), TRUE);
  press(dialog, "Save");
  g_assert_cmpint(times_chosen, ==, 1);
  g_assert_cmpstr(worksheet_dialog_choice(desk).steps, ==, "sticky,");
  g_assert_true(worksheet_dialog_choice(desk).compact);

  dialog = ask(desk);
  g_assert_true(gtk_check_button_get_active(tick(dialog, "8. ")));
  g_assert_false(gtk_check_button_get_active(tick(dialog, "7. ")));
  press(dialog, "Cancel");
  g_assert_cmpint(times_chosen, ==, 1);

  tutor_open(desk->tutor, course_step("angles"));
  g_assert_null(worksheet_dialog_choice(desk).steps);
}

static void give_chooser(Desk *desk, const char *action, const char *kind, const char *name)
{
  g_autofree char *path = scratch_path(name);
  gtk_widget_activate_action(GTK_WIDGET(desk), action, "s", kind);
  WAIT_FOR(desk_dialog(desk) && gtk_widget_get_width(desk_front(desk)) > 0);
  xdotool("key ctrl+l ctrl+a type '%s'", path);
  /* It takes no name until it has listed the folder. */
  for (int tries = 0; tries < 100 && desk_dialog(desk); tries++) {
    xdotool("key Return");
    desk_work_for(G_TIME_SPAN_SECOND / 4);
  }
}

static void a_guide_and_a_zip_are_saved_with_no_pointer(void)
{
  desk_look_for_leaks_now();
  g_autoptr(Desk) desk = desk_open("bounce/walls");
  give_chooser(desk, "win.save", "lesson-guide", "guide.pdf");
  WAIT_FOR(desk_shows(desk, "Saved guide.pdf"));
  g_autofree char *guide = scratch_read("guide.pdf");
  g_assert_true(g_str_has_prefix(guide, "%PDF"));
  give_chooser(desk, "win.save", "lesson", "lesson.zip");
  g_autofree char *zip = scratch_read("lesson.zip");
  g_assert_true(g_str_has_prefix(zip, "PK"));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(the_ticked_steps_are_offered_again_for_the_same_lesson_only);
  TEST(a_guide_and_a_zip_are_saved_with_no_pointer);
  return g_test_run();
}
