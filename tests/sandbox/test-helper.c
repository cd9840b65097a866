/* The helper processes: when they exist, what they cannot do, and sharing them among threads. */
#include "edited.h"
#include "sandbox/pool.h"

#include <errno.h>
#include <gio/gio.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static const Step *step(void)
{
  return course_step("bounce/walls");
}

static int only_helper_of(int parent)
{
  g_autoptr(GArray) helpers = helpers_of(parent);
  g_assert_cmpuint(helpers->len, ==, 1);
  return g_array_index(helpers, int, 0);
}

static void none_exists_until_the_first_compile(void)
{
  g_autoptr(Run) run = step_run(step(), VERSION_FIXED, NULL);
  value_at(run, 100, "ball.x");
  g_autoptr(GArray) helpers = helpers_of(getpid());
  g_assert_cmpuint(helpers->len, ==, 0);

  g_autoptr(EditedRule) rule = compile_for(step(), WALLS(""));
  only_helper_of(getpid());
}

static void it_has_a_filter_limits_and_no_environment(void)
{
  g_autoptr(EditedRule) rule = compile_for(step(), WALLS(""));
  int helper = only_helper_of(getpid());
  g_autofree char *status = process_file(helper, "status");
  g_autofree char *limits = process_file(helper, "limits");
  g_autofree char *environment = process_file(helper, "environ");
  assert_contains(status, "Seccomp:\t2");
  assert_contains(status, "NoNewPrivs:\t1");
  g_assert_true(g_regex_match_simple("open files +0 +0 ", limits, 0, 0));
  g_assert_true(g_regex_match_simple("processes +0 +0 ", limits, 0, 0));
  g_assert_true(g_regex_match_simple("address space +\\d+ +\\d+ ", limits, 0, 0));
  g_assert_cmpstr(environment, ==, "");
}

/* The text goes straight to the helper, past the reader that would refuse its #include. */
static void its_compiler_cannot_read_a_file(void)
{
  scratch_write("sound.h", "void " ENTRY_NAME "(void *game) {}\n");
  g_autofree char *path = scratch_path("sound.h");
  g_autofree char *text = g_strdup_printf("#include \"%s\"\n", path);
  g_autoptr(Helper) helper = helper_borrow(NULL);
  Reply reply;
  g_assert_cmpint(helper_compile(helper, G_MAXUINT64, text, &reply), ==, -1);
  assert_contains(reply.complaint, "not found");
}

/* Plays a kernel that has no seccomp: the two calls that can load a filter both fail. This holds
 * for the calling thread and for the programs that it starts. */
static void *trace_without_seccomp(void *outcome)
{
  struct sock_filter checks[] = {
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_seccomp, 3, 0),
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_prctl, 0, 3),
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args)),
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, PR_SET_SECCOMP, 0, 1),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  struct sock_fprog filter = {.len = G_N_ELEMENTS(checks), .filter = checks};
  g_assert_no_errno(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  g_assert_no_errno(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter));
  *(Outcome *)outcome = rebote("trace bounce/walls --code mine.c");
  return NULL;
}

static void one_that_cannot_lock_itself_down_runs_nothing(void)
{
  scratch_write("mine.c", WALLS(""));
  g_auto(Outcome) outcome = {0};
  g_thread_join(g_thread_new("no-seccomp", trace_without_seccomp, &outcome));
  assert_contains(outcome.err, "cannot lock them away from your files");
  assert_contains(outcome.err, "(seccomp: Function not implemented)");
  g_assert_cmpstr(outcome.out, ==, "");
  g_assert_cmpint(outcome.status, ==, 1);
}

static void one_that_is_killed_is_replaced(void)
{
  g_autoptr(EditedRule) rule = compile_for(step(), WALLS("game->ball.y = 7;"));
  int helper = only_helper_of(getpid());
  g_assert_no_errno(kill(helper, SIGKILL));
  g_assert_no_errno(waitid(P_PID, (id_t)helper, &(siginfo_t){0}, WEXITED | WNOWAIT));
  g_autoptr(Run) run = run_with(step(), rule);
  g_assert_cmpfloat(value_at(run, 1, "ball.y"), ==, 7);
  g_assert_cmpint(only_helper_of(getpid()), !=, helper);
}

