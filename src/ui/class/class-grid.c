/* The grid of pupils by steps as a widget: scrolling it, and choosing a cell. */
#include "ui/class/grid-drawing.h"
#include "ui/class/views.h"

enum {
  CELLS_IN_A_NOTCH = 3,
};

G_DECLARE_FINAL_TYPE(ClassGrid, class_grid, REBOTE, CLASS_GRID, GtkGrid)

struct _ClassGrid {
  GtkGrid parent;
  ClassPage *page;
  GtkWidget *area;
  GtkAdjustment *across, *down; /* in cells */
  int shown_pupil, shown_step;  /* the choice that was last scrolled to */
};

G_DEFINE_FINAL_TYPE(ClassGrid, class_grid, GTK_TYPE_GRID)

static Ruling ruling_of(const ClassGrid *grid)
{
  return ruling_at(grid->area, (Cell){(int)round(gtk_adjustment_get_value(grid->across)),
                                      (int)round(gtk_adjustment_get_value(grid->down))});
}

static void draw(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                 G_GNUC_UNUSED int height, void *data)
{
  const ClassGrid *grid = data;
  grid_draw(GTK_WIDGET(area), grid->page, ruling_of(grid), cr);
}

static void span_cells(GtkAdjustment *scroll, guint count, double room)
{
  double fitting = fmax(floor(room), 1);
  gtk_adjustment_configure(scroll, gtk_adjustment_get_value(scroll), 0, fmax(count, fitting), 1,
                           fitting, fitting);
}

static void refresh(GtkWidget *widget)
{
  ClassGrid *grid = REBOTE_CLASS_GRID(widget);
  const ClassPage *page = grid->page;
  gtk_widget_queue_draw(grid->area);
  if (gtk_widget_get_width(grid->area) == 0)
    return;
  Ruling ruling = ruling_of(grid);
  span_cells(grid->across, page->begun->len,
             (gtk_widget_get_width(grid->area) - ruling.left) / ruling.cell);
  span_cells(grid->down, page->class->pupils->len,
             (gtk_widget_get_height(grid->area) - ruling.top) / ruling.cell);
  if (page->pupil == grid->shown_pupil && page->step == grid->shown_step)
    return;
  grid->shown_pupil = page->pupil;
  grid->shown_step = page->step;
  gtk_adjustment_clamp_page(grid->across, class_page_column(page), class_page_column(page) + 1);
  gtk_adjustment_clamp_page(grid->down, page->pupil, page->pupil + 1);
}

/* In the margin, a row stands for where its pupil is stuck, or else for their latest step. */
static bool find_work(const ClassGrid *grid, Point place, int *pupil, int *step)
{
  const ClassPage *page = grid->page;
  Ruling ruling = ruling_of(grid);
  *pupil = ruling.first_row + (int)floor((place.y - ruling.top) / ruling.cell);
  int column = ruling.first_column + (int)floor((place.x - ruling.left) / ruling.cell);
  if (place.y < ruling.top || *pupil >= (int)page->class->pupils->len ||
      (place.x >= ruling.left && column >= (int)page->begun->len))
    return false;
  Totals totals = pupil_totals(page->class, class_pupil(page->class, *pupil));
  *step = place.x >= ruling.left ? step_of_column(page, column)
          : totals.stuck_at >= 0 ? totals.stuck_at
                                 : totals.latest;
  return *step >= 0;
}

static void open_work(ClassPage *page)
{
  class_page_show(page, VIEW_WORK);
  gtk_widget_child_focus(page->views[VIEW_WORK], GTK_DIR_TAB_FORWARD);
}

static void on_clicked(ClassGrid *grid, G_GNUC_UNUSED int presses, double x, double y)
{
  int pupil = 0, step = 0;
  if (!find_work(grid, (Point){x, y}, &pupil, &step))
    return;
  class_page_choose(grid->page, pupil, step);
  open_work(grid->page);
}

static gboolean on_tooltip(ClassGrid *grid, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  int pupil = 0, step = 0;
  if (by_keyboard || !find_work(grid, (Point){x, y}, &pupil, &step))
    return FALSE;
  g_autofree char *words = cell_in_words(grid->page->class, pupil, step);
  gtk_tooltip_set_text(tooltip, words);
  return TRUE;
}

