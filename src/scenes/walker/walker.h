/* A circle that walks with the keys, as its rules see it. x grows to the right and y downward. */
#pragma once

#include "engine/prelude.h"

/* The keys. */
enum {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  SPACE,
  P,
};

enum {
  LIST_ROOM = 6,
  MAX_SPARKS = 24,
};

typedef struct {
  int keys[LIST_ROOM];
  int count;
} KeyList;

/* The key's place in the list, counting from 0, or -1 when it is not there. */
static inline int list_find(const KeyList *list, int key)
{
  for (int place = 0; place < list->count && place < LIST_ROOM; place++)
    if (list->keys[place] == key)
      return place;
  return -1;
}

static inline bool list_has(const KeyList *list, int key)
{
  return list_find(list, key) >= 0;
}

/* Adds it at the end, if there is room. */
static inline void list_add(KeyList *list, int key)
{
  if (list->count >= 0 && list->count < LIST_ROOM)
    list->keys[list->count++] = key;
}

/* As with JavaScript's splice and Python's pop, a negative place counts back from the end. */
static inline void list_remove(KeyList *list, int place)
{
  if (list->count < 1 || list->count > LIST_ROOM)
    return;
  if (place < 0)
    place += list->count;
  if (place < 0 || place >= list->count)
    return;
  list->count--;
  for (int i = place; i < list->count; i++)
    list->keys[i] = list->keys[i + 1];
}

typedef struct {
  double x, y;
  double radius;
} Circle;

typedef struct {
  double x, y;
  double vx, vy;
  bool alive;
} Spark;

typedef struct {
  Circle player;
  double speed;

  int key; /* the one that the latest event was about */
  KeyList held;
  bool has_focus;
  bool paused;
  bool p_was_down;

  double width, height;
  Circle coin;
  Spark sparks[MAX_SPARKS];
  double spark_speed, spark_radius;
  int score, lives;

  double tick_rate;
  Input input;
  Random random;
  LessonValues lesson;
} Walker;
