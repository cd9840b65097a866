/* The commands that take one step: source, trace and render. */
#include "cli/named-games.h"
#include "cli/request.h"
#include "cli/run-game.h"
#include "cli/terminal.h"
#include "i18n/i18n.h"
#include "store/csv.h"
#include "tutor/picture.h"

static bool print_game(const char *path, GError **error)
{
  g_autofree char *source = game_source_read(path, error);
  if (source)
    fputs(source, stdout);
  return source != NULL;
}

bool command_source(const Call *call, GError **error)
{
  if (name_is_game_file(call->names[0]))
    return options_allow(call->options, call->names[0], 0, error) &&
           print_game(call->names[0], error);
  g_auto(Request) request = {0};
  if (!request_read(&request, call, error) || !request_has_rule(&request, error))
    return false;
  Variation variation = request_variation(&request, request_version(&request));
  Machine machine = step_machine(request.step, request_version(&request), &variation);
  fputs(machine.rules[request.step->taught]->code->source, stdout);
  return true;
}

static bool choose_columns(const Scene *scene, const char *only, GArray *quantities, GError **error)
{
  for (int i = 0; !only && i < scene->quantities->count; i++)
    g_array_append_val(quantities, i);
  g_auto(GStrv) names = names_split(only ? only : "");
  for (char **name = names; *name; name++) {
    int quantity = scene_find_quantity(scene, *name, error);
    if (quantity < 0)
      return false;
    g_array_append_val(quantities, quantity);
  }
  return quantities->len <= MAX_QUANTITIES ||
         fail(error, ERROR_USAGE, _("--only takes at most %d names"), MAX_QUANTITIES);
}

bool command_trace(const Call *call, GError **error)
{
  if (call_is_of_game(call))
    return command_trace_game(call, error);
  g_auto(Request) request = {0};
  if (!request_read(&request, call, error))
    return false;
  Variation variation = request_variation(&request, request_version(&request));
  g_autoptr(Run) run = step_run(request.step, request_version(&request), &variation);
  run_set_printer(run, terminal_print);
  g_autoptr(GArray) quantities = g_array_new(FALSE, FALSE, sizeof(int));
  if (!choose_columns(request.step->machine.scene, call->options->only, quantities, error))
    return false;
  Columns columns = {(const int *)quantities->data, (int)quantities->len};
  return csv_print(run, columns, request.ticks, stdout, error) &&
         request_still_matches(&request, error);
}

bool command_render(const Call *call, GError **error)
{
  if (call_is_of_game(call))
    return command_render_game(call, error);
  g_auto(Request) request = {0};
  if (!request_read(&request, call, error))
    return false;
  if (!call->options->output)
    return fail(error, ERROR_USAGE, _("say where to save the picture, with -o FILE"));

  g_autoptr(GPtrArray) tracks = g_ptr_array_new_with_free_func((GDestroyNotify)track_free);
  for (Version version = 0; version < VERSION_COUNT; version++) {
    if (!mode_shows(request.mode, request.step, version))
      continue;
    Variation variation =
      request_variation(&request, request.step->bug ? version : request_version(&request));
    Track *track = track_new(step_piece(request.step), version, &variation);
    g_ptr_array_add(tracks, track);
    if (!track_go(track, request.ticks, error) || !track_study(track, error))
      return false;
  }
  return picture_save((Track **)tracks->pdata, (int)tracks->len, call->options->output, error) &&
         request_still_matches(&request, error);
}
