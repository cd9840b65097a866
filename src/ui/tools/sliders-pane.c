/* The step's sliders. Making a row is slow, so rows are kept from step to step, and a window that
 * is on show makes only one in each frame. */
#include "tutor/sliders.h"
#include "ui/tools/slider-row.h"

typedef struct {
  Tutor *tutor;
  GtkWidget *pane, *rows;
  guint row_count;
  guint frame_callback;
} SlidersPane;

static const Slider *slider_at(const SlidersPane *pane, guint index)
{
  const GArray *sliders = pane->tutor->step->sliders;
  return index < sliders->len ? &g_array_index(sliders, Slider, index) : NULL;
}

/* False when no more are needed. */
static bool add_row(SlidersPane *pane)
{
  const Slider *slider = slider_at(pane, pane->row_count);
  if (!slider)
    return false;
  GtkWidget *row = slider_row_new(pane->tutor);
  slider_row_show(row, slider);
  gtk_box_append(GTK_BOX(pane->rows), row);
  pane->row_count++;
  return true;
}

static gboolean on_frame(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                         void *data)
{
  SlidersPane *pane = data;
  if (add_row(pane))
    return G_SOURCE_CONTINUE;
  pane->frame_callback = 0;
  return G_SOURCE_REMOVE;
}

static void lay_out(SlidersPane *pane)
{
  guint index = 0;
  for (GtkWidget *row = gtk_widget_get_first_child(pane->rows); row;
       row = gtk_widget_get_next_sibling(row))
    slider_row_show(row, slider_at(pane, index++));
  gtk_widget_set_visible(pane->pane, slider_at(pane, 0) != NULL);

  if (!gtk_widget_get_mapped(GTK_WIDGET(gtk_widget_get_root(pane->pane))))
    while (add_row(pane))
      continue;
  else if (slider_at(pane, pane->row_count) && !pane->frame_callback)
    pane->frame_callback = gtk_widget_add_tick_callback(pane->pane, on_frame, pane, NULL);
}

static void update(void *data, Changes changes)
{
  SlidersPane *pane = data;
  if (!pane->tutor->step)
    return;
  if (changes & CHANGED_WORDS)
    lay_out(pane);
  for (GtkWidget *row = gtk_widget_get_first_child(pane->rows); row;
       row = gtk_widget_get_next_sibling(row))
    slider_row_follow(row);
}

GtkWidget *sliders_pane_new(Tutor *tutor)
{
  GtkWidget *rows = styled(COLUMN(4, NULL), "panel");
  GtkWidget *reset = button_calling(N_("Reset"), G_CALLBACK(tutor_reset_sliders), tutor);
  GtkWidget *heading = saying(paragraph("heading"), "label", N_("Parameters"));
  gtk_label_set_wrap(GTK_LABEL(heading), FALSE);
  GtkWidget *column = COLUMN(6, ROW(6, widened(heading), styled(reset, "flat small")), rows);

  SlidersPane *pane = STATE_OF(column, SlidersPane);
  *pane = (SlidersPane){.tutor = tutor, .pane = column, .rows = rows};
  tutor_observe(tutor, CHANGED_WORDS | CHANGED_TICK, update, pane);
  return column;
}
