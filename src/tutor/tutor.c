#include "tutor/address.h"
#include "tutor/clock.h"
#include "tutor/inner.h"
#include "tutor/keeping.h"
#include "tutor/shelving.h"

typedef struct {
  Changes kinds;
  Observer observer;
  void *data;
} Observation;

void tutor_observe(Tutor *tutor, Changes kinds, Observer observer, void *data)
{
  Observation observation = {.kinds = kinds, .observer = observer, .data = data};
  g_array_append_val(tutor->observers, observation);
}

void tutor_drop_observers(Tutor *tutor)
{
  g_array_set_size(tutor->observers, 0);
}

void tutor_changed(Tutor *tutor, Changes changes)
{
  tutor->unannounced |= changes;
}

void tutor_announce(Tutor *tutor)
{
  Changes changes = tutor->unannounced;
  tutor->unannounced = 0;
  for (guint i = 0; i < tutor->observers->len; i++) {
    Observation observation = g_array_index(tutor->observers, Observation, i);
    if (changes & observation.kinds)
      observation.observer(observation.data, changes);
  }
}

static void add_notice(Tutor *tutor, const char *text)
{
  g_queue_push_tail(&tutor->notices, g_strdup(text));
  tutor_changed(tutor, CHANGED_NOTICES);
}

void tutor_notify(Tutor *tutor, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  add_notice(tutor, text);
  tutor_announce(tutor);
}

static void hear_from_progress(const char *text, void *tutor)
{
  tutor_notify(tutor, "%s", text);
}

Tutor *tutor_new(const char *profile)
{
  Tutor *tutor = g_new0(Tutor, 1);
  tutor->observers = g_array_new(FALSE, FALSE, sizeof(Observation));
  tutor->library = library_new();
  tutor->progress = progress_open(profile, hear_from_progress, tutor);
  tutor->starts_playing = true;
  tutor->clock.speed = 1;
  return tutor;
}

static void drop_tracks(Tutor *tutor)
{
  for (Version version = 0; version < VERSION_COUNT; version++)
    g_clear_pointer(&tutor->tracks[version], track_free);
}

static void leave_step(Tutor *tutor)
{
  drop_tracks(tutor);
  variation_clear(&tutor->variation);
  g_clear_pointer(&tutor->steering.script, g_array_unref);
  g_clear_pointer(&tutor->editing, editing_free);
  g_clear_pointer(&tutor->lesson, lesson_unref);
}

void tutor_free(Tutor *tutor)
{
  tutor_drop_observers(tutor);
  folder_watch_stop(tutor);
  tutor_wait(tutor);
  progress_close(tutor->progress);
  leave_step(tutor);
  library_free(tutor->library);
  g_queue_clear_full(&tutor->notices, g_free);
  g_array_unref(tutor->observers);
  g_free(tutor->lesson_problems);
  g_free(tutor);
}

int tutor_shown(const Tutor *tutor, Track *shown[VERSION_COUNT])
{
  int count = 0;
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (mode_shows(tutor->mode, tutor->step, version))
      shown[count++] = tutor->tracks[version];
  return count;
}

Track *tutor_first_shown(const Tutor *tutor)
{
  return tutor
    ->tracks[mode_shows(tutor->mode, tutor->step, VERSION_BUGGY) ? VERSION_BUGGY : VERSION_FIXED];
}

Variation tutor_variation(const Tutor *tutor, Version version)
{
  Variation variation = tutor->variation;
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (editing_rule(tutor, version, feature))
      variation.rules[feature] = editing_rule(tutor, version, feature);
  return variation;
}

void tutor_forget_after(Tutor *tutor, int tick)
{
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (tutor->tracks[version])
      track_forget_after(tutor->tracks[version], tick);
  difference_forget_after(tutor, tick);
  goal_forget_after(tutor, tick);
}

