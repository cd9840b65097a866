/* How long the window would wait, at worst, on a rule that spends most of its budget in every tick.
 */
#include "play/clock.h"
#include "play/job.h"
#include "play/runs.h"
#include "support/play.h"
#include "tutor/editing.h"
#include "tutor/steps.h"
#include "tutor/trying.h"

#include <time.h>

static double longest;

static double thread_milliseconds(void)
{
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void finish_command(const Play *play, double start)
{
  while (true) {
    longest = fmax(longest, thread_milliseconds() - start);
    if (!play->resumer && play->jobs == 0)
      return;
    start = thread_milliseconds();
    g_main_context_iteration(NULL, TRUE);
  }
}

static void time_step(const char *address, gint64 slice)
{
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  Play *play = tutor->play;
  play->pace.slice = slice;
  tutor_open_in(tutor, course_step(address), MODE_BOTH, false);
  int feature = scene_find_feature(play->scene, "move", NULL);
  tutor_edit(tutor, feature);
  g_autoptr(GString) text = g_string_new(tutor->editing->drafts[feature].text);
  g_string_replace(text, "{\n", "{\n  for (int i = 0, sum = 0; i < 20000; i++)\n    sum += i;\n",
                   1);
  longest = 0;
  tutor_replace_draft(tutor, feature, text->str);
  finish_command(play, thread_milliseconds());
  for (const int *tick = (const int[]){3000, 2999, 1, 0}; *tick; tick++) {
    double start = thread_milliseconds();
    play_seek(play, *tick);
    finish_command(play, start);
  }
  g_assert_null(draft_fault(&tutor->editing->drafts[feature]));
  g_print("%s, %s: the longest wait is %.0f ms\n", address, slice ? "in slices" : "at once",
          longest);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  for (const char *const *step = (const char *const[]){"bounce/sticky", "deflection/play", NULL};
       *step; step++) {
    time_step(*step, 0);
    time_step(*step, 25 * G_TIME_SPAN_MILLISECOND);
  }
}