static Cell move_for(const ClassGrid *grid, guint keyval)
{
  int rows = (int)gtk_adjustment_get_page_size(grid->down);
  int columns = (int)grid->page->begun->len;
  const struct {
    guint keyval;
    Cell move;
  } moves[] = {
    {GDK_KEY_Left, {-1, 0}},       {GDK_KEY_Right, {1, 0}},       {GDK_KEY_Up, {0, -1}},
    {GDK_KEY_Down, {0, 1}},        {GDK_KEY_Page_Up, {0, -rows}}, {GDK_KEY_Page_Down, {0, rows}},
    {GDK_KEY_Home, {-columns, 0}}, {GDK_KEY_End, {columns, 0}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
    if (moves[i].keyval == keyval)
      return moves[i].move;
  return (Cell){0, 0};
}

static gboolean on_key(ClassGrid *grid, guint keyval)
{
  ClassPage *page = grid->page;
  Cell move = move_for(grid, keyval);
  bool opens = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;
  if (page->pupil < 0 || (!opens && move.column == 0 && move.row == 0))
    return FALSE;
  int column = CLAMP(class_page_column(page) + move.column, 0, (int)page->begun->len - 1);
  class_page_choose(page, CLAMP(page->pupil + move.row, 0, (int)page->class->pupils->len - 1),
                    step_of_column(page, column));
  if (opens)
    open_work(page);
  return TRUE;
}

static void scroll_by(GtkAdjustment *scroll, double notches)
{
  gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + notches * CELLS_IN_A_NOTCH);
}

static gboolean on_scrolled(GtkEventController *wheel, double dx, double dy, ClassGrid *grid)
{
  bool is_sideways = gtk_event_controller_get_current_event_state(wheel) & GDK_SHIFT_MASK;
  scroll_by(grid->across, is_sideways ? dy : dx);
  scroll_by(grid->down, is_sideways ? dx : dy);
  return TRUE;
}

static void attach_input(ClassGrid *grid)
{
  GtkGesture *click = gtk_gesture_click_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *wheel = gtk_event_controller_scroll_new(
    GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_clicked), grid);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), grid);
  g_signal_connect(wheel, "scroll", G_CALLBACK(on_scrolled), grid);
  g_signal_connect_swapped(grid->area, "query-tooltip", G_CALLBACK(on_tooltip), grid);
  gtk_widget_add_controller(grid->area, GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(grid->area, keys);
  gtk_widget_add_controller(grid->area, wheel);
}

/* A scrollbar must not be told of its new range in the middle of being laid out. */
static void on_resized(GtkWidget *grid)
{
  after_next_frame(grid, refresh);
}

static void class_grid_class_init(G_GNUC_UNUSED ClassGridClass *class)
{
}

static void class_grid_init(ClassGrid *self)
{
  self->shown_pupil = self->shown_step = -1;
}

static GtkAdjustment *add_scrollbar(ClassGrid *grid, GtkOrientation orientation)
{
  GtkWidget *bar = gtk_scrollbar_new(orientation, NULL);
  bool is_upright = orientation == GTK_ORIENTATION_VERTICAL;
  gtk_grid_attach(GTK_GRID(grid), bar, is_upright, !is_upright, 1, 1);
  GtkAdjustment *scroll = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(bar));
  g_signal_connect_object(scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), grid->area,
                          G_CONNECT_SWAPPED);
  return scroll;
}

GtkWidget *class_grid_new(ClassPage *page, GtkWidget **focus)
{
  ClassGrid *grid = g_object_new(class_grid_get_type(), "vexpand", TRUE, NULL);
  grid->page = page;
  grid->area = *focus =
    g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "focusable",
                 TRUE, "has-tooltip", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(grid->area), draw, grid, NULL);
  gtk_grid_attach(GTK_GRID(grid), grid->area, 0, 0, 1, 1);
  grid->across = add_scrollbar(grid, GTK_ORIENTATION_HORIZONTAL);
  grid->down = add_scrollbar(grid, GTK_ORIENTATION_VERTICAL);
  attach_input(grid);
  g_signal_connect_swapped(grid->area, "resize", G_CALLBACK(on_resized), grid);
  g_signal_connect(grid->area, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
  class_page_follow(page, GTK_WIDGET(grid), refresh);
  return styled(GTK_WIDGET(grid), "panel class-grid");
}
