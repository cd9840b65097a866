#include "cli/request.h"

#include "cli/terminal.h"
#include "edited/edited.h"
#include "engine/event-text.h"
#include "i18n/i18n.h"
#include "lesson/text-file.h"

void request_clear(Request *request)
{
  variation_clear(&request->variation);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    g_clear_pointer(&request->code[feature], edited_rule_unref);
  g_clear_error(&request->mismatch);
}

Version request_version(const Request *request)
{
  return request->mode == MODE_BUGGY ? VERSION_BUGGY : VERSION_FIXED;
}

Variation request_variation(const Request *request, Version version)
{
  Variation variation = request->variation;
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    /* As in the window, code for the bug replaces the buggy rule, to be seen against the fix. */
    bool is_the_fix = version == VERSION_FIXED && step_has_bug_in(request->step, feature);
    if (request->code[feature] && !is_the_fix)
      variation.rules[feature] = request->code[feature];
  }
  const Exercise *exercise = request->step->exercise;
  if (exercise && version == VERSION_BUGGY && !request->code[exercise->feature])
    variation.rules[exercise->feature] = exercise->start;
  return variation;
}

bool request_has_rule(const Request *request, GError **error)
{
  const Step *step = request->step;
  g_autofree char *name = g_strjoin("/", step->lesson->id, step->id, NULL);
  return step->taught >= 0 || fail(error, ERROR_USAGE, _("the step “%s” has no rule"), name);
}

bool call_find_step(const Call *call, const Step **step, GError **error)
{
  const char *name = call->names[0];
  if (!name)
    return call->options->replay ||
           fail(error, ERROR_USAGE, _("name a step, as LESSON/ID; rebote list shows them all"));
  bool named_step = false;
  *step = library_find_step(call->library, name, &named_step, error);
  if (!*step)
    return false;
  return named_step ||
         fail(error, ERROR_USAGE, _("“%s” is a lesson: name one of its steps, such as “%s/%s”"),
              name, name, (*step)->id);
}

static bool use_code(Request *request, int feature, const char *source, const char *path,
                     GError **error)
{
  g_clear_pointer(&request->code[feature], edited_rule_unref);
  request->code[feature] =
    edited_rule_from_file(request->step->machine.scene, feature, source, path);
  Machine unedited = step_machine(request->step, VERSION_BUGGY, &request->variation);
  edited_rule_stand_in(request->code[feature], unedited.rules[feature]);
  Remarks remarks;
  if (!edited_rule_check(request->code[feature], &remarks, error))
    return false;
  terminal_warn(path, &remarks);
  return true;
}

static bool read_replay(Request *request, const Call *call, GError **error)
{
  const char *path = call->options->replay;
  g_auto(Replay) replay = {0};
  if (!replay_read(&replay, path, call->library, request->step ? request->step->lesson : NULL,
                   error))
    return false;
  if (request->step && request->step != replay.step)
    return fail(error, ERROR_USAGE, _("%s is a replay of “%s/%s”, not of “%s”"), path,
                replay.step->lesson->id, replay.step->id, call->names[0]);

  variation_clear(&request->variation);
  *request = (Request){
    .step = replay.step, .mode = replay.mode, .variation = replay.variation, .ticks = replay.ticks};
  replay.variation = (Variation){0};
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (replay.code[feature] && !use_code(request, feature, replay.code[feature], path, error))
      return false;

  for (Version version = 0; version < VERSION_COUNT && !request->mismatch; version++) {
    Variation variation = request_variation(request, version);
    g_autoptr(Run) run = step_run(request->step, version, &variation);
    replay_verify(&replay, version, run, &request->mismatch);
  }
  g_prefix_error(&request->mismatch, "%s: ", path);
  return true;
}

bool settings_read(const Machine *machine, GStrv pairs, GArray *settings, GError **error)
{
  for (char **pair = pairs; pair && *pair; pair++) {
    g_auto(GStrv) sides = setting_split(*pair, error);
    Setting setting;
    if (!sides || !machine_parse_setting(machine, sides[0], sides[1], &setting, error))
      return false;
    g_array_append_val(settings, setting);
  }
  return true;
}

/* Those from `first` on are the options'. A replay's own play as they did when it was saved. */
static bool settings_last(const Request *request, guint first, GError **error)
{
  Variation variation = request->variation;
  /* A failing case gives code values that a right rule would replace, to see whether it does. */
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (request->code[feature])
      variation.rules[feature] = &empty_rule;
  for (guint i = first; i < variation.settings->len; i++) {
    int quantity = g_array_index(variation.settings, Setting, i).quantity;
    if (!step_honours(request->step, request_version(request), &variation, quantity, error))
      return false;
  }
  return true;
}

bool events_read(const Machine *machine, const char *path, GArray **events, GError **error)
{
  g_autofree char *text = text_file_read(path, MAX_EVENT_FILE, error);
  GArray *read = text ? events_parse(machine, text, path, 1, error) : NULL;
  if (!read)
    return false;
  g_clear_pointer(events, g_array_unref);
  *events = read;
  return true;
}

static bool read_code(Request *request, const char *path, GError **error)
{
  g_autofree char *source =
    request_has_rule(request, error) ? text_file_read(path, MAX_LESSON_FILE, error) : NULL;
  if (request->mode == MODE_FIXED)
    request->mode = MODE_BUGGY;
  return source && use_code(request, request->step->taught, source, path, error);
}

bool request_read(Request *request, const Call *call, GError **error)
{
  const Options *options = call->options;
  *request = (Request){.mode = MODE_FIXED, .variation = variation_new(), .ticks = DEFAULT_TICKS};
  if (!call_find_step(call, &request->step, error) ||
      (options->replay && !read_replay(request, call, error)))
    return false;

  if (!options_read_run(options, &request->ticks, &request->variation.seed, error))
    return false;
  request->mode = options_mode(options, request->mode);

  guint replayed = request->variation.settings->len;
  const Machine *machine = &request->step->machine;
  return settings_read(machine, options->settings, request->variation.settings, error) &&
         (!options->input ||
          events_read(machine, options->input, &request->variation.events, error)) &&
         (!options->code || read_code(request, options->code, error)) &&
         settings_last(request, replayed, error);
}

bool request_still_matches(Request *request, GError **error)
{
  if (!request->mismatch)
    return true;
  g_propagate_error(error, g_steal_pointer(&request->mismatch));
  return false;
}
