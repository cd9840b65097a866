#include "sandbox/answer.h"

#include "sandbox/scene-facts.h"

#include <limits.h>
#include <math.h>
#include <string.h>

static size_t cell_count(const Batch *batch)
{
  return (size_t)MAX(batch->ticks, 0) * (size_t)batch->columns.count;
}

size_t answer_size(const Scene *scene, const Batch *batch)
{
  return state_size(scene) + cell_count(batch) * sizeof(double) +
         (batch->log ? sizeof(TickLog) : 0);
}

static bool state_follows(const Scene *scene, const State *before, const State *after, int ticks)
{
  for (int i = 0; i < scene->quantities->count; i++)
    if (!isfinite(after->handles[i]) && isfinite(before->handles[i]))
      return false;
  return after->tick == before->tick + MAX(ticks, 0) &&
         (after->cut_tick == before->cut_tick ||
          (after->cut_tick >= before->tick && after->cut_tick <= after->tick));
}

static bool cell_fits(double value, Storage storage)
{
  if (storage == STORED_AS_BOOL)
    return value == 0 || value == 1;
  return storage == STORED_AS_DOUBLE || (value >= INT_MIN && value <= INT_MAX);
}

static bool rows_fit(const Scene *scene, const Batch *batch, const double *rows)
{
  for (int column = 0; column < batch->columns.count; column++) {
    Storage storage = scene_quantity(scene, batch->columns.quantities[column])->field.storage;
    for (size_t cell = (size_t)column; cell < cell_count(batch); cell += batch->columns.count)
      if (!cell_fits(rows[cell], storage))
        return false;
  }
  return true;
}

static bool log_fits(const Scene *scene, const TickLog *log)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    const FeatureLog *entry = &log->features[feature];
    if (entry->calls < 0 || *(const unsigned char *)&entry->changed_memory > 1 ||
        entry->change_count < 0 || entry->change_count > MAX_CHANGES)
      return false;
    for (int i = 0; i < entry->change_count; i++)
      if (entry->changes[i].quantity < 0 || entry->changes[i].quantity >= scene->quantities->count)
        return false;
  }
  return true;
}

bool answer_accept(const Scene *scene, const GArray *bools, const guint8 *answer, State *state,
                   const Batch *batch)
{
  State after;
  memcpy(&after, answer, state_size(scene));
  const double *rows = (const double *)(answer + state_size(scene));
  const TickLog *log = (const TickLog *)(rows + cell_count(batch));
  if (!state_follows(scene, state, &after, batch->ticks) || !rows_fit(scene, batch, rows) ||
      (batch->log && !log_fits(scene, log)))
    return false;

  scene_mend(scene, bools, after.bytes);
  memcpy(state, &after, state_size(scene));
  if (cell_count(batch) > 0)
    memcpy(batch->rows, rows, cell_count(batch) * sizeof(double));
  if (batch->log)
    *batch->log = *log;
  return true;
}
