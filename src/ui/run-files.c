#include "ui/run-files.h"

#include "tutor/keeping.h"
#include "tutor/notices.h"
#include "tutor/replay-jobs.h"
#include "ui/workshop/workshop-window.h"
#include "workshop/keeping.h"

/* The pointers are weak, since a message passes, and the window may be closed. */
typedef struct {
  GtkWidget *window;
  AdwToast *message;
  char *name;
} Saving;

static void end_saving(void *data, bool is_saved)
{
  g_autofree Saving *saving = data;
  g_autofree char *name = saving->name;
  g_autofree char *markup = g_markup_printf_escaped(_("Saved %s"), name);
  if (saving->window && saving->message)
    adw_toast_set_title(saving->message, is_saved ? markup : _("⚠ Not saved"));
  else if (saving->window && is_saved)
    toast(saving->window, _("Saved %s"), name);
  g_clear_weak_pointer(&saving->window);
  g_clear_weak_pointer(&saving->message);
}

static WhenSaved begin_saving(Window *window, const char *path)
{
  Saving *saving = g_new0(Saving, 1);
  saving->name = g_filename_display_basename(path);
  g_set_weak_pointer(&saving->window, GTK_WIDGET(window));
  g_set_weak_pointer(&saving->message, toast(saving->window, _("Saving %s…"), saving->name));
  return (WhenSaved){.call = end_saving, .data = saving};
}

bool window_save_table(Window *window, const char *path, G_GNUC_UNUSED GError **error)
{
  int left_out = 0;
  Replay replay = window_shows_workshop(window)
                    ? workshop_record_every_number(window->workshop, &left_out)
                    : tutor_record(window->tutor);
  int room = replay_scene(&replay)->quantities->count;
  play_save_table(window_play(window), &replay, path, begin_saving(window, path));
  if (left_out > 0) {
    g_autofree char *note = g_strdup_printf(
      _("A table has room for %d numbers, and this game has %d. Those in arrays come last, and "
        "what does not fit is left out."),
      room, room + left_out);
    tutor_notify(window->tutor, note);
  }
  return true;
}

bool window_save_replay(Window *window, const char *path, G_GNUC_UNUSED GError **error)
{
  Replay replay =
    window_shows_workshop(window) ? workshop_record(window->workshop) : tutor_record(window->tutor);
  play_save_replay(window_play(window), &replay, path, begin_saving(window, path));
  return true;
}

bool window_open_replay(Window *window, const char *path, GError **error)
{
  if (replay_is_of_game(path))
    return window_open_game_replay(window, path, error);
  return tutor_open_replay(window->tutor, path, error) && window_show_page(window, "step");
}
