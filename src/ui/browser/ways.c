/* The two ways into the course, and the step to take next. */
#include "tutor/way.h"
#include "ui/browser/browser.h"

G_DECLARE_FINAL_TYPE(Ways, ways, REBOTE, WAYS, GtkBox)

struct _Ways {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *choices[WAY_COUNT];
  GtkWidget *caption, *next, *go, *carry_on;
};

G_DEFINE_FINAL_TYPE(Ways, ways, GTK_TYPE_BOX)

static void show_next(Ways *self, const Step *next, bool chosen)
{
  const Step *open = self->tutor->step;
  /* The lesson that they are in goes on from where they are. */
  bool goes_on =
    open && (!next || !chosen || g_str_equal(open->lesson->folder, next->lesson->folder));
  const Step *shown = goes_on ? open : next;

  if (shown) {
    label_set(self->caption, "%s", goes_on ? _("Where you left off") : _("Next for you"));
    label_set(self->next, "%s · %s", lesson_passage(shown->lesson)->title,
              step_passage(shown, NULL)->title);
  } else if (chosen) {
    label_set(self->caption, "%s", _("You have done the whole course!"));
    label_set(self->next, "%s", _("Now make a game of your own."));
  } else {
    label_set(self->caption, "%s", _("Choose where to start"));
    label_set(self->next, "%s", _("You will be playing in a few minutes."));
  }
  if (next)
    button_opens_step(self->go, next);
  gtk_widget_set_visible(self->go, next && !goes_on);
  gtk_widget_set_visible(self->carry_on, open != NULL);
  set_style(self->carry_on, "suggested-action", goes_on);
}

void ways_show(GtkWidget *widget, bool lessons_are_read)
{
  Ways *self = REBOTE_WAYS(widget);
  Way way = WAY_COUNT;
  bool chosen = tutor_way(self->tutor, &way);
  for (Way each = 0; each < WAY_COUNT; each++)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->choices[each]), each == way);
  set_style(widget, "waiting", !chosen && !self->tutor->step);
  if (chosen && lessons_are_read)
    show_next(self, tutor_step_to_do(self->tutor), true);
  else if (!chosen || self->tutor->step)
    show_next(self, NULL, chosen);
}

static void on_chosen(GtkWidget *button, Ways *self)
{
  tutor_choose_way(self->tutor, index_of(button));
  ways_show(GTK_WIDGET(self), true);
  gtk_widget_grab_focus(gtk_widget_get_visible(self->go) ? self->go : self->carry_on);
}

static void add_choice(Ways *self, Way way, const char *title, const char *promise)
{
  GtkWidget *words = COLUMN(0, saying(paragraph("heading"), "label", title),
                            saying(paragraph("quiet caption"), "label", promise));
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", centred(words), NULL);
  set_index(button, (int)way);
  g_signal_connect(button, "clicked", G_CALLBACK(on_chosen), self);
  self->choices[way] = styled(named(button, title), "wordy way");
  gtk_box_append(GTK_BOX(GTK_WIDGET(self)), beside_others(button));
}

static void ways_class_init(G_GNUC_UNUSED WaysClass *class)
{
}

static void ways_init(G_GNUC_UNUSED Ways *self)
{
}

GtkWidget *ways_new(Tutor *tutor)
{
  GtkWidget *row = styled(row_of_type(ways_get_type(), 8), "panel ways");
  Ways *self = REBOTE_WAYS(row);
  self->tutor = tutor;
  add_choice(self, WAY_NEWCOMER, N_("I have never programmed"),
             N_("From your first line to your own Pong"));
  add_choice(self, WAY_CODER, N_("I know some code"), N_("How games work, and how they break"));
  self->caption = paragraph("quiet caption");
  self->next = paragraph("heading");
  self->go = centred(styled(button_for_action(N_("▶ Start"), NULL), "suggested-action"));
  self->carry_on = centred(button_for_action(N_("▶ Carry on"), "win.start"));
  GtkWidget *words = styled(centred(COLUMN(0, self->caption, self->next)), "next-up");
  gtk_box_append(GTK_BOX(row), widened(beside_others(words)));
  gtk_box_append(GTK_BOX(row), self->go);
  gtk_box_append(GTK_BOX(row), self->carry_on);
  gtk_widget_set_visible(self->go, FALSE);
  gtk_widget_set_visible(self->carry_on, FALSE);
  return row;
}
