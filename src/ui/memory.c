#include "ui/memory.h"

#include <glib.h>
#include <malloc.h>

#ifdef __GLIBC__
enum {
  LARGE_BLOCK = 1024 * 1024,
  STARTING_MILLISECONDS = 1000,
};

static void trim_heap(G_GNUC_UNUSED void *data)
{
  malloc_trim(0);
}
#endif

void memory_keep_small(void)
{
#ifdef __GLIBC__
  /* Left alone, these limits rise to fit the largest block yet freed, and its like are kept. */
  mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
  mallopt(M_TRIM_THRESHOLD, LARGE_BLOCK);
  g_timeout_add_once(STARTING_MILLISECONDS, trim_heap, NULL);
#endif
}
