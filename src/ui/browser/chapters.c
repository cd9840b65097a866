/* The browser's cards. They are made, or brought up to date, a few in each frame, so that the
 * window answers at once however many lessons there are. */
#include "ui/browser/browser.h"

enum {
  CARDS_AT_A_TIME = 2,
  FRAME_MILLISECONDS = 16,
};

typedef struct {
  Tutor *tutor;
  GtkWidget *column;
  GtkWidget *grid; /* of the latest chapter */
  const char *title;
  GPtrArray *cards; /* by shelf */
  guint up_to_date; /* how many of those are */
  bool outdated;    /* so all must be made anew */
  guint worker;
} Chapters;

static void start_chapter(Chapters *self, const char *title)
{
  GtkWidget *heading = paragraph("title-2 chapter");
  label_set(heading, "%s", title);
  self->title = title;
  self->grid = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "max-children-per-line", 4, "row-spacing", 8, "column-spacing", 8,
                            "halign", GTK_ALIGN_START, NULL);
  gtk_box_append(GTK_BOX(self->column), heading);
  gtk_box_append(GTK_BOX(self->column), styled(self->grid, "cards"));
}

static const char *chapter_of(Library *library, const Shelf *shelf)
{
  if (!shelf->lesson)
    return _("Lessons that need mending");
  const char *title =
    shelf->in_course ? library_chapter_title(library, shelf->lesson->chapter) : NULL;
  return title ? title : _("Your lessons");
}

static void add_card(Chapters *self, const Shelf *shelf)
{
  const char *title = chapter_of(self->tutor->library, shelf);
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
    box_clear(self->column);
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
  if (gtk_widget_get_mapped(self->column))
    self->worker = g_idle_add(work_a_little, self);
}

static void update(void *data, Changes changes)
{
  Chapters *self = data;
  self->outdated |= changes & (CHANGED_LIBRARY | CHANGED_LANGUAGE);
  self->up_to_date = 0;
  start_work(self);
}

GtkWidget *chapters_new(Tutor *tutor)
{
  GtkWidget *column = COLUMN(8, NULL);
  Chapters *self = STATE_OF(column, Chapters);
  *self = (Chapters){.tutor = tutor, .column = column, .cards = g_ptr_array_new()};
  g_signal_connect_data(column, "map", G_CALLBACK(start_work), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(column, "unmap", G_CALLBACK(stop_work), self);
  g_signal_connect_swapped(column, "destroy", G_CALLBACK(g_ptr_array_unref), self->cards);
  tutor_observe(tutor, CHANGED_PROGRESS | CHANGED_LIBRARY | CHANGED_LANGUAGE, update, self);
  return column;
}
