/* Buggy, Fixed or Both. */
#include "tutor/editing.h"
#include "ui/panes.h"

typedef struct {
  Tutor *tutor;
  GtkWidget *row;
  GtkWidget *buttons[MODE_COUNT];
} ModeSwitch;

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  ModeSwitch *self = data;
  const Tutor *tutor = self->tutor;
  const Bug *bug = tutor->step ? tutor->step->bug : NULL;
  gtk_widget_set_visible(self->row, bug != NULL);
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

GtkWidget *mode_switch_new(Tutor *tutor)
{
  GtkWidget *row = styled(ROW(0, NULL), "linked modes");
  gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
  ModeSwitch *self = STATE_OF(row, ModeSwitch);
  *self = (ModeSwitch){.tutor = tutor, .row = row};
  for (Mode mode = 0; mode < MODE_COUNT; mode++) {
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", mode_name(mode));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.mode");
    self->buttons[mode] = styled(button, mode_name(mode));
    gtk_box_append(GTK_BOX(row), button);
  }
  tutor_observe(tutor, CHANGED_WORDS | CHANGED_RULES, update, self);
  return row;
}
