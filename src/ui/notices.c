/* Messages that stay until they are dismissed, or until the broken lesson is mended. */
#include "tutor/notices.h"
#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(Notices, notices, REBOTE, NOTICES, GtkBox)

struct _Notices {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *label, *dismiss;
};

G_DEFINE_FINAL_TYPE(Notices, notices, GTK_TYPE_BOX)

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  Notices *notices = data;
  Tutor *tutor = notices->tutor;
  const char *notice = g_queue_peek_head(&tutor->notices);
  if (notice)
    label_set(notices->label, "%s", notice);
  else if (tutor->lesson_problems)
    label_set(notices->label, "%s\n%s", _("The last version that worked is still running."),
              tutor->lesson_problems);
  gtk_widget_set_visible(notices->dismiss, notice != NULL);
  gtk_widget_set_visible(GTK_WIDGET(notices), notice || tutor->lesson_problems);
}

static void notices_class_init(G_GNUC_UNUSED NoticesClass *class)
{
}

static void notices_init(G_GNUC_UNUSED Notices *self)
{
}

GtkWidget *notices_new(Tutor *tutor)
{
  GtkWidget *bar = g_object_new(notices_get_type(), "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT,
                                "spacing", 12, "vexpand", FALSE, NULL);
  Notices *notices = REBOTE_NOTICES(bar);
  notices->tutor = tutor;
  notices->label = paragraph("");
  notices->dismiss = centred(button_calling(N_("OK"), G_CALLBACK(tutor_dismiss_notice), tutor));
  gtk_label_set_max_width_chars(GTK_LABEL(notices->label), -1);
  gtk_box_append(GTK_BOX(bar), widened(scrolling_if_it_must(notices->label)));
  gtk_box_append(GTK_BOX(bar), notices->dismiss);
  play_observe(tutor->play, CHANGED_NOTICES | CHANGED_WORDS, update, notices);
  update(notices, 0);
  return styled(bar, "notice");
}