static GSubprocess *start_trace(const char *ticks, GSubprocessFlags flags)
{
  scratch_write("mine.c", WALLS(""));
  g_autofree char *code = scratch_path("mine.c");
  /* A helper that outlives its parent becomes this process's child. */
  g_assert_no_errno(prctl(PR_SET_CHILD_SUBREAPER, 1));
  return g_subprocess_new(flags, NULL, g_getenv("REBOTE"), "trace", "bounce/walls", "--code", code,
                          "--ticks", ticks, NULL);
}

static void none_is_left_after_an_exit(void)
{
  g_autoptr(GArray) before = helpers_of(getpid());
  g_autoptr(GSubprocess) trace = start_trace("10", G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_assert_true(g_subprocess_wait_check(trace, NULL, NULL));
  g_autoptr(GArray) after = helpers_of(getpid());
  g_assert_cmpuint(after->len, ==, before->len);
}

static void none_is_left_after_a_kill(void)
{
  g_autoptr(GSubprocess) trace = start_trace("1000000", G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_assert_cmpint(g_input_stream_skip(g_subprocess_get_stdout_pipe(trace), 1, NULL, NULL), ==, 1);
  int helper = only_helper_of((int)g_ascii_strtoll(g_subprocess_get_identifier(trace), NULL, 10));
  g_subprocess_force_exit(trace);
  g_assert_true(g_subprocess_wait(trace, NULL, NULL));
  g_assert_cmpint(waitpid(helper, NULL, 0), ==, helper);
}

static void more_rules_than_it_has_slots_all_keep_working(void)
{
  g_autoptr(GPtrArray) rules = g_ptr_array_new_with_free_func((GDestroyNotify)sandbox_rule_unref);
  for (int i = 0; i < 2 * SLOT_COUNT; i++) {
    g_autofree char *source = g_strdup_printf(WALLS("game->ball.y = %d;"), i);
    g_ptr_array_add(rules, (void *)compile_for(step(), source));
  }
  for (guint i = 0; i < rules->len; i++) {
    g_autoptr(Run) run = run_with(step(), rules->pdata[i]);
    g_assert_cmpfloat(value_at(run, 1, "ball.y"), ==, i);
  }
}

static void a_batch_does_not_wait_for_a_helper_that_is_in_use(void)
{
  g_autoptr(EditedRule) rule = compile_for(step(), WALLS("game->ball.y = 7;"));
  g_autoptr(Helper) in_use = helper_borrow(NULL);
  g_autoptr(Run) run = run_with(step(), rule);
  g_assert_cmpfloat(value_at(run, 1, "ball.y"), ==, 7);
}

static void *follow_ticks(void *run)
{
  for (int tick = 1; tick < 300; tick++)
    g_assert_cmpfloat(value_at(run, tick, "ball.y"), ==, 2 * (275 + 5 * tick));
  run_free(run);
  return NULL;
}

static void threads_can_run_one_rule_at_once(void)
{
  g_autoptr(EditedRule) rule = compile_for(step(), WALLS("game->ball.y = 2 * game->ball.x;"));
  GThread *threads[6];
  for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
    threads[i] = g_thread_new("follower", follow_ticks, run_with(step(), rule));
  for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
    g_thread_join(threads[i]);
}

static void a_build_without_it_says_what_is_missing(void)
{
  g_autoptr(GError) error = NULL;
  CompileFault fault;
  g_autoptr(EditedRule) rule =
    sandbox_compile(step()->lesson->scene, step()->taught, WALLS(""), &fault, &error);
  g_assert_cmpint(rule != NULL, ==, sandbox_available(NULL));
  g_assert_cmpint(fault.line, ==, 0);
  if (!rule)
    assert_contains(fault.explanation, "built without: lib");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  SANDBOX_TEST(none_exists_until_the_first_compile);
  SANDBOX_TEST(it_has_a_filter_limits_and_no_environment);
  SANDBOX_TEST(its_compiler_cannot_read_a_file);
  SANDBOX_TEST(one_that_cannot_lock_itself_down_runs_nothing);
  SANDBOX_TEST(one_that_is_killed_is_replaced);
  SANDBOX_TEST(none_is_left_after_an_exit);
  SANDBOX_TEST(none_is_left_after_a_kill);
  SANDBOX_TEST(more_rules_than_it_has_slots_all_keep_working);
  SANDBOX_TEST(a_batch_does_not_wait_for_a_helper_that_is_in_use);
  SANDBOX_TEST(threads_can_run_one_rule_at_once);
  TEST(a_build_without_it_says_what_is_missing);
  return g_test_run();
}
