/* The browser's cards. They are made, or brought up to date, a few in each frame, so that the
 * window answers at once however many lessons there are. */
#include "tutor/way.h"
#include "ui/browser/browser.h"

enum {
  USUAL_COLUMNS = 5,
  CRAMPED_COLUMNS = 3,
  CARDS_AT_A_TIME = 2,
  FRAME_MILLISECONDS = 16,
};

G_DECLARE_FINAL_TYPE(Chapters, chapters, REBOTE, CHAPTERS, GtkGrid)

struct _Chapters {
  GtkGrid parent;
  Tutor *tutor;
  GtkWidget *contents, *ways;
  GPtrArray *shelves; /* in the order of the cards; NULL when all must be made anew */
  GPtrArray *cards;
  guint up_to_date; /* how many of those are */
  int columns;
  int column, row; /* where the next card goes */
  guint worker;
};

G_DEFINE_FINAL_TYPE(Chapters, chapters, GTK_TYPE_GRID)

static const char *heading_of(const Shelf *shelf)
{
  if (!shelf->lesson)
    return _("Lessons that need mending");
  const char *title = shelf->in_course ? chapter_title(shelf->lesson->chapter) : NULL;
  return title ? title : _("Your lessons");
}

static bool opens_chapter(const GPtrArray *shelves, guint index)
{
  return index == 0 || heading_of(shelves->pdata[index]) != heading_of(shelves->pdata[index - 1]);
}

static void go_to_chapter(GtkWidget *heading)
{
  GtkWidget *grid = gtk_widget_get_parent(heading);
  int column = 0;
  int row = 0;
  gtk_grid_query_child(GTK_GRID(grid), heading, &column, &row, NULL, NULL);
  gtk_widget_child_focus(gtk_grid_get_child_at(GTK_GRID(grid), column, row + 1),
                         GTK_DIR_TAB_FORWARD);
  graphene_rect_t bounds;
  if (find_in_scroll(heading, &bounds))
    gtk_adjustment_set_value(scroll_around(heading), bounds.origin.y);
}

/* A short chapter shares a row with the one before it, if there is room. */
static void start_chapter(Chapters *self, guint first)
{
  const Shelf *shelf = self->shelves->pdata[first];
  int count = 1;
  while (first + count < self->shelves->len && !opens_chapter(self->shelves, first + count))
    count++;
  bool under_cards = gtk_grid_get_child_at(GTK_GRID(self), self->column, self->row - 1) != NULL;
  if (under_cards || self->column + count > self->columns) {
    self->row += 2;
    self->column = 0;
  }

  int hue = shelf->in_course && shelf->lesson ? chapter_hue(shelf->lesson->chapter) : 0;
  GtkWidget *title = paragraph("title-2");
  GtkWidget *heading = styled(COLUMN(2, title, hue_stripe_new(hue)), "chapter");
  label_set(title, "%s", heading_of(shelf));
  gtk_widget_set_valign(heading, GTK_ALIGN_END);
  gtk_grid_attach(GTK_GRID(self), heading, self->column, self->row - 1, MIN(count, self->columns),
                  1);

  GtkWidget *name = paragraph("caption");
  GtkWidget *entry = styled(button_calling(NULL, G_CALLBACK(go_to_chapter), heading), "flat small");
  label_set(name, "%s", heading_of(shelf));
  gtk_label_set_width_chars(GTK_LABEL(name), 5);
  gtk_button_set_child(GTK_BUTTON(entry), COLUMN(2, hue_stripe_new(hue), name));
  set_spoken_name(entry, heading_of(shelf));
  gtk_box_append(GTK_BOX(self->contents), beside_others(entry));
}

static void add_card(Chapters *self, guint index)
{
  if (opens_chapter(self->shelves, index))
    start_chapter(self, index);
  if (self->column == self->columns) {
    self->row++;
    self->column = 0;
  }
  GtkWidget *card = lesson_card_new(self->tutor, self->shelves->pdata[index]);
  gtk_grid_attach(GTK_GRID(self), beside_others(card), self->column++, self->row, 1, 1);
  g_ptr_array_add(self->cards, card);
}

