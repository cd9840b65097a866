#include "sandbox/helper/alarms.h"

#include "sandbox/helper/lockdown.h"

#include <errno.h>
#include <stdint.h>
#include <sys/time.h>
#include <unistd.h>

/* Time is the processor time that the helper itself has used, so a busy machine raises no alarm.
 * Each tick earns some, far more than it needs, so neither does a long batch. */
enum {
  LOOK_EVERY_MS = 20,
  EARNED_BY_A_TICK_MS = 1,
  MOST_OWED_MS = 200,
};

enum {
  /* A fault this near below the top of the stack comes from running out of it. */
  STACK_REACH = 64 * STACK_BYTES,
  HANDLER_STACK_BYTES = 128 << 10,
};

/* On leaving a handler's stack for good, AddressSanitizer would try to read a file. */
#define IN_A_HANDLER __attribute__((no_sanitize_address))

Progress progress;

static volatile sig_atomic_t owed_ms, stuck_ms, tick_last_seen;
static uintptr_t stack_top;
static pid_t rebote;

IN_A_HANDLER void give_up(ReplyKind why, int quantity)
{
  Reply reply = {
    .kind = why, .tick = progress.tick, .feature = progress.feature, .quantity = quantity};
  _exit(write(REBOTE_SOCKET, &reply, sizeof reply) < 0);
}

IN_A_HANDLER static void look_at_the_time(G_GNUC_UNUSED int signal)
{
  /* An idle helper learns that Rebote is gone when the socket closes, and a busy one here. */
  if (getppid() != rebote)
    _exit(0);

  int ticks = progress.tick - tick_last_seen;
  tick_last_seen = progress.tick;
  stuck_ms = ticks == 0 ? stuck_ms + LOOK_EVERY_MS : 0;
  owed_ms = MAX(owed_ms + LOOK_EVERY_MS - ticks * EARNED_BY_A_TICK_MS, 0);
  if (owed_ms >= MOST_OWED_MS)
    give_up(stuck_ms >= MOST_OWED_MS / 2 ? REPLY_ENDLESS : REPLY_TOO_SLOW, -1);
}

IN_A_HANDLER static void crashed(int signal, siginfo_t *info, G_GNUC_UNUSED void *context)
{
  if (signal == SIGFPE)
    give_up(REPLY_DIVIDED_BY_ZERO, -1);
  give_up(stack_top - (uintptr_t)info->si_addr < STACK_REACH ? REPLY_TOO_DEEP : REPLY_BAD_MEMORY,
          -1);
}

int alarms_set(void)
{
  stack_top = (uintptr_t)__builtin_frame_address(0);
  rebote = getppid();

  /* Handlers have a stack of their own, since the rule may have used up the other. */
  static char handler_stack[HANDLER_STACK_BYTES];
  stack_t stack = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack};
  struct sigaction on_crash = {.sa_sigaction = crashed, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  struct sigaction on_time = {.sa_handler = look_at_the_time, .sa_flags = SA_RESTART | SA_ONSTACK};
  struct timeval period = {.tv_usec = LOOK_EVERY_MS * 1000L};
  sigset_t none;
  sigemptyset(&none);
  sigfillset(&on_crash.sa_mask);

  static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
  for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++)
    if (sigaction(crashes[i], &on_crash, NULL) != 0)
      return errno;
  if (sigaltstack(&stack, NULL) != 0 || sigaction(SIGPROF, &on_time, NULL) != 0 ||
      sigprocmask(SIG_SETMASK, &none, NULL) != 0 ||
      setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL) != 0)
    return errno;
  return 0;
}

void alarms_rewind(int tick)
{
  progress.feature = -1;
  progress.tick = tick_last_seen = tick;
  owed_ms = stuck_ms = 0;
}
