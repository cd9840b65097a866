#include "ui/editing-aids/grid-painter.h"

#include "ui/editing-aids/grid-area.h"
#include "ui/editing-aids/swatch.h"
#include "ui/shortcuts.h"

#include <string.h>

enum {
  BRUSHES_IN_A_ROW = 9
};

G_DECLARE_FINAL_TYPE(GridPainter, grid_painter, REBOTE, GRID_PAINTER, GtkPopover)

struct _GridPainter {
  GtkPopover parent;
  CodeEditor *editor;
  CodeBuffer *buffer;
  int byte; /* of the grid's name, which no stroke moves */
  GridArea *area;
  GtkWidget *palette, *columns, *rows;
  bool is_mid_stroke, is_updating;
};

G_DEFINE_FINAL_TYPE(GridPainter, grid_painter, GTK_TYPE_POPOVER)

static void write_grid(GridPainter *painter)
{
  const Outline *outline = code_buffer_outline(painter->buffer);
  const Declared *declared = letter_grid_at(outline, painter->byte);
  if (!declared || painter->buffer != code_editor_buffer(painter->editor))
    return;
  g_autoptr(Edits) edits = letter_grid_write(outline, declared, painter->area->grid);
  painter->is_updating = true;
  code_editor_apply(painter->editor, edits);
  painter->is_updating = false;
}

static void on_painted(GridPainter *painter)
{
  if (!painter->is_mid_stroke)
    gtk_text_buffer_begin_user_action(GTK_TEXT_BUFFER(painter->buffer));
  painter->is_mid_stroke = true;
  write_grid(painter);
}

static void end_stroke(GridPainter *painter)
{
  if (painter->is_mid_stroke)
    gtk_text_buffer_end_user_action(GTK_TEXT_BUFFER(painter->buffer));
  painter->is_mid_stroke = false;
}

static void on_brush_chosen(GridPainter *painter, GtkWidget *button)
{
  painter->area->brush = (char)index_of(button);
}

static void fill_palette(GridPainter *painter)
{
  const LetterGrid *grid = painter->area->grid;
  g_autofree char *letters = letter_grid_palette(code_buffer_outline(painter->buffer), grid);
  if (!painter->area->brush)
    painter->area->brush = (char)(grid->is_map ? '#' : 'R');
  GtkWidget *buttons = gtk_grid_new();
  GtkToggleButton *first = NULL;
  for (int i = 0; letters[i]; i++) {
    GtkWidget *button = g_object_new(
      GTK_TYPE_TOGGLE_BUTTON, "child", swatch_new(colour_of_cell(grid, letters[i]), letters[i]),
      "group", first, "active", letters[i] == painter->area->brush, "focus-on-click", FALSE, NULL);
    first = first ? first : GTK_TOGGLE_BUTTON(button);
    if (i == 0)
      explained(button, N_("Rub out"));
    else
      set_spoken_name(button, (char[]){letters[i], '\0'});
    set_index(button, letters[i]);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_brush_chosen), painter);
    gtk_grid_attach(GTK_GRID(buttons), styled(button, "flat paint"), i % BRUSHES_IN_A_ROW,
                    i / BRUSHES_IN_A_ROW, 1, 1);
  }
  adw_bin_set_child(ADW_BIN(painter->palette), one_tab_stop(buttons));
}

static void read_grid(GridPainter *painter)
{
  if (painter->is_updating)
    return;
  const Outline *outline = code_buffer_outline(painter->buffer);
  const Declared *declared = letter_grid_at(outline, painter->byte);
  if (!declared) {
    gtk_popover_popdown(GTK_POPOVER(painter));
    return;
  }
  LetterGrid *grid = letter_grid_read(outline, declared);
  grid_area_show(painter->area, grid);
  painter->is_updating = true;
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(painter->columns), 1,
                            MAX(grid->most_columns, grid->columns));
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(painter->columns), grid->columns);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(painter->rows), grid->rows);
  painter->is_updating = false;
}

static void on_resized(GridPainter *painter)
{
  if (painter->is_updating)
    return;
  LetterGrid *grid = painter->area->grid;
  grid->columns = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(painter->columns));
  grid->rows = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(painter->rows));
  grid_area_show(painter->area, grid);
  write_grid(painter);
}

