#include "ui/workshop/variable-row.h"

enum {
  INDENT = 12,
  PLOT_WIDTH = 110,
  TICKS_PLOTTED = 180,
};

struct _VariableRow {
  GtkButton parent;
  Workshop *workshop;
  const VariableLine *line;
  GtkWidget *name, *sparkline, *value;
  int plot; /* its index among the piece's, or -1 */
  char *spoken;
};

G_DEFINE_FINAL_TYPE(VariableRow, variable_row, GTK_TYPE_BUTTON)

static void draw_sparkline(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
  const VariableRow *row = data;
  const Track *track = play_first_shown(row->workshop->play);
  Samples past = track_behind(track);
  int column = FIRST_PLOT_COLUMN + row->plot;
  int end = past.first_tick + past.count;
  int first = MAX(past.first_tick, end - TICKS_PLOTTED);
  double low = INFINITY;
  double high = -INFINITY;
  for (int tick = first; tick < end; tick++) {
    low = fmin(low, samples_at(&past, tick, column));
    high = fmax(high, samples_at(&past, tick, column));
  }
  for (int tick = first; tick < end; tick++) {
    double share = (samples_at(&past, tick, column) - low) / (high - low);
    cairo_line_to(cr, (double)width * (tick - first) / MAX(end - first - 1, 1),
                  height - 1 - (isfinite(share) ? share : 0.5) * (height - 2));
  }
  GdkRGBA ink;
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &ink);
  gdk_cairo_set_source_rgba(cr, &ink);
  cairo_set_line_width(cr, 1.4);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke(cr);
}

static void show_whether_open(VariableRow *row)
{
  if (row->line->can_open)
    gtk_accessible_update_state(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_STATE_EXPANDED,
                                row->line->is_open, -1);
  else
    gtk_accessible_reset_state(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_STATE_EXPANDED);
}

void variable_row_show(VariableRow *row, const VariableLine *line, bool is_chosen)
{
  row->line = line;
  gtk_widget_set_visible(GTK_WIDGET(row), line != NULL);
  if (!line)
    return;
  label_set(row->name, "%s%s", line->is_open ? "▾ " : line->can_open ? "▸ " : "", line->label);
  gtk_widget_set_margin_start(row->name, line->depth * INDENT);
  row->plot = workshop_plot_of(row->workshop, line->name);
  gtk_widget_set_visible(row->sparkline, row->plot >= 0);
  gtk_widget_set_hexpand(row->name, row->plot >= 0);
  g_object_set(row->value, "hexpand", row->plot < 0, "nat-chars", row->plot < 0 ? 5 : 8, NULL);
  set_style(GTK_WIDGET(row), "chosen", is_chosen);
  set_style(row->value, "quiet", line->can_open);
  show_whether_open(row);
}

void variable_row_show_value(VariableRow *row, const char *value)
{
  gtk_inscription_set_text(GTK_INSCRIPTION(row->value), value);
  if (row->plot >= 0)
    gtk_widget_queue_draw(row->sparkline);

  /* A screen reader would say each new value of the row that has the focus. */
  char *spoken = row->workshop->play->clock.playing
                   ? g_strdup(row->line->name)
                   : g_strdup_printf(_("%s is %s"), row->line->name, value);
  if (g_strcmp0(spoken, row->spoken) != 0)
    set_spoken_name(GTK_WIDGET(row), spoken);
  g_free(row->spoken);
  row->spoken = spoken;
}

static void variable_row_finalize(GObject *object)
{
  g_free(REBOTE_VARIABLE_ROW(object)->spoken);
  G_OBJECT_CLASS(variable_row_parent_class)->finalize(object);
}

static void variable_row_class_init(VariableRowClass *class)
{
  G_OBJECT_CLASS(class)->finalize = variable_row_finalize;
}

static void variable_row_init(G_GNUC_UNUSED VariableRow *self)
{
}

GtkWidget *variable_row_new(Workshop *workshop)
{
  VariableRow *row = g_object_new(variable_row_get_type(), "focus-on-click", FALSE, NULL);
  row->workshop = workshop;
  row->name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  row->sparkline = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PLOT_WIDTH,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(row->sparkline), draw_sparkline, row, NULL);
  /* Unlike a label, an inscription never asks for the window to be laid out again. */
  row->value = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 1.0, "min-chars", 5, "text-overflow",
                            GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "wrap-mode", PANGO_WRAP_CHAR,
                            "valign", GTK_ALIGN_CENTER, NULL);
  gtk_button_set_child(GTK_BUTTON(row), ROW(6, row->name, styled(row->sparkline, "fixed-text"),
                                            styled(row->value, "value")));
  return styled(GTK_WIDGET(row), "flat monospace variable");
}
