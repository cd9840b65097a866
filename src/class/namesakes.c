#include "class/namesakes.h"

#include "store/entries.h"

#include <string.h>

enum {
  /* Someone may move to another computer during a lesson, and even move back. */
  MOST_MOVES_IN_A_SITTING = 2,
  SECONDS_BETWEEN_SITTINGS = 30 * 60,
};

/* The moment at which a step was first opened, and in which of two files. */
typedef struct {
  gint64 when;
  int file;
} Opened;

/* A moment that both files have was carried from one to the other, and so tells nothing. */
static void add_own_moments(GArray *moments, int file, GKeyFile *own, GKeyFile *other)
{
  g_auto(GStrv) steps = g_key_file_get_groups(own, NULL);
  for (char **step = steps; *step; step++) {
    gint64 when = g_key_file_get_int64(own, *step, FIRST_WORKED, NULL);
    if (when > 0 && when != g_key_file_get_int64(other, *step, FIRST_WORKED, NULL))
      g_array_append_vals(moments, &(Opened){.when = when, .file = file}, 1);
  }
}

static int compare_earliest_first(const void *a, const void *b)
{
  gint64 first = ((const Opened *)a)->when;
  gint64 second = ((const Opened *)b)->when;
  return (first > second) - (first < second);
}

static bool were_worked_on_at_once(const HandIn *one, const HandIn *other)
{
  g_autoptr(GArray) moments = g_array_new(FALSE, FALSE, sizeof(Opened));
  add_own_moments(moments, 0, one->entries, other->entries);
  add_own_moments(moments, 1, other->entries, one->entries);
  g_array_sort(moments, compare_earliest_first);

  int moves = 0;
  for (guint i = 1; i < moments->len && moves <= MOST_MOVES_IN_A_SITTING; i++) {
    Opened before = g_array_index(moments, Opened, i - 1);
    Opened now = g_array_index(moments, Opened, i);
    bool is_same_sitting = now.when - before.when < SECONDS_BETWEEN_SITTINGS;
    moves = is_same_sitting ? moves + (now.file != before.file) : 0;
  }
  return moves > MOST_MOVES_IN_A_SITTING;
}

static const HandIn *first_of(const GPtrArray *hand_ins)
{
  return hand_ins->pdata[0];
}

static int compare_shortest_path_first(const void *a, const void *b)
{
  const char *first = first_of(*(GPtrArray *const *)a)->path;
  const char *second = first_of(*(GPtrArray *const *)b)->path;
  int longer = (int)strlen(first) - (int)strlen(second);
  return longer ? longer : strcmp(first, second);
}

GPtrArray *namesakes_apart(const GPtrArray *hand_ins)
{
  GPtrArray *pupils = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < hand_ins->len; i++) {
    guint whose = 0;
    while (whose < pupils->len &&
           were_worked_on_at_once(first_of(pupils->pdata[whose]), hand_ins->pdata[i]))
      whose++;
    if (whose == pupils->len)
      g_ptr_array_add(pupils, g_ptr_array_new());
    g_ptr_array_add(pupils->pdata[whose], hand_ins->pdata[i]);
  }
  g_ptr_array_sort(pupils, compare_shortest_path_first);
  return pupils;
}
