#include "ui/worksheet-dialog.h"

#include "platform/display/desktop.h"
#include "print/chosen-steps.h"

#define CHOICE_KEY "worksheet-choice"

enum {
  SPACING = 6,
  TALLEST_LIST = 300,
};

typedef struct {
  char *lesson; /* its folder */
  char *steps;
  bool compact;
} LastChoice;

typedef struct {
  Window *window;
  AdwMessageDialog *dialog;
  GPtrArray *ticks; /* a GtkCheckButton for each step */
  GtkCheckButton *compact;
  WorksheetChosen chosen;
  const void *data;
} Form;

static void last_choice_free(void *data)
{
  LastChoice *choice = data;
  g_free(choice->lesson);
  g_free(choice->steps);
  g_free(choice);
}

static void form_free(void *form)
{
  g_ptr_array_unref(((Form *)form)->ticks);
  g_free(form);
}

Worksheet worksheet_dialog_choice(Window *window)
{
  const LastChoice *last = g_object_get_data(G_OBJECT(window), CHOICE_KEY);
  bool same = last && g_str_equal(last->lesson, window->tutor->lesson->folder);
  return (Worksheet){.compact = last && last->compact, .steps = same ? last->steps : NULL};
}

static char *ticked_ids(const Form *form)
{
  GString *ids = g_string_new(NULL);
  for (guint i = 0; i < form->ticks->len; i++)
    if (gtk_check_button_get_active(form->ticks->pdata[i]))
      g_string_append_printf(ids, "%s,", gtk_widget_get_name(form->ticks->pdata[i]));
  return g_string_free(ids, FALSE);
}

static void on_ticked(Form *form)
{
  g_autofree char *ids = ticked_ids(form);
  adw_message_dialog_set_response_enabled(form->dialog, "save", ids[0] != '\0');
}

static void on_all_or_none(Form *form)
{
  bool all = true;
  for (guint i = 0; i < form->ticks->len; i++)
    all = all && gtk_check_button_get_active(form->ticks->pdata[i]);
  for (guint i = 0; i < form->ticks->len; i++)
    gtk_check_button_set_active(form->ticks->pdata[i], !all);
}

static void on_save(Form *form)
{
  const Lesson *lesson = form->window->tutor->lesson;
  if (!lesson)
    return;
  LastChoice *choice = g_new(LastChoice, 1);
  *choice = (LastChoice){.lesson = g_strdup(lesson->folder),
                         .steps = ticked_ids(form),
                         .compact = gtk_check_button_get_active(form->compact)};
  g_object_set_data_full(G_OBJECT(form->window), CHOICE_KEY, choice, last_choice_free);
  form->chosen(form->window, form->data);
}

static GtkWidget *list_of_steps(Form *form, const Lesson *lesson, const char *ticked)
{
  g_autoptr(GPtrArray) chosen = steps_choose(lesson, ticked, NULL);
  GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    g_autofree char *label = g_strdup_printf("%d. %s", i + 1, step_passage(step, NULL)->title);
    GtkWidget *tick = gtk_check_button_new_with_label(label);
    gtk_widget_set_name(tick, step->id);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(tick),
                                !chosen || g_ptr_array_find(chosen, step, NULL));
    g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_ticked), form);
    gtk_box_append(GTK_BOX(list), tick);
    g_ptr_array_add(form->ticks, tick);
  }
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "propagate-natural-height", TRUE,
                      "propagate-natural-width", TRUE, "max-content-height", TALLEST_LIST,
                      "has-frame", TRUE, "overlay-scrolling", FALSE, NULL);
}

void worksheet_dialog_show(Window *window, WorksheetChosen chosen, const void *data)
{
  Worksheet last = worksheet_dialog_choice(window);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
    adw_message_dialog_new(GTK_WINDOW(window), _("Which steps go on paper?"), NULL));
  Form *form = g_new(Form, 1);
  *form = (Form){.window = window,
                 .dialog = dialog,
                 .ticks = g_ptr_array_new(),
                 .compact = GTK_CHECK_BUTTON(
                   gtk_check_button_new_with_label(_("Compact, to use beside the screen"))),
                 .chosen = chosen,
                 .data = data};
  g_object_set_data_full(G_OBJECT(dialog), "form", form, form_free);
  gtk_check_button_set_active(form->compact, last.compact);

  GtkWidget *all = gtk_button_new_with_label(_("All or None"));
  g_signal_connect_swapped(all, "clicked", G_CALLBACK(on_all_or_none), form);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
  gtk_box_append(box, list_of_steps(form, window->tutor->lesson, last.steps));
  gtk_box_append(box, all);
  gtk_box_append(box, GTK_WIDGET(form->compact));
  adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(box));

  adw_message_dialog_add_responses(dialog, "close", _("Cancel"), "save", _("Save"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "save");
  g_signal_connect_swapped(dialog, "response::save", G_CALLBACK(on_save), form);
  desktop_present(GTK_WINDOW(dialog));
}
