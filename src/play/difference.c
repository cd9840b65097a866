#include "play/difference.h"

#include "game/comparing.h"

enum {
  TICKS_AT_A_TIME = 64,
};

static bool is_wanted(const Play *play)
{
  return piece_has_bug(&play->piece) && play->mode == MODE_BOTH &&
         play->difference.tick == NEVER_TICK;
}

void difference_forget_after(Play *play, int tick)
{
  Difference *difference = &play->difference;
  difference->compared_to = MIN(difference->compared_to, tick);
  if (difference->found_at > tick)
    difference->found_at = NEVER_TICK;
  if (difference->tick > tick && difference->tick != NEVER_TICK) {
    difference->tick = NEVER_TICK;
    play_changed(play, CHANGED_DIFFERENCE);
  }
}

static int list_divergences(const Scene *scene, const State *buggy, const State *fixed,
                            Divergence *list)
{
  int count = 0;
  for (int measures = 0; measures <= 1 && count == 0; measures++) {
    for (int i = 0; i < scene->quantities->count && count < MAX_DIFFERENCES; i++) {
      Divergence both = {.quantity = i,
                         .values = {state_get(buggy, scene, i), state_get(fixed, scene, i)}};
      if ((scene_quantity(scene, i)->kind == MEASURE) == measures &&
          numbers_differ(both.values[VERSION_BUGGY], both.values[VERSION_FIXED]))
        list[count++] = both;
    }
  }
  return count;
}

void difference_follow(Play *play)
{
  Difference *difference = &play->difference;
  if (is_wanted(play) && !play->piece.shows_a_change &&
      difference->compared_to == play->clock.tick - 1 &&
      list_divergences(play->scene, &play->tracks[VERSION_BUGGY]->now,
                       &play->tracks[VERSION_FIXED]->now, difference->quantities) == 0)
    difference->compared_to++;
}

static bool did_the_same(const FeatureLog *a, const FeatureLog *b)
{
  if (a->change_count != b->change_count || a->changed_memory != b->changed_memory)
    return false;
  for (int i = 0; i < a->change_count; i++)
    if (a->changes[i].quantity != b->changes[i].quantity ||
        numbers_differ(a->changes[i].after, b->changes[i].after))
      return false;
  return true;
}

static bool describe(Play *play, int tick, GError **error)
{
  State states[VERSION_COUNT];
  TickLog logs[VERSION_COUNT];
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (!pace_approach(&play->pace, play->tracks[version]->run, tick - 1, error))
      return false;
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (!run_explain(play->tracks[version]->run, tick, &states[version], &logs[version], error))
      return false;

  const Scene *scene = play->scene;
  Difference *difference = &play->difference;
  difference->tick = tick;
  difference->count =
    list_divergences(scene, &states[VERSION_BUGGY], &states[VERSION_FIXED], difference->quantities);

  /* The bug's feature is the cause, even where it acted on something that no quantity names. */
  difference->feature = play->piece.bug_feature;
  bool bug_acted = !did_the_same(&logs[VERSION_BUGGY].features[difference->feature],
                                 &logs[VERSION_FIXED].features[difference->feature]);
  for (int feature = scene->features->count - 1; !bug_acted && feature >= 0; feature--)
    if (!did_the_same(&logs[VERSION_BUGGY].features[feature],
                      &logs[VERSION_FIXED].features[feature]))
      difference->feature = feature;
  play_changed(play, CHANGED_DIFFERENCE);
  return true;
}

static void describe_number(Play *play, const State states[VERSION_COUNT], const char *name)
{
  Difference *difference = &play->difference;
  difference->tick = difference->found_at = states[0].tick;
  difference->number = (GameDivergence){0};
  g_strlcpy(difference->number.name, name, sizeof difference->number.name);
  for (Version version = 0; version < VERSION_COUNT; version++) {
    g_autoptr(Game) game = game_of(run_machine(play->tracks[version]->run), NULL);
    Global global;
    if (program_find_global(game_program(game), name, &global))
      difference->number.values[version] =
        value_spelt(global.kind, global_value(&global, &states[version]));
  }
  play_changed(play, CHANGED_DIFFERENCE);
}

/* By all their variables, since few of those are quantities. */
static bool compare_games(Play *play, int last, GError **error)
{
  Run *runs[] = {play->tracks[VERSION_BUGGY]->run, play->tracks[VERSION_FIXED]->run};
  g_autoptr(Comparison) comparison = comparison_new(run_machine(runs[0]), run_machine(runs[1]));
  g_autoptr(GString) name = g_string_new(NULL);
  State states[VERSION_COUNT];
  for (int *tick = &play->difference.compared_to; *tick < last; ++*tick) {
    for (Version version = 0; version < VERSION_COUNT; version++)
      if (!pace_approach(&play->pace, runs[version], *tick + 1, error) ||
          !run_seek(runs[version], *tick + 1, &states[version], error))
        return false;
    if (comparison_differs(comparison, &states[0], &states[1], name)) {
      describe_number(play, states, name->str);
      break;
    }
  }
  return true;
}

bool difference_catch_up(Play *play, GError **error)
{
  Difference *difference = &play->difference;
  /* While the learner plays, the future changes too often to be worth searching. */
  bool future_is_known = !play->clock.playing || !play->steering.wants_control;
  int last = MAX(play->clock.end, future_is_known ? play->piece.ticks : 0);
  if (!is_wanted(play) || difference->compared_to >= last)
    return true;
  if (play->piece.shows_a_change)
    return compare_games(play, last, error);
  if (difference->found_at != NEVER_TICK)
    return describe(play, difference->found_at, error);

  Run *buggy_run = play->tracks[VERSION_BUGGY]->run;
  Run *fixed_run = play->tracks[VERSION_FIXED]->run;
  int quantities[MAX_QUANTITIES];
  Columns columns = columns_of_all(play->scene, quantities);
  g_autofree double *buggy = g_new(double, (gsize)TICKS_AT_A_TIME *MAX_QUANTITIES);
  g_autofree double *fixed = g_new(double, (gsize)TICKS_AT_A_TIME *MAX_QUANTITIES);

  while (difference->compared_to < last) {
    int first = difference->compared_to + 1;
    if (!pace_approach(&play->pace, buggy_run, first - 1, error) ||
        !pace_approach(&play->pace, fixed_run, first - 1, error))
      return false;
    int count =
      pace_grant(&play->pace, buggy_run, MIN(last - difference->compared_to, TICKS_AT_A_TIME));
    if (count == 0 || !run_sample(buggy_run, first, count, columns, buggy, error) ||
        !run_sample(fixed_run, first, count, columns, fixed, error))
      return false;
    for (int cell = 0; cell < count * columns.count; cell++)
      if (numbers_differ(buggy[cell], fixed[cell]))
        difference->found_at = MIN(difference->found_at, first + cell / columns.count);
    if (difference->found_at != NEVER_TICK)
      return describe(play, difference->found_at, error);
    difference->compared_to += count;
  }
  return true;
}
