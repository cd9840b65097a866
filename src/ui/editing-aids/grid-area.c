#include "ui/editing-aids/grid-area.h"

#include "game/frame.h"
#include "ui/editing-aids/swatch.h"

enum {
  SMALLEST_CELL = 14,
  LARGEST_CELL = 32,
  ROOM_ACROSS = 560,
  ROOM_DOWN = 320,
  BLANK_COLOUR = 0xE8E8EC,
  FIRST_BRIGHT_COLOUR = 4,
};

G_DEFINE_FINAL_TYPE(GridArea, grid_area, GTK_TYPE_WIDGET)

guint32 colour_of_cell(const LetterGrid *grid, char letter)
{
  guint32 colour = BLANK_COLOUR;
  if (!grid->is_map)
    return letter_colour(letter, 0xC0C0C0, &colour) ? colour : BLANK_COLOUR;
  /* Only the game knows how a map's letters look, so these just tell them apart. */
  int index = FIRST_BRIGHT_COLOUR + letter % (NAMED_COLOUR_COUNT - FIRST_BRIGHT_COLOUR);
  return letter == grid->blank ? BLANK_COLOUR : named_colours[index].colour;
}

static graphene_rect_t box_of_cell(const GridArea *area, int column, int row)
{
  return GRAPHENE_RECT_INIT(column * area->cell, row * area->cell, area->cell - 1, area->cell - 1);
}

static void draw_cell(GridArea *area, GtkSnapshot *snapshot, PangoLayout *layout, int column,
                      int row)
{
  char letter = area->grid->letters[row][column];
  guint32 colour = colour_of_cell(area->grid, letter);
  GdkRGBA paint = rgba_of(colour);
  graphene_rect_t box = box_of_cell(area, column, row);
  gtk_snapshot_append_color(snapshot, &paint, &box);
  if (!area->grid->is_map || letter == area->grid->blank)
    return;
  int width = 0;
  int height = 0;
  GdkRGBA ink = ink_on(colour);
  pango_layout_set_text(layout, &letter, 1);
  pango_layout_get_pixel_size(layout, &width, &height);
  graphene_rect_offset(&box, (float)(area->cell - width) / 2, (float)(area->cell - height) / 2);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &box.origin);
  gtk_snapshot_append_layout(snapshot, layout, &ink);
  gtk_snapshot_restore(snapshot);
}

static GtkAdjustment *scroll_of(GridArea *area, GtkOrientation orientation)
{
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(area)));
  return orientation == GTK_ORIENTATION_HORIZONTAL ? gtk_scrollable_get_hadjustment(viewport)
                                                   : gtk_scrollable_get_vadjustment(viewport);
}

static Span cells_in_view(GridArea *area, GtkOrientation orientation, int count)
{
  GtkAdjustment *scroll = scroll_of(area, orientation);
  int first = (int)gtk_adjustment_get_value(scroll) / area->cell;
  return (Span){first,
                MIN(first + (int)gtk_adjustment_get_page_size(scroll) / area->cell + 2, count)};
}

static void grid_area_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  GridArea *area = REBOTE_GRID_AREA(widget);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
  Span columns = cells_in_view(area, GTK_ORIENTATION_HORIZONTAL, area->grid->columns);
  Span rows = cells_in_view(area, GTK_ORIENTATION_VERTICAL, area->grid->rows);
  for (int row = rows.start; row < rows.end; row++)
    for (int column = columns.start; column < columns.end; column++)
      draw_cell(area, snapshot, layout, column, row);
  if (!gtk_widget_is_focus(widget))
    return;
  GskRoundedRect frame;
  graphene_rect_t box = box_of_cell(area, area->column, area->row);
  GdkRGBA ink = ink_on(colour_of_cell(area->grid, area->grid->letters[area->row][area->column]));
  gtk_snapshot_append_border(snapshot, gsk_rounded_rect_init_from_rect(&frame, &box, 0),
                             (float[]){2, 2, 2, 2}, (GdkRGBA[]){ink, ink, ink, ink});
}

static void move_to(GridArea *area, int column, int row)
{
  area->column = CLAMP(column, 0, area->grid->columns - 1);
  area->row = CLAMP(row, 0, area->grid->rows - 1);
  gtk_widget_queue_draw(GTK_WIDGET(area));
}

static void describe(GridArea *area)
{
  g_autofree char *words =
    g_strdup_printf(_("Column %d, row %d: %c"), area->column + 1, area->row + 1,
                    area->grid->letters[area->row][area->column]);
  set_spoken_name(GTK_WIDGET(area), words);
}

