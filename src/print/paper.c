#include "print/paper.h"

#include "i18n/i18n.h"
#include "lesson/markup.h"
#include "store/save-file.h"

#include <cairo-pdf.h>

enum {
  /* A4, with a foot deep enough that US Letter loses nothing. */
  PAGE_WIDTH = 595,
  PAGE_HEIGHT = 842,
  HEADER = 32,
  MARGIN = 46,
  BOTTOM = 764,
  FOOTER = 770,
  GUTTER = 14,
  LINE_TO_WRITE_ON = 21,
  TICK_BOX = 9,
  CELL_PADDING = 3,
  COMPACT_MARGIN = 32,
  COLUMN_WIDTH = (PAGE_WIDTH - 2 * COMPACT_MARGIN - GUTTER) / 2,
};

static const double SMALLEST_SCALE = 0.75;

/* In sizes of the font. */
static const double LINE_HEIGHT = 1.32;
static const double EMPTY_LINE_HEIGHT = 0.55;

static const struct {
  const char *font;
  double size, compact_size;
  Ink ink;
  double space_before, space_after;
} styles[] = {
  [STYLE_TITLE] = {.font = "Cantarell, Sans Bold",
                   .size = 22,
                   .compact_size = 15,
                   .space_after = 4},
  [STYLE_HEADING] = {.font = "Cantarell, Sans Bold",
                     .size = 12.5,
                     .compact_size = 9.5,
                     .space_after = 5},
  [STYLE_BODY] = {.font = "Cantarell, Sans", .size = 9.5, .compact_size = 8, .space_after = 6},
  [STYLE_STRONG] = {.font = "Cantarell, Sans Bold",
                    .size = 9.5,
                    .compact_size = 8,
                    .space_after = 4},
  [STYLE_LABEL] = {.font = "Cantarell, Sans Bold",
                   .size = 8,
                   .compact_size = 7,
                   .ink = INK_FIXED,
                   .space_before = 4,
                   .space_after = 2},
  [STYLE_NOTE] =
    {.font = "Cantarell, Sans", .size = 8.5, .compact_size = 7, .ink = INK_MUTED, .space_after = 3},
  [STYLE_CELL] = {.font = "Cantarell, Sans", .size = 8.5, .compact_size = 7},
  [STYLE_CODE] = {.font = "Monospace", .size = 7, .compact_size = 6.5, .space_after = 7},
};

