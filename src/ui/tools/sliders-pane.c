#include "ui/tools/sliders-pane.h"

#include "play/sliders.h"
#include "ui/tools/slider-row.h"

G_DECLARE_FINAL_TYPE(SlidersPane, sliders_pane, REBOTE, SLIDERS_PANE, GtkBox)

struct _SlidersPane {
  GtkBox parent;
  Play *play;
  GtkWidget *rows;
  guint row_count;
  guint frame_callback;
};

G_DEFINE_FINAL_TYPE(SlidersPane, sliders_pane, GTK_TYPE_BOX)

static const Slider *slider_at(const SlidersPane *pane, guint index)
{
  const GArray *sliders = pane->play->piece.sliders;
  return index < sliders->len ? &g_array_index(sliders, Slider, index) : NULL;
}

/* False when no more are needed. */
static bool add_row(SlidersPane *pane)
{
  const Slider *slider = slider_at(pane, pane->row_count);
  if (!slider)
    return false;
  GtkWidget *row = slider_row_new(pane->play);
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
  gtk_widget_set_visible(GTK_WIDGET(pane), slider_at(pane, 0) != NULL);

  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(pane));
  if (!window || !gtk_widget_get_mapped(GTK_WIDGET(window)))
    while (add_row(pane))
      continue;
  else if (slider_at(pane, pane->row_count) && !pane->frame_callback)
    pane->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(pane), on_frame, pane, NULL);
}

static void update(void *data, Changes changes)
{
  SlidersPane *pane = data;
  if (!pane->play->scene)
    return;
  if (changes & CHANGED_WORDS)
    lay_out(pane);
  for (GtkWidget *row = gtk_widget_get_first_child(pane->rows); row;
       row = gtk_widget_get_next_sibling(row))
    slider_row_follow(row);
}

static void sliders_pane_class_init(G_GNUC_UNUSED SlidersPaneClass *class)
{
}

static void sliders_pane_init(G_GNUC_UNUSED SlidersPane *self)
{
}

GtkWidget *sliders_pane_new(Play *play)
{
  GtkWidget *rows = styled(COLUMN(4, NULL), "panel");
  GtkWidget *reset = button_calling(N_("Reset"), G_CALLBACK(play_reset_sliders), play);
  GtkWidget *heading = saying(paragraph("heading"), "label", N_("Parameters"));
  gtk_label_set_wrap(GTK_LABEL(heading), FALSE);
  GtkWidget *column = column_of_type(sliders_pane_get_type(), 6);
  gtk_box_append(GTK_BOX(column), ROW(6, widened(heading), styled(reset, "flat small")));
  gtk_box_append(GTK_BOX(column), rows);

  SlidersPane *pane = REBOTE_SLIDERS_PANE(column);
  pane->play = play;
  pane->rows = rows;
  play_observe(play, CHANGED_WORDS | CHANGED_TICK, update, pane);
  update(pane, CHANGED_WORDS);
  return column;
}
