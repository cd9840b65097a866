/* A row of dots, one for each step: filled when it is done, and ringed where the learner is.
 * A step that asks for code has a star instead, which turns gold when their code passes. */
#include "store/address.h"
#include "ui/getting-ready.h"
#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(StepDot, step_dot, REBOTE, STEP_DOT, GtkButton)

struct _StepDot {
  GtkButton parent;
};

G_DEFINE_FINAL_TYPE(StepDot, step_dot, GTK_TYPE_BUTTON)

/* The browser has hundreds. Styled as buttons, each would be restyled whenever the focus moves. */
static void step_dot_class_init(StepDotClass *class)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "dot");
}

static void step_dot_init(G_GNUC_UNUSED StepDot *self)
{
}

void button_opens_step(GtkWidget *button, const Step *step)
{
  g_autofree char *address = step_address(step);
  button_set_target(button, "win.open-step", g_variant_new_string(address));
  getting_ready_for_button(button, step);
}

GtkWidget *step_dots_new(void)
{
  return styled(g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                             "max-children-per-line", 30, "min-children-per-line", 6, "halign",
                             GTK_ALIGN_START, NULL),
                "dots");
}

static GtkWidget *add_dot(GtkWidget *dots)
{
  GtkWidget *mark = styled(centred(gtk_label_new(NULL)), "mark");
  gtk_widget_set_halign(mark, GTK_ALIGN_CENTER);
  GtkWidget *button =
    g_object_new(step_dot_get_type(), "focus-on-click", FALSE, "child", mark, NULL);
  gtk_flow_box_append(GTK_FLOW_BOX(dots), button);
  gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
  return gtk_widget_get_parent(button);
}

static void show_dot(GtkWidget *button, Tutor *tutor, const Step *step, bool current)
{
  bool done = progress_is_done(tutor->progress, step);
  bool asks = step_asks_for_code(step);
  bool passed = asks && progress_has(tutor->progress, step, FEAT_FIX);
  g_autofree char *name = g_strdup_printf(
    "%d. %s%s%s%s%s", step->index + 1, step_passage(step, NULL)->title, done ? " — " : "",
    done ? _("done") : "", passed ? " — " : "", passed ? _("your code passed") : "");
  label_set(gtk_button_get_child(GTK_BUTTON(button)), "%s", passed ? "★" : asks ? "☆" : "");
  set_style(button, "star", asks);
  set_style(button, "passed", passed);
  button_opens_step(button, step);
  set_tooltip(button, name);
  set_spoken_name(button, name);
  set_style(button, "done", done);
  set_style(button, "seen", progress_has(tutor->progress, step, FEAT_SEEN));
  set_style(button, "current", current);
}

void step_dots_show(GtkWidget *dots, Tutor *tutor, const Lesson *lesson, const Step *current)
{
  GtkWidget *cell = gtk_widget_get_first_child(dots);
  for (int i = 0; i < lesson_step_count(lesson) || cell; i++) {
    if (!cell)
      cell = add_dot(dots);
    gtk_widget_set_visible(cell, i < lesson_step_count(lesson));
    if (i < lesson_step_count(lesson))
      show_dot(gtk_widget_get_first_child(cell), tutor, lesson_step(lesson, i),
               current && current->index == i);
    cell = gtk_widget_get_next_sibling(cell);
  }
}
