#include "ui/class/grid-drawing.h"

#include "ui/class/views.h"

/* In sizes of the text. */
static const double CELL = 1.25;
static const double NAME_WIDTH = 11;
static const double DONE_WIDTH = 4.6;
static const double STUCK_WIDTH = 15;
static const double HEADING_HEIGHT = 2.7;
static const double PADDING = 0.4;

typedef struct {
  const ClassPage *page;
  cairo_t *cr;
  Ruling ruling;
  GdkRGBA ink;
  PangoLayout *words;
  cairo_region_t *cells[STANDING_COUNT]; /* which are painted together, for there are thousands */
} Drawing;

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

Ruling ruling_at(GtkWidget *area, Cell first)
{
  double em = text_size_of(area);
  return (Ruling){.em = em,
                  .cell = floor(CELL * em),
                  .left = round((NAME_WIDTH + DONE_WIDTH + STUCK_WIDTH) * em),
                  .top = round(HEADING_HEIGHT * em),
                  .first_column = first.column,
                  .first_row = first.row};
}

static Box box_of_cell(const Ruling *ruling, Cell cell)
{
  return (Box){ruling->left + (cell.column - ruling->first_column) * ruling->cell,
               ruling->top + (cell.row - ruling->first_row) * ruling->cell, ruling->cell,
               ruling->cell};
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
    cairo_region_union_rectangle(
      drawing->cells[standing],
      &(cairo_rectangle_int_t){(int)box.x, (int)box.y, (int)box.width, (int)box.height});
  }
}

static cairo_surface_t *tile_new(Drawing drawing, GtkWidget *widget, Standing standing)
{
  double side = drawing.ruling.cell;
  int scale = gtk_widget_get_scale_factor(widget);
  cairo_surface_t *tile =
    cairo_image_surface_create(CAIRO_FORMAT_ARGB32, scale * (int)side, scale * (int)side);
  cairo_surface_set_device_scale(tile, scale, scale);
  g_autoptr(PangoLayout) sign = gtk_widget_create_pango_layout(widget, standing_sign(standing));
  drawing.cr = cairo_create(tile);
  fill(&drawing, (Box){1, 1, side - 1, side - 1}, tints[standing], 1);
  show_in(&drawing, sign, (Box){0, 0, side, side}, true, standing == STUCK ? WHITE : drawing.ink);
  cairo_destroy(drawing.cr);
  return tile;
}

static void draw_cells(const Drawing *drawing, GtkWidget *widget, Standing standing)
{
  cairo_surface_t *tile = tile_new(*drawing, widget, standing);
  cairo_set_source_surface(drawing->cr, tile, drawing->ruling.left, drawing->ruling.top);
  cairo_pattern_set_extend(cairo_get_source(drawing->cr), CAIRO_EXTEND_REPEAT);
  cairo_new_path(drawing->cr);
  gdk_cairo_region(drawing->cr, drawing->cells[standing]);
  cairo_fill(drawing->cr);
  cairo_surface_destroy(tile);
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

void grid_draw(GtkWidget *widget, const ClassPage *page, Ruling ruling, cairo_t *cr)
{
  int width = gtk_widget_get_width(widget);
  int height = gtk_widget_get_height(widget);
  g_autoptr(PangoLayout) words = gtk_widget_create_pango_layout(widget, NULL);
  pango_layout_set_ellipsize(words, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir(words, FALSE);
  Drawing drawing = {.page = page, .cr = cr, .ruling = ruling, .words = words};
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &drawing.ink);
  for (Standing standing = 0; standing < STANDING_COUNT; standing++)
    drawing.cells[standing] = cairo_region_create();

  for (int row = drawing.ruling.first_row; row < (int)page->class->pupils->len &&
                                           box_of_cell(&drawing.ruling, (Cell){0, row}).y < height;
       row++)
    draw_pupil(&drawing, row, width);
  for (Standing standing = 0; standing < STANDING_COUNT; standing++) {
    draw_cells(&drawing, widget, standing);
    cairo_region_destroy(drawing.cells[standing]);
  }
  draw_headings(&drawing, width, height);
  draw_choice(&drawing, gtk_widget_has_focus(widget));
}
