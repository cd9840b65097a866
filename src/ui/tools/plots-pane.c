#include "ui/tools/plots-pane.h"

#include "draw/plot.h"
#include "play/clock.h"
#include "ui/widgets/canvas-view.h"

typedef struct {
  Play *play;
  int index;
  GtkWidget *box, *heading, *view;
  Box inside;
} PlotBox;

G_DECLARE_FINAL_TYPE(PlotsPane, plots_pane, REBOTE, PLOTS_PANE, GtkBox)

struct _PlotsPane {
  GtkBox parent;
  Play *play;
  PlotBox boxes[MAX_PLOTS];
  gint64 last_shown;
};

G_DEFINE_FINAL_TYPE(PlotsPane, plots_pane, GTK_TYPE_BOX)

static bool is_in_use(const PlotBox *box)
{
  return box->play->scene && box->index < (int)box->play->piece.plots->len;
}

static Plot plot_of(const PlotBox *box)
{
  const Play *play = box->play;
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  Plot plot = {
    .quantity = scene_quantity(play->scene, g_array_index(play->piece.plots, int, box->index)),
    .column = FIRST_PLOT_COLUMN + box->index,
    .line_count = count,
    .cursor = play->clock.tick,
    .last_tick = play->clock.playing ? play->clock.tick : play->clock.end,
    .span = play_first_shown(play)->ticks_plotted,
  };
  for (int i = 0; i < count; i++)
    plot.lines[i] = (PlotLine){
      .look = shown[i]->look, .behind = track_behind(shown[i]), .ahead = track_ahead(shown[i])};
  return plot;
}

static void draw(Canvas *canvas, Box window, void *data)
{
  PlotBox *box = data;
  if (!is_in_use(box))
    return;
  Plot plot = plot_of(box);
  box->inside = plot_draw(canvas, &plot, window);
}

static void on_dragged(PlotBox *box, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                       GtkGesture *drag)
{
  if (!is_in_use(box))
    return;
  Point pointer = {0};
  Plot plot = plot_of(box);
  if (gtk_gesture_get_point(drag, NULL, &pointer.x, &pointer.y))
    play_seek(box->play, plot_tick_at(&plot, box->inside, pointer.x));
}

static void update(void *data, Changes changes)
{
  PlotsPane *pane = data;
  if (!is_time_to_show(pane->play, changes, &pane->last_shown, 6))
    return;
  gtk_widget_set_visible(GTK_WIDGET(pane), pane->play->piece.plots->len > 0);
  for (int i = 0; i < MAX_PLOTS; i++) {
    PlotBox *box = &pane->boxes[i];
    gtk_widget_set_visible(box->box, is_in_use(box));
    if (is_in_use(box) && changes & CHANGED_WORDS) {
      const char *label = piece_translate(&pane->play->piece, plot_of(box).quantity->label);
      g_autofree char *name = g_strdup_printf(_("Plot of %s against time"), label);
      label_set(box->heading, "%s", label);
      set_spoken_name(box->view, name);
    }
    canvas_view_refresh(box->view);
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
    PlotBox *box = &pane->boxes[i];
    *box = (PlotBox){.play = play, .index = i, .heading = paragraph("heading")};
    box->view = styled(canvas_view_new(SURFACE_PAGE, draw, box), "plot");
    box->box = COLUMN(6, steady(box->heading), framed(box->view));
    gtk_box_append(GTK_BOX(column), box->box);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_dragged), box);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), box);
    gtk_widget_add_controller(box->view, GTK_EVENT_CONTROLLER(drag));
  }
  play_observe(play, CHANGED_WORDS | CHANGED_TICK | CHANGED_RULES | CHANGED_CLOCK, update, pane);
  update(pane, CHANGED_WORDS);
  return column;
}
