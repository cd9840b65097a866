#include "support/mishaps.h"

#include "support/program.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void set_disk_full(bool full)
{
  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? 10 : limit.rlim_max;
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &limit);
}

Saver saver_start(const char *argument)
{
  g_auto(GStrv) environment = test_environment();
  Saver saver = {0};
  g_assert_true(g_spawn_async_with_pipes(
    NULL, (char **)(const char *[]){"/proc/self/exe", argument, NULL}, environment,
    G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &saver.id, NULL, &saver.reports, NULL, NULL));
  return saver;
}

void report_saved(void)
{
  g_assert_cmpint(write(STDOUT_FILENO, "+", 1), ==, 1);
}

int saver_kill(Saver saver, unsigned long microseconds)
{
  char report = 0;
  g_assert_cmpint(read(saver.reports, &report, 1), ==, 1);
  g_usleep(microseconds);
  kill(saver.id, SIGKILL);
  waitpid(saver.id, NULL, 0);
  int saved = 1;
  while (read(saver.reports, &report, 1) == 1)
    saved++;
  close(saver.reports);
  return saved;
}
