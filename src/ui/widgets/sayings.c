#include "ui/widgets/sayings.h"

typedef struct {
  GtkWidget *widget;
  const char *property; /* or NULL, to call `set` */
  void (*set)(GtkWidget *widget, const char *text);
  const char *english;
} Saying;

/* A set of Saying. Each leaves it when its widget goes. */
static GHashTable *sayings;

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

static void say(const Saying *words)
{
  if (words->property)
    g_object_set(words->widget, words->property, _(words->english), NULL);
  else
    words->set(words->widget, _(words->english));
}

static void forget(void *words, G_GNUC_UNUSED GObject *widget)
{
  g_hash_table_remove(sayings, words);
}

static GtkWidget *keep_saying(GtkWidget *widget, Saying what)
{
  if (!sayings)
    sayings = g_hash_table_new_full(NULL, NULL, g_free, NULL);
  what.widget = widget;
  Saying *words = g_memdup2(&what, sizeof what);
  g_hash_table_add(sayings, words);
  g_object_weak_ref(G_OBJECT(widget), forget, words);
  say(words);
  return widget;
}

GtkWidget *saying(GtkWidget *widget, const char *property, const char *english)
{
  return keep_saying(widget, (Saying){.property = property, .english = english});
}

/* From a copy, since new words may set off handlers that make or destroy widgets. */
void widgets_retranslate(void)
{
  g_autoptr(GList) all = g_hash_table_get_keys(sayings);
  for (const GList *each = all; each; each = each->next)
    if (g_hash_table_contains(sayings, each->data))
      say(each->data);
}

GtkWidget *named(GtkWidget *widget, const char *english)
{
  return keep_saying(widget, (Saying){.set = set_spoken_name, .english = english});
}

GtkWidget *explained(GtkWidget *widget, const char *english)
{
  return keep_saying(named(widget, english), (Saying){.set = set_tooltip, .english = english});
}
