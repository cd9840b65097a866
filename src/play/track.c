#include "play/track.h"

#include "engine/body.h"
#include "scenes/views.h"

enum {
  SECONDS_AHEAD = 3,
  SECONDS_PLOTTED = 6,
};

static const Scene *scene_of(const Track *track)
{
  return track->piece.machine.scene;
}

static int ticks_in(const Track *track, double seconds)
{
  return (int)ceil(seconds * state_tick_rate(&track->now, scene_of(track)));
}

static bool has_samples(const Track *track)
{
  return scene_has_body(scene_of(track)) || track->piece.plots->len > 0;
}

static Look look_of(const Piece *piece, const Machine *machine)
{
  if (!piece_has_bug(piece))
    return LOOK_PLAIN;
  const Rule *rule = machine->rules[piece->bug_feature];
  if (piece->shows_a_change)
    return rule == piece->bug_rules[VERSION_FIXED] ? LOOK_AFTER : LOOK_BEFORE;
  if (rule == piece->bug_rules[VERSION_BUGGY])
    return LOOK_BUGGY;
  return rule == piece->bug_rules[VERSION_FIXED] ? LOOK_FIXED : LOOK_YOURS;
}

Track *track_new(Piece piece, Version version, const Variation *variation)
{
  Track *track = g_new0(Track, 1);
  track->piece = piece;
  track->run = piece_run(&piece, version, variation);
  track->look = look_of(&piece, run_machine(track->run));
  piece_start(&piece, variation, &track->now);
  state_copy(&track->before, &track->now);
  track->act = -1;

  /* With no body, its columns hold the first quantity, and nothing reads them. */
  if (scene_has_body(scene_of(track)))
    body_columns(scene_of(track), track->columns);
  track->column_count = FIRST_PLOT_COLUMN;
  for (guint i = 0; i < piece.plots->len; i++)
    track->columns[track->column_count++] = g_array_index(piece.plots, int, i);
  if (piece.plots->len > 0)
    track->ticks_plotted = 60 * ticks_in(track, SECONDS_PLOTTED / 60.0);
  if (has_samples(track))
    track->ticks_kept = MAX(stage_ticks_behind(piece.aids), track->ticks_plotted);
  track->behind = g_array_new(FALSE, FALSE, (guint)track->column_count * sizeof(double));
  track->ahead = g_array_copy(track->behind);
  return track;
}

void track_free(Track *track)
{
  g_clear_pointer(&track->record, record_free);
  g_clear_pointer(&track->follower, follower_free);
  g_clear_pointer(&track->trail, trail_free);
  run_free(track->run);
  g_array_unref(track->behind);
  g_array_unref(track->ahead);
  g_free(track);
}

static double *add_rows(const Track *track, GArray *rows, int count)
{
  guint known = rows->len;
  g_array_set_size(rows, known + (guint)count);
  return (double *)rows->data + (size_t)known * (size_t)track->column_count;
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

  Columns columns = {.quantities = track->columns, .count = track->column_count};
  for (int count = 0; end < tick; end += count) {
    if (!pace_approach(track->pace, track->run, end - 1, error))
      return false;
    count = pace_grant(track->pace, track->run, tick - end);
    if (count == 0)
      return false;
    if (!run_sample(track->run, end, count, columns, add_rows(track, track->behind, count),
                    error)) {
      g_array_set_size(track->behind, 0);
      return false;
    }
  }
  return true;
}

static void add_row_of(Track *track, const State *state)
{
  double *row = add_rows(track, track->behind, 1);
  for (int column = 0; column < track->column_count; column++)
    row[column] = state_get(state, scene_of(track), track->columns[column]);
}

bool track_go(Track *track, int tick, GError **error)
{
  State before;
  State now;
  track_forget_ahead(track);
  track->on_its_way = true;
  if ((has_samples(track) && !recall(track, tick, error)) ||
      !pace_approach(track->pace, track->run, tick - 1, error) ||
      !run_seek(track->run, tick - 1, &before, error) ||
      !run_explain(track->run, tick, &now, &track->log, error))
    return false;
  track->on_its_way = false;

  if (has_samples(track))
    add_row_of(track, &now);
  state_copy(&track->before, tick > 0 ? &before : &now);
  state_copy(&track->now, &now);
  for (int feature = 0; feature < scene_of(track)->features->count; feature++)
    if (track->log.features[feature].calls > 0)
      track->latest.features[feature] = track->log.features[feature];
  return true;
}

bool track_peek(Track *track, GError **error)
{
  if (!track->peeked)
    track->peeked = pace_approach(track->pace, track->run, track->now.tick, error) &&
                    run_peek(track->run, track->now.tick, &track->now, error);
  return track->peeked;
}

void track_forget_ahead(Track *track)
{
  g_array_set_size(track->ahead, 0);
  g_clear_pointer(&track->trail, trail_free);
  track->peeked = track->sees_fault = false;
}

