#include "sandbox/pool.h"

#include "i18n/i18n.h"
#include "sandbox/sandbox-config.h"
#include "sandbox/sandbox.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  MOST_IDLE = 4,
  /* libtcc leaks a little on each text that it rejects. */
  MOST_COMPILES = 500,
};

/* A helper reports its own endless loops. Waiting has a limit only for one that has been stopped
 * or subverted, and is counted in naps so that time for which Rebote was stopped too is not. */
enum {
  NAP_MS = 100,
  PATIENCE_NAPS = 50,
  TICKS_FOR_ANOTHER_NAP = 20,
};

typedef struct {
  guint64 serial; /* of its rule, or 0 */
  guint64 last_used;
} Slot;

struct Helper {
  GPid pid;
  int socket;
  bool spent;
  int naps_left;
  int compiles;
  guint64 uses;
  Slot slots[SLOT_COUNT];
};

static GMutex idle_lock;
static GQueue idle = G_QUEUE_INIT;

bool sandbox_available(GError **error)
{
  return SANDBOX_LACKS[0] == '\0' ||
         fail(error, ERROR_RULE,
              _("This copy of Rebote cannot run edited rules, because it was built without: %s"),
              SANDBOX_LACKS);
}

static void helper_end(Helper *helper)
{
  kill(helper->pid, SIGKILL);
  while (waitpid(helper->pid, NULL, 0) < 0 && errno == EINTR)
    continue;
  close(helper->socket);
  g_free(helper);
}

static Helper *take_idle(void)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&idle_lock);
  return g_queue_pop_head(&idle);
}

__attribute__((destructor)) static void end_idle_helpers(void)
{
  for (Helper *helper; (helper = take_idle());)
    helper_end(helper);
}

static bool wait_until(Helper *helper, short ready)
{
  struct pollfd wanted = {.fd = helper->socket, .events = ready};
  while (helper->naps_left > 0) {
    int result = poll(&wanted, 1, NAP_MS);
    if (result > 0)
      return true;
    if (result < 0 && errno != EINTR)
      return false;
    helper->naps_left -= result == 0;
  }
  return false;
}

static bool send_all(Helper *helper, const guint8 *bytes, size_t length)
{
  for (size_t done = 0; done < length;) {
    ssize_t count = send(helper->socket, bytes + done, length - done, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count < 0 && (errno != EAGAIN || !wait_until(helper, POLLOUT)))
      return false;
    done += (size_t)MAX(count, 0);
  }
  return true;
}

static bool receive(Helper *helper, void *bytes, size_t length)
{
  for (size_t done = 0; done < length;) {
    ssize_t count = recv(helper->socket, (char *)bytes + done, length - done, MSG_DONTWAIT);
    if (count == 0 || (count < 0 && (errno != EAGAIN || !wait_until(helper, POLLIN))))
      return false;
    done += (size_t)MAX(count, 0);
  }
  return true;
}

static Reply lost(Helper *helper)
{
  helper->spent = true;
  return (Reply){.kind = REPLY_LOST, .feature = -1};
}

static Reply receive_reply(Helper *helper)
{
  Reply reply;
  if (!receive(helper, &reply, sizeof reply) || (unsigned)reply.kind >= REPLY_LOST)
    return lost(helper);
  helper->spent |= reply.kind > REPLY_REJECTED;
  reply.complaint[sizeof reply.complaint - 1] = '\0';
  return reply;
}

static Reply ask(Helper *helper, const Request *request, const void *given)
{
  g_autoptr(GByteArray) message = g_byte_array_sized_new(sizeof *request + request->length);
  g_byte_array_append(message, (const guint8 *)request, sizeof *request);
  g_byte_array_append(message, given, (guint)request->length);
  helper->naps_left = PATIENCE_NAPS + request->batch.ticks / TICKS_FOR_ANOTHER_NAP;
  return send_all(helper, message->data, message->len) ? receive_reply(helper) : lost(helper);
}

