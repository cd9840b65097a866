#include "ui/backstage.h"

typedef struct {
  Chore chore;
  void *result;
} Turn;

static void finish(void *data)
{
  g_autofree Turn *turn = data;
  Chore *chore = &turn->chore;
  if (chore->take && !g_cancellable_is_cancelled(chore->wanted))
    chore->take(chore->owner, turn->result);
  else if (turn->result)
    chore->discard(turn->result);
  chore->free_data(chore->data);
  g_clear_object(&chore->wanted);
}

static void take_turn(void *data, G_GNUC_UNUSED void *unused)
{
  Turn *turn = data;
  if (!g_cancellable_is_cancelled(turn->chore.wanted))
    turn->result = turn->chore.work(turn->chore.data);
  g_idle_add_once(finish, turn);
}

void backstage_do(Chore chore)
{
  static GThreadPool *thread;
  if (!thread)
    thread = g_thread_pool_new(take_turn, NULL, 1, FALSE, NULL);
  if (chore.wanted)
    g_object_ref(chore.wanted);
  g_thread_pool_push(thread, g_memdup2(&(Turn){.chore = chore}, sizeof(Turn)), NULL);
}
