#include "engine/snapshots.h"

#include <string.h>

enum {
  PAGE_BYTES = 1024,
  PAGE_OVERHEAD = 64,
  COMFORTABLE_BYTES = 42 << 20,
};

/* A state's bytes, cut into pages. Each page is an atomic reference-counted box. */
typedef struct {
  guint page_count;
  void *pages[];
} Snapshot;

struct Snapshots {
  int gap;
  GPtrArray *list; /* of Snapshot */
  size_t size;
};

static size_t size_of_list(guint page_count)
{
  return sizeof(Snapshot) + page_count * sizeof(void *);
}

static void snapshot_release(void *data)
{
  Snapshot *snapshot = data;
  for (guint i = 0; i < snapshot->page_count; i++)
    g_atomic_rc_box_release(snapshot->pages[i]);
}

static void snapshot_unref(void *snapshot)
{
  g_atomic_rc_box_release_full(snapshot, snapshot_release);
}

static void *page_of(const Snapshot *snapshot, guint page)
{
  return snapshot && page < snapshot->page_count ? snapshot->pages[page] : NULL;
}

static const Snapshot *snapshot_before(const Snapshots *snapshots, guint index)
{
  return index > 0 ? snapshots->list->pdata[index - 1] : NULL;
}

/* What this one adds to those before it. */
static size_t own_size(const Snapshots *snapshots, guint index)
{
  const Snapshot *snapshot = snapshots->list->pdata[index];
  size_t size = size_of_list(snapshot->page_count) + PAGE_OVERHEAD;
  for (guint i = 0; i < snapshot->page_count; i++)
    if (snapshot->pages[i] != page_of(snapshot_before(snapshots, index), i))
      size += g_atomic_rc_box_get_size(snapshot->pages[i]) + PAGE_OVERHEAD;
  return size;
}

static void add(Snapshots *snapshots, Snapshot *snapshot)
{
  g_ptr_array_add(snapshots->list, snapshot);
  snapshots->size += own_size(snapshots, snapshots->list->len - 1);
}

Snapshots *snapshots_new(int gap)
{
  Snapshots *snapshots = g_new(Snapshots, 1);
  *snapshots = (Snapshots){.gap = gap, .list = g_ptr_array_new_with_free_func(snapshot_unref)};
  return snapshots;
}

static Snapshots *one_in_every(const Snapshots *snapshots, int count)
{
  Snapshots *chosen = snapshots_new(snapshots->gap * count);
  for (guint i = 0; i < snapshots->list->len; i += (guint)count)
    add(chosen, g_atomic_rc_box_acquire(snapshots->list->pdata[i]));
  return chosen;
}

Snapshots *snapshots_copy(const Snapshots *snapshots)
{
  return one_in_every(snapshots, 1);
}

void snapshots_free(Snapshots *snapshots)
{
  g_ptr_array_unref(snapshots->list);
  g_free(snapshots);
}

int snapshots_next_stop(const Snapshots *snapshots, int tick)
{
  return (tick + snapshots->gap) / snapshots->gap * snapshots->gap;
}

static Snapshot *snapshot_new(const State *state, const Snapshot *previous)
{
  guint page_count = (state->size + PAGE_BYTES - 1) / PAGE_BYTES;
  Snapshot *snapshot = g_atomic_rc_box_alloc(size_of_list(page_count));
  snapshot->page_count = page_count;
  for (guint i = 0; i < page_count; i++) {
    const char *bytes = (const char *)state + (size_t)i * PAGE_BYTES;
    size_t size = MIN(PAGE_BYTES, state->size - i * PAGE_BYTES);
    void *old = page_of(previous, i);
    bool is_same = old && g_atomic_rc_box_get_size(old) == size && memcmp(old, bytes, size) == 0;
    snapshot->pages[i] =
      is_same ? g_atomic_rc_box_acquire(old) : g_atomic_rc_box_dup(size, (void *)bytes);
  }
  return snapshot;
}

void snapshots_offer(Snapshots *snapshots, const State *state)
{
  if (state->tick != (int)snapshots->list->len * snapshots->gap)
    return;
  add(snapshots, snapshot_new(state, snapshot_before(snapshots, snapshots->list->len)));
  if (snapshots->size <= COMFORTABLE_BYTES || snapshots->gap == SNAPSHOT_EVERY)
    return;

  g_autofree Snapshots *thinner = one_in_every(snapshots, 2);
  g_ptr_array_unref(snapshots->list);
  *snapshots = *thinner;
}

void snapshots_forget_after(Snapshots *snapshots, int tick)
{
  while (snapshots->list->len > (guint)(tick / snapshots->gap) + 1) {
    snapshots->size -= own_size(snapshots, snapshots->list->len - 1);
    g_ptr_array_remove_index(snapshots->list, snapshots->list->len - 1);
  }
}

int snapshots_nearest(const Snapshots *snapshots, int tick)
{
  if (tick < 0 || snapshots->list->len == 0)
    return BEFORE_START;
  return MIN(tick / snapshots->gap, (int)snapshots->list->len - 1) * snapshots->gap;
}

void snapshots_restore(const Snapshots *snapshots, int tick, State *state)
{
  const Snapshot *snapshot = snapshots->list->pdata[tick / snapshots->gap];
  for (guint i = 0; i < snapshot->page_count; i++)
    memcpy((char *)state + (size_t)i * PAGE_BYTES, snapshot->pages[i],
           g_atomic_rc_box_get_size(snapshot->pages[i]));
}

size_t snapshots_size(const Snapshots *snapshots)
{
  return snapshots->size;
}
