#include "ui/tools/plot-view.h"

#include "draw/plot.h"
#include "play/clock.h"
#include "ui/widgets/canvas-view.h"

G_DECLARE_FINAL_TYPE(PlotView, plot_view, REBOTE, PLOT_VIEW, AdwBin)

struct _PlotView {
  AdwBin parent;
  Play *play;
  int index;
  GtkWidget *canvas;
  Box inside;
  gint64 last_shown;
};

G_DEFINE_FINAL_TYPE(PlotView, plot_view, ADW_TYPE_BIN)

static bool is_in_use(const PlotView *self)
{
  return self->play->scene && self->index >= 0 && self->index < (int)self->play->piece.plots->len;
}

static Plot plot_of(const PlotView *self)
{
  const Play *play = self->play;
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  Plot plot = {
    .quantity = scene_quantity(play->scene, g_array_index(play->piece.plots, int, self->index)),
    .column = FIRST_PLOT_COLUMN + self->index,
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
  PlotView *self = data;
  if (!is_in_use(self))
    return;
  Plot plot = plot_of(self);
  self->inside = plot_draw(canvas, &plot, window);
}

static void on_dragged(PlotView *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                       GtkGesture *drag)
{
  if (!is_in_use(self))
    return;
  Point pointer = {0};
  Plot plot = plot_of(self);
  if (gtk_gesture_get_point(drag, NULL, &pointer.x, &pointer.y))
    play_seek(self->play, plot_tick_at(&plot, self->inside, pointer.x));
}

static void update(void *data, Changes changes)
{
  PlotView *self = data;
  if (!is_time_to_show(self->play, changes, &self->last_shown, 6))
    return;
  gtk_widget_set_visible(GTK_WIDGET(self), is_in_use(self));
  if (is_in_use(self) && changes & CHANGED_WORDS) {
    const char *label = piece_translate(&self->play->piece, plot_of(self).quantity->label);
    g_autofree char *name = g_strdup_printf(_("Plot of %s against time"), label);
    set_spoken_name(self->canvas, name);
  }
  if (changes & CHANGED_PIECE)
    canvas_view_refresh_later(self->canvas);
  else
    canvas_view_refresh(self->canvas);
}

void plot_view_show(GtkWidget *view, int index)
{
  REBOTE_PLOT_VIEW(view)->index = index;
  update(view, CHANGED_WORDS);
}

static void plot_view_class_init(G_GNUC_UNUSED PlotViewClass *class)
{
}

static void plot_view_init(PlotView *self)
{
  self->index = -1;
}

GtkWidget *plot_view_new(Play *play)
{
  PlotView *self = g_object_new(plot_view_get_type(), "visible", FALSE, NULL);
  self->play = play;
  self->canvas = styled(canvas_view_new(SURFACE_PAGE, draw, self), "plot");
  adw_bin_set_child(ADW_BIN(self), self->canvas);
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_dragged), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
  gtk_widget_add_controller(self->canvas, GTK_EVENT_CONTROLLER(drag));
  play_observe(play, CHANGED_WORDS | CHANGED_TICK | CHANGED_RULES | CHANGED_CLOCK, update, self);
  return GTK_WIDGET(self);
}
