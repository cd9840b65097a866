#include "ui/widgets/sayings.h"

#define SPOKEN_NAME "spoken-name"

typedef struct {
  GWeakRef widget;
  const char *property; /* or SPOKEN_NAME */
  const char *english;
} Saying;

static GPtrArray *sayings;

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