static void clear_cards(Chapters *self)
{
  box_clear(self->contents);
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
    gtk_grid_remove(GTK_GRID(self), child);
  g_ptr_array_set_size(self->cards, 0);
  /* It keeps the columns as wide as they will be once all the cards are there. */
  gtk_grid_attach(GTK_GRID(self), ROW(0, NULL), 0, 0, self->columns, 1);
  self->row = 2;
  self->column = 0;
}

/* Another way, or another pupil, has the same lessons in another order. */
static void follow_order(Chapters *self)
{
  GPtrArray *shelves = tutor_shelves(self->tutor);
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
  int columns = gtk_widget_has_css_class(window, "cramped") ? CRAMPED_COLUMNS : USUAL_COLUMNS;
  if (!self->shelves || columns != self->columns || self->shelves->len != shelves->len ||
      memcmp(self->shelves->pdata, shelves->pdata, shelves->len * sizeof(void *)) != 0) {
    self->columns = columns;
    clear_cards(self);
  }
  g_clear_pointer(&self->shelves, g_ptr_array_unref);
  self->shelves = shelves;
}

static gboolean work_a_little(void *data)
{
  Chapters *self = data;
  if (library_read_one_more(self->tutor->library))
    return G_SOURCE_CONTINUE;
  if (self->up_to_date == 0) {
    follow_order(self);
    ways_show(self->ways, true);
  }

  guint count = self->shelves->len;
  guint last = MIN(count, self->up_to_date + MAX(CARDS_AT_A_TIME, self->up_to_date / 8));
  for (; self->up_to_date < last; self->up_to_date++) {
    if (self->up_to_date < self->cards->len)
      lesson_card_show_progress(self->cards->pdata[self->up_to_date]);
    else
      add_card(self, self->up_to_date);
  }
  self->worker = last < count ? g_timeout_add(FRAME_MILLISECONDS, work_a_little, self) : 0;
  return G_SOURCE_REMOVE;
}

static void stop_work(Chapters *self)
{
  g_clear_handle_id(&self->worker, g_source_remove);
}

static void start_work(Chapters *self)
{
  stop_work(self);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  ways_show(self->ways, false);
  self->up_to_date = 0;
  self->worker = g_idle_add(work_a_little, self);
}

static void update(void *data, Changes changes)
{
  Chapters *self = data;
  if (changes & (CHANGED_LIBRARY | CHANGED_LANGUAGE))
    g_clear_pointer(&self->shelves, g_ptr_array_unref);
  start_work(self);
}

static void chapters_dispose(GObject *object)
{
  g_clear_pointer(&REBOTE_CHAPTERS(object)->cards, g_ptr_array_unref);
  g_clear_pointer(&REBOTE_CHAPTERS(object)->shelves, g_ptr_array_unref);
  G_OBJECT_CLASS(chapters_parent_class)->dispose(object);
}

static void chapters_class_init(ChaptersClass *class)
{
  G_OBJECT_CLASS(class)->dispose = chapters_dispose;
}

static void chapters_init(G_GNUC_UNUSED Chapters *self)
{
}

GtkWidget *chapters_new(Tutor *tutor, GtkWidget *contents, GtkWidget *ways)
{
  Chapters *self = g_object_new(chapters_get_type(), "column-homogeneous", TRUE, "row-spacing", 8,
                                "column-spacing", 8, NULL);
  self->tutor = tutor;
  self->contents = contents;
  self->ways = ways;
  self->cards = g_ptr_array_new();
  g_signal_connect_data(self, "map", G_CALLBACK(start_work), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(self, "unmap", G_CALLBACK(stop_work), self);
  play_observe(tutor->play, CHANGED_PROGRESS | CHANGED_LIBRARY | CHANGED_LANGUAGE, update, self);
  return GTK_WIDGET(self);
}
