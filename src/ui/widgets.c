#include "ui/widgets.h"

#define SPOKEN_NAME "spoken-name"

typedef struct {
  GWeakRef widget;
  const char *property; /* or SPOKEN_NAME */
  const char *english;
} Saying;

static GPtrArray *sayings;

GtkWidget *box_of(GtkOrientation orientation, int spacing, GtkWidget *const *children)
{
  GtkWidget *box = gtk_box_new(orientation, spacing);
  for (; *children; children++)
    gtk_box_append(GTK_BOX(box), *children);
  return box;
}

void box_clear(GtkWidget *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
    gtk_box_remove(GTK_BOX(box), child);
}

GtkWidget *styled(GtkWidget *widget, const char *classes)
{
  g_auto(GStrv) names = g_strsplit(classes, " ", -1);
  for (char **name = names; *name; name++)
    gtk_widget_add_css_class(widget, *name);
  return widget;
}

GtkWidget *widened(GtkWidget *widget)
{
  gtk_widget_set_hexpand(widget, TRUE);
  return widget;
}

GtkWidget *centred(GtkWidget *widget)
{
  gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
  return widget;
}

void set_style(GtkWidget *widget, const char *class, bool on)
{
  if (on)
    gtk_widget_add_css_class(widget, class);
  else
    gtk_widget_remove_css_class(widget, class);
}

void set_spoken_name(GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void saying_free(void *data)
{
  g_weak_ref_clear(&((Saying *)data)->widget);
  g_free(data);
}

/* False when its widget is gone. */
static bool say(Saying *words)
{
  g_autoptr(GtkWidget) widget = g_weak_ref_get(&words->widget);
  if (widget && g_str_equal(words->property, SPOKEN_NAME))
    set_spoken_name(widget, _(words->english));
  else if (widget)
    g_object_set(widget, words->property, _(words->english), NULL);
  return widget != NULL;
}

GtkWidget *saying(GtkWidget *widget, const char *property, const char *english)
{
  if (!sayings)
    sayings = g_ptr_array_new_with_free_func(saying_free);
  Saying *words = g_new(Saying, 1);
  *words = (Saying){.property = property, .english = english};
  g_weak_ref_init(&words->widget, widget);
  g_ptr_array_add(sayings, words);
  say(words);
  return widget;
}

void widgets_retranslate(void)
{
  for (guint i = sayings->len; i-- > 0;)
    if (!say(sayings->pdata[i]))
      g_ptr_array_remove_index_fast(sayings, i);
}

GtkWidget *named(GtkWidget *widget, const char *english)
{
  return saying(widget, SPOKEN_NAME, english);
}

GtkWidget *explained(GtkWidget *widget, const char *english)
{
  return saying(named(widget, english), "tooltip-text", english);
}

double text_size_of(GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context(widget);
  /* GTK's styles always give the size in pixels, never in points. */
  return (double)pango_font_description_get_size(pango_context_get_font_description(context)) /
         PANGO_SCALE;
}

GtkWidget *paragraph(const char *classes)
{
  /* With no least width, GTK finds one by laying the text out a letter to a line, which is slow. */
  return styled(g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                             "xalign", 0.0, "width-chars", 10, "max-width-chars", 20, NULL),
                classes);
}

void paragraph_show(GtkWidget *label, const char *markup)
{
  /* A whole empty line between paragraphs is too much for a narrow column. */
  g_autoptr(GString) tighter = g_string_new(markup);
  g_string_replace(tighter, "\n\n", "\n<span size=\"40%\">\n</span>", 0);
  if (!g_str_equal(gtk_label_get_label(GTK_LABEL(label)), tighter->str))
    gtk_label_set_markup(GTK_LABEL(label), tighter->str);
  gtk_widget_set_visible(label, tighter->len > 0);
}