void grid_area_show(GridArea *area, LetterGrid *grid)
{
  if (grid != area->grid)
    g_free(area->grid);
  area->grid = grid;
  area->cell =
    CLAMP(MIN(ROOM_ACROSS / grid->columns, ROOM_DOWN / grid->rows), SMALLEST_CELL, LARGEST_CELL);
  gtk_widget_set_size_request(GTK_WIDGET(area), grid->columns * area->cell,
                              grid->rows * area->cell);
  /* A scrollbar that came by itself would be given no room, and hide the last row. */
  gtk_scrolled_window_set_policy(
    GTK_SCROLLED_WINDOW(gtk_widget_get_ancestor(GTK_WIDGET(area), GTK_TYPE_SCROLLED_WINDOW)),
    grid->columns * area->cell > ROOM_ACROSS ? GTK_POLICY_ALWAYS : GTK_POLICY_NEVER,
    grid->rows * area->cell > ROOM_DOWN ? GTK_POLICY_ALWAYS : GTK_POLICY_NEVER);
  move_to(area, area->column, area->row);
  describe(area);
}

static bool paint(GridArea *area, char letter)
{
  char *cell = &area->grid->letters[area->row][area->column];
  bool changes = *cell != letter;
  *cell = letter;
  gtk_widget_queue_draw(GTK_WIDGET(area));
  return changes;
}

/* Through every cell on the way, however fast the pointer went. */
static void on_dragged(GridArea *area, double across, double down, GtkGestureDrag *gesture)
{
  Point start = {0};
  gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
  Point from = {area->column, area->row};
  Point way = {floor((start.x + across) / area->cell) - from.x,
               floor((start.y + down) / area->cell) - from.y};
  int steps = (int)fmax(fmax(fabs(way.x), fabs(way.y)), 1);
  bool changed = false;
  for (int step = 1; step <= steps; step++) {
    move_to(area, (int)round(from.x + way.x * step / steps),
            (int)round(from.y + way.y * step / steps));
    changed |= paint(area, area->stroke);
  }
  if (changed)
    g_signal_emit_by_name(area, "painted");
}

static void on_drag_begun(GridArea *area, double x, double y, GtkGestureDrag *gesture)
{
  bool erases =
    gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_SECONDARY;
  gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(GTK_WIDGET(area));
  area->stroke = (char)(erases ? area->grid->blank : area->brush);
  move_to(area, (int)x / area->cell, (int)y / area->cell);
  on_dragged(area, 0, 0, gesture);
}

static void end_stroke(GridArea *area)
{
  describe(area);
  g_signal_emit_by_name(area, "stroke-ended");
}

static void dab(GridArea *area, char letter)
{
  if (paint(area, letter))
    g_signal_emit_by_name(area, "painted");
  end_stroke(area);
}

static gboolean on_key(GridArea *area, guint key, G_GNUC_UNUSED guint code, GdkModifierType held)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  gunichar typed = gdk_keyval_to_unicode(key);
  if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (across || down) {
    move_to(area, area->column + across, area->row + down);
    gtk_adjustment_clamp_page(scroll_of(area, GTK_ORIENTATION_HORIZONTAL),
                              area->column * area->cell, (area->column + 1) * area->cell);
    gtk_adjustment_clamp_page(scroll_of(area, GTK_ORIENTATION_VERTICAL), area->row * area->cell,
                              (area->row + 1) * area->cell);
    describe(area);
  } else if (key == GDK_KEY_space || key == GDK_KEY_Return) {
    dab(area, area->brush);
  } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
    dab(area, area->grid->blank);
  } else if (can_be_in_grid(typed)) {
    area->brush = (char)(area->grid->is_map ? typed : g_unichar_toupper(typed));
    dab(area, area->brush);
    g_signal_emit_by_name(area, "brush-typed");
  } else {
    return FALSE;
  }
  return TRUE;
}

static void grid_area_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(grid_area_parent_class)->map(widget);
  for (GtkOrientation way = GTK_ORIENTATION_HORIZONTAL; way <= GTK_ORIENTATION_VERTICAL; way++)
    g_signal_connect_object(scroll_of(REBOTE_GRID_AREA(widget), way), "value-changed",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static void grid_area_finalize(GObject *object)
{
  g_free(REBOTE_GRID_AREA(object)->grid);
  G_OBJECT_CLASS(grid_area_parent_class)->finalize(object);
}

static void grid_area_class_init(GridAreaClass *class)
{
  static const char *const signals[] = {"painted", "stroke-ended", "brush-typed"};
  G_OBJECT_CLASS(class)->finalize = grid_area_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = grid_area_snapshot;
  GTK_WIDGET_CLASS(class)->map = grid_area_map;
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_new(signals[i], G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void grid_area_init(GridArea *area)
{
  GtkEventController *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begun), area);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), area);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_stroke), area);
  gtk_widget_add_controller(GTK_WIDGET(area), drag);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), area);
  gtk_widget_add_controller(GTK_WIDGET(area), keys);
  g_signal_connect(area, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

GridArea *grid_area_new(void)
{
  return g_object_new(grid_area_get_type(), "focusable", TRUE, "halign", GTK_ALIGN_START, "valign",
                      GTK_ALIGN_START, NULL);
}
