/* How the real program ends. */
#include "desk.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

static bool a_window_is_open(void)
{
  int status = 0;
  g_autofree char *found = NULL;
  g_assert_true(g_spawn_command_line_sync("xdotool search --onlyvisible --name Rebote", &found,
                                          NULL, &status, NULL));
  return status == 0;
}

static void a_second_signal_does_not_spoil_the_last_save(void)
{
  /* While we hold the folder's lock, the program cannot finish saving. */
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "rebote", NULL);
  g_mkdir_with_parents(folder, 0700);
  int lock = open(folder, O_RDONLY | O_CLOEXEC);
  g_assert_cmpint(flock(lock, LOCK_EX), ==, 0);

  g_setenv("G_DEBUG", "fatal-warnings", TRUE);
  g_autoptr(GSubprocess) program =
    g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv("REBOTE"), "bounce/edge", NULL);
  WAIT_FOR(a_window_is_open());
  for (int signals = 0; signals < 5; signals++) {
    desk_work_for(100 * G_TIME_SPAN_MILLISECOND);
    g_subprocess_send_signal(program, signals % 2 ? SIGINT : SIGTERM);
  }
  close(lock);

  WAIT_FOR(!g_subprocess_get_identifier(program));
  g_assert_true(g_subprocess_wait_check(program, NULL, NULL));
  g_autofree char *path = g_build_filename(folder, "progress.ini", NULL);
  g_autofree char *saved = scratch_read(path);
  assert_contains(saved, "place=bounce/edge");
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(a_second_signal_does_not_spoil_the_last_save);
  return g_test_run();
}
