/* Reads a replay, and tells whether it still plays the same. */
#include "engine/event-text.h"
#include "engine/names.h"
#include "engine/text.h"
#include "i18n/i18n.h"
#include "lesson/folder.h"
#include "lesson/text-file.h"
#include "store/replay-lesson.h"
#include "store/replay.h"

#include <math.h>

typedef struct {
  Replay *replay;
  Library *library;
  const Lesson *near;
  const char *file;
  Machine machine; /* the step's, with any feature that the replay switches on */
  bool started, ended;
} Reading;

static bool read_format(Reading *reading, GStrv words, GError **error)
{
  gint64 format = 0;
  if (!number_parse_whole(words[0], 1, G_MAXINT, &format, error))
    return false;
  reading->started = true;
  return format == REPLAY_FORMAT ||
         fail(error, ERROR_FILE, _("this replay was saved by a newer Rebote"));
}

static bool read_step(Reading *reading, GStrv words, GError **error)
{
  g_autofree char *address = g_uri_unescape_string(words[0], "/");
  g_auto(GStrv) names = g_strsplit(address ? address : "", "/", 2);
  /* A path here could make a stranger's replay open any folder. */
  if (reading->machine.scene || !reading->library || g_strv_length(names) != 2 || !names[0][0] ||
      name_is_path(names[0]) || strchr(names[0], '\\'))
    return fail(error, ERROR_FILE, _("a replay names one step, as LESSON/ID"));

  g_autofree char *folder = words[1] ? g_uri_unescape_string(words[1], NULL) : NULL;
  StepClues clues = {.lesson = names[0],
                     .step = names[1],
                     .folder = folder,
                     .replay = reading->file,
                     .near = reading->near};
  reading->replay->step = replay_find_step(&clues, reading->library, error);
  if (reading->replay->step)
    reading->machine = reading->replay->step->machine;
  return reading->replay->step != NULL;
}

static bool read_game(Reading *reading, GStrv words, GError **error)
{
  Replay *replay = reading->replay;
  if (reading->library)
    return fail(error, ERROR_FILE, _("this is the replay of a game, not of a step"));
  g_autofree char *title = g_uri_unescape_string(words[0], NULL);
  g_autofree char *source = g_uri_unescape_string(words[1] ? words[1] : "", NULL);
  if (replay->game || !title || !source || !g_utf8_validate(title, -1, NULL) ||
      !g_utf8_validate(source, -1, NULL))
    return fail(error, ERROR_FILE, _("this line is damaged"));
  replay->title = printable(title);
  replay->game = game_alone_new(source, replay->title, NULL, error);
  if (replay->game)
    reading->machine = replay->game->machine;
  return replay->game != NULL;
}

static bool read_mode(Reading *reading, GStrv words, GError **error)
{
  return mode_parse(words[0], &reading->replay->mode, error);
}

static bool read_seed(Reading *reading, GStrv words, GError **error)
{
  gint64 seed = 0;
  bool read = number_parse_whole(words[0], 0, G_MAXUINT32, &seed, error);
  reading->replay->variation.seed = (guint32)seed;
  return read;
}

static bool read_ticks(Reading *reading, GStrv words, GError **error)
{
  gint64 ticks = 0;
  bool read = number_parse_whole(words[0], 0, MAX_TICKS, &ticks, error);
  reading->replay->ticks = (int)ticks;
  return read;
}

/* A replay may be older than a quantity's limits. It plays with the nearest value that is allowed,
 * and its checkpoints tell if that changes the run. `words` are a name and a value. */
static void bring_within_limits(const Reading *reading, GStrv words)
{
  const Scene *scene = reading->machine.scene;
  int quantity = scene_find_quantity(scene, words[0], NULL);
  double value = 0;
  if (quantity < 0 || !number_parse(words[1], &value, NULL))
    return;
  g_free(words[1]);
  words[1] =
    g_strdup(number_exact(quantity_nearest_allowed(scene_quantity(scene, quantity), value)).text);
}

static bool read_setting(Reading *reading, GStrv words, GError **error)
{
  bring_within_limits(reading, words);
  Setting setting;
  if (!machine_parse_setting(&reading->machine, words[0], words[1], &setting, error))
    return false;
  g_array_append_val(reading->replay->variation.settings, setting);
  return true;
}

