/* `rebote explain`: the lines of one tick with their values, or the last change to a quantity. */
#include "cli/request.h"
#include "cli/run-game.h"
#include "engine/text.h"
#include "follow/sweep.h"
#include "follow/words.h"

#include <stdio.h>

/* What to print of a tick: all its acts, or only the one that made a change. */
typedef struct {
  char *change; /* in words, or NULL */
  gint64 act;
  const char *own_files[MAX_FEATURES]; /* for rules that the command line gave */
  const char *file, *source;           /* of the code that is running */
  GStrv lines;                         /* of that text */
} Listing;

static void listing_clear(Listing *listing)
{
  g_free(listing->change);
  g_strfreev(listing->lines);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)

static void listing_turn_to(Listing *listing, const char *file, const char *source)
{
  listing->file = file;
  if (listing->source == source)
    return;
  listing->source = source;
  g_strfreev(listing->lines);
  listing->lines = g_strsplit(source, "\n", -1);
}

static void print_indented(const char *line)
{
  g_autofree char *text = printable(line);
  printf("    %s\n", text);
}

static bool print_act(const Act *act, const Listing *listing)
{
  if (listing->change && act->number != listing->act)
    return true;
  g_autofree char *text = printable(g_strstrip(listing->lines[act->line - 1]));
  printf("%s:%d: %s\n", listing->file, act->line, listing->change ? listing->change : text);
  if (listing->change)
    print_indented(text);

  g_auto(GStrv) account = act_account(act, listing->source);
  for (char **line = account; *line; line++)
    print_indented(*line);
  return !ferror(stdout);
}

static bool print_act_of_rule(const Visit *visit, const Act *act, G_GNUC_UNUSED const void *game,
                              void *data)
{
  Listing *listing = data;
  const char *own_file = listing->own_files[visit->feature];
  listing_turn_to(listing, own_file ? own_file : visit->rule->code->file,
                  visit->rule->code->source);
  return print_act(act, listing);
}

/* False if no line made the change. Its words are then printed, and there is nothing to list. */
static bool narrow_to_change(Listing *listing, const Subject *subject, const LastChange *change)
{
  listing->change = last_change_in_words(NULL, subject, change);
  listing->act = change->spot.act;
  if (change->maker != MADE_BY_LINE)
    puts(listing->change);
  return change->maker == MADE_BY_LINE;
}

static bool explain_quantity(const Search *search, const char *name, int tick, Listing *listing,
                             GError **error)
{
  const Scene *scene = run_machine(search->run)->scene;
  int quantity = scene_find_quantity(scene, name, error);
  State state;
  if (quantity < 0 || !run_seek(search->run, tick, &state, error))
    return false;
  Subject subject = subject_of_quantity(scene, quantity);
  LastChange change;
  if (!find_last_change(search, &subject, tick, END_OF_TICK, &change, error))
    return false;

  if (!narrow_to_change(listing, &subject, &change))
    return true;
  return follow_tick(search->follower, search->run, change.spot.tick, print_act_of_rule, listing,
                     NULL, error);
}

/* If a rule fails sooner, that tick is the last. */
static bool explain_last_tick(const Search *search, int tick, Listing *listing, GError **error)
{
  return search_reach(search, &tick, error) &&
         follow_tick(search->follower, search->run, tick, print_act_of_rule, listing, NULL, error);
}

/* `name` is the quantity that is asked about, or NULL. */
static bool explain_run(Run *run, int tick, const char *name, Listing *listing, GError **error)
{
  g_autoptr(Follower) follower = follower_new(run_machine(run));
  Search search = {.follower = follower, .run = run};
  return name ? explain_quantity(&search, name, tick, listing, error)
              : explain_last_tick(&search, tick, listing, error);
}

static bool explain_step(const Call *call, GError **error)
{
  g_auto(Request) request = {0};
  if (!request_read(&request, call, error))
    return false;
  Variation variation = request_variation(&request, request_version(&request));
  g_autoptr(Run) run = step_run(request.step, request_version(&request), &variation);

  g_auto(Listing) listing = {0};
  int taught = request.step->taught;
  if (call->options->code && run_machine(run)->rules[taught] == request.code[taught])
    listing.own_files[taught] = call->options->code;
  return explain_run(run, request.ticks, call->options->why, &listing, error) &&
         request_still_matches(&request, error);
}

static bool explain_game(const Call *call, GError **error)
{
  if (!call_of_game_allows(call, OPTION_WHY, error))
    return false;
  int ticks = 0;
  g_autoptr(GameAlone) game = call_open_game(call, &ticks, error);
  g_autoptr(Run) run = game ? game_alone_run(game) : NULL;
  g_auto(Listing) listing = {
    .own_files = {[GAME_FILE] = game ? game->machine.rules[GAME_FILE]->code->path : NULL}};
  return run && explain_run(run, ticks, call->options->why, &listing, error);
}

bool command_explain(const Call *call, GError **error)
{
  return call_is_of_game(call) ? explain_game(call, error) : explain_step(call, error);
}
