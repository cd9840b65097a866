#include "ui/widgets/paragraph-layout.h"

/* One that may grow wider is meant to fit closely round its text, which takes true measures. */
static bool can_be_reckoned(GtkLabel *label)
{
  int most = gtk_label_get_max_width_chars(label);
  return gtk_label_get_wrap(label) && most >= 0 && most <= PARAGRAPH_NATURAL_LETTERS;
}

/* In Pango's units. The font keeps its measures, where each label's context would find them anew.
 */
static int letter_width(GtkWidget *label)
{
  PangoContext *context = gtk_widget_get_pango_context(label);
  g_autoptr(PangoFont) font =
    pango_context_load_font(context, pango_context_get_font_description(context));
  PangoFontMetrics *metrics = pango_font_get_metrics(font, NULL);
  int width = MAX(pango_font_metrics_get_approximate_char_width(metrics),
                  pango_font_metrics_get_approximate_digit_width(metrics));
  pango_font_metrics_unref(metrics);
  return width;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
  GtkLabel *label = GTK_LABEL(widget);
  if (orientation == GTK_ORIENTATION_VERTICAL || !can_be_reckoned(label)) {
    GTK_WIDGET_GET_CLASS(widget)->measure(widget, orientation, for_size, least, natural,
                                          least_baseline, natural_baseline);
    return;
  }
  int letter = letter_width(widget);
  int letters = (int)g_utf8_strlen(gtk_label_get_text(label), -1);
  *least = PANGO_PIXELS_CEIL(letter * gtk_label_get_width_chars(label));
  *natural =
    MAX(*least, PANGO_PIXELS_CEIL(letter * MIN(letters, gtk_label_get_max_width_chars(label))));
}

static GtkSizeRequestMode request_mode(GtkWidget *label)
{
  return GTK_WIDGET_GET_CLASS(label)->get_request_mode(label);
}

static void allocate(GtkWidget *label, int width, int height, int baseline)
{
  GTK_WIDGET_GET_CLASS(label)->size_allocate(label, width, height, baseline);
}

GtkLayoutManager *paragraph_layout_new(void)
{
  return gtk_custom_layout_new(request_mode, measure, allocate);
}
