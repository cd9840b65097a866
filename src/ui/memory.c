#include "ui/memory.h"

#include <glib.h>
#include <malloc.h>

enum {
  STARTING_MILLISECONDS = 1000,
};

#ifdef __GLIBC__
static void trim_heap(G_GNUC_UNUSED void *data)
{
  malloc_trim(0);
}
#endif

void memory_keep_small(void)
{
#ifdef __GLIBC__
  mallopt(M_ARENA_MAX, 1);
  g_timeout_add_once(STARTING_MILLISECONDS, trim_heap, NULL);
#endif
}
