#include "follow/line-runs.h"

#include "follow/sweep.h"

#include <string.h>

/* What one deed has been seen to do. */
typedef struct {
  bool ran;
  bool gave[2]; /* false, true */
  int last_tick;
} Tally;

typedef struct {
  Sweep sweep;
  int feature;
  const Deed *deeds;
  int deed_count;
  Tally *tallies;
  int first_wanted, last_wanted; /* deeds */
  bool forward;
  bool found;
  Spot spot;
} Seeker;

static void tally_act(Sweep *sweep, const Act *act, G_GNUC_UNUSED const void *game)
{
  Seeker *seeker = (Seeker *)sweep;
  if (sweep->feature != seeker->feature)
    return;
  int tick = sweep->state->tick;
  Tally *tally = &seeker->tallies[act->deed];
  tally->ran = tally->gave[act->held] = true;
  tally->last_tick = MAX(tally->last_tick, tick);

  bool is_nearer = !seeker->found || (!seeker->forward && tick > seeker->spot.tick) ||
                   (tick == seeker->spot.tick && act->number < seeker->spot.act);
  if (act->deed >= seeker->first_wanted && act->deed <= seeker->last_wanted && is_nearer) {
    seeker->found = true;
    seeker->spot = sweep_spot(sweep, act);
  }
}

/* Gives the first wanted act of this tick its number. */
static bool read_one_tick(Seeker *seeker, int tick, GError **error)
{
  seeker->found = false;
  seeker->sweep.followed = ALL_FEATURES;
  return sweep_run(&seeker->sweep, (Stretch){tick, tick}, error);
}

static bool look_away(Seeker *seeker, LineQuery query, bool forward, GError **error)
{
  seeker->forward = forward;
  seeker->sweep.followed = ONLY_FEATURE(seeker->feature);
  Stretch stretch = {query.tick, query.tick};
  while (!seeker->found && (forward ? stretch.last < query.last_tick : stretch.first > 0)) {
    stretch = forward ? stretch_after(stretch, query.tick, query.last_tick)
                      : stretch_before(stretch, query.tick);
    if (!sweep_run(&seeker->sweep, stretch, error))
      return false;
  }
  return !seeker->found || read_one_tick(seeker, seeker->spot.tick, error);
}

static bool starts_with_word(const char *text, const char *word)
{
  size_t length = strlen(word);
  return strncmp(text, word, length) == 0 && !g_ascii_isalnum(text[length]) && text[length] != '_';
}

static bool is_a_jump(const Deed *deed, const char *source)
{
  const char *text = source + deed->span.start;
  return deed->kind == ACT_RETURN || starts_with_word(text, "break") ||
         starts_with_word(text, "continue") || starts_with_word(text, "goto");
}

/* The latest jump to have run that comes before this deed, in the same block; or -1. */
static int jump_before(const Seeker *seeker, int deed, const char *source)
{
  int outer = seeker->deeds[deed].under;
  for (int i = deed - 1; i > outer; i--)
    if (seeker->tallies[i].ran && is_a_jump(&seeker->deeds[i], source) &&
        deed_is_under(seeker->deeds, i, outer))
      return i;
  return -1;
}

/* The first deed outside this function whose text calls it, or -1. */
static int caller_of(const Seeker *seeker, int entry, const char *source)
{
  g_autofree char *heading = span_on_one_line(source, seeker->deeds[entry].span);
  g_auto(GStrv) parts = g_regex_split_simple("(\\w+) ?(?:\\(|$)", heading, 0, 0);
  g_autofree char *call = g_strdup_printf("\\b%s\\b", parts[1]);
  for (int i = 0; i < seeker->deed_count; i++) {
    g_autofree char *text = span_on_one_line(source, seeker->deeds[i].span);
    if (!deed_is_under(seeker->deeds, i, entry) && g_regex_match_simple(call, text, 0, 0))
      return i;
  }
  return -1;
}

/* Climbs from a deed that never ran to the one that stopped it. */
static LineVerdict find_obstacle(const Seeker *seeker, const char *source, int *deed, bool *needs)
{
  /* Functions that only call each other would send it round for ever. */
  for (int climbed = 0; climbed < seeker->deed_count && *deed >= 0; climbed++) {
    const Deed *inner = &seeker->deeds[*deed];
    if (inner->under < 0) {
      *deed = caller_of(seeker, *deed, source);
      if (*deed >= 0 && seeker->tallies[*deed].ran)
        return LINE_IS_PASSED_BY;
    } else if (seeker->tallies[inner->under].ran) {
      const Tally *outer = &seeker->tallies[inner->under];
      bool is_shut = seeker->deeds[inner->under].kind != ACT_ENTRY && !outer->gave[inner->needs];
      int jump = is_shut ? -1 : jump_before(seeker, *deed, source);
      *needs = inner->needs;
      *deed = jump >= 0 ? jump : inner->under;
      if (jump >= 0)
        return LINE_IS_JUMPED;
      return is_shut ? LINE_IS_KEPT_OUT : LINE_IS_PASSED_BY;
    } else {
      *deed = inner->under;
    }
  }
  *deed = -1;
  return LINE_IS_NOT_CALLED;
}

static bool explain_absence(Seeker *seeker, LineRun *found, GError **error)
{
  const char *source = run_machine(seeker->sweep.search->run)->rules[seeker->feature]->code->source;
  int deed = seeker->first_wanted;
  found->fate = find_obstacle(seeker, source, &deed, &found->needs);
  if (deed < 0)
    return true;
  seeker->first_wanted = seeker->last_wanted = deed;
  if (!read_one_tick(seeker, seeker->tallies[deed].last_tick, error))
    return false;
  found->spot = seeker->spot;
  found->span = seeker->deeds[deed].span;
  return true;
}

static bool choose_deeds(Seeker *seeker, int line)
{
  seeker->first_wanted = seeker->last_wanted = -1;
  for (int i = 0; i < seeker->deed_count; i++) {
    if (seeker->deeds[i].line <= line && line <= seeker->deeds[i].last_line) {
      seeker->first_wanted = seeker->first_wanted < 0 ? i : seeker->first_wanted;
      seeker->last_wanted = i;
    }
  }
  return seeker->first_wanted >= 0;
}

bool find_line_run(const Search *search, LineQuery query, LineRun *found, GError **error)
{
  const GArray *deeds = follower_deeds(search->follower, query.feature);
  g_autofree Tally *tallies = g_new0(Tally, deeds->len);
  Seeker seeker = {.sweep = {.search = search, .saw = tally_act},
                   .feature = query.feature,
                   .deeds = (const Deed *)deeds->data,
                   .deed_count = (int)deeds->len,
                   .tallies = tallies};
  *found = (LineRun){.fate = LINE_DOES_NOTHING, .spot.act = NO_ACT};
  if (!choose_deeds(&seeker, query.line))
    return true;
  if (!search_reach(search, &query.last_tick, error) ||
      !look_away(&seeker, query, query.forward, error))
    return false;

  found->fate = seeker.found ? LINE_RUNS : LINE_RUNS_NO_MORE;
  if (!seeker.found && !read_one_tick(&seeker, query.tick, error))
    return false;
  if (!seeker.found && !look_away(&seeker, query, !query.forward, error))
    return false;
  if (!seeker.found)
    return explain_absence(&seeker, found, error);
  found->spot = seeker.spot;
  return true;
}
