#include "sound/listener.h"

#include "game/game.h"
#include "sound/mute.h"
#include "sound/speaker.h"

struct _Listener {
  GObject parent;
  Play *play;
  gulong ticked;
  bool unasked;
  bool has_sounded; /* since the clock last stopped */
};

G_DEFINE_FINAL_TYPE(Listener, listener, G_TYPE_OBJECT)

static const Track *track_heard(const Play *play)
{
  Track *shown[VERSION_COUNT];
  return shown[play_shown(play, shown) - 1];
}

static bool calls_for_sound(const Machine *machine)
{
  g_autoptr(Game) game = game_of(machine, NULL);
  const GArray *calls = game ? program_calls(game_program(game)) : NULL;
  for (guint i = 0; calls && i < calls->len; i++) {
    const WrittenCall *call = &g_array_index(calls, WrittenCall, i);
    if (!call->is_own && (g_str_equal(call->callee, "sound") || g_str_equal(call->callee, "tone")))
      return true;
  }
  return false;
}

bool play_can_sound(const Play *play)
{
  if (!play->scene || !play->scene->sounds || !play->tracks[VERSION_FIXED])
    return false;
  const Track *track = track_heard(play);
  if (scene_is_game(play->scene))
    return calls_for_sound(run_machine(track->run));
  int lively = scene_find_quantity(play->scene, "lively", NULL);
  return lively < 0 || state_get(&track->now, play->scene, lively) != 0;
}

static void on_ticked(Listener *listener)
{
  const Play *play = listener->play;
  if (!play->scene->sounds || !sound_is_on(listener->unasked))
    return;
  const Track *track = track_heard(play);
  Sound sounds[MAX_SOUNDS_IN_A_TICK];
  int count = play->scene->sounds(play->scene, &track->now, sounds);
  for (int i = 0; i < count; i++)
    speaker_play(sounds[i]);
  listener->has_sounded |= count > 0;
}

static void hush(Listener *listener)
{
  if (listener->has_sounded)
    speaker_hush();
  listener->has_sounded = false;
}

static void hush_if_stopped(void *data, G_GNUC_UNUSED Changes changes)
{
  Listener *listener = data;
  if (!listener->play->clock.playing)
    hush(listener);
}

static void listener_dispose(GObject *object)
{
  Listener *listener = REBOTE_LISTENER(object);
  hush(listener);
  g_clear_signal_handler(&listener->ticked, listener->play);
  G_OBJECT_CLASS(listener_parent_class)->dispose(object);
}

static void listener_class_init(ListenerClass *class)
{
  G_OBJECT_CLASS(class)->dispose = listener_dispose;
}

static void listener_init(G_GNUC_UNUSED Listener *self)
{
}

Listener *listener_new(Play *play, bool unasked)
{
  Listener *listener = g_object_new(listener_get_type(), NULL);
  listener->play = play;
  listener->unasked = unasked;
  listener->ticked = play_connect(play, PLAY_TICKED, G_CALLBACK(on_ticked), listener);
  play_observe(play, CHANGED_CLOCK | CHANGED_PIECE, hush_if_stopped, listener);
  return listener;
}
