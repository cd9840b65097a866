/* Every place can be read on a small screen, with large text, in the dark and in high contrast.
 * The argument says which. With SHOTS=FOLDER it also saves a picture of each, in both languages. */
#include "places.h"
#include "screen.h"

typedef struct {
  const char *name;
  int width, height;
  const char *font;
  const char *variable, *value; /* libadwaita's way to choose its colours */
} Viewing;

static const Viewing looks[] = {
  {.name = "small", .width = 1024, .height = 600},
  {.name = "large-text", .width = 1280, .height = 720, .font = "Cantarell 22"},
  {.name = "dark",
   .width = 1366,
   .height = 768,
   .variable = "ADW_DEBUG_COLOR_SCHEME",
   .value = "prefer-dark"},
  {.name = "high-contrast",
   .width = 1366,
   .height = 768,
   .variable = "ADW_DEBUG_HIGH_CONTRAST",
   .value = "1"},
};

/* What WCAG asks of signs and large bold text, and of any text. */
static const double LEAST_CONTRAST_OF_BOLD = 3;
static const double LEAST_CONTRAST = 4.5;

/* In sizes of the text. */
static const double SHORTEST_CUT_TITLE = 11;

static const Viewing *look;

static void complain(const char *where, GtkWidget *widget, const char *fault, double amount)
{
  g_autofree char *which = widget_in_words(widget);
  g_test_message("%s: %s %s %.3g", where, which, fault, amount);
  g_test_fail();
}

static graphene_rect_t bounds_in(GtkWidget *widget, GtkWidget *outer)
{
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(widget, outer, &bounds));
  return bounds;
}

static void check_it_fits_the_screen(const char *where, GtkWidget *native)
{
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(native));
  int excess = MAX(gdk_surface_get_width(surface) - look->width,
                   gdk_surface_get_height(surface) - look->height);
  if (excess > 0)
    complain(where, native, "is larger than the screen by", excess);
}

/* Text may scroll up and down, and code sideways too. */
static void check_it_is_whole(const char *where, GtkWidget *widget)
{
  bool scrolls = false;
  for (GtkWidget *outer = widget; !GTK_IS_NATIVE(outer);) {
    outer = gtk_widget_get_parent(outer);
    if (GTK_IS_TEXT_VIEW(outer))
      return;
    scrolls |= GTK_IS_SCROLLABLE(outer);
    if (gtk_widget_get_overflow(outer) != GTK_OVERFLOW_HIDDEN && !GTK_IS_NATIVE(outer))
      continue;
    graphene_rect_t box = bounds_in(widget, outer);
    graphene_rect_t room = bounds_in(outer, outer);
    double across = MAX(room.origin.x - box.origin.x,
                        box.origin.x + box.size.width - room.origin.x - room.size.width);
    double down = MAX(room.origin.y - box.origin.y,
                      box.origin.y + box.size.height - room.origin.y - room.size.height);
    double cut = scrolls ? across : MAX(across, down);
    if (cut > 1) {
      complain(where, widget, "is cut by", cut);
      return;
    }
  }
}

/* A lesson's card has the rest in its tooltip, and a long title or a prompt is known by how it
 * starts. */
static bool may_be_cut_short(GtkWidget *label)
{
  GtkWidget *button = gtk_widget_get_ancestor(label, GTK_TYPE_BUTTON);
  return (button && gtk_widget_has_css_class(button, "opening")) ||
         gtk_widget_get_ancestor(label, GTK_TYPE_SEARCH_ENTRY) ||
         (!gtk_label_get_wrap(GTK_LABEL(label)) &&
          gtk_widget_get_width(label) >= SHORTEST_CUT_TITLE * text_size_of(label));
}

static void check_its_words_are_whole(const char *where, GtkLabel *label)
{
  PangoLayout *layout = gtk_label_get_layout(label);
  int height = 0;
  pango_layout_get_pixel_size(layout, NULL, &height);
  if (pango_layout_is_ellipsized(layout) && !may_be_cut_short(GTK_WIDGET(label)))
    complain(where, GTK_WIDGET(label), "is cut short at", gtk_widget_get_width(GTK_WIDGET(label)));
  if (height > gtk_widget_get_height(GTK_WIDGET(label)) + 2)
    complain(where, GTK_WIDGET(label), "needs a height of", height);
}

static double luminance(guint32 colour)
{
  static const double weights[] = {0.0722, 0.7152, 0.2126};
  double sum = 0;
  for (int i = 0; i < 3; i++) {
    double part = (colour >> 8 * i & 0xFF) / 255.0;
    sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4));
  }
  return sum;
}