void track_forget_after(Track *track, int tick)
{
  run_forget_after(track->run, tick);
  if (track->record && record_tick(track->record) > tick)
    g_clear_pointer(&track->record, record_free);
  int still_true = CLAMP(tick + 1 - track->first_behind, 0, (int)track->behind->len);
  g_array_set_size(track->behind, (guint)still_true);
  track_forget_ahead(track);
}

bool track_study(Track *track, GError **error)
{
  const Study *study = scene_study(scene_of(track), track->piece.aids);
  if (!study)
    return true;
  track->has_findings =
    study->carry_out(run_machine(track->run), &track->now, &track->findings, error);
  return track->has_findings;
}

/* A game's fault is told when the clock comes to it. Until then it only ends the look-ahead. */
static void foresee_up_to_fault(Track *track, Columns columns, int count)
{
  for (int i = 0; i < count && !track->sees_fault; i++) {
    double *row = add_rows(track, track->ahead, 1);
    track->sees_fault = !run_foresee(track->run, &track->future, 1, columns, row, NULL);
    g_array_set_size(track->ahead, track->ahead->len - track->sees_fault);
  }
}

bool track_look_ahead(Track *track, GError **error)
{
  if (!has_samples(track) || track->sees_fault)
    return true;
  Run *run = track->run;
  int ticks = MAX(ticks_in(track, SECONDS_AHEAD), track->ticks_plotted);
  Columns columns = {.quantities = track->columns, .count = track->column_count};
  if (track->ahead->len == 0 && (!pace_approach(track->pace, run, track->now.tick, error) ||
                                 !run_seek(run, track->now.tick, &track->future, error)))
    return false;

  while ((int)track->ahead->len < ticks && !track->sees_fault) {
    int count = pace_grant(track->pace, run, ticks - (int)track->ahead->len);
    if (count == 0)
      return false;
    if (scene_is_game(scene_of(track))) {
      foresee_up_to_fault(track, columns, count);
    } else if (!run_foresee(run, &track->future, count, columns,
                            add_rows(track, track->ahead, count), error)) {
      track_forget_ahead(track);
      return false;
    }
  }
  return true;
}

bool track_trace(Track *track, const Watched *watch)
{
  if (watch->kind == WATCH_NOTHING)
    return true;
  if (!track->trail)
    track->trail = trail_new(watch, track->now.tick, ticks_in(track, SECONDS_AHEAD));
  return trail_trace(track->trail, track->run, &track->now, track->pace);
}

TickRecord *track_record(Track *track, int tick)
{
  if (!track->follower)
    track->follower = follower_new(run_machine(track->run));
  if (track->record && record_tick(track->record) != tick)
    g_clear_pointer(&track->record, record_free);
  if (!track->record)
    track->record = record_new(track->follower, track->run, tick);
  return track->record;
}

void track_stop_at(Track *track, gint64 act)
{
  track->act = act;
  if (act < 0)
    return;
  track->stopped_in = record_tick(track->record);
  record_state(track->record, act, &track->part_way);
}

static Samples samples_in(const Track *track, const GArray *rows, int first_tick)
{
  return (Samples){.rows = (const double *)rows->data,
                   .column_count = track->column_count,
                   .first_tick = first_tick,
                   .count = (int)rows->len};
}

Samples track_behind(const Track *track)
{
  Samples behind = samples_in(track, track->behind, track->first_behind);
  if (track->on_its_way)
    behind.count = 0;
  return behind;
}

Samples track_ahead(const Track *track)
{
  return samples_in(track, track->ahead, track->now.tick + 1);
}

const State *track_on_show(const Track *track)
{
  return track->act >= 0 ? &track->part_way : &track->now;
}

Stage track_stage(const Track *track, double share, State *blend)
{
  const Piece *piece = &track->piece;
  state_blend(blend, scene_of(track), &track->before, &track->now, piece->smooth ? share : 1);
  Samples ahead = track_ahead(track);
  ahead.count = MIN(ahead.count, ticks_in(track, SECONDS_AHEAD));
  Stage stage = {
    .view = view_of(scene_of(track)),
    .moment = {.machine = run_machine(track->run),
               .state = blend,
               .exact = &track->now,
               .aids = piece->aids,
               .findings = track->has_findings ? &track->findings : NULL,
               .look = track->look},
    .behind = track_behind(track),
    .ahead = ahead,
    .watched = track->trail ? trail_journey(track->trail) : (Journey){0},
    .hue = piece->hue,
    .between_ticks = piece->smooth && share < 1,
  };
  if (track->act >= 0) {
    stage.moment.state = stage.moment.exact = &track->part_way;
    stage.behind.count = CLAMP(track->stopped_in - track->first_behind, 0, stage.behind.count);
    stage.ahead.count = 0;
  }
  return stage;
}
