#include "language/arena.h"

enum {
  BLOCK_BYTES = 32 << 10,
  ALIGNMENT = 8,
};

void *arena_take(Arena *arena, size_t size)
{
  size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (size > arena->left) {
    arena->left = MAX(size, BLOCK_BYTES);
    arena->total += arena->left;
    arena->next = g_malloc0(arena->left);
    arena->blocks = g_slist_prepend(arena->blocks, arena->next);
  }
  void *piece = arena->next;
  arena->next += size;
  arena->left -= size;
  return piece;
}

void arena_clear(Arena *arena)
{
  g_slist_free_full(arena->blocks, g_free);
  *arena = (Arena){0};
}
