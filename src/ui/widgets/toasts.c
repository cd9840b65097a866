#include "ui/widgets/toasts.h"

#include "i18n/i18n.h"
#include "ui/widgets/sayings.h"

GtkWidget *with_toasts(GtkWidget *content)
{
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", content, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay),
                          g_object_new(ADW_TYPE_TOAST_OVERLAY, "halign", GTK_ALIGN_CENTER, "valign",
                                       GTK_ALIGN_END, NULL));
  return overlay;
}

/* libadwaita 1.2 gives a toast's cross no name for a screen reader. */
static void name_crosses_in(GtkWidget *widget)
{
  if (GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget)))
    set_spoken_name(widget, _("Close this message"));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    name_crosses_in(child);
}

/* libadwaita 1.2 crashes if a toast is closed while it, or one that it covers, is still moving.
 * Hiding a widget ends its animations. */
static void finish_moving(GtkWidget *toasts)
{
  gtk_widget_set_visible(toasts, FALSE);
  gtk_widget_set_visible(toasts, TRUE);
  name_crosses_in(toasts);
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
  GtkWidget *toasts = gtk_widget_get_last_child(
    adw_application_window_get_content(ADW_APPLICATION_WINDOW(gtk_widget_get_root(widget))));
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(toasts), message);
  finish_moving(toasts);
  /* One that it covered may then come back. */
  g_signal_connect_object(message, "dismissed", G_CALLBACK(finish_moving), toasts,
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