static gboolean on_history_key(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, void *action)
{
  return gtk_widget_activate_action(
    GTK_WIDGET(code_editor_view(REBOTE_GRID_PAINTER(widget)->editor)), action, NULL);
}

static void grid_painter_unmap(GtkWidget *widget)
{
  GridPainter *painter = REBOTE_GRID_PAINTER(widget);
  end_stroke(painter);
  g_signal_handlers_disconnect_by_data(painter->buffer, painter);
  GTK_WIDGET_CLASS(grid_painter_parent_class)->unmap(widget);
}

static void grid_painter_finalize(GObject *object)
{
  g_object_unref(REBOTE_GRID_PAINTER(object)->buffer);
  G_OBJECT_CLASS(grid_painter_parent_class)->finalize(object);
}

static void grid_painter_class_init(GridPainterClass *class)
{
  G_OBJECT_CLASS(class)->finalize = grid_painter_finalize;
  GTK_WIDGET_CLASS(class)->unmap = grid_painter_unmap;
}

static void grid_painter_init(G_GNUC_UNUSED GridPainter *self)
{
}

static GtkWidget *side_control(GridPainter *painter, const char *english)
{
  GtkWidget *spin = explained(gtk_spin_button_new_with_range(1, LONGEST_GRID_SIDE, 1), english);
  g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_resized), painter);
  return spin;
}

/* The controls go above the grid, so that they stay under the pointer as it grows. */
static GtkWidget *contents(GridPainter *painter)
{
  painter->area = grid_area_new();
  painter->palette = adw_bin_new();
  painter->columns = side_control(painter, N_("Columns across"));
  painter->rows = side_control(painter, N_("Rows down"));
  g_signal_connect_swapped(painter->area, "painted", G_CALLBACK(on_painted), painter);
  g_signal_connect_swapped(painter->area, "stroke-ended", G_CALLBACK(end_stroke), painter);
  g_signal_connect_swapped(painter->area, "brush-typed", G_CALLBACK(fill_palette), painter);

  GtkWidget *done = button_calling(N_("Done"), G_CALLBACK(gtk_popover_popdown), painter);
  GtkWidget *window =
    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", painter->area, "propagate-natural-width", TRUE,
                 "propagate-natural-height", TRUE, "max-content-width", 580, "max-content-height",
                 340, "overlay-scrolling", FALSE, NULL);
  GtkWidget *hint =
    saying(paragraph("caption quiet"), "label",
           N_("Drag to paint; the right button rubs out. Or use the arrows, and type any letter."));
  gtk_label_set_max_width_chars(GTK_LABEL(hint), 44);
  gtk_widget_set_halign(done, GTK_ALIGN_END);
  return COLUMN(6, ROW(6, painter->columns, gtk_label_new("×"), painter->rows, widened(done)),
                painter->palette, window, hint);
}

bool grid_painter_open(CodeEditor *editor, int byte)
{
  CodeBuffer *buffer = code_editor_buffer(editor);
  const Declared *declared = letter_grid_at(code_buffer_outline(buffer), byte);
  if (!declared)
    return false;
  GridPainter *painter = g_object_new(grid_painter_get_type(), "position", GTK_POS_RIGHT, NULL);
  painter->editor = editor;
  painter->buffer = g_object_ref(buffer);
  painter->byte = declared->place->span.start;
  gtk_popover_set_child(GTK_POPOVER(painter), contents(painter));
  read_grid(painter);
  fill_palette(painter);
  g_signal_connect_object(buffer, "edited", G_CALLBACK(read_grid), painter, G_CONNECT_SWAPPED);
  shortcut_add(GTK_WIDGET(painter), GTK_SHORTCUT_SCOPE_LOCAL, "<Ctrl>z", on_history_key,
               (void *)"text.undo");
  shortcut_add(GTK_WIDGET(painter), GTK_SHORTCUT_SCOPE_LOCAL, "<Ctrl>y|<Ctrl><Shift>z",
               on_history_key, (void *)"text.redo");
  code_editor_pop_up(editor, GTK_POPOVER(painter), declared->value->span.end);
  gtk_widget_grab_focus(GTK_WIDGET(painter->area));
  return true;
}
