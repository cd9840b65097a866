#include "ui/font-loading.h"

#include "game/view/captions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/widgets.h"

#include <math.h>

/* The style classes of a label, and of what holds it. */
typedef struct {
  const char *holder, *label;
  bool has_bold_too;
} Style;

static const Style styles[] = {
  {"prose", "reading", true},
  {"prose", "reading monospace", true},
  {"prose", "step-title", false},
  {"prose", "caption", false},
  {"code-pane", "code monospace", true},
  {"short-code", "code monospace", true},
  {"game-code", "code monospace", true},
};

/* The stage's usual words are between these shares of the window's text size. */
static const double SMALLEST_ON_STAGE = 0.75, LARGEST_ON_STAGE = 1.35;

static void draw_letters(PangoLayout *layout)
{
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  cairo_surface_t *scrap = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create(scrap);
  pango_cairo_show_layout(cr, layout);
  cairo_destroy(cr);
  cairo_surface_destroy(scrap);
}

static void load_for_label(GtkWidget *within, Style style, bool bold)
{
  if (bold && !style.has_bold_too)
    return;
  g_autoptr(GString) letters = g_string_new(NULL);
  for (int letter = ' '; letter <= '~'; letter++)
    g_string_append_c(letters, (char)letter);
  g_autofree char *markup = g_markup_printf_escaped(bold ? "<b>%s</b>" : "%s", letters->str);
  GtkWidget *label = styled(gtk_label_new(NULL), style.label);
  GtkWidget *holder = styled(ROW(0, label), style.holder);
  gtk_widget_set_visible(holder, FALSE);
  gtk_widget_set_parent(holder, within);
  gtk_label_set_markup(GTK_LABEL(label), markup);
  draw_letters(gtk_label_get_layout(GTK_LABEL(label)));
  gtk_widget_unparent(holder);
}

static void load_for_captions(bool bold)
{
  Typesetter *typesetter = typesetter_new_scalable();
  caption_bounds(typesetter,
                 &(Drawn){.kind = bold ? DRAWN_TITLE : DRAWN_TEXT, .text = "0", .height = 1});
  typesetter_free(typesetter);
}

static void load_for_stage(double size, bool bold)
{
  Typesetter *typesetter = typesetter_new();
  typesetter_set(typesetter, "0", (Font){.size = size, .bold = bold, .widest = -1});
  typesetter_free(typesetter);
}

bool font_load(GtkWidget *within, int number)
{
  bool bold = number % 2;
  int kind = number / 2;
  int style_count = G_N_ELEMENTS(styles);
  double size = floor(SMALLEST_ON_STAGE * text_size_of(within)) + kind - style_count - 1;
  if (kind < style_count)
    load_for_label(within, styles[kind], bold);
  else if (kind == style_count)
    load_for_captions(bold);
  else if (size <= LARGEST_ON_STAGE * text_size_of(within))
    load_for_stage(size, bold);
  else
    return false;
  return true;
}
