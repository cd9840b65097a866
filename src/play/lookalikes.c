#include "play/lookalikes.h"

#include "draw/marks.h"
#include "play/watched.h"

/* In the game's pixels. */
enum {
  LONGEST_STEP = 50,
  USUAL_STEP = 12,
  SWERVE = 3,
};

static Quarry sighting_of(const Drawn *drawn)
{
  return (Quarry){.feature = drawn->feature,
                  .call = drawn->call.start,
                  .is_tile = drawn->is_tile,
                  .size = drawn->width + drawn->height,
                  .place = drawn_place_in_world(drawn),
                  .stride = {NAN, NAN}};
}

GArray *lookalikes_in(const Frame *frame, DrawnKind kind)
{
  GArray *sightings = g_array_new(FALSE, FALSE, sizeof(Quarry));
  for (guint i = 0; i < frame->drawn->len; i++) {
    const Drawn *drawn = &g_array_index(frame->drawn, Drawn, i);
    if (drawn->kind != kind)
      continue;
    Quarry sighting = sighting_of(drawn);
    g_array_append_val(sightings, sighting);
  }
  return sightings;
}

Quarry quarry_of(const Frame *frame, int index)
{
  Quarry quarry = sighting_of(&g_array_index(frame->drawn, Drawn, index));
  drawn_count_company(frame, index, &quarry.ordinal, &quarry.company);
  return quarry;
}

static bool same_call(const Quarry *a, const Quarry *b)
{
  return a->feature == b->feature && a->call == b->call;
}

/* How many of the first `count` sightings come from its call. */
static int count_company(const GArray *sightings, guint count, const Quarry *quarry)
{
  int company = 0;
  for (guint i = 0; i < count; i++)
    company += same_call(&g_array_index(sightings, Quarry, i), quarry);
  return company;
}

static const Quarry *find_by_ordinal(const Quarry *quarry, const GArray *sightings)
{
  int ordinal = 0;
  for (guint i = 0; i < sightings->len && !quarry->is_tile; i++) {
    const Quarry *sighting = &g_array_index(sightings, Quarry, i);
    if (same_call(sighting, quarry) && ordinal++ == quarry->ordinal)
      return sighting;
  }
  return NULL;
}

/* The nearest to where it was heading, if any is near: from its own call, or else of its size. */
static const Quarry *find_by_place(const Quarry *quarry, const GArray *sightings, bool any_call)
{
  bool has_moved = isfinite(quarry->stride.x);
  Point expected = has_moved ? point_add(quarry->place, quarry->stride) : quarry->place;
  double speed = has_moved ? hypot(quarry->stride.x, quarry->stride.y) : 0;
  double least = has_moved && !any_call ? SWERVE + 2 * speed : USUAL_STEP + speed;
  const Quarry *nearest = NULL;
  for (guint i = 0; i < sightings->len; i++) {
    const Quarry *sighting = &g_array_index(sightings, Quarry, i);
    if (any_call ? sighting->size != quarry->size : !same_call(sighting, quarry))
      continue;
    double distance = point_distance(sighting->place, expected);
    nearest = distance < least ? sighting : nearest;
    least = fmin(least, distance);
  }
  return nearest;
}

static const Quarry *find_again(const Quarry *quarry, const GArray *from, const GArray *to)
{
  int company = count_company(to, to->len, quarry);
  if (company == 0) {
    /* A call that has only now begun to draw, in the same place, is drawing its next pose. */
    const Quarry *pose = find_by_place(quarry, to, true);
    return pose && count_company(from, from->len, pose) == 0 ? pose : NULL;
  }

  const Quarry *by_ordinal = find_by_ordinal(quarry, to);
  bool is_a_step = by_ordinal && point_distance(by_ordinal->place, quarry->place) <= LONGEST_STEP;
  if (is_a_step && company == quarry->company)
    return by_ordinal;
  const Quarry *by_place = find_by_place(quarry, to, false);
  if (by_place)
    return by_place;
  return company == quarry->company || (is_a_step && company > quarry->company) ? by_ordinal : NULL;
}

bool quarry_follow(Quarry *quarry, const GArray *from, const GArray *to)
{
  const Quarry *found = quarry->is_gone ? NULL : find_again(quarry, from, to);
  if (!found) {
    quarry->is_gone = quarry->company > 1;
    return false;
  }
  Point stride = point_less(found->place, quarry->place);
  *quarry = *found;
  quarry->ordinal = count_company(to, (guint)(found - (const Quarry *)to->data), found);
  quarry->company = count_company(to, to->len, found);
  if (hypot(stride.x, stride.y) <= LONGEST_STEP)
    quarry->stride = stride;
  return true;
}