void label_set(GtkWidget *label, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (!g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
    gtk_label_set_text(GTK_LABEL(label), text);
}

static GtkSizeRequestMode height_follows_width(G_GNUC_UNUSED GtkWidget *holder)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_column(GtkWidget *holder, GtkOrientation orientation, int for_size, int *least,
                           int *natural, G_GNUC_UNUSED int *least_baseline,
                           G_GNUC_UNUSED int *natural_baseline)
{
  gtk_widget_measure(gtk_widget_get_first_child(holder), orientation,
                     orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, least, natural, NULL,
                     NULL);
}

static void allocate_column(GtkWidget *holder, int width, int height, G_GNUC_UNUSED int baseline)
{
  gtk_widget_allocate(gtk_widget_get_first_child(holder), width, height, -1, NULL);
}

GtkWidget *beside_others(GtkWidget *column)
{
  GtkWidget *holder = g_object_new(ADW_TYPE_BIN, "child", column, NULL);
  gtk_widget_set_layout_manager(
    holder, gtk_custom_layout_new(height_follows_width, measure_column, allocate_column));
  return holder;
}

GtkWidget *scrolling(GtkWidget *child)
{
  GtkWidget *window = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, "overlay-scrolling", FALSE, NULL);
  GtkWidget *viewport =
    g_object_new(GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(window), viewport);
  return window;
}

typedef struct {
  GtkWidget *widget;
  void (*call)(GtkWidget *widget);
} Errand;

static gboolean run_errand(void *data)
{
  g_autofree Errand *errand = data;
  if (gtk_widget_get_mapped(errand->widget))
    errand->call(errand->widget);
  g_object_unref(errand->widget);
  return G_SOURCE_REMOVE;
}

static gboolean send_on_errand(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, void *call)
{
  Errand errand = {.widget = g_object_ref(widget), .call = call};
  g_idle_add(run_errand, g_memdup2(&errand, sizeof errand));
  return G_SOURCE_REMOVE;
}

void after_next_frame(GtkWidget *widget, void (*call)(GtkWidget *widget))
{
  gtk_widget_add_tick_callback(widget, send_on_errand, call, NULL);
}

static void scroll_now(GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              bounds.origin.y, bounds.origin.y + bounds.size.height + 24);
}

void scroll_into_view(GtkWidget *widget)
{
  after_next_frame(widget, scroll_now);
}

static GtkWidget *plain_button(const char *english)
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
  return english ? saying(button, "label", english) : button;
}

GtkWidget *button_calling(const char *english, GCallback clicked, void *data)
{
  GtkWidget *button = plain_button(english);
  g_signal_connect_swapped(button, "clicked", clicked, data);
  return button;
}

GtkWidget *button_for_action(const char *english, const char *action)
{
  GtkWidget *button = plain_button(english);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  return button;
}

GtkWidget *icon_button(const char *icon, const char *english, const char *action)
{
  GtkWidget *button = centred(button_for_action(NULL, action));
  gtk_button_set_icon_name(GTK_BUTTON(button), icon);
  return english ? explained(button, english) : button;
}

GtkWidget *wordy_button(GtkWidget **label)
{
  GtkWidget *button = styled(plain_button(NULL), "wordy");
  *label = paragraph("");
  gtk_button_set_child(GTK_BUTTON(button), *label);
  gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                 *label, NULL, -1);
  return button;
}

void *attach_state(GtkWidget *widget, void *state)
{
  g_assert(!state_of(widget));
  g_object_set_data_full(G_OBJECT(widget), "state", state, g_free);
  return state;
}

void *state_of(GtkWidget *widget)
{
  return g_object_get_data(G_OBJECT(widget), "state");
}

void set_index(void *widget, int index)
{
  g_object_set_data(widget, "index", GINT_TO_POINTER(index));
}

int index_of(void *widget)
{
  return GPOINTER_TO_INT(g_object_get_data(widget, "index"));
}

AdwToast *toast(GtkWidget *widget, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autofree char *markup = g_markup_escape_text(text, -1);
  AdwToast *message = adw_toast_new(markup);
  adw_toast_set_priority(message, ADW_TOAST_PRIORITY_HIGH);
  GtkWidget *overlay =
    adw_application_window_get_content(ADW_APPLICATION_WINDOW(gtk_widget_get_root(widget)));
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), message);
  return message;
}

void toast_offer_undo(AdwToast *message, const char *action, const char *path)
{
  adw_toast_set_button_label(message, _("Undo"));
  adw_toast_set_action_name(message, action);
  adw_toast_set_action_target(message, "^ay", path);
}
