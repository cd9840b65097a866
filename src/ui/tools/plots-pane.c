#include "ui/tools/plots-pane.h"

#include "ui/tools/plot-view.h"

G_DECLARE_FINAL_TYPE(PlotsPane, plots_pane, REBOTE, PLOTS_PANE, GtkBox)

struct _PlotsPane {
  GtkBox parent;
  Play *play;
  GtkWidget *boxes[MAX_PLOTS], *headings[MAX_PLOTS];
};

G_DEFINE_FINAL_TYPE(PlotsPane, plots_pane, GTK_TYPE_BOX)

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  PlotsPane *pane = data;
  const Play *play = pane->play;
  if (!play->scene)
    return;
  const GArray *plots = play->piece.plots;
  gtk_widget_set_visible(GTK_WIDGET(pane), plots->len > 0);
  for (guint i = 0; i < MAX_PLOTS; i++)
    gtk_widget_set_visible(pane->boxes[i], i < plots->len);
  for (guint i = 0; i < plots->len; i++) {
    const Quantity *quantity = scene_quantity(play->scene, g_array_index(plots, int, i));
    label_set(pane->headings[i], "%s", piece_translate(&play->piece, quantity->label));
  }
}

static void plots_pane_class_init(G_GNUC_UNUSED PlotsPaneClass *class)
{
}

static void plots_pane_init(G_GNUC_UNUSED PlotsPane *self)
{
}

GtkWidget *plots_pane_new(Play *play)
{
  GtkWidget *column = column_of_type(plots_pane_get_type(), 12);
  PlotsPane *pane = REBOTE_PLOTS_PANE(column);
  pane->play = play;
  for (int i = 0; i < MAX_PLOTS; i++) {
    GtkWidget *view = plot_view_new(play);
    plot_view_show(view, i);
    pane->headings[i] = paragraph("heading");
    pane->boxes[i] = COLUMN(6, steady(pane->headings[i]), framed(view));
    gtk_box_append(GTK_BOX(column), pane->boxes[i]);
  }
  play_observe(play, CHANGED_WORDS, update, pane);
  update(pane, CHANGED_WORDS);
  return column;
}
