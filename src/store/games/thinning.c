#include "store/games/thinning.h"

/* So many of the newest of each kind are kept however old they are. */
static const int always_kept[KEPT_KIND_COUNT] = {
  [KEPT_IN_PASSING] = 5,  [KEPT_WORKING] = 3,  [KEPT_BEFORE_CUT] = 10,
  [KEPT_FROM_CLASH] = 20, [KEPT_AS_LEFT] = 10, [KEPT_AS_IMPORTED] = 10,
};

/* Of the rest, one is kept in each stretch of time of this length. */
static GTimeSpan stretch_at(GTimeSpan age)
{
  if (age < G_TIME_SPAN_HOUR)
    return 5 * G_TIME_SPAN_MINUTE;
  if (age < G_TIME_SPAN_DAY)
    return G_TIME_SPAN_HOUR;
  return age < 30 * G_TIME_SPAN_DAY ? G_TIME_SPAN_DAY : 30 * G_TIME_SPAN_DAY;
}

static bool has_newer_twin(const Stamp *stamps, int index)
{
  for (int i = 0; i < index; i++)
    if (stamps[i].is_wanted && stamps[i].kind == stamps[index].kind &&
        g_str_equal(stamps[i].mark, stamps[index].mark))
      return true;
  return false;
}

void choose_wanted(Stamp *stamps, int count)
{
  int kept[KEPT_KIND_COUNT] = {0};
  size_t longest[KEPT_KIND_COUNT] = {0};
  for (int i = 0; i < count; i++)
    longest[stamps[i].kind] = MAX(longest[stamps[i].kind], stamps[i].length);

  gint64 last_stretch = -1;
  for (int i = 0; i < count; i++) {
    Stamp *stamp = &stamps[i];
    /* Ages count from the newest version, so a holiday thins nothing until work begins again. */
    gint64 stretch = stamp->date - stamp->date % stretch_at(stamps[0].date - stamp->date);
    bool is_longest = stamp->length == longest[stamp->kind];
    bool is_notable = is_longest || kept[stamp->kind] < always_kept[stamp->kind];
    stamp->is_wanted =
      i == count - 1 || ((is_notable || stretch != last_stretch) && !has_newer_twin(stamps, i));
    if (!stamp->is_wanted)
      continue;
    kept[stamp->kind]++;
    last_stretch = stretch;
    if (is_longest)
      longest[stamp->kind] = G_MAXSIZE;
  }
}
