/* Links to the steps that teach the C which this step is the first of its lesson to use, and a way
 * back for whoever follows one. */
#include "lesson/c-teachers.h"
#include "store/address.h"
#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(CLinks, c_links, REBOTE, C_LINKS, GtkBox)

struct _CLinks {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *offer, *links, *back;
  CPieceSet pieces; /* that this step wants links for */
  guint reader;
  bool following; /* a link is opening its step */
};

G_DEFINE_FINAL_TYPE(CLinks, c_links, GTK_TYPE_BOX)

static void follow_link(GtkWidget *button, CLinks *self)
{
  const Step *here = self->tutor->step;
  const Step *teacher = c_piece_teacher(self->tutor->library, here->lesson, index_of(button));
  if (!teacher)
    return;
  label_set(gtk_button_get_child(GTK_BUTTON(self->back)), _("‹ Back to “%s”"),
            step_passage(here, NULL)->title);
  button_opens_step(self->back, here);
  g_autofree char *address = step_address(teacher);
  self->following = true;
  gtk_widget_activate_action(button, "win.open-step", "s", address);
  self->following = false;
}

static void add_link(CLinks *self, int piece, const Step *teacher)
{
  GtkWidget *button =
    g_object_new(GTK_TYPE_BUTTON, "label", c_piece(piece)->sample, "focus-on-click", FALSE, NULL);
  g_autofree char *name =
    g_strdup_printf("%s: %s · %s", c_piece(piece)->sample, lesson_passage(teacher->lesson)->title,
                    step_passage(teacher, NULL)->title);
  set_tooltip(button, name);
  set_spoken_name(button, name);
  set_index(button, piece);
  g_signal_connect(button, "clicked", G_CALLBACK(follow_link), self);
  gtk_flow_box_append(GTK_FLOW_BOX(self->links), styled(button, "flat c-link monospace"));
  gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
}

/* Finding the teachers takes every lesson, and a step should open without waiting for that. */
static gboolean show_links_once_read(void *data)
{
  CLinks *self = data;
  const Step *step = self->tutor->step;
  if (!self->pieces)
    self->pieces = step_first_uses(step) & ~step->teaches_c;
  if (self->pieces && library_read_one_more(self->tutor->library))
    return G_SOURCE_CONTINUE;

  /* Tab would skip these for good if a link went while it had the focus. */
  if (gtk_widget_get_focus_child(self->links))
    gtk_widget_activate_action(self->links, "win.focus-stage", NULL);
  for (GtkWidget *cell; (cell = gtk_widget_get_first_child(self->links));)
    gtk_flow_box_remove(GTK_FLOW_BOX(self->links), cell);
  for (int i = 0; i < c_piece_count(); i++) {
    const Step *teacher = c_pieces_include(self->pieces, i)
                            ? c_piece_teacher(self->tutor->library, step->lesson, i)
                            : NULL;
    if (teacher)
      add_link(self, i, teacher);
  }
  bool any = gtk_widget_get_first_child(self->links) != NULL;
  gtk_widget_set_visible(self->offer, any);
  gtk_widget_set_visible(GTK_WIDGET(self), any || gtk_widget_get_visible(self->back));
  self->reader = 0;
  return G_SOURCE_REMOVE;
}

static void update(void *data, Changes changes)
{
  CLinks *self = data;
  self->pieces = 0;
  if (changes & CHANGED_STEP) {
    gtk_widget_set_visible(self->back, self->following);
    gtk_widget_set_visible(self->offer, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self), self->following);
  }
  if (self->tutor->step && !self->reader)
    self->reader = g_idle_add_full(G_PRIORITY_LOW, show_links_once_read, self, NULL);
}

static void c_links_dispose(GObject *object)
{
  g_clear_handle_id(&REBOTE_C_LINKS(object)->reader, g_source_remove);
  G_OBJECT_CLASS(c_links_parent_class)->dispose(object);
}

static void c_links_class_init(CLinksClass *class)
{
  G_OBJECT_CLASS(class)->dispose = c_links_dispose;
}

static void c_links_init(G_GNUC_UNUSED CLinks *self)
{
}

GtkWidget *c_links_new(Tutor *tutor)
{
  GtkWidget *column = column_of_type(c_links_get_type(), 6);
  CLinks *self = REBOTE_C_LINKS(column);
  GtkWidget *label = NULL;
  self->tutor = tutor;
  self->back = wordy_button(&label);
  self->links = step_dots_new();
  self->offer =
    COLUMN(0, saying(paragraph("quiet caption"), "label", N_("New to this C? It is taught here:")),
           one_tab_stop(self->links));
  g_object_set(self->links, "min-children-per-line", 1, "halign", GTK_ALIGN_FILL, NULL);
  gtk_widget_set_visible(self->back, FALSE);
  gtk_box_append(GTK_BOX(column), self->back);
  gtk_box_append(GTK_BOX(column), self->offer);
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_LIBRARY, update, self);
  return column;
}