static char *helper_path(void)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *beside = g_path_get_dirname(program ? program : ".");
  return g_canonicalize_filename(HELPER_FROM_PROGRAM, beside);
}

static Helper *cannot_start(GError **error, const char *cause)
{
  g_autofree char *valid = g_utf8_make_valid(cause, -1);
  fail(error, ERROR_RULE, _("The helper that runs edited rules could not start: %s"), valid);
  return NULL;
}

static Helper *spawn(GError **error)
{
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return cannot_start(error, g_strerror(errno));

  g_autofree char *path = helper_path();
  g_autoptr(GError) cause = NULL;
  Helper helper = {.socket = ends[0], .naps_left = PATIENCE_NAPS};
  char *no_environment[] = {NULL};
  g_spawn_async_with_fds("/", (char *[]){path, NULL}, no_environment,
                         G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                           G_SPAWN_STDERR_TO_DEV_NULL,
                         NULL, NULL, &helper.pid, ends[1], -1, -1, &cause);
  close(ends[1]);
  if (!cause)
    return g_memdup2(&helper, sizeof helper);
  close(ends[0]);
  return cannot_start(error, cause->message);
}

static Helper *helper_start(GError **error)
{
  Helper *helper = sandbox_available(error) ? spawn(error) : NULL;
  if (!helper)
    return NULL;
  Reply greeting = receive_reply(helper);
  if (greeting.kind == REPLY_DONE)
    return helper;

  helper_end(helper);
  if (greeting.kind != REPLY_NOT_LOCKED)
    return cannot_start(error, _("it gave no answer"));
  fail(error, ERROR_RULE,
       _("Edited rules are not run here, because this system cannot lock them away from your "
         "files (seccomp: %s)."),
       greeting.complaint);
  return NULL;
}

/* An idle helper has nothing to say, unless it has been killed. */
static bool is_quiet(const Helper *helper)
{
  return poll(&(struct pollfd){.fd = helper->socket, .events = POLLIN}, 1, 0) == 0;
}

Helper *helper_borrow(GError **error)
{
  for (Helper *helper; (helper = take_idle()); helper_end(helper))
    if (is_quiet(helper))
      return helper;
  return helper_start(error);
}

static bool keep_idle(Helper *helper)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&idle_lock);
  if (idle.length >= MOST_IDLE)
    return false;
  g_queue_push_head(&idle, helper);
  return true;
}

void helper_give_back(Helper *helper)
{
  if (helper->spent || helper->compiles >= MOST_COMPILES || !keep_idle(helper))
    helper_end(helper);
}

void helper_distrust(Helper *helper)
{
  helper->spent = true;
}

int helper_find_rule(Helper *helper, guint64 serial)
{
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    if (helper->slots[slot].serial == serial) {
      helper->slots[slot].last_used = ++helper->uses;
      return slot;
    }
  }
  return -1;
}

int helper_compile(Helper *helper, guint64 serial, const char *text, Reply *reply)
{
  int oldest = 0;
  for (int slot = 0; slot < SLOT_COUNT; slot++)
    if (helper->slots[slot].last_used < helper->slots[oldest].last_used)
      oldest = slot;

  Request request = {.kind = REQUEST_COMPILE, .slot = oldest, .length = strlen(text) + 1};
  *reply = ask(helper, &request, text);
  helper->compiles++;
  bool done = reply->kind == REPLY_DONE;
  helper->slots[oldest] = done ? (Slot){.serial = serial, .last_used = ++helper->uses} : (Slot){0};
  return done ? oldest : -1;
}

void helper_forget_rule(Helper *helper, int slot)
{
  helper->slots[slot] = (Slot){0};
}

Reply helper_run(Helper *helper, const BatchOrder *order, const GByteArray *given, void *answer,
                 size_t answer_size)
{
  Request request = {.kind = REQUEST_BATCH, .length = given->len, .batch = *order};
  Reply reply = ask(helper, &request, given->data);
  if (reply.kind == REPLY_DONE && !receive(helper, answer, answer_size))
    return lost(helper);
  return reply;
}
