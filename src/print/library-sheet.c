#include "print/library-sheet.h"

#include "game/frame.h"
#include "i18n/i18n.h"
#include "print/paper.h"
#include "workshop/writing/reference.h"

#include <pango/pangocairo.h>

/* In points. It reaches into the paper's margins, to keep the letters as large as can be. */
enum {
  COLUMNS = 3,
  GUTTER = 10,
  OVERHANG = 18,
  SHEET_WIDTH = 503,
  SHEET_HEIGHT = 716,
  COLUMN_WIDTH = (SHEET_WIDTH + 2 * OVERHANG - (COLUMNS - 1) * GUTTER) / COLUMNS,
};

static void add_colours(GString *markup)
{
  for (int i = 0; i < NAMED_COLOUR_COUNT; i++)
    g_string_append_printf(
      markup, "%s<small><tt><span color='#%06X'>█</span>\u00A0%c\u00A0%-7s</tt></small>",
      i % 4 ? "" : "\n", named_colours[i].colour, named_colours[i].letter, named_colours[i].name);
}

/* One that is kept whole for each row, with any heading that is above it. */
static GStrv paragraphs(void)
{
  g_autoptr(GStrvBuilder) all = g_strv_builder_new();
  for (const ReferenceRow *row = reference_rows; row->topic < TOPIC_HOW; row++) {
    g_autoptr(GString) markup = g_string_new(NULL);
    g_autofree char *heading =
      g_markup_printf_escaped("<span weight='bold' size='larger' color='#1A5FB4'>%s</span>\n",
                              reference_topic_title(row->topic));
    g_autofree char *body = g_markup_printf_escaped(
      "<span font_family='Monospace' weight='bold' size='92%%'>%s</span>  %s", _(row->form),
      _(row->meaning));
    g_string_append(markup, row == reference_rows || row[-1].topic != row->topic ? heading : "");
    g_string_append(markup, body);
    if (reference_row_lists_colours(row))
      add_colours(markup);
    g_strv_builder_add(all, markup->str);
    if (row == reference_find("tick")) {
      g_autofree char *game = g_strchomp(snippet_as_game(&row->example));
      g_autofree char *code = g_markup_printf_escaped(
        "<span font_family='Monospace' size='92%%' line_height='0.9'>%s</span>", game);
      g_strv_builder_add(all, code);
    }
  }
  return g_strv_builder_end(all);
}

/* Whether they fit with letters of this size. */
static bool flow(cairo_t *cr, GStrv each, double size, bool paints)
{
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell, Sans");
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_width(layout, COLUMN_WIDTH * PANGO_SCALE);
  pango_layout_set_line_spacing(layout, 0.88F);
  int column = 0;
  double y = 0;
  for (; *each; each++) {
    int height = 0;
    pango_layout_set_markup(layout, *each, -1);
    pango_layout_get_size(layout, NULL, &height);
    if (y + pango_units_to_double(height) > SHEET_HEIGHT) {
      column++;
      y = 0;
    }
    cairo_move_to(cr, column * (COLUMN_WIDTH + GUTTER) - OVERHANG, y);
    if (paints)
      pango_cairo_show_layout(cr, layout);
    y += pango_units_to_double(height) + size / 4;
  }
  return column < COLUMNS;
}

static void paint(cairo_t *cr, G_GNUC_UNUSED const void *data)
{
  g_auto(GStrv) each = paragraphs();
  double size = 9;
  while (!flow(cr, each, size, false))
    size *= 0.98;
  cairo_set_source_rgb(cr, 0, 0, 0);
  flow(cr, each, size, true);
}

bool library_sheet_save(const char *path, GError **error)
{
  g_autoptr(Paper) paper = paper_new(_("All that a game can use"));
  paper_picture(paper, (Point){SHEET_WIDTH, SHEET_HEIGHT}, paint, NULL);
  return paper_save(paper, path, error);
}
