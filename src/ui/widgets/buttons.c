#include "ui/widgets/buttons.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/sayings.h"
#include "ui/widgets/widgets.h"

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

static void activate_with_target(GtkWidget *button, const char *action)
{
  /* The action may give this very button another. */
  g_autoptr(GVariant) target = g_variant_ref(g_object_get_data(G_OBJECT(button), "target"));
  gtk_widget_activate_action_variant(button, action, target);
}

void button_set_target(GtkWidget *button, const char *action, GVariant *target)
{
  if (!g_object_get_data(G_OBJECT(button), "target"))
    g_signal_connect(button, "clicked", G_CALLBACK(activate_with_target), (char *)action);
  g_object_set_data_full(G_OBJECT(button), "target", g_variant_ref_sink(target),
                         (GDestroyNotify)g_variant_unref);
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

GMenuItem *menu_item_plain(const char *label)
{
  g_autoptr(GString) plain = g_string_new(label);
  g_string_replace(plain, "_", "__", 0);
  return g_menu_item_new(plain->str, NULL);
}

static void name_menu_items(GtkWidget *widget)
{
  GtkAccessible *item = GTK_ACCESSIBLE(widget);
  bool is_item = gtk_accessible_get_accessible_role(item) == GTK_ACCESSIBLE_ROLE_MENU_ITEM;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child)) {
    if (is_item && GTK_IS_LABEL(child)) {
      gtk_accessible_reset_relation(item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      set_spoken_name(widget, gtk_label_get_text(GTK_LABEL(child)));
      return;
    }
    name_menu_items(child);
  }
}

void menu_button_set_menu(GtkMenuButton *button, GMenu *menu)
{
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
  name_menu_items(GTK_WIDGET(gtk_menu_button_get_popover(button)));
}

void menu_button_set_label(GtkWidget *button, const char *text)
{
  if (g_strcmp0(gtk_menu_button_get_label(GTK_MENU_BUTTON(button)), text) != 0)
    gtk_menu_button_set_label(GTK_MENU_BUTTON(button), text);
}
