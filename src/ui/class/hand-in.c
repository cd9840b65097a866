#include "ui/class/hand-in.h"

#include "platform/display/desktop.h"
#include "store/games/carrying.h"
#include "store/handing-in.h"
#include "tutor/notices.h"
#include "tutor/pupils.h"
#include "ui/workshop/workshop-window.h"

/* The game on show goes too, even if it was opened from a file elsewhere. */
static void include_open_game(Window *window)
{
  if (!window_shows_workshop(window))
    return;
  workshop_catch_up(window->workshop);
  const KeptGame *game = window->workshop->game;
  if (!games_include(window->games, kept_game_path(game)))
    g_free(games_receive(window->games, kept_game_name(game), kept_game_text(game)));
}

bool window_hand_in_to(Window *window, const char *folder, GError **error)
{
  include_open_game(window);
  g_autofree char *path = progress_hand_in(window->tutor->progress, folder, error);
  if (!path)
    return false;
  g_autofree char *file = g_filename_display_basename(path);
  g_autofree char *place = g_filename_display_basename(folder);
  toast(GTK_WIDGET(window), _("✓ Handed in: “%s” is in “%s”"), file, place);
  return true;
}

/* Merely changing to the name would leave behind all that they have just done. */
static void carry_on_as(Window *window, const char *name)
{
  include_open_game(window);
  g_autoptr(KeptGame) game =
    window_shows_workshop(window) ? g_object_ref(window->workshop->game) : NULL;
  g_autofree char *game_name = game ? g_strdup(kept_game_name(game)) : NULL;
  g_autofree char *game_text = game ? g_strdup(kept_game_text(game)) : NULL;
  tutor_carry_on_as(window->tutor, name);
  if (game)
    gtk_widget_activate_action(GTK_WIDGET(window), "win.open-in-workshop", "(ss)", game_name,
                               game_text);
}

static void on_answered(AdwMessageDialog *dialog, const char *response, Window *window)
{
  if (g_str_equal(response, "cancel"))
    return;
  GtkWidget *entry = adw_message_dialog_get_extra_child(dialog);
  if (entry)
    carry_on_as(window, gtk_editable_get_text(GTK_EDITABLE(entry)));

  g_autofree char *folder = g_str_equal(response, "there") ? last_hand_in_folder() : NULL;
  g_autoptr(GError) error = NULL;
  if (!folder)
    gtk_widget_activate_action(GTK_WIDGET(window), "win.open", "s", "hand-in");
  else if (!window_hand_in_to(window, folder, &error))
    tutor_notify(window->tutor, error->message);
}

static void on_name_typed(GtkEditable *entry, AdwMessageDialog *dialog)
{
  bool is_valid = profile_name_is_valid(gtk_editable_get_text(entry), NULL);
  adw_message_dialog_set_response_enabled(dialog, "choose", is_valid);
  if (adw_message_dialog_has_response(dialog, "there"))
    adw_message_dialog_set_response_enabled(dialog, "there", is_valid);
}

static void ask_for_name(AdwMessageDialog *dialog)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, "placeholder-text",
                                  _("Your name and surname"), NULL);
  adw_message_dialog_set_extra_child(dialog, named(entry, N_("Your name and surname")));
  g_signal_connect(entry, "changed", G_CALLBACK(on_name_typed), dialog);
  on_name_typed(GTK_EDITABLE(entry), dialog);
  gtk_window_set_focus(GTK_WINDOW(dialog), entry);
}

static char *what_goes_where(const char *folder)
{
  if (!folder)
    return g_strdup(_("Your progress, code and games go in one file. Your teacher will tell you "
                      "which folder or USB stick to put it in."));
  g_autofree char *shown = g_filename_display_name(folder);
  return g_strdup_printf(_("Your progress, code and games go in one file, in this folder:\n%s"),
                         shown);
}

void window_offer_hand_in(Window *window)
{
  const char *name = progress_name(window->tutor->progress);
  g_autofree char *folder = last_hand_in_folder();
  g_autofree char *heading =
    name ? g_strdup_printf(_("Hand in the work of %s"), name) : g_strdup(_("Whose work is this?"));
  g_autofree char *body = what_goes_where(folder);
  AdwMessageDialog *dialog =
    ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, body));
  adw_message_dialog_add_responses(dialog, "cancel", _("Cancel"), "choose",
                                   folder ? _("Another Folder…") : _("Choose the Folder…"), NULL);
  if (folder)
    adw_message_dialog_add_response(dialog, "there", _("Hand In"));
  const char *usual = folder ? "there" : "choose";
  adw_message_dialog_set_response_appearance(dialog, usual, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, usual);
  adw_message_dialog_set_close_response(dialog, "cancel");
  if (!name)
    ask_for_name(dialog);
  g_signal_connect(dialog, "response", G_CALLBACK(on_answered), window);
  desktop_present(GTK_WINDOW(dialog));
}
