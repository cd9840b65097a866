#include "ui/widgets/toasts.h"

#include "i18n/i18n.h"
#include "ui/widgets/sayings.h"

/* libadwaita 1.2 gives a toast's cross no name for a screen reader. */
static void name_crosses_in(GtkWidget *widget, const GtkWidget *except)
{
  if (GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget)))
    set_spoken_name(widget, _("Close this message"));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (child != except)
      name_crosses_in(child, except);
}

static void name_crosses(AdwToastOverlay *overlay)
{
  name_crosses_in(GTK_WIDGET(overlay), adw_toast_overlay_get_child(overlay));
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
  name_crosses(ADW_TOAST_OVERLAY(overlay));
  /* One that it covered may then come back. */
  g_signal_connect_object(message, "dismissed", G_CALLBACK(name_crosses), overlay,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return message;
}

void toast_offer_undo(AdwToast *message, const char *action, const char *path)
{
  adw_toast_set_button_label(message, _("Undo"));
  /* The toast is already on show, and GTK warns of an action that lacks its target. */
  adw_toast_set_action_target(message, "^ay", path);
  adw_toast_set_action_name(message, action);
}