void tutor_rebuild(Tutor *tutor)
{
  const Step *step = tutor->step;
  for (Version version = step->bug ? 0 : VERSION_FIXED; version < VERSION_COUNT; version++) {
    Variation variation = tutor_variation(tutor, version);
    Track *track = track_new(step, version, &variation);

    /* The old findings stay on show until the new ones are ready. */
    g_autoptr(Track) old = g_steal_pointer(&tutor->tracks[version]);
    if (old) {
      track->findings = old->findings;
      track->has_findings = old->has_findings;
    }
    tutor->tracks[version] = track;
  }
  difference_forget_after(tutor, BEFORE_START);
  goal_forget_after(tutor, BEFORE_START);
  studies_outdate(tutor);
  tutor_changed(tutor, CHANGED_RULES);
}

void tutor_begin_run(Tutor *tutor, GArray *script)
{
  Steering *steering = &tutor->steering;
  GArray *kept = script && script->len > 0 ? g_array_copy(script) : NULL;
  for (guint i = 0; kept && i < kept->len; i++)
    g_array_index(kept, Event, i).from_demo = true;
  g_clear_pointer(&steering->script, g_array_unref);
  steering->script = kept;
  steering->taken_over_at = kept ? NEVER_TICK : 0;

  g_clear_pointer(&tutor->variation.events, g_array_unref);
  tutor->variation.events = kept ? g_array_copy(kept) : events_new();
  tutor->clock.tick = tutor->clock.end = 0;
  tutor->guessing.guess = NULL;
  tutor_rebuild(tutor);
  tutor_changed(tutor, CHANGED_STEERING | CHANGED_TASKS);
  clock_go(tutor, 0);
}

static void note_visit(Tutor *tutor)
{
  g_autofree char *address = step_address(tutor->step);
  progress_award(tutor->progress, tutor->step, FEAT_SEEN);
  progress_prefer(tutor->progress, PREFERENCE_PLACE, address);
}

void tutor_enter(Tutor *tutor, const Step *step, Mode mode)
{
  Lesson *lesson = lesson_ref(step->lesson);
  leave_step(tutor);
  tutor->lesson = lesson;
  tutor->step = step;
  tutor->mode = mode;
  tutor->variation = (Variation){.seed = 1, .settings = g_array_new(FALSE, FALSE, sizeof(Setting))};
  tutor->clock = (Clock){.speed = 1};
  tutor->steering = (Steering){0};
  tutor->editing = editing_new();
  folder_watch_follow(tutor);
  note_visit(tutor);
  tasks_enter(tutor);
  tutor_changed(tutor, ~(CHANGED_LIBRARY | CHANGED_LANGUAGE | CHANGED_NOTICES));
}

static void open_step(Tutor *tutor, const Step *step, Mode mode, bool may_play)
{
  tutor_enter(tutor, step, mode);
  tutor_begin_run(tutor, step->demo);
  clock_set_playing(tutor, may_play && tutor->asking.phase != QUESTION_ASKING);
  clock_settle(tutor);
}

void tutor_open(Tutor *tutor, const Step *step)
{
  open_step(tutor, step, MODE_BUGGY, tutor->starts_playing);
}

static const Step *step_left_at(Tutor *tutor)
{
  g_autofree char *place = progress_preference(tutor->progress, PREFERENCE_PLACE);
  return place ? library_find_step(tutor->library, place, NULL, NULL) : NULL;
}

static void use_preferred_language(Tutor *tutor)
{
  g_autofree char *code = progress_preference(tutor->progress, PREFERENCE_LANGUAGE);
  Language language = LANGUAGE_ENGLISH;
  if (!code || !language_from_code(code, &language) || language == language_current())
    return;
  language_choose(language);
  tutor_changed(tutor, CHANGED_LANGUAGE);
}

const Step *tutor_first_step(Tutor *tutor)
{
  const GPtrArray *shelves = library_shelves(tutor->library);
  const Shelf *first = shelves->len > 0 ? shelves->pdata[0] : NULL;
  return first && first->lesson ? lesson_step(first->lesson, 0) : NULL;
}