static guint32 blended(const GdkRGBA *ink, guint32 paper)
{
  /* A newer Adwaita has colours beyond the screen's. */
  const double parts[] = {CLAMP(ink->blue, 0, 1), CLAMP(ink->green, 0, 1), CLAMP(ink->red, 0, 1)};
  guint32 colour = 0;
  for (int i = 0; i < 3; i++)
    colour |=
      (guint32)lround(255.0 * parts[i] * ink->alpha + (paper >> 8 * i & 0xFF) * (1.0 - ink->alpha))
      << 8 * i;
  return colour;
}

/* The ink is the style's, since the screen has it smoothed. The paper is the screen's. */
static void check_it_stands_out(const char *where, GtkWidget *label, cairo_surface_t *picture)
{
  Point corner = {gtk_widget_get_width(label) / 2.0, 0.5};
  /* Adwaita fades an entry's prompt, and what is disabled. */
  if (GTK_IS_TEXT(gtk_widget_get_parent(label)) || !gtk_widget_is_sensitive(label) ||
      !gtk_label_get_text(GTK_LABEL(label))[0] || !is_in_view_at(label, corner))
    return;
  Point place = place_within(label, corner);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture);
  if (place.x >= look->width || place.y >= look->height || place.x < 0 || place.y < 0)
    return;
  guint32 paper = pixels[(int)place.y * look->width + (int)place.x];
  GdkRGBA ink;
  gtk_style_context_get_color(gtk_widget_get_style_context(label), &ink);
  double ratio = (luminance(blended(&ink, paper)) + 0.05) / (luminance(paper) + 0.05);
  const PangoFontDescription *font =
    pango_context_get_font_description(gtk_widget_get_pango_context(label));
  bool is_sign = g_utf8_strlen(gtk_label_get_text(GTK_LABEL(label)), -1) == 1;
  bool is_bold = is_sign || pango_font_description_get_weight(font) >= PANGO_WEIGHT_BOLD;
  if (MAX(ratio, 1 / ratio) < (is_bold ? LEAST_CONTRAST_OF_BOLD : LEAST_CONTRAST))
    complain(where, label, "has a contrast of", MAX(ratio, 1 / ratio));
}

static void look_at(const Place *place, Language language)
{
  g_autoptr(Desk) desk = place_open(place, language);
  g_autofree char *where = g_strjoin("-", look->name, place->name, language_code(language), NULL);
  if (g_getenv("SHOTS"))
    desk_work_for(G_TIME_SPAN_SECOND / 2);
  desk_settle();
  cairo_surface_t *picture = screen_picture_new();
  if (g_getenv("SHOTS")) {
    g_autofree char *path = g_strdup_printf("%s/%s.png", g_getenv("SHOTS"), where);
    g_assert_cmpint(cairo_surface_write_to_png(picture, path), ==, CAIRO_STATUS_SUCCESS);
  }

  GtkWidget *popover = desk_find(desk, GTK_TYPE_POPOVER, NULL);
  g_autoptr(GPtrArray) widgets = widgets_on_show(desk_front(desk));
  for (guint i = 0; i < (place->is_file_chooser ? 1 : widgets->len); i++) {
    GtkWidget *widget = widgets->pdata[i];
    if (GTK_IS_NATIVE(widget))
      check_it_fits_the_screen(where, widget);
    if (GTK_IS_LABEL(widget) || gtk_widget_get_focusable(widget))
      check_it_is_whole(where, widget);
    if (GTK_IS_LABEL(widget))
      check_its_words_are_whole(where, GTK_LABEL(widget));
    if (GTK_IS_LABEL(widget) && (!popover || gtk_widget_is_ancestor(widget, popover)))
      check_it_stands_out(where, widget, picture);
  }
  cairo_surface_destroy(picture);
}

static void nothing_is_cut_off_or_faint(void)
{
  desk_application();
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  if (look->font)
    g_object_set(gtk_settings_get_default(), "gtk-font-name", look->font, NULL);
  AdwStyleManager *style = adw_style_manager_get_default();
  g_assert_cmpint(adw_style_manager_get_dark(style) || adw_style_manager_get_high_contrast(style),
                  ==, look->variable != NULL);

  for (const Place *place = places; place->name; place++) {
    if (!place_is_wanted(place))
      continue;
    look_at(place, LANGUAGE_SPANISH);
    /* Colours are the same in any language. */
    if (!look->variable || g_getenv("SHOTS"))
      look_at(place, LANGUAGE_ENGLISH);
  }
}

int main(int count, char **arguments)
{
  for (size_t i = 0; count > 1 && i < G_N_ELEMENTS(looks); i++)
    look = g_str_equal(looks[i].name, arguments[1]) ? &looks[i] : look;
  g_assert_nonnull(look);
  if (look->variable)
    g_setenv(look->variable, look->value, TRUE);
  desk_init_with_screen(&count, &arguments, look->width, look->height);
  TEST(nothing_is_cut_off_or_faint);
  return g_test_run();
}
