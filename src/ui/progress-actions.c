/* Importing and resetting progress, and closing the window while some of it is unsaved. */
#include "platform/display/desktop.h"
#include "store/transfer.h"
#include "tutor/notices.h"
#include "tutor/pupils.h"
#include "ui/window.h"

typedef struct {
  Window *window;
  GKeyFile *exported;
  char *owner; /* or NULL */
  char *file;
} Import;

static void import_free(void *data)
{
  Import *import = data;
  g_key_file_unref(import->exported);
  g_free(import->owner);
  g_free(import->file);
  g_free(import);
}

static void import_as(const Import *import, const char *name)
{
  Window *window = import->window;
  tutor_import(window->tutor, import->exported, name);
  AdwToast *message = toast(GTK_WIDGET(window), _("Added the progress in %s"), import->file);
  adw_toast_set_button_label(message, _("Undo"));
  adw_toast_set_action_name(message, "win.undo-import");
}

static void on_import_answered(const Import *import, const char *response)
{
  if (g_str_equal(response, "theirs"))
    import_as(import, import->owner);
  else if (g_str_equal(response, "mine"))
    import_as(import, progress_name(import->window->tutor->progress));
}

static AdwMessageDialog *question_new(Window *window, const char *heading, const char *body)
{
  AdwMessageDialog *dialog =
    ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, body));
  adw_message_dialog_add_response(dialog, "cancel", _("Cancel"));
  adw_message_dialog_set_close_response(dialog, "cancel");
  adw_message_dialog_set_default_response(dialog, "cancel");
  return dialog;
}

static void suggest(AdwMessageDialog *dialog, const char *response, const char *label)
{
  adw_message_dialog_add_response(dialog, response, label);
  adw_message_dialog_set_response_appearance(dialog, response, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, response);
}

/* Takes over the import. */
static void ask_whose(Import *import)
{
  const char *present = progress_name(import->window->tutor->progress);
  g_autofree char *heading = import->owner
                               ? g_strdup_printf(_("This is the progress of %s"), import->owner)
                               : g_strdup(_("This progress has no name"));
  g_autofree char *body =
    present ? g_strdup_printf(
                _("You are working as %s. Add it to yours only if it is your own work."), present)
            : g_strdup(_("You have given no name. Add it to yours only if it is your own work."));
  AdwMessageDialog *dialog = question_new(import->window, heading, body);
  adw_message_dialog_add_response(dialog, "mine", _("Add to Mine"));
  if (import->owner)
    suggest(dialog, "theirs", _("Open Under That Name"));
  g_object_set_data_full(G_OBJECT(dialog), "import", import, import_free);
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_import_answered), import);
  desktop_present(GTK_WINDOW(dialog));
}

void window_import_progress(Window *window, const char *path)
{
  g_autoptr(GError) error = NULL;
  GKeyFile *exported = entries_read(path, &error);
  if (!exported) {
    tutor_notify(window->tutor, error->message);
    return;
  }
  Import *import = g_new(Import, 1);
  *import = (Import){.window = window,
                     .exported = exported,
                     .owner = progress_owner(exported),
                     .file = g_filename_display_basename(path)};
  if (profile_names_match(import->owner, progress_name(window->tutor->progress))) {
    import_as(import, import->owner);
    import_free(import);
  } else {
    ask_whose(import);
  }
}

static void on_undo_import(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value,
                           void *data)
{
  Window *window = data;
  tutor_undo_import(window->tutor);
  toast(GTK_WIDGET(window), "%s", _("The import has been undone"));
}

static void on_claim_work(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value,
                          void *data)
{
  Tutor *tutor = ((Window *)data)->tutor;
  g_autofree char *name = g_strdup(progress_name(tutor->progress));
  if (!name)
    return;
  tutor_set_profile(tutor, NULL);
  tutor_carry_on_as(tutor, name);
}

static void on_reset(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value, void *data)
{
  Window *window = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *copy = tutor_reset_progress(window->tutor, &error);
  if (!copy) {
    tutor_notify(window->tutor, error->message);
    return;
  }
  window_show_page(window, "lessons");
  toast_offer_undo(toast(GTK_WIDGET(window), "%s", _("Progress has been reset")), "win.undo-reset",
                   copy);
}

static void on_undo_reset(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *data)
{
  Window *window = data;
  g_autoptr(GError) error = NULL;
  if (!tutor_undo_reset(window->tutor, g_variant_get_bytestring(value), &error))
    tutor_notify(window->tutor, error->message);
}

static void on_closing_answered(Window *window, const char *response)
{
  if (g_str_equal(response, "close")) {
    window->may_lose_work = true;
    gtk_window_close(GTK_WINDOW(window));
  } else if (g_str_equal(response, "export")) {
    const Progress *unsaved = tutor_save_all(window->tutor);
    if (unsaved)
      tutor_set_profile(window->tutor, progress_name(unsaved));
    gtk_widget_activate_action(GTK_WIDGET(window), "win.save", "s", "progress");
  }
}

static gboolean ask_before_losing_work(Window *window)
{
  const Progress *unsaved = window->may_lose_work ? NULL : tutor_save_all(window->tutor);
  if (!unsaved)
    return FALSE;
  const char *name = progress_name(unsaved);
  g_autofree char *heading = name ? g_strdup_printf(_("The work of %s is not saved"), name)
                                  : g_strdup(_("Some work is not saved"));
  AdwMessageDialog *dialog =
    question_new(window, heading, _("To keep it, export it to another disk, such as a USB stick."));
  adw_message_dialog_add_response(dialog, "close", _("Close Anyway"));
  adw_message_dialog_set_response_appearance(dialog, "close", ADW_RESPONSE_DESTRUCTIVE);
  suggest(dialog, "export", _("Export Progress…"));
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_closing_answered), window);
  desktop_present(GTK_WINDOW(dialog));
  return TRUE;
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  Window *window = data;
  window_enable_action(window, "undo-import", progress_can_undo_import(window->tutor->progress));
}

void window_add_progress_actions(Window *window)
{
  static const GActionEntry entries[] = {
    {.name = "undo-import", .activate = on_undo_import},
    {.name = "claim-work", .activate = on_claim_work},
    {.name = "reset-progress", .activate = on_reset},
    {.name = "undo-reset", .activate = on_undo_reset, .parameter_type = "ay"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
  g_signal_connect_swapped(GTK_WIDGET(window), "close-request", G_CALLBACK(ask_before_losing_work),
                           window);
  play_observe(window->tutor->play, CHANGED_PROGRESS, update, window);
  update(window, 0);
}
