#include "sound/mute.h"

#include "sound/speaker.h"

#include <gio/gio.h>

static char *setting_path(void)
{
  return g_build_filename(g_get_user_data_dir(), "rebote", "sound", NULL);
}

/* An action serves as a value that can be observed. Its state is "on", "off" or neither. */
static GAction *setting(void)
{
  static GSimpleAction *action;
  if (!action) {
    g_autofree char *path = setting_path();
    g_autofree char *text = NULL;
    bool is_saved = g_file_get_contents(path, &text, NULL, NULL);
    action = g_simple_action_new_stateful(
      "sound", NULL, g_variant_new_bytestring(is_saved ? g_strstrip(text) : ""));
  }
  return G_ACTION(action);
}

bool sound_is_on(bool unasked)
{
  g_autoptr(GVariant) state = g_action_get_state(setting());
  const char *choice = g_variant_get_bytestring(state);
  return unasked ? !g_str_equal(choice, "off") : g_str_equal(choice, "on");
}

void sound_turn(bool on)
{
  if (!on)
    speaker_hush();
  const char *choice = on ? "on" : "off";
  g_action_change_state(setting(), g_variant_new_bytestring(choice));
  /* If this fails the choice still holds for now, and saving progress will tell of the disk. */
  g_autofree char *path = setting_path();
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents(path, choice, -1, NULL);
}

void sound_observe_choice(GCallback changed, void *object)
{
  g_signal_connect_object(setting(), "notify::state", changed, object, G_CONNECT_SWAPPED);
}