static int find_running_feature(const Machine *machine, const char *name, GError **error)
{
  int feature = scene_find_feature(machine->scene, name, error);
  if (feature < 0 || machine->rules[feature])
    return feature;
  fail(error, ERROR_FILE, _("“%s” is not enabled in this step"), name);
  return -1;
}

/* A bug's case may switch any feature on or off. */
static bool read_choice(Reading *reading, GStrv words, GError **error)
{
  Machine *machine = &reading->machine;
  int feature = scene_find_feature(machine->scene, words[0], error);
  if (feature < 0)
    return false;
  bool off = g_ascii_strcasecmp(words[1], no_rule.name) == 0;
  const Rule *rule =
    off ? &no_rule : feature_find_rule(scene_feature(machine->scene, feature), words[1], error);
  reading->replay->variation.rules[feature] = rule;
  if (!off && !machine->rules[feature])
    machine->rules[feature] = rule;
  return rule != NULL;
}

static bool read_code(Reading *reading, GStrv words, GError **error)
{
  Replay *replay = reading->replay;
  int feature = find_running_feature(&reading->machine, words[0], error);
  if (feature < 0)
    return false;
  g_free(replay->code[feature]);
  replay->code[feature] = g_uri_unescape_string(words[1], NULL);
  return (replay->code[feature] && g_utf8_validate(replay->code[feature], -1, NULL)) ||
         fail(error, ERROR_FILE, _("this line is damaged"));
}

static bool read_checkpoint(Reading *reading, GStrv words, GError **error)
{
  Replay *replay = reading->replay;
  const char *versions[VERSION_COUNT] = {
    [VERSION_BUGGY] = mode_name(MODE_BUGGY), [VERSION_FIXED] = mode_name(MODE_FIXED)};
  int version = names_find(NAMES(versions, VERSION_COUNT), words[0], _("unknown mode"), error);
  gint64 tick = 0;
  if (version < 0 || !number_parse_whole(words[1], 0, replay->ticks, &tick, error))
    return false;

  for (char **pair = words + 2; *pair; pair += 2) {
    Checkpoint checkpoint = {.version = version, .tick = (int)tick};
    checkpoint.value.quantity = scene_find_quantity(reading->machine.scene, pair[0], error);
    if (checkpoint.value.quantity < 0 ||
        !number_parse(pair[1] ? pair[1] : "", &checkpoint.value.value, error))
      return false;
    const Quantity *quantity = scene_quantity(reading->machine.scene, checkpoint.value.quantity);
    if (quantity->kind == PARAMETER && !quantity_accepts(quantity, checkpoint.value.value, NULL))
      continue;
    g_array_append_val(replay->checkpoints, checkpoint);
  }
  return true;
}

static bool read_end(Reading *reading, G_GNUC_UNUSED GStrv words, G_GNUC_UNUSED GError **error)
{
  reading->ended = true;
  return true;
}

static bool read_event(Reading *reading, GStrv words, GError **error)
{
  GArray *events = reading->replay->variation.events;
  if (g_strv_length(words) == 4)
    bring_within_limits(reading, words + 2);
  Event event;
  if (!event_parse(&reading->machine, words, &event, error))
    return false;
  if (events->len > 0 && event.tick < g_array_index(events, Event, events->len - 1).tick)
    return fail(error, ERROR_FILE, _("this event is out of order"));
  g_array_append_val(events, event);
  return true;
}

static const struct {
  const char *name;
  guint values;
  bool open_ended;
  bool (*read)(Reading *reading, GStrv words, GError **error);
} line_kinds[] = {
  {.name = "rebote-replay", .values = 1, .read = read_format},
  {.name = "step", .values = 1, .open_ended = true, .read = read_step},
  {.name = "game", .values = 1, .open_ended = true, .read = read_game},
  {.name = "mode", .values = 1, .read = read_mode},
  {.name = "seed", .values = 1, .read = read_seed},
  {.name = "ticks", .values = 1, .read = read_ticks},
  {.name = "set", .values = 2, .read = read_setting},
  {.name = "choose", .values = 2, .read = read_choice},
  {.name = "code", .values = 2, .read = read_code},
  {.name = "check", .values = 2, .open_ended = true, .read = read_checkpoint},
  {.name = "end", .read = read_end},
};

