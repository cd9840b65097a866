#include "play/play.h"

#include "edited/edited.h"

G_DEFINE_FINAL_TYPE(Play, play, G_TYPE_OBJECT)

static guint signals[PLAY_SIGNAL_COUNT];

static void drop_tracks(Play *play)
{
  g_clear_handle_id(&play->resumer, g_source_remove);
  play_leave_line(play);
  play_forget_fault(play);
  play_forget_halt(play);
  for (Version version = 0; version < VERSION_COUNT; version++)
    g_clear_pointer(&play->tracks[version], track_free);
}

static void unload(Play *play)
{
  drop_tracks(play);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    play_set_edit(play, feature, NULL);
  variation_clear(&play->variation);
  g_clear_pointer(&play->steering.script, g_array_unref);
  piece_unref(&play->piece);
}

static void play_finalize(GObject *object)
{
  unload(REBOTE_PLAY(object));
  G_OBJECT_CLASS(play_parent_class)->finalize(object);
}

static void play_class_init(PlayClass *class)
{
  static const struct {
    const char *name;
    GType arguments[2];
    bool asks;
  } kinds[PLAY_SIGNAL_COUNT] = {
    [PLAY_CHANGED] = {.name = "changed", .arguments = {G_TYPE_UINT}},
    [PLAY_BEGAN] = {.name = "began"},
    [PLAY_REWRITTEN] = {.name = "rewritten", .arguments = {G_TYPE_INT}},
    [PLAY_JUMPED] = {.name = "jumped"},
    [PLAY_TICKED] = {.name = "ticked"},
    [PLAY_IS_OVER] = {.name = "is-over", .asks = true},
    [PLAY_SETTLED] = {.name = "settled"},
    [PLAY_SLID] = {.name = "slid", .arguments = {G_TYPE_POINTER, G_TYPE_POINTER}},
    [PLAY_REVEALED] = {.name = "revealed"},
    [PLAY_FAILED] = {.name = "failed", .arguments = {G_TYPE_POINTER}, .asks = true},
    [PLAY_NOTICE] = {.name = "notice", .arguments = {G_TYPE_STRING}},
  };
  for (PlaySignal i = 0; i < PLAY_SIGNAL_COUNT; i++) {
    const GType *arguments = kinds[i].arguments;
    signals[i] =
      g_signal_new(kinds[i].name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                   kinds[i].asks ? g_signal_accumulator_true_handled : NULL, NULL, NULL,
                   kinds[i].asks ? G_TYPE_BOOLEAN : G_TYPE_NONE,
                   (arguments[0] != 0) + (arguments[1] != 0), arguments[0], arguments[1]);
  }
  G_OBJECT_CLASS(class)->finalize = play_finalize;
}

static void play_init(Play *play)
{
  play->clock.speed = 1;
}

Play *play_new(void)
{
  return g_object_new(play_get_type(), NULL);
}

void play_load(Play *play, Piece piece, Mode mode)
{
  piece_ref(&piece);
  unload(play);
  play->piece = piece;
  play->scene = piece.machine.scene;
  play->mode = mode;
  play->variation = variation_new();
  play->clock = (Clock){.speed = 1};
  play->steering = (Steering){0};
  play->difference = (Difference){.found_at = NEVER_TICK, .tick = NEVER_TICK};
  play->suspense = SUSPENSE_NONE;
  play->secret_feature = -1;
  play->watch = play->glance = (Watched){.kind = WATCH_NOTHING};
  play->following = (Following){.picked_loop = -1};
  play_changed(play, (FIRST_OTHER_CHANGE - 1) & ~CHANGED_LANGUAGE);
}

void play_replace_piece(Play *play, Piece piece)
{
  piece_ref(&piece);
  drop_tracks(play);
  piece_unref(&play->piece);
  play->piece = piece;
  play->scene = piece.machine.scene;
  play_changed(play, CHANGED_RULES | CHANGED_DIFFERENCE);
}

void play_set_edit(Play *play, int feature, const Rule *rule)
{
  if (rule)
    edited_rule_ref(rule);
  g_clear_pointer(&play->edits[feature], edited_rule_unref);
  play->edits[feature] = rule;
}

