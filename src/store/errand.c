#include "store/errand.h"

struct Errand {
  void (*work)(void *job);
  void *job;
  void (*ended)(void *owner);
  void *owner;
  GThread *thread;
  GSource *messenger;
};

static void *run(void *data)
{
  Errand *errand = data;
  errand->work(errand->job);
  g_source_attach(errand->messenger, NULL);
  return errand->job;
}

static gboolean tell_owner(void *data)
{
  const Errand *errand = data;
  errand->ended(errand->owner);
  return G_SOURCE_REMOVE;
}

Errand *errand_start(void (*work)(void *job), void *job, void (*ended)(void *owner), void *owner)
{
  Errand *errand = g_new(Errand, 1);
  *errand = (Errand){
    .work = work, .job = job, .ended = ended, .owner = owner, .messenger = g_timeout_source_new(0)};
  g_source_set_callback(errand->messenger, tell_owner, errand, NULL);
  errand->thread = g_thread_new("errand", run, errand);
  return errand;
}

void *errand_finish(Errand *errand)
{
  void *job = g_thread_join(errand->thread);
  g_source_destroy(errand->messenger);
  g_source_unref(errand->messenger);
  g_free(errand);
  return job;
}
