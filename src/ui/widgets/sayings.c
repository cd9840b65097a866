#include "ui/widgets/sayings.h"

typedef struct {
  GWeakRef widget;
  const char *property; /* or NULL, to call `set` */
  void (*set)(GtkWidget *widget, const char *text);
  const char *english;
} Saying;

static GPtrArray *sayings;

void set_spoken_name(GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void set_spoken_description(GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
}

static gboolean fill_tooltip(GObject *widget, G_GNUC_UNUSED int x, G_GNUC_UNUSED int y,
                             G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text(tooltip, g_object_get_data(widget, "tooltip"));
  return TRUE;
}

void set_tooltip(GtkWidget *widget, const char *text)
{
  if (!gtk_widget_get_has_tooltip(widget))
    g_signal_connect(widget, "query-tooltip", G_CALLBACK(fill_tooltip), NULL);
  gtk_widget_set_has_tooltip(widget, TRUE);
  g_object_set_data_full(G_OBJECT(widget), "tooltip", g_strdup(text), g_free);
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
  if (widget && words->property)
    g_object_set(widget, words->property, _(words->english), NULL);
  else if (widget)
    words->set(widget, _(words->english));
  return widget != NULL;
}

static GtkWidget *keep_saying(GtkWidget *widget, Saying what)
{
  if (!sayings)
    sayings = g_ptr_array_new_with_free_func(saying_free);
  Saying *words = g_memdup2(&what, sizeof what);
  g_weak_ref_init(&words->widget, widget);
  g_ptr_array_add(sayings, words);
  say(words);
  return widget;
}

GtkWidget *saying(GtkWidget *widget, const char *property, const char *english)
{
  return keep_saying(widget, (Saying){.property = property, .english = english});
}

void widgets_retranslate(void)
{
  for (guint i = sayings->len; i-- > 0;)
    if (!say(sayings->pdata[i]))
      g_ptr_array_remove_index_fast(sayings, i);
}

GtkWidget *named(GtkWidget *widget, const char *english)
{
  return keep_saying(widget, (Saying){.set = set_spoken_name, .english = english});
}

GtkWidget *explained(GtkWidget *widget, const char *english)
{
  return keep_saying(named(widget, english), (Saying){.set = set_tooltip, .english = english});
}
