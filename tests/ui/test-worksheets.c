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
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *each = windows; each; each = each->next)
    if (ADW_IS_MESSAGE_DIALOG(each->data))
      return each->data;
  g_assert_not_reached();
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

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(the_ticked_steps_are_offered_again_for_the_same_lesson_only);
  return g_test_run();
}
