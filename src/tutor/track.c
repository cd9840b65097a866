#include "tutor/track.h"

#include "engine/body.h"
#include "scenes/views.h"

enum {
  SECONDS_AHEAD = 3,
  SECONDS_PLOTTED = 6,
};

static const Scene *scene_of(const Track *track)
{
  return track->step->lesson->scene;
}

int track_plot_ticks(const Track *track)
{
  State start;
  step_start(track->step, NULL, &start);
  return 60 * (int)ceil(SECONDS_PLOTTED * state_tick_rate(&start, scene_of(track)) / 60);
}

Track *track_new(const Step *step, Version version, const Variation *variation)
{
  Track *track = g_new0(Track, 1);
  track->step = step;
  track->run = step_run(step, version, variation);
  if (step->bug)
    track->look = version == VERSION_BUGGY ? LOOK_BUGGY : LOOK_FIXED;
  step_start(step, variation, &track->now);
  track->before = track->now;

  body_columns(scene_of(track), track->columns);
  track->column_count = FIRST_PLOT_COLUMN;
  for (guint i = 0; i < step->plots->len; i++)
    track->columns[track->column_count++] = g_array_index(step->plots, int, i);
  track->ticks_kept =
    MAX(stage_ticks_behind(step->aids), step->plots->len > 0 ? track_plot_ticks(track) : 0);
  track->behind = g_array_new(FALSE, FALSE, (guint)track->column_count * sizeof(double));
  track->ahead = g_array_new(FALSE, FALSE, 2 * sizeof(double));
  return track;
}

void track_free(Track *track)
{
  run_free(track->run);
  g_array_unref(track->behind);
  g_array_unref(track->ahead);
  g_free(track);
}

static double *add_rows(Track *track, int count)
{
  guint known = track->behind->len;
  g_array_set_size(track->behind, known + (guint)count);
  return (double *)track->behind->data + (size_t)known * (size_t)track->column_count;
}

/* Makes `behind` end just before `tick`, simulating only the rows that it does not have yet. */
static bool recall(Track *track, int tick, GError **error)
{
  int first = MAX(tick - track->ticks_kept, 0);
  int end = track->first_behind + (int)track->behind->len;
  if (first < track->first_behind || first > end) {
    track->first_behind = end = first;
  } else if (first - track->first_behind > track->ticks_kept) {
    g_array_remove_range(track->behind, 0, (guint)(first - track->first_behind));
    track->first_behind = first;
  }
  end = MIN(end, tick);
  g_array_set_size(track->behind, (guint)(end - track->first_behind));
  if (end == tick)
    return true;

  Columns columns = {.quantities = track->columns, .count = track->column_count};
  if (run_sample(track->run, end, tick - end, columns, add_rows(track, tick - end), error))
    return true;
  g_array_set_size(track->behind, 0);
  return false;
}

bool track_go(Track *track, int tick, GError **error)
{
  State before;
  State now;
  g_array_set_size(track->ahead, 0);
  if (!recall(track, tick, error) || !run_seek(track->run, tick - 1, &before, error) ||
      !run_explain(track->run, tick, &now, &track->log, error))
    return false;

  double *row = add_rows(track, 1);
  for (int column = 0; column < track->column_count; column++)
    row[column] = state_get(&now, scene_of(track), track->columns[column]);
  track->before = tick > 0 ? before : now;
  return run_peek(track->run, tick, &track->now, error);
}

bool track_study(Track *track, GError **error)
{
  const Study *study = step_study(track->step);
  if (!study)
    return true;
  track->has_findings =
    study->carry_out(run_machine(track->run), &track->now, &track->findings, error);
  return track->has_findings;
}

bool track_look_ahead(Track *track, GError **error)
{
  int ticks = (int)ceil(SECONDS_AHEAD * state_tick_rate(&track->now, scene_of(track)));
  g_array_set_size(track->ahead, (guint)ticks);
  if (run_foresee(track->run, track->now.tick, ticks,
                  (Columns){.quantities = track->columns, .count = 2}, (double *)track->ahead->data,
                  error))
    return true;
  g_array_set_size(track->ahead, 0);
  return false;
}

Samples track_samples(const Track *track)
{
  return (Samples){.rows = (const double *)track->behind->data,
                   .column_count = track->column_count,
                   .first_tick = track->first_behind,
                   .count = (int)track->behind->len};
}

Stage track_stage(const Track *track, double share, State *blend)
{
  const Step *step = track->step;
  state_blend(blend, scene_of(track), &track->before, &track->now, step->smooth ? share : 1);
  return (Stage){
    .view = view_of(scene_of(track)),
    .moment = {.machine = run_machine(track->run),
               .state = blend,
               .exact = &track->now,
               .aids = step->aids,
               .findings = track->has_findings ? &track->findings : NULL,
               .look = track->look},
    .behind = track_samples(track),
    .ahead = {.rows = (const double *)track->ahead->data,
              .column_count = 2,
              .first_tick = track->now.tick + 1,
              .count = (int)track->ahead->len},
    .between_ticks = step->smooth && share < 1,
  };
}