struct Paper {
  char *name;
  const char *topic;
  GByteArray *bytes;
  cairo_t *cr;
  PangoContext *context;
  int page;
  double y;
  double left, right; /* where lines start and end */
  bool compact;
  bool endless;   /* the page has no bottom */
  bool measuring; /* nothing is painted */
  Box picture;    /* the latest, which text keeps clear of */
};

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned length)
{
  g_byte_array_append(bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

Paper *paper_new(const char *name)
{
  Paper *paper = g_new(Paper, 1);
  *paper = (Paper){.name = g_strdup(name),
                   .bytes = g_byte_array_new(),
                   .context = pango_font_map_create_context(pango_cairo_font_map_get_default()),
                   .page = 1,
                   .y = MARGIN,
                   .left = MARGIN,
                   .right = PAGE_WIDTH - MARGIN};
  cairo_surface_t *surface =
    cairo_pdf_surface_create_for_stream(collect, paper->bytes, PAGE_WIDTH, PAGE_HEIGHT);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, name);
  paper->cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  pango_cairo_update_context(paper->cr, paper->context);
  pango_context_set_round_glyph_positions(paper->context, FALSE);
  return paper;
}

static void go_to_column(Paper *paper, int column)
{
  paper->left = COMPACT_MARGIN + column * (COLUMN_WIDTH + GUTTER);
  paper->right = paper->left + COLUMN_WIDTH;
  paper->y = MARGIN;
  paper->picture = (Box){0};
}

Paper *paper_new_compact(const char *name)
{
  Paper *paper = paper_new(name);
  paper->compact = true;
  go_to_column(paper, 0);
  return paper;
}

bool paper_is_compact(const Paper *paper)
{
  return paper->compact;
}

int paper_pages(const Paper *paper)
{
  return paper->page;
}

double paper_width(const Paper *paper)
{
  return paper->right - paper->left;
}

void paper_free(Paper *paper)
{
  cairo_destroy(paper->cr);
  g_object_unref(paper->context);
  g_byte_array_unref(paper->bytes);
  g_free(paper->name);
  g_free(paper);
}

static void use_ink(const Paper *paper, Ink ink)
{
  colour_use(palette_colour(THEME_PAPER, ink), paper->cr);
}

static double size_of(const Paper *paper, Style style)
{
  return paper->compact ? styles[style].compact_size : styles[style].size;
}

static void skip(Paper *paper, double space)
{
  paper->y += paper->compact ? space / 2 : space;
}

static PangoLayout *lay_out(const Paper *paper, Style style, double width, const char *markup)
{
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string(styles[style].font);
  pango_font_description_set_absolute_size(font, size_of(paper, style) * PANGO_SCALE);
  PangoLayout *layout = pango_layout_new(paper->context);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_width(layout, pango_units_from_double(width));
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_markup(layout, markup, -1);
  return layout;
}

/* One line of small text. Returns its width. */
static double write_label(const Paper *paper, Point corner, const char *text)
{
  g_autofree char *markup = g_markup_escape_text(text, -1);
  g_autoptr(PangoLayout) layout = lay_out(paper, STYLE_NOTE, paper->right - corner.x, markup);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
  if (!paper->measuring) {
    use_ink(paper, INK_MUTED);
    cairo_move_to(paper->cr, corner.x, corner.y);
    pango_cairo_show_layout(paper->cr, layout);
  }
  int width = 0;
  pango_layout_get_pixel_size(layout, &width, NULL);
  return width;
}

static void end_page(Paper *paper)
{
  g_autofree char *footer = g_strdup_printf("Rebote · %s · %d", paper->name, paper->page++);
  if (paper->compact)
    go_to_column(paper, 0);
  write_label(paper, (Point){paper->left, FOOTER}, footer);
  if (!paper->measuring)
    cairo_show_page(paper->cr);
  paper->y = MARGIN;
  paper->picture = (Box){0};
}

static void make_room(Paper *paper, double height)
{
  if (paper->endless || paper->y == MARGIN || paper->y + height <= BOTTOM)
    return;
  if (paper->compact && paper->left == COMPACT_MARGIN)
    go_to_column(paper, 1);
  else
    end_page(paper);
  g_autofree char *head = paper->topic ? g_strdup_printf(_("%s (continued)"), paper->topic) : NULL;
  if (head)
    write_label(paper, (Point){paper->left, HEADER}, head);
}

void paper_turn(Paper *paper)
{
  make_room(paper, PAGE_HEIGHT);
  if (paper->compact && paper->left != COMPACT_MARGIN && !paper->endless)
    end_page(paper);
}

void paper_set_topic(Paper *paper, const char *topic)
{
  paper->topic = topic;
}

bool paper_save(Paper *paper, const char *path, GError **error)
{
  end_page(paper);
  cairo_surface_finish(cairo_get_target(paper->cr));
  return save_file(path, paper->bytes->data, paper->bytes->len, error);
}

static double right_edge(const Paper *paper)
{
  bool beside = paper->y < paper->picture.y + paper->picture.height;
  return beside ? paper->picture.x - GUTTER : paper->right;
}

/* Line by line, so that a long text can carry on overleaf. */
static void write_lines(Paper *paper, double left, Style style, const char *markup)
{
  g_autoptr(PangoLayout) layout = lay_out(paper, style, right_edge(paper) - left, markup);
  double size = size_of(paper, style);
  for (GSList *each = pango_layout_get_lines_readonly(layout); each; each = each->next) {
    PangoLayoutLine *line = each->data;
    double height = size * (line->length > 0 ? LINE_HEIGHT : EMPTY_LINE_HEIGHT);
    make_room(paper, height);
    if (!paper->measuring) {
      use_ink(paper, styles[style].ink);
      cairo_move_to(paper->cr, left, paper->y + size);
      pango_cairo_show_layout_line(paper->cr, line);
    }
    paper->y += height;
  }
}

static void write_from(Paper *paper, double left, Style style, const char *markup)
{
  g_autofree char *unlinked = markup_without_links(markup);
  g_auto(GStrv) pieces = markup_in_pieces(unlinked);
  skip(paper, styles[style].space_before);
  for (char **piece = pieces; *piece; piece++) {
    write_lines(paper, left, style, *piece);
    paper->y += piece[1] ? size_of(paper, style) * EMPTY_LINE_HEIGHT : 0;
  }
  skip(paper, styles[style].space_after);
}

void paper_write(Paper *paper, Style style, const char *markup)
{
  if (markup[0] != '\0')
    write_from(paper, paper->left, style, markup);
}

void paper_print(Paper *paper, Style style, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  paper_write(paper, style, markup);
}

static void stroke(const Paper *paper, Ink ink, double width)
{
  use_ink(paper, ink);
  cairo_set_line_width(paper->cr, width);
  if (!paper->measuring)
    cairo_stroke(paper->cr);
  cairo_new_path(paper->cr);
}

static void draw_line(const Paper *paper, double from, double to, Ink ink)
{
  cairo_move_to(paper->cr, from, paper->y);
  cairo_line_to(paper->cr, to, paper->y);
  stroke(paper, ink, 0.5);
}

void paper_choice(Paper *paper, bool ticked, const char *markup)
{
  make_room(paper, 2 * TICK_BOX);
  cairo_rectangle(paper->cr, paper->left + 1, paper->y + (paper->compact ? 0.5 : 1.5), TICK_BOX,
                  TICK_BOX);
  stroke(paper, INK_TEXT, 0.7);
  if (ticked) {
    cairo_move_to(paper->cr, paper->left + 2.5, paper->y + 5.5);
    cairo_rel_line_to(paper->cr, 3, 3.5);
    cairo_rel_line_to(paper->cr, 6.5, -9);
    stroke(paper, INK_GOOD, 1.8);
  }
  write_from(paper, paper->left + 2 * TICK_BOX, STYLE_BODY, markup);
  skip(paper, -2);
}

void paper_lines(Paper *paper, int count)
{
  paper->y -= 4;
  for (int i = 0; i < count; i++) {
    make_room(paper, LINE_TO_WRITE_ON);
    paper->y += LINE_TO_WRITE_ON - (paper->compact ? 3 : 0);
    draw_line(paper, paper->left, right_edge(paper), INK_WALL);
  }
  skip(paper, 10);
}

void paper_blanks(Paper *paper, const char *const *labels)
{
  make_room(paper, LINE_TO_WRITE_ON);
  paper->y += LINE_TO_WRITE_ON - (paper->compact ? 7 : 4);
  double share = (right_edge(paper) - paper->left + GUTTER) / g_strv_length((GStrv)labels);
  for (int i = 0; labels[i]; i++) {
    double left = paper->left + i * share;
    double width = write_label(paper, (Point){left, paper->y - 11}, labels[i]);
    draw_line(paper, left + width + 4, left + share - GUTTER, INK_WALL);
  }
  skip(paper, 8);
}

void paper_pass_picture(Paper *paper)
{
  paper->y = MAX(paper->y, paper->picture.y + paper->picture.height);
}

void paper_divide(Paper *paper)
{
  paper_pass_picture(paper);
  if (paper->y == MARGIN)
    return;
  skip(paper, 4);
  draw_line(paper, paper->left, paper->right, INK_TEXT);
  skip(paper, 9);
}

void paper_picture(Paper *paper, Point size, Painter paint, const void *data)
{
  paper_pass_picture(paper);
  make_room(paper, size.y);
  paper->picture = (Box){paper->right - size.x, paper->y, size.x, size.y + 6};
  if (paper->measuring)
    return;
  cairo_save(paper->cr);
  cairo_translate(paper->cr, paper->picture.x, paper->picture.y);
  paint(paper->cr, data);
  cairo_restore(paper->cr);
  cairo_new_path(paper->cr);
}

static double height_of(const Paper *paper, Writer write, const void *data)
{
  Paper draft = *paper;
  draft.measuring = draft.endless = true;
  write(&draft, data);
  paper_pass_picture(&draft);
  return draft.y - paper->y;
}

void paper_keep_together(Paper *paper, Writer write, const void *data)
{
  double height = paper->endless ? 0 : height_of(paper, write, data);
  if (height > 0 && height <= BOTTOM - MARGIN)
    make_room(paper, height);
  write(paper, data);
}

static bool runs_overleaf(const Paper *paper, Writer write, const void *data)
{
  Paper draft = *paper;
  draft.measuring = true;
  write(&draft, data);
  return draft.page > paper->page;
}

void paper_keep_on_page(Paper *paper, Writer write, const void *data)
{
  if (!paper->compact) {
    paper_keep_together(paper, write, data);
    return;
  }
  if (runs_overleaf(paper, write, data))
    paper_turn(paper);
  write(paper, data);
}

typedef struct {
  const double *shares;
  const char *const *cells;
} Row;

/* Returns where it ends. It is written on a copy, so it cannot turn the page. */
static double write_cell(const Paper *paper, const Row *row, int column)
{
  Paper cell = *paper;
  cell.endless = true;
  for (int i = 0; i < column; i++)
    cell.left += row->shares[i] * paper_width(paper);
  cell.right = cell.left + row->shares[column] * paper_width(paper) - 2 * CELL_PADDING;
  paper_write(&cell, STYLE_CELL, row->cells[column]);
  return cell.y;
}

static void write_row(Paper *paper, const void *data)
{
  const Row *row = data;
  double end = paper->y;
  for (int i = 0; row->cells[i]; i++)
    end = fmax(end, write_cell(paper, row, i));
  paper->y = end + CELL_PADDING;
  draw_line(paper, paper->left, paper->right, INK_WALL);
  paper->y += CELL_PADDING;
}

void paper_row(Paper *paper, const double *shares, const char *const *cells)
{
  Row row = {.shares = shares, .cells = cells};
  if (height_of(paper, write_row, &row) <= BOTTOM - MARGIN) {
    paper_keep_together(paper, write_row, &row);
    return;
  }
  for (; *cells; cells++)
    paper_write(paper, STYLE_BODY, *cells);
}

void paper_space(Paper *paper)
{
  skip(paper, GUTTER / 2.0);
}

void paper_fit(Paper *paper, Writer write, const void *data)
{
  Paper small = *paper;
  small.endless = true;
  double scale = 1;
  while (scale >= SMALLEST_SCALE && height_of(&small, write, data) * scale > BOTTOM - paper->y) {
    scale *= 0.95;
    small.right = MARGIN + (paper->right - MARGIN) / scale;
  }
  if (scale < SMALLEST_SCALE) {
    write(paper, data);
    return;
  }
  cairo_save(paper->cr);
  cairo_translate(paper->cr, MARGIN * (1 - scale), paper->y * (1 - scale));
  cairo_scale(paper->cr, scale, scale);
  write(&small, data);
  cairo_restore(paper->cr);
  paper->y = BOTTOM;
}
