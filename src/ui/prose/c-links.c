/* Links to the steps that teach the C which this step is the first of its lesson to use, and a way
 * back for whoever follows one. */
#include "lesson/c-teachers.h"
#include "store/address.h"
#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(CLinks, c_links, REBOTE, C_LINKS, GtkBox)

struct _CLinks {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *links, *back;
  guint reader;
  bool following; /* a link is opening its step */
};

G_DEFINE_FINAL_TYPE(CLinks, c_links, GTK_TYPE_BOX)

static void add_link(GString *markup, const CPiece *piece, const Step *teacher)
{
  g_autofree char *address = step_address(teacher);
  g_autofree char *link = g_markup_printf_escaped(
    "  <a href=\"step:%s\" title=\"%s\"><tt><span allow_breaks=\"false\">%s</span></tt></a>",
    address, step_passage(teacher, NULL)->title_markup, piece->sample);
  g_string_append(markup, link);
}

/* Finding the teachers takes every lesson, and a step should open without waiting for that. */
static gboolean show_links_once_read(void *data)
{
  CLinks *self = data;
  const Step *step = self->tutor->step;
  CPieceSet pieces = step_first_uses(step) & ~step->teaches_c;
  if (pieces && library_read_one_more(self->tutor->library))
    return G_SOURCE_CONTINUE;

  g_autoptr(GString) markup = g_string_new(NULL);
  for (int i = 0; i < c_piece_count(); i++) {
    const Step *teacher =
      c_pieces_include(pieces, i) ? c_piece_teacher(self->tutor->library, step->lesson, i) : NULL;
    if (teacher)
      add_link(markup, c_piece(i), teacher);
  }
  if (markup->len > 0)
    g_string_prepend(markup, _("New to this C? It is taught here:"));
  paragraph_show(self->links, markup->str);
  self->reader = 0;
  return G_SOURCE_REMOVE;
}

static gboolean follow_link(CLinks *self, const char *link)
{
  const Step *here = self->tutor->step;
  label_set(gtk_button_get_child(GTK_BUTTON(self->back)), _("‹ Back to “%s”"),
            step_passage(here, NULL)->title);
  button_opens_step(self->back, here);
  self->following = true;
  gtk_widget_activate_action(GTK_WIDGET(self), "win.open-step", "s", strchr(link, ':') + 1);
  self->following = false;
  return TRUE;
}

static void update(void *data, Changes changes)
{
  CLinks *self = data;
  if (changes & CHANGED_STEP) {
    gtk_widget_set_visible(self->back, self->following);
    gtk_widget_set_visible(self->links, FALSE);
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
  self->links = paragraph("quiet caption");
  g_signal_handlers_disconnect_by_data(self->links, NULL);
  g_signal_connect_swapped(self->links, "activate-link", G_CALLBACK(follow_link), self);
  gtk_widget_set_visible(self->back, FALSE);
  gtk_box_append(GTK_BOX(column), self->back);
  gtk_box_append(GTK_BOX(column), self->links);
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_LIBRARY, update, self);
  return column;
}
