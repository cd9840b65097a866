#include "ui/editing-aids/add-button.h"

#include "lesson/library.h"
#include "workshop/writing/mechanics.h"

static void put_away(GtkWidget *inside)
{
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(inside, GTK_TYPE_POPOVER)));
}

static void on_mechanic_chosen(CodeEditor *editor, GtkWidget *button)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = code_buffer_text(code_editor_buffer(editor));
  g_autoptr(Edits) edits = mechanic_add(index_of(button), text, &error);
  put_away(button);
  code_editor_add(editor, edits, error);
}

static GtkWidget *mechanic_button(CodeEditor *editor, Mechanic mechanic)
{
  const MechanicRow *row = &mechanic_rows[mechanic];
  GtkWidget *button =
    named(button_calling(NULL, G_CALLBACK(on_mechanic_chosen), editor), row->title);
  GtkWidget *meaning = saying(paragraph("caption quiet"), "label", row->meaning);
  gtk_label_set_wrap(GTK_LABEL(meaning), FALSE);
  gtk_button_set_child(GTK_BUTTON(button),
                       COLUMN(0, saying(paragraph("heading"), "label", row->title), meaning));
  set_index(button, mechanic);
  return styled(button, "flat wordy");
}

static GtkWidget *lesson_link(const char *step)
{
  GtkWidget *link = saying(gtk_button_new(), "label", N_("Its lesson"));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(link), "s", step);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(link), "win.open-step");
  g_signal_connect(link, "clicked", G_CALLBACK(put_away), NULL);
  return centred(styled(link, "flat small fixed-text"));
}

static void fill(GtkMenuButton *button, void *editor)
{
  if (gtk_menu_button_get_popover(button))
    return;
  g_autoptr(Node) steps = course_file_read("mechanics.yaml");
  GtkWidget *grid = styled(gtk_grid_new(), "mechanics");
  for (Mechanic mechanic = 0; mechanic < MECHANIC_COUNT; mechanic++) {
    int column = (int)mechanic / (MECHANIC_COUNT / 2) * 2;
    int row = (int)mechanic % (MECHANIC_COUNT / 2);
    const Node *step = node_get(steps, mechanic_rows[mechanic].name);
    gtk_grid_attach(GTK_GRID(grid), mechanic_button(editor, mechanic), column, row, 1, 1);
    if (step && step->text)
      gtk_grid_attach(GTK_GRID(grid), lesson_link(step->text), column + 1, row, 1, 1);
  }
  gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", grid, "has-arrow",
                                                   FALSE, "halign", GTK_ALIGN_START, NULL));
}

GtkWidget *add_button_new(CodeEditor *editor)
{
  GtkWidget *button = saying(gtk_menu_button_new(), "label", N_("Add…"));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill, editor, NULL);
  return styled(button, "flat");
}
