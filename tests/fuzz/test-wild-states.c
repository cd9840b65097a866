/* Whatever a rule leaves in the game, every step can still be ticked, studied, drawn and described.
 * It proves most under the sanitizers. `tests/fuzz/run states` searches much further. */
#include "support/play.h"
#include "support/wild.h"

enum {
  PLANS_FOR_A_STEP = 24,
};

static int played, spoilt;

static void survive_step(const Step *step)
{
  g_test_message("%s/%s", step->lesson->id, step->id);
  Random random = {g_str_hash(step->id)};
  for (int i = 0; i < PLANS_FOR_A_STEP; i++) {
    WildPlan plan;
    for (size_t byte = 0; byte < sizeof plan; byte++)
      ((guint8 *)&plan)[byte] = (guint8)random_below(&random, 256);
    /* The first is the step as it is written, with its own study. */
    if (i == 0)
      plan.changes = 0;
    spoilt += play_wildly(step, &plan, 1 + random_below(&random, MAX_SCRIBBLES), i == 0);
    played++;
  }
}

static void every_step_survives_wild_states(void)
{
  for_each_built_in_step(survive_step);
  g_assert_cmpint(spoilt, >, played * 3 / 4);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_step_survives_wild_states);
  return g_test_run();
}
