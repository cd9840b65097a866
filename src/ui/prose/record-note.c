/* What the progress records of this step, which is all that a teacher will read of it. */
#include "store/effort.h"
#include "ui/panes.h"

static void update(void *note, G_GNUC_UNUSED Changes changes)
{
  const Tutor *tutor = g_object_get_data(note, "tutor");
  bool has_record = tutor->step && progress_has_begun(tutor->progress, tutor->step);
  gtk_widget_set_visible(note, has_record);
  if (!has_record)
    return;
  g_auto(Effort) effort = progress_effort(tutor->progress, tutor->step);
  g_autofree char *words = effort_in_full(&effort, tutor->step);
  label_set(note, _("This record goes with what you hand in.\n%s"), words);
}

GtkWidget *record_note_new(Tutor *tutor)
{
  GtkWidget *note = paragraph("quiet caption");
  g_object_set_data(G_OBJECT(note), "tutor", tutor);
  play_observe(tutor->play,
               CHANGED_WORDS | CHANGED_PROGRESS | CHANGED_TASKS | CHANGED_EDITING | CHANGED_RULES,
               update, note);
  return steady(note);
}
