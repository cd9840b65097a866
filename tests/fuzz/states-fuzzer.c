/* libFuzzer's way in to wild states: its bytes are a plan for what the rules scribble. */
#include "support/play.h"
#include "support/wild.h"

#include <string.h>

enum {
  PLANS_TO_A_SLOW_STUDY = 64,
};

static GPtrArray *steps;

static void remember(const Step *step)
{
  g_ptr_array_add(steps, (void *)step);
}

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t length);

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t length)
{
  if (!steps) {
    steps = g_ptr_array_new();
    for_each_built_in_step(remember);
  }

  WildPlan plan = {0};
  memcpy(&plan, bytes, MIN(length, sizeof plan));
  int count = (int)MIN(length / sizeof(ScribblePlan), MAX_SCRIBBLES);
  /* By a hash, or the search would learn to ask for one every time, and crawl. */
  g_autoptr(GBytes) all = g_bytes_new_static(bytes, length);
  bool with_slow_study = random_below(&(Random){g_bytes_hash(all)}, PLANS_TO_A_SLOW_STUDY) == 0;
  play_wildly(steps->pdata[plan.step % steps->len], &plan, count, with_slow_study);
  return 0;
}
