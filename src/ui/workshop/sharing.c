#include "ui/workshop/sharing.h"

#include "platform/display/desktop.h"
#include "ui/launch.h"
#include "workshop/keeping.h"

bool window_can_share(Window *window)
{
  return workshop_page_is_sound(window->workshop_page,
                                _("Mend the mistake first, to share the game"));
}

static void on_answered(GtkWindow *dialog, const char *response, GFile *file)
{
  if (g_str_equal(response, "close"))
    return;
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_autofree char *uri = g_file_get_uri(g_str_equal(response, "try") ? file : folder);
  launch_uri(GTK_WIDGET(gtk_window_get_transient_for(dialog)), uri);
}

static void say_what_next(Window *window, const char *path)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *heading = g_strdup_printf(_("Saved %s"), name);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
    GTK_WINDOW(window), heading,
    _("This one file is your whole game. Send it to a friend as a document, in a chat or an "
      "email, or copy it to a USB stick. It plays in a browser, on a computer or a phone, with no "
      "internet.\n\nYour code is in it too: anyone can open it in Rebote, and change their "
      "copy.")));
  adw_message_dialog_add_responses(dialog, "close", _("Close"), "folder", _("Show the Folder"),
                                   "try", _("Try It"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "try", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "try");
  g_object_set_data_full(G_OBJECT(dialog), "file", g_file_new_for_path(path), g_object_unref);
  g_signal_connect(dialog, "response", G_CALLBACK(on_answered),
                   g_object_get_data(G_OBJECT(dialog), "file"));
  desktop_present(GTK_WINDOW(dialog));
}

bool window_share_game(Window *window, const char *path, GError **error)
{
  if (!workshop_save_page(window->workshop, path, error))
    return false;
  say_what_next(window, path);
  return true;
}
