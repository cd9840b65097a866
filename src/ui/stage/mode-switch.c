/* Buggy, Fixed or Both. */
#include "tutor/editing.h"
#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(ModeSwitch, mode_switch, REBOTE, MODE_SWITCH, GtkBox)

struct _ModeSwitch {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *buttons[MODE_COUNT];
};

G_DEFINE_FINAL_TYPE(ModeSwitch, mode_switch, GTK_TYPE_BOX)

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  ModeSwitch *self = data;
  const Tutor *tutor = self->tutor;
  const Bug *bug = tutor->step ? tutor->step->bug : NULL;
  gtk_widget_set_visible(GTK_WIDGET(self), bug != NULL);
  if (!bug)
    return;
  const char *labels[MODE_COUNT] = {
    [MODE_BUGGY] = look_name(editing_the_bug(tutor) ? LOOK_YOURS : LOOK_BUGGY),
    [MODE_FIXED] = look_name(LOOK_FIXED),
    [MODE_BOTH] = _("Both"),
  };
  for (Mode mode = 0; mode < MODE_COUNT; mode++)
    gtk_button_set_label(GTK_BUTTON(self->buttons[mode]), labels[mode]);
}

static void mode_switch_class_init(G_GNUC_UNUSED ModeSwitchClass *class)
{
}

static void mode_switch_init(G_GNUC_UNUSED ModeSwitch *self)
{
}

GtkWidget *mode_switch_new(Tutor *tutor)
{
  GtkWidget *row = styled(row_of_type(mode_switch_get_type(), 0), "linked modes");
  gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
  ModeSwitch *self = REBOTE_MODE_SWITCH(row);
  self->tutor = tutor;
  for (Mode mode = 0; mode < MODE_COUNT; mode++) {
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", mode_name(mode));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.mode");
    self->buttons[mode] = styled(button, mode_name(mode));
    gtk_box_append(GTK_BOX(row), button);
  }
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_RULES, update, self);
  return row;
}
