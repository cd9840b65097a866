/* Memory that is handed out in small pieces and freed all at once. */
#pragma once

#include <glib.h>

typedef struct {
  GSList *blocks;
  char *next;
  size_t left;
  size_t total;
} Arena;

/* The bytes are zero. */
void *arena_take(Arena *arena, size_t size);
void arena_clear(Arena *arena);
