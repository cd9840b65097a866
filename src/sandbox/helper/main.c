/* The helper program. It locks itself down, then compiles and runs rules until Rebote hangs up.
 *
 * It must never call setlocale(): under a Spanish locale, libtcc reads 1.5 as 1. */
#include "sandbox/helper/alarms.h"
#include "sandbox/helper/lockdown.h"
#include "sandbox/helper/runner.h"

#include <string.h>
#include <unistd.h>

G_STATIC_ASSERT(sizeof(Reply) % sizeof(double) == 0);

static void receive(void *bytes, size_t length)
{
  for (size_t done = 0; done < length;) {
    ssize_t count = read(REBOTE_SOCKET, (char *)bytes + done, length - done);
    if (count <= 0)
      _exit(0);
    done += (size_t)count;
  }
}

static void send_all(const void *bytes, size_t length)
{
  for (size_t done = 0; done < length;) {
    ssize_t count = write(REBOTE_SOCKET, (const char *)bytes + done, length - done);
    if (count <= 0)
      _exit(0);
    done += (size_t)count;
  }
}

static void serve_one(Compiled **slots, GByteArray *answer)
{
  Request request;
  receive(&request, sizeof request);
  alarms_rewind(0);
  g_autofree guint8 *given = g_malloc(request.length);
  receive(given, request.length);

  Reply reply = {.kind = REPLY_DONE};
  g_byte_array_set_size(answer, sizeof reply);
  if (request.kind == REQUEST_BATCH) {
    run_batch(&request.batch, given, slots, answer);
  } else {
    g_clear_pointer(&slots[request.slot], compiled_free);
    slots[request.slot] = compile((const char *)given, &reply);
    reply.kind = slots[request.slot] ? REPLY_DONE : REPLY_REJECTED;
  }
  memcpy(answer->data, &reply, sizeof reply);
  send_all(answer->data, answer->len);
}

int main(void)
{
  /* GLib reads files to set its allocator up, which it cannot do later. */
  GByteArray *answer = g_byte_array_new();

  int fault = alarms_set();
  if (!fault)
    fault = lock_down();
  Reply greeting = {.kind = fault ? REPLY_NOT_LOCKED : REPLY_DONE};
  if (fault)
    g_strlcpy(greeting.complaint, strerror(fault), sizeof greeting.complaint);
  send_all(&greeting, sizeof greeting);
  if (fault)
    _exit(1);

  static Compiled *slots[SLOT_COUNT];
  for (;;)
    serve_one(slots, answer);
}
