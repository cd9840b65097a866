/* The step's plots. Clicking or dragging on one goes to that tick. */
#include "draw/plot.h"
#include "tutor/clock.h"
#include "ui/panes.h"
#include "ui/widgets/canvas-view.h"

typedef struct {
  Tutor *tutor;
  int index;
  GtkWidget *box, *heading, *view;
  Box inside;
} PlotBox;

typedef struct {
  Tutor *tutor;
  GtkWidget *pane;
  PlotBox boxes[MAX_PLOTS];
  gint64 last_shown;
} PlotsPane;

static bool is_in_use(const PlotBox *box)
{
  return box->tutor->step && box->index < (int)box->tutor->step->plots->len;
}

static Plot plot_of(const PlotBox *box)
{
  const Tutor *tutor = box->tutor;
  Track *shown[VERSION_COUNT];
  int count = tutor_shown(tutor, shown);
  Plot plot = {
    .quantity =
      scene_quantity(tutor->lesson->scene, g_array_index(tutor->step->plots, int, box->index)),
    .column = FIRST_PLOT_COLUMN + box->index,
    .line_count = count,
    .cursor = tutor->clock.tick,
    .last_tick = tutor->clock.playing ? tutor->clock.tick : tutor->clock.end,
    .span = tutor_first_shown(tutor)->ticks_plotted,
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
    tutor_seek(box->tutor, plot_tick_at(&plot, box->inside, pointer.x));
}

static void update(void *data, Changes changes)
{
  PlotsPane *pane = data;
  if (!is_time_to_show(pane->tutor, changes, &pane->last_shown, 6))
    return;
  gtk_widget_set_visible(pane->pane, pane->tutor->step->plots->len > 0);
  for (int i = 0; i < MAX_PLOTS; i++) {
    PlotBox *box = &pane->boxes[i];
    gtk_widget_set_visible(box->box, is_in_use(box));
    if (is_in_use(box) && changes & CHANGED_WORDS) {
      const char *label = lesson_translate(pane->tutor->lesson, plot_of(box).quantity->label);
      g_autofree char *name = g_strdup_printf(_("Plot of %s against time"), label);
      label_set(box->heading, "%s", label);
      set_spoken_name(box->view, name);
    }
    canvas_view_refresh(box->view);
  }
}

GtkWidget *plots_pane_new(Tutor *tutor)
{
  GtkWidget *column = COLUMN(12, NULL);
  PlotsPane *pane = STATE_OF(column, PlotsPane);
  *pane = (PlotsPane){.tutor = tutor, .pane = column};
  for (int i = 0; i < MAX_PLOTS; i++) {
    PlotBox *box = &pane->boxes[i];
    *box = (PlotBox){.tutor = tutor, .index = i, .heading = paragraph("heading")};
    box->view = styled(canvas_view_new(SURFACE_PAGE, draw, box), "plot");
    box->box = COLUMN(6, steady(box->heading), framed(box->view));
    gtk_box_append(GTK_BOX(column), box->box);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_dragged), box);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), box);
    gtk_widget_add_controller(box->view, GTK_EVENT_CONTROLLER(drag));
  }
  tutor_observe(tutor, CHANGED_WORDS | CHANGED_TICK | CHANGED_RULES | CHANGED_CLOCK, update, pane);
  return column;
}