void tutor_begin(Tutor *tutor, const Opening *opening)
{
  if (!opening->language_given)
    use_preferred_language(tutor);

  if (opening->replay) {
    /* Someone who double-clicked the file has no terminal to read the reason in. */
    g_autoptr(GError) error = NULL;
    if (!tutor_open_replay(tutor, opening->replay, &error))
      add_notice(tutor, error->message);
  } else {
    const Step *step = opening->step ? opening->step : step_left_at(tutor);
    if (!step && opening->play)
      step = tutor_first_step(tutor);
    if (step)
      open_step(tutor, step, opening->mode, false);
  }
  if (opening->play && tutor->step)
    tutor_play(tutor);
  tutor_announce(tutor);
}

const Step *tutor_find_step(Tutor *tutor, const char *address, GError **error)
{
  /* The open lesson comes first, since its folder may be half edited just now. */
  for (int i = 0; tutor->lesson && i < lesson_step_count(tutor->lesson); i++) {
    g_autofree char *own = step_address(lesson_step(tutor->lesson, i));
    if (g_str_equal(own, address))
      return lesson_step(tutor->lesson, i);
  }
  return library_find_step(tutor->library, address, NULL, error);
}

const Step *tutor_neighbour(Tutor *tutor, int direction)
{
  int index = tutor->step->index + direction;
  if (index >= 0 && index < lesson_step_count(tutor->lesson))
    return lesson_step(tutor->lesson, index);

  const GPtrArray *shelves = library_shelves(tutor->library);
  for (int i = MAX(-direction, 0); i < (int)shelves->len - MAX(direction, 0); i++) {
    const Lesson *other = ((const Shelf *)shelves->pdata[i + direction])->lesson;
    if (other && g_str_equal(((const Shelf *)shelves->pdata[i])->folder, tutor->lesson->folder))
      return lesson_step(other, direction > 0 ? 0 : lesson_step_count(other) - 1);
  }
  return NULL;
}

static void show_same_tick(Tutor *tutor)
{
  clock_go(tutor, tutor->clock.tick);
  clock_settle(tutor);
}

void tutor_set_mode(Tutor *tutor, Mode mode)
{
  if (mode == tutor->mode)
    return;
  tutor->mode = mode;
  studies_outdate(tutor);
  tutor_changed(tutor, CHANGED_MODE | CHANGED_RULES | CHANGED_DIFFERENCE | CHANGED_TASKS);
  show_same_tick(tutor);
}

void tutor_choose_rule(Tutor *tutor, int feature, const Rule *rule)
{
  editing_stop(tutor, feature);
  tutor->variation.rules[feature] = rule;
  tutor->steering.acted = true;
  tutor_rebuild(tutor);
  show_same_tick(tutor);
}

void tutor_set_language(Tutor *tutor, Language language)
{
  language_choose(language);
  progress_prefer(tutor->progress, PREFERENCE_LANGUAGE, language_code(language));
  tutor_changed(tutor, CHANGED_LANGUAGE);
  /* What is wrong with a broken lesson was put into words when it was read. */
  if (library_has_problems(tutor->library))
    tutor_refresh_library(tutor);
  tutor_announce(tutor);
}

void tutor_progress_changed(Tutor *tutor)
{
  tutor_changed(tutor, CHANGED_PROGRESS | CHANGED_TASKS);
  tutor_announce(tutor);
}

void tutor_set_profile(Tutor *tutor, const char *name)
{
  tutor_wait(tutor);
  /* Waiting for a save runs the main loop, so there must be a progress at every moment. */
  progress_flush(tutor->progress);
  Progress *next = progress_open(name, hear_from_progress, tutor);
  Progress *last = tutor->progress;
  tutor->progress = next;
  progress_close(last);
  use_preferred_language(tutor);
  tutor_changed(tutor, CHANGED_LANGUAGE);

  /* The last pupil's answers and code must not stay on the screen. */
  const Step *step = step_left_at(tutor);
  if (!step && tutor->step)
    step = tutor_first_step(tutor);
  if (step)
    open_step(tutor, step, MODE_BUGGY, false);
  tutor_progress_changed(tutor);
}
