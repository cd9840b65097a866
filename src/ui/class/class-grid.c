/* Pupils by steps. It draws only the cells in view, under headings and names that stay put. */
#include "ui/class/views.h"

/* In sizes of the text. */
static const double CELL = 1.25;
static const double NAME_WIDTH = 11;
static const double DONE_WIDTH = 4.6;
static const double STUCK_WIDTH = 15;
static const double HEADING_HEIGHT = 2.7;
static const double PADDING = 0.4;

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

/* In pixels, and the first column and row in view. */
typedef struct {
  double em, cell, left, top;
  int first_column, first_row;
} Ruling;

typedef struct {
  const ClassPage *page;
  cairo_t *cr;
  Ruling ruling;
  GdkRGBA ink;
  PangoLayout *words;
  PangoLayout *signs[STANDING_COUNT];
} Drawing;

typedef struct {
  int column, row;
} Cell;

static const GdkRGBA RED = {0.75F, 0.11F, 0.16F, 1};
static const GdkRGBA WHITE = {1, 1, 1, 1};
static const GdkRGBA BLUE = {0.21F, 0.52F, 0.89F, 1};

static const GdkRGBA tints[STANDING_COUNT] = {
  [BEGUN] = {0.5F, 0.5F, 0.5F, 0.2F},         [STUCK] = {0.75F, 0.11F, 0.16F, 1},
  [BEING_CHECKED] = {0.5F, 0.5F, 0.5F, 0.2F}, [DONE] = {0.21F, 0.52F, 0.89F, 0.25F},
  [PASSED] = {0.18F, 0.76F, 0.49F, 0.5F},     [PASSED_HELPED] = {0.96F, 0.76F, 0.07F, 0.45F},
  [UNPROVEN] = {0.75F, 0.38F, 0.8F, 0.55F},
};

char *sign_as_in_grid(Standing standing)
{
  GdkRGBA tint = tints[standing];
  return g_strdup_printf("<span background='#%02x%02x%02x%02x'%s> %s </span>",
                         (int)(255 * tint.red), (int)(255 * tint.green), (int)(255 * tint.blue),
                         (int)(255 * tint.alpha), standing == STUCK ? " color='white'" : "",
                         standing_sign(standing));
}

static Ruling ruling_of(const ClassGrid *grid)
{
  double em = text_size_of(grid->area);
  return (Ruling){.em = em,
                  .cell = floor(CELL * em),
                  .left = round((NAME_WIDTH + DONE_WIDTH + STUCK_WIDTH) * em),
                  .top = round(HEADING_HEIGHT * em),
                  .first_column = (int)round(gtk_adjustment_get_value(grid->across)),
                  .first_row = (int)round(gtk_adjustment_get_value(grid->down))};
}

static Box box_of_cell(const Ruling *ruling, Cell cell)
{
  return (Box){ruling->left + (cell.column - ruling->first_column) * ruling->cell,
               ruling->top + (cell.row - ruling->first_row) * ruling->cell, ruling->cell,
               ruling->cell};
}

static int step_of_column(const ClassPage *page, int column)
{
  return g_array_index(page->begun, int, column);
}

static void fill(const Drawing *drawing, Box box, GdkRGBA colour, double strength)
{
  cairo_set_source_rgba(drawing->cr, colour.red, colour.green, colour.blue,
                        colour.alpha * strength);
  cairo_rectangle(drawing->cr, box.x, box.y, box.width, box.height);
  cairo_fill(drawing->cr);
}

static void show_in(const Drawing *drawing, PangoLayout *layout, Box box, bool is_centred,
                    GdkRGBA ink)
{
  int width = 0, height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  gdk_cairo_set_source_rgba(drawing->cr, &ink);
  cairo_move_to(
    drawing->cr,
    round(box.x + (is_centred ? (box.width - width) / 2 : PADDING * drawing->ruling.em)),
    round(box.y + (box.height - height) / 2));
  pango_cairo_show_layout(drawing->cr, layout);
}

static void write_in(const Drawing *drawing, Box box, const char *text, GdkRGBA ink)
{
  pango_layout_set_text(drawing->words, text, -1);
  pango_layout_set_width(drawing->words,
                         (int)(fmax(box.width - PADDING * drawing->ruling.em, 1) * PANGO_SCALE));
  show_in(drawing, drawing->words, box, false, ink);
}

static void write_margin(const Drawing *drawing, double y, const char *name, const char *done,
                         const char *stuck, GdkRGBA stuck_ink)
{
  double em = drawing->ruling.em;
  double height = drawing->ruling.cell;
  write_in(drawing, (Box){0, y, NAME_WIDTH * em, height}, name, drawing->ink);
  write_in(drawing, (Box){NAME_WIDTH * em, y, DONE_WIDTH * em, height}, done, drawing->ink);
  write_in(drawing, (Box){(NAME_WIDTH + DONE_WIDTH) * em, y, STUCK_WIDTH * em, height}, stuck,
           stuck_ink);
}

