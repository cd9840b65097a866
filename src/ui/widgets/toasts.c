#include "ui/widgets/toasts.h"

#include "i18n/i18n.h"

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
  /* The toast is already on show, and GTK warns of an action that lacks its target. */
  adw_toast_set_action_target(message, "^ay", path);
  adw_toast_set_action_name(message, action);
}
