/* The browser's cards. They are made, or brought up to date, a few in each frame, so that the
 * window answers at once however many lessons there are. */
#include "lesson/chapters.h"
#include "ui/browser/browser.h"

enum {
  CARDS_AT_A_TIME = 2,
  FRAME_MILLISECONDS = 16,
};

G_DECLARE_FINAL_TYPE(Chapters, chapters, REBOTE, CHAPTERS, GtkBox)

struct _Chapters {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *grid; /* of the latest chapter */
  const char *title;
  GPtrArray *cards; /* by shelf */
  guint up_to_date; /* how many of those are */
  bool outdated;    /* so all must be made anew */
  guint worker;
};

G_DEFINE_FINAL_TYPE(Chapters, chapters, GTK_TYPE_BOX)

static void start_chapter(Chapters *self, const char *title)
{
  GtkWidget *heading = paragraph("title-2 chapter");
  label_set(heading, "%s", title);
  self->title = title;
  self->grid = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "max-children-per-line", 4, "row-spacing", 8, "column-spacing", 8,
                            "halign", GTK_ALIGN_START, NULL);
  gtk_box_append(GTK_BOX(GTK_WIDGET(self)), heading);
  gtk_box_append(GTK_BOX(GTK_WIDGET(self)), styled(self->grid, "cards"));
}

static const char *chapter_of(const Shelf *shelf)
{
  if (!shelf->lesson)
    return _("Lessons that need mending");
  const char *title = shelf->in_course ? chapter_title(shelf->lesson->chapter) : NULL;
  return title ? title : _("Your lessons");
}

static void add_card(Chapters *self, const Shelf *shelf)
{
  const char *title = chapter_of(shelf);
  if (title != self->title)
    start_chapter(self, title);
  GtkWidget *card = lesson_card_new(self->tutor, shelf);
  gtk_flow_box_append(GTK_FLOW_BOX(self->grid), card);
  gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
  g_ptr_array_add(self->cards, card);
}

static gboolean work_a_little(void *data)
{
  Chapters *self = data;
  if (library_read_one_more(self->tutor->library))
    return G_SOURCE_CONTINUE;
  if (self->outdated) {
    box_clear(GTK_WIDGET(self));
    g_ptr_array_set_size(self->cards, 0);
    self->title = NULL;
    self->outdated = false;
  }

  const GPtrArray *shelves = library_shelves(self->tutor->library);
  guint last = MIN(shelves->len, self->up_to_date + MAX(CARDS_AT_A_TIME, self->up_to_date / 8));
  for (; self->up_to_date < last; self->up_to_date++) {
    if (self->up_to_date < self->cards->len)
      lesson_card_show_progress(self->cards->pdata[self->up_to_date]);
    else
      add_card(self, shelves->pdata[self->up_to_date]);
  }
  self->worker = last < shelves->len ? g_timeout_add(FRAME_MILLISECONDS, work_a_little, self) : 0;
  return G_SOURCE_REMOVE;
}

static void stop_work(Chapters *self)
{
  g_clear_handle_id(&self->worker, g_source_remove);
}

static void start_work(Chapters *self)
{
  stop_work(self);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->worker = g_idle_add(work_a_little, self);
}

static void update(void *data, Changes changes)
{
  Chapters *self = data;
  self->outdated |= changes & (CHANGED_LIBRARY | CHANGED_LANGUAGE);
  self->up_to_date = 0;
  start_work(self);
}

static void chapters_dispose(GObject *object)
{
  g_clear_pointer(&REBOTE_CHAPTERS(object)->cards, g_ptr_array_unref);
  G_OBJECT_CLASS(chapters_parent_class)->dispose(object);
}

static void chapters_class_init(ChaptersClass *class)
{
  G_OBJECT_CLASS(class)->dispose = chapters_dispose;
}

static void chapters_init(G_GNUC_UNUSED Chapters *self)
{
}

GtkWidget *chapters_new(Tutor *tutor)
{
  GtkWidget *column = column_of_type(chapters_get_type(), 8);
  Chapters *self = REBOTE_CHAPTERS(column);
  self->tutor = tutor;
  self->cards = g_ptr_array_new();
  g_signal_connect_data(column, "map", G_CALLBACK(start_work), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(column, "unmap", G_CALLBACK(stop_work), self);
  play_observe(tutor->play, CHANGED_PROGRESS | CHANGED_LIBRARY | CHANGED_LANGUAGE, update, self);
  return column;
}
