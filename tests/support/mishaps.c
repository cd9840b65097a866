#include "support/mishaps.h"

#include "support/program.h"

#include <stdio.h>

#ifdef G_OS_UNIX
#include <signal.h>
#include <sys/resource.h>
#endif

void set_disk_full(G_GNUC_UNUSED bool full)
{
#ifdef G_OS_UNIX
  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? 10 : limit.rlim_max;
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &limit);
#endif
}

Saver saver_start(const char *argument)
{
  g_auto(GStrv) environment = test_environment();
  g_autoptr(GSubprocessLauncher) launcher =
    g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_subprocess_launcher_set_environ(launcher, environment);
  Saver saver = {g_subprocess_launcher_spawn(launcher, NULL, g_get_prgname(), argument, NULL)};
  g_assert_nonnull(saver.process);
  return saver;
}

void report_saved(void)
{
  g_assert_true(putchar('+') != EOF && fflush(stdout) == 0);
}

static bool saver_reports(Saver saver)
{
  char report = 0;
  GInputStream *reports = g_subprocess_get_stdout_pipe(saver.process);
  return g_input_stream_read(reports, &report, 1, NULL, NULL) == 1;
}

int saver_kill(Saver saver, unsigned long microseconds)
{
  g_assert_true(saver_reports(saver));
  g_usleep(microseconds);
  g_subprocess_force_exit(saver.process);
  int saved = 1;
  while (saver_reports(saver))
    saved++;
  g_assert_true(g_subprocess_wait(saver.process, NULL, NULL));
  g_object_unref(saver.process);
  return saved;
}
