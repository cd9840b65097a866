/* What the tests of searches share. */
#pragma once

#include "edited/written.h"
#include "follow/words.h"

/* Takes the run. */
static inline Search search_of(Run *run)
{
  return (Search){.follower = follower_new(run_machine(run)), .run = run};
}

static inline void search_clear(Search *search)
{
  follower_free(search->follower);
  run_free(search->run);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

#define BOX course_step("bounce/walls")