Variation play_variation(const Play *play, Version version)
{
  Variation variation = play->variation;
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    bool is_the_fix = version == VERSION_FIXED && piece_has_bug_in(&play->piece, feature);
    if (play->edits[feature] && !is_the_fix)
      variation.rules[feature] = play->edits[feature];
  }
  return variation;
}

bool play_shows(const Play *play, Version version)
{
  return piece_shows(&play->piece, play->mode, version);
}

int play_shown(const Play *play, Track *shown[VERSION_COUNT])
{
  int count = 0;
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (play_shows(play, version))
      shown[count++] = play->tracks[version];
  return count;
}

Track *play_first_shown(const Play *play)
{
  bool is_buggy = play_shows(play, VERSION_BUGGY) && !play->piece.shows_a_change;
  return play->tracks[is_buggy ? VERSION_BUGGY : VERSION_FIXED];
}

void play_forget_answer(Play *play)
{
  if (play->answer.asked == ASKED_NOTHING)
    return;
  g_cancellable_cancel(play->answer.awaited);
  g_clear_object(&play->answer.awaited);
  play->answer = (Answer){0};
  play_changed(play, CHANGED_LINE);
}

void play_leave_line(Play *play)
{
  play_forget_answer(play);
  if (!play->following.track)
    return;
  track_stop_at(play->following.track, -1);
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (play->tracks[version])
      track_stop_at(play->tracks[version], -1);
  play->following.track = NULL;
  play->following.picked_loop = -1;
  play_changed(play, CHANGED_LINE);
}

void fault_clear(Fault *fault)
{
  g_clear_pointer(&fault->track, track_free);
  machine_unref_rules(&fault->machine);
  *fault = (Fault){0};
}

void play_forget_fault(Play *play)
{
  if (play->fault.track && play->following.track == play->fault.track)
    play_leave_line(play);
  fault_clear(&play->fault);
  play->faults_forgotten++;
}

void play_forget_halt(Play *play)
{
  if (play->halt.error)
    play_changed(play, CHANGED_HALT);
  g_clear_error(&play->halt.error);
  play->halt = (Halt){0};
}

void play_changed(Play *play, Changes changes)
{
  play->unannounced |= changes;
}

/* If an observer gives a command, the others still hear the older news first. */
void play_announce(Play *play)
{
  if (play->announcing)
    return;
  play->announcing = true;
  while (play->unannounced) {
    Changes changes = play->unannounced;
    play->unannounced = 0;
    play_emit(play, PLAY_CHANGED, changes);
  }
  play->announcing = false;
  pace_start_slice(&play->pace);
}

typedef struct {
  GClosure closure;
  Changes kinds;
  Observer observer;
} Observation;

static void tell_observer(GClosure *closure, G_GNUC_UNUSED GValue *answer,
                          G_GNUC_UNUSED guint count, const GValue *arguments,
                          G_GNUC_UNUSED void *hint, G_GNUC_UNUSED void *data)
{
  const Observation *observation = (Observation *)closure;
  Changes changes = g_value_get_uint(&arguments[1]);
  if (changes & observation->kinds)
    observation->observer(closure->data, changes);
}

static void let_go_of_play(void *play, G_GNUC_UNUSED GObject *observer)
{
  g_object_unref(play);
}

gulong play_observe(Play *play, Changes kinds, Observer observer, void *object)
{
  Observation *observation = (Observation *)g_closure_new_object(sizeof(Observation), object);
  observation->kinds = kinds;
  observation->observer = observer;
  g_closure_set_marshal(&observation->closure, tell_observer);
  g_object_weak_ref(object, let_go_of_play, g_object_ref(play));
  return g_signal_connect_closure_by_id(play, signals[PLAY_CHANGED], 0, &observation->closure,
                                        FALSE);
}

gulong play_connect(Play *play, PlaySignal signal, GCallback handler, void *data)
{
  return g_signal_connect_swapped(play, g_signal_name(signals[signal]), handler, data);
}

void play_emit(Play *play, PlaySignal signal, ...)
{
  va_list arguments;
  va_start(arguments, signal);
  g_signal_emit_valist(play, signals[signal], 0, arguments);
  va_end(arguments);
}