static bool read_line(Reading *reading, GStrv words, GError **error)
{
  if (!reading->started && g_ascii_strcasecmp(words[0], "rebote-replay") != 0)
    return fail(error, ERROR_FILE, _("this is not a Rebote replay"));
  if (reading->started && !reading->machine.scene && g_ascii_strcasecmp(words[0], "step") != 0 &&
      g_ascii_strcasecmp(words[0], "game") != 0)
    return fail(error, ERROR_FILE, _("a replay names one step, as LESSON/ID"));
  if (reading->ended)
    return fail(error, ERROR_FILE, _("there is more after the replay's end"));
  if (g_ascii_isdigit(words[0][0]))
    return read_event(reading, words, error);

  int kind =
    names_find(NAMES(line_kinds, G_N_ELEMENTS(line_kinds)), words[0], _("unknown key"), error);
  if (kind < 0)
    return false;
  guint values = g_strv_length(words) - 1;
  if (values < line_kinds[kind].values ||
      (values > line_kinds[kind].values && !line_kinds[kind].open_ended))
    return fail(error, ERROR_FILE, _("this line is damaged"));
  return line_kinds[kind].read(reading, words + 1, error);
}

bool replay_parse(Replay *replay, const char *text, const char *file, Library *library,
                  const Lesson *near, GError **error)
{
  *replay = (Replay){.mode = MODE_FIXED,
                     .variation = variation_new(),
                     .checkpoints = g_array_new(FALSE, FALSE, sizeof(Checkpoint))};
  replay->variation.events = events_new();
  Reading reading = {.replay = replay, .library = library, .near = near, .file = file};
  g_auto(Lines) lines = {.rest = text};
  while (lines_next(&lines))
    if (!read_line(&reading, lines.words, error))
      return blame_line(error, file, lines.number);

  if (reading.ended && (replay->game || replay->checkpoints->len > 0))
    return true;
  fail(error, ERROR_FILE, _("the replay is cut short"));
  return blame_line(error, file, MAX(lines.number, 1));
}

bool replay_read(Replay *replay, const char *path, Library *library, const Lesson *near,
                 GError **error)
{
  g_autofree char *text = text_file_read(path, MAX_EVENT_FILE, error);
  return text && replay_parse(replay, text, path, library, near, error);
}

bool replay_is_of_game(const char *path)
{
  g_autofree char *text = text_file_read(path, MAX_EVENT_FILE, NULL);
  g_auto(Lines) lines = {.rest = text ? text : ""};
  for (int read = 0; read < 2; read++)
    if (!lines_next(&lines))
      return false;
  return g_ascii_strcasecmp(lines.words[0], "game") == 0;
}

bool replay_read_of_game(Replay *replay, const char *path, GError **error)
{
  if (!replay_read(replay, path, NULL, NULL, error))
    return false;
  GameAlone *game = replay->game;
  game->seed = replay->variation.seed;
  g_array_unref(game->events);
  g_array_unref(game->settings);
  game->events = g_array_ref(replay->variation.events);
  game->settings = g_array_ref(replay->variation.settings);
  return true;
}

const Scene *replay_scene(const Replay *replay)
{
  return replay->step ? replay->step->machine.scene : replay->game->machine.scene;
}

void replay_clear(Replay *replay)
{
  g_clear_pointer(&replay->title, g_free);
  g_clear_pointer(&replay->game, game_alone_free);
  variation_clear(&replay->variation);
  g_clear_pointer(&replay->checkpoints, g_array_unref);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    g_clear_pointer(&replay->code[feature], g_free);
}

bool replay_verify(const Replay *replay, Version version, Run *run, GError **error)
{
  const Scene *scene = replay_scene(replay);
  State state;
  state.tick = BEFORE_START;
  for (guint i = 0; i < replay->checkpoints->len; i++) {
    Checkpoint checkpoint = g_array_index(replay->checkpoints, Checkpoint, i);
    if (checkpoint.version != version)
      continue;
    if (state.tick != checkpoint.tick && !run_seek(run, checkpoint.tick, &state, error))
      return false;

    /* Another system's sin() may differ in its last digit, which nobody would see. */
    double value = state_get(&state, scene, checkpoint.value.quantity);
    if (!(fabs(value - checkpoint.value.value) <= 1e-6 * fmax(fabs(value), 1)))
      return fail(error, ERROR_FILE,
                  _("the replay no longer matches: at tick %d, %s is %s but was %s when saved"),
                  checkpoint.tick, scene_quantity(scene, checkpoint.value.quantity)->name,
                  number_exact(value).text, number_exact(checkpoint.value.value).text);
  }
  return true;
}