static void draw_pupil(const Drawing *drawing, int row, int width)
{
  const ClassPage *page = drawing->page;
  const Ruling *ruling = &drawing->ruling;
  const Pupil *pupil = class_pupil(page->class, row);
  Totals totals = pupil_totals(page->class, pupil);
  Box line = {0, box_of_cell(ruling, (Cell){0, row}).y, width, ruling->cell};
  if (row == page->pupil || row % 2 == 0)
    fill(drawing, line, row == page->pupil ? BLUE : drawing->ink, row == page->pupil ? 0.15 : 0.04);
  g_autofree char *stuck = NULL;
  if (totals.stuck_at >= 0) {
    stuck = step_in_course(class_step(page->class, totals.stuck_at));
    fill(drawing,
         (Box){(NAME_WIDTH + DONE_WIDTH) * ruling->em, line.y + 1, STUCK_WIDTH * ruling->em - 2,
               line.height - 1},
         RED, 1);
  }
  write_margin(drawing, line.y, pupil->name, number_exact(totals.finished).text, stuck ? stuck : "",
               WHITE);

  for (int column = ruling->first_column; column < (int)page->begun->len; column++) {
    Box box = box_of_cell(ruling, (Cell){column, row});
    if (box.x > width)
      break;
    int step = step_of_column(page, column);
    Standing standing = work_standing(pupil_work(pupil, step), class_step(page->class, step));
    fill(drawing, (Box){box.x + 1, box.y + 1, box.width - 1, box.height - 1}, tints[standing], 1);
    show_in(drawing, drawing->signs[standing], box, true, standing == STUCK ? WHITE : drawing->ink);
  }
}

static void draw_headings(const Drawing *drawing, int width, int height)
{
  const ClassPage *page = drawing->page;
  const Ruling *ruling = &drawing->ruling;
  double y = ruling->top - ruling->cell;
  write_margin(drawing, y, _("Pupil"), _("Finished"), _("Stuck at"), drawing->ink);
  fill(drawing, (Box){0, ruling->top - 1, width, 1}, drawing->ink, 0.3);
  for (int column = ruling->first_column; column < (int)page->begun->len; column++) {
    Box box = box_of_cell(ruling, (Cell){column, 0});
    if (box.x > width)
      break;
    box.y = y;
    const Step *step = class_step(page->class, step_of_column(page, column));
    if (step->index == 0 || column == ruling->first_column) {
      double span = (lesson_step_count(step->lesson) - step->index) * ruling->cell;
      write_in(drawing, (Box){box.x, 0, fmin(span, width - box.x), y},
               lesson_passage(step->lesson)->title, drawing->ink);
      fill(drawing, (Box){box.x, 0, 1, height}, drawing->ink, 0.3);
    }
    if (step_of_column(page, column) == page->step)
      fill(drawing, box, BLUE, 0.25);
    g_autofree char *number = g_strdup_printf("<small>%d</small>", step->index + 1);
    g_autoptr(PangoLayout) layout = pango_layout_new(pango_layout_get_context(drawing->words));
    pango_layout_set_markup(layout, number, -1);
    show_in(drawing, layout, box, true, drawing->ink);
  }
}

static void draw_choice(const Drawing *drawing, bool has_focus)
{
  Cell cell = {class_page_column(drawing->page), drawing->page->pupil};
  if (cell.column < drawing->ruling.first_column || cell.row < drawing->ruling.first_row)
    return;
  Box box = box_of_cell(&drawing->ruling, cell);
  gdk_cairo_set_source_rgba(drawing->cr, has_focus ? &BLUE : &drawing->ink);
  cairo_set_line_width(drawing->cr, has_focus ? 3 : 1);
  cairo_rectangle(drawing->cr, box.x + 0.5, box.y + 0.5, box.width, box.height);
  cairo_stroke(drawing->cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
  const ClassGrid *grid = data;
  GtkWidget *widget = GTK_WIDGET(area);
  g_autoptr(PangoLayout) words = gtk_widget_create_pango_layout(widget, NULL);
  pango_layout_set_ellipsize(words, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir(words, FALSE);
  Drawing drawing = {.page = grid->page, .cr = cr, .ruling = ruling_of(grid), .words = words};
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &drawing.ink);
  for (Standing standing = 0; standing < STANDING_COUNT; standing++)
    drawing.signs[standing] = gtk_widget_create_pango_layout(widget, standing_sign(standing));

  for (int row = drawing.ruling.first_row; row < (int)grid->page->class->pupils->len &&
                                           box_of_cell(&drawing.ruling, (Cell){0, row}).y < height;
       row++)
    draw_pupil(&drawing, row, width);
  draw_headings(&drawing, width, height);
  draw_choice(&drawing, gtk_widget_has_focus(widget));
  for (Standing standing = 0; standing < STANDING_COUNT; standing++)
    g_object_unref(drawing.signs[standing]);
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
