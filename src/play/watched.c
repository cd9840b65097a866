#include "play/watched.h"

#include "draw/marks.h"
#include "game/view/outlines.h"

#include <string.h>

enum {
  /* An `if` and its `else` may draw two poses of one figure. */
  LINES_BETWEEN_POSES = 4,
  NO_LIKENESS = G_MAXINT,
};

Point drawn_place_in_world(const Drawn *drawn)
{
  return point_add(drawn_middle(drawn), drawn->camera);
}

static const Drawn *drawn_at(const Frame *frame, int index)
{
  return &g_array_index(frame->drawn, Drawn, index);
}

static void copy_call(const Machine *machine, const Drawn *drawn, char *text, size_t room)
{
  g_snprintf(text, room, "%.*s", drawn->call.end - drawn->call.start,
             machine->rules[drawn->feature]->code->source + drawn->call.start);
}

void drawn_count_company(const Frame *frame, int index, int *ordinal, int *company)
{
  *ordinal = *company = 0;
  for (int i = 0; i < (int)frame->drawn->len; i++) {
    bool is_company = drawn_by_same_call(drawn_at(frame, i), drawn_at(frame, index));
    *company += is_company;
    *ordinal += is_company && i < index;
  }
}

Watched watched_shape(const Machine *machine, const Frame *frame, int index)
{
  Watched watch = {.kind = WATCH_SHAPE, .shape = *drawn_at(frame, index)};
  watch.shape.text = NULL;
  watch.shape.pixels = NULL;
  copy_call(machine, &watch.shape, watch.call, sizeof watch.call);
  drawn_count_company(frame, index, &watch.ordinal, &watch.company);
  return watch;
}

/* The less, the more surely the same call: one with its words, or else one on its line. */
static int unlikeness(const Watched *watch, const Machine *machine, const Drawn *drawn)
{
  const Drawn *shape = &watch->shape;
  if (drawn->feature != shape->feature || drawn->kind != shape->kind)
    return NO_LIKENESS;
  char call[sizeof watch->call];
  copy_call(machine, drawn, call, sizeof call);
  int lines_apart = abs(drawn->line - shape->line);
  if (strcmp(call, watch->call) == 0)
    return lines_apart;
  bool is_pose = watch->company == 1 && lines_apart <= LINES_BETWEEN_POSES &&
                 drawn->width == shape->width && drawn->height == shape->height;
  return lines_apart == 0 || is_pose ? NO_LIKENESS / 2 + lines_apart : NO_LIKENESS;
}

static const Drawn *find_call(const Watched *watch, const Machine *machine, const Frame *frame)
{
  const Drawn *found = NULL;
  int least = NO_LIKENESS;
  for (int i = 0; i < (int)frame->drawn->len; i++) {
    if (i > 0 && drawn_by_same_call(drawn_at(frame, i), drawn_at(frame, i - 1)))
      continue;
    int difference = unlikeness(watch, machine, drawn_at(frame, i));
    found = difference < least ? drawn_at(frame, i) : found;
    least = MIN(least, difference);
  }
  return found;
}

int watched_find(const Watched *watch, const Machine *machine, const Frame *frame)
{
  const Drawn *call = watch->kind == WATCH_SHAPE ? find_call(watch, machine, frame) : NULL;
  int by_place = -1;
  int by_ordinal = -1;
  int company = 0;
  for (int i = 0; call && i < (int)frame->drawn->len; i++) {
    const Drawn *drawn = drawn_at(frame, i);
    if (!drawn_by_same_call(drawn, call))
      continue;
    if (company++ == watch->ordinal && !drawn->is_tile)
      by_ordinal = i;
    if (point_distance(drawn_place_in_world(drawn), drawn_place_in_world(&watch->shape)) < 1e-6)
      by_place = i;
  }
  /* Once some have come or gone, as bricks do, the others' ordinals have changed. */
  return by_ordinal >= 0 && (company == watch->company || by_place < 0) ? by_ordinal : by_place;
}
