/* The commands that take one step: source, trace and render. */
#include "cli/commands.h"
#include "engine/event-text.h"
#include "i18n/i18n.h"
#include "lesson/text-file.h"
#include "sandbox/sandbox.h"
#include "tutor/export.h"

/* A step and all that the run options change in it. */
typedef struct {
  const Step *step;
  Version version;
  Variation variation;
  const Rule *code; /* from --code, or NULL */
  int ticks;
} Request;

static void request_clear(Request *request)
{
  variation_clear(&request->variation);
  g_clear_pointer(&request->code, sandbox_rule_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static bool read_whole(const char *option, const char *text, gint64 most, gint64 *value,
                       GError **error)
{
  if (!text || number_parse_whole(text, 0, most, value, error))
    return true;
  g_prefix_error(error, "%s: ", option);
  return false;
}

static bool read_settings(GStrv pairs, Request *request, GError **error)
{
  for (char **pair = pairs; pair && *pair; pair++) {
    g_auto(GStrv) sides = g_strsplit(*pair, "=", 2);
    if (g_strv_length(sides) != 2)
      return fail(error, ERROR_USAGE, _("--set needs NAME=VALUE, not “%s”"), *pair);
    Setting setting;
    if (!machine_parse_setting(&request->step->machine, g_strstrip(sides[0]), sides[1], &setting,
                               error))
      return false;
    g_array_append_val(request->variation.settings, setting);
  }
  return true;
}

static bool read_input(const char *path, Request *request, GError **error)
{
  if (!path)
    return true;
  g_autofree char *text = text_file_read(path, MAX_EVENT_FILE, error);
  request->variation.events =
    text ? events_parse(&request->step->machine, text, path, 1, error) : NULL;
  return request->variation.events != NULL;
}

static bool has_rule(const Call *call, const Step *step, GError **error)
{
  return step->taught >= 0 ||
         fail(error, ERROR_USAGE, _("the step “%s” has no rule"), call->names[0]);
}

static bool read_code(const Call *call, Request *request, GError **error)
{
  const char *path = call->options->code;
  const Step *step = request->step;
  if (!path)
    return true;
  g_autofree char *source =
    has_rule(call, step, error) ? text_file_read(path, MAX_LESSON_FILE, error) : NULL;
  if (!source)
    return false;
  request->code = sandbox_rule_from_file(step->lesson->scene, step->taught, source, path);
  request->variation.rules[step->taught] = request->code;
  return sandbox_rule_check(request->code, error);
}

static bool read_request(const Call *call, Request *request, GError **error)
{
  const Options *options = call->options;
  if (!call->names[0])
    return fail(error, ERROR_USAGE, _("name a step, as LESSON/ID; rebote list shows them all"));
  bool named_step = false;
  request->step = library_find_step(call->library, call->names[0], &named_step, error);
  if (!request->step)
    return false;
  if (!named_step)
    return fail(error, ERROR_USAGE, _("“%s” is a lesson: name one of its steps, such as “%s/%s”"),
                call->names[0], call->names[0], request->step->id);

  gint64 ticks = DEFAULT_TICKS;
  gint64 seed = 1;
  if (!read_whole("--ticks", options->ticks, MAX_TICKS, &ticks, error) ||
      !read_whole("--seed", options->seed, G_MAXUINT32, &seed, error))
    return false;
  request->version = options->buggy ? VERSION_BUGGY : VERSION_FIXED;
  request->ticks = (int)ticks;
  request->variation.seed = (guint32)seed;
  request->variation.settings = g_array_new(FALSE, FALSE, sizeof(Setting));
  return read_settings(options->settings, request, error) &&
         read_input(options->input, request, error) && read_code(call, request, error);
}

bool command_source(const Call *call, GError **error)
{
  g_auto(Request) request = {0};
  if (!read_request(call, &request, error) || !has_rule(call, request.step, error))
    return false;
  Machine machine = step_machine(request.step, request.version, &request.variation);
  fputs(machine.rules[request.step->taught]->code->source, stdout);
  return true;
}

bool command_trace(const Call *call, GError **error)
{
  g_auto(Request) request = {0};
  if (!read_request(call, &request, error))
    return false;
  g_autoptr(Run) run = step_run(request.step, request.version, &request.variation);
  return export_csv(run, request.ticks, stdout, error);
}

bool command_render(const Call *call, GError **error)
{
  g_auto(Request) request = {0};
  if (!read_request(call, &request, error))
    return false;
  if (!call->options->output)
    return fail(error, ERROR_USAGE, _("say where to save the picture, with -o FILE"));

  g_autoptr(GPtrArray) tracks = g_ptr_array_new_with_free_func((GDestroyNotify)track_free);
  bool both = call->options->both && request.step->bug;
  for (Version version = 0; version < VERSION_COUNT; version++) {
    if (!both && version != request.version)
      continue;
    /* Side by side, the code takes the buggy rule's place and is seen against the fix. */
    Variation variation = request.variation;
    if (both && request.code && version == VERSION_FIXED)
      variation.rules[request.step->taught] = NULL;
    Track *track = track_new(request.step, version, &variation);
    g_ptr_array_add(tracks, track);
    if (!track_go(track, request.ticks, error) || !track_study(track, error))
      return false;
  }
  return export_picture((Track **)tracks->pdata, (int)tracks->len, call->options->output, error);
}
