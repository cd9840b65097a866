#include "play/watching.h"

#include "play/present.h"

void play_watch(Play *play, const Watched *watch)
{
  play->watch = *watch;
  play->glance = (Watched){.kind = WATCH_NOTHING};
  play_settle(play);
}

void play_watch_pair(Play *play, const char *x, const char *y)
{
  Watched watch = {.kind = WATCH_PAIR};
  g_strlcpy(watch.x, x, sizeof watch.x);
  g_strlcpy(watch.y, y, sizeof watch.y);
  play_watch(play, &watch);
}

void play_watch_nothing(Play *play)
{
  play_watch(play, &(Watched){.kind = WATCH_NOTHING});
}

static bool is_same_shape(const Watched *a, const Watched *b)
{
  return a->kind == b->kind && drawn_by_same_call(&a->shape, &b->shape) && a->ordinal == b->ordinal;
}

void play_glance(Play *play, const Watched *watch)
{
  Watched glance = watch ? *watch : (Watched){.kind = WATCH_NOTHING};
  if (is_same_shape(&glance, &play->glance))
    return;
  play->glance = glance;
  play_settle(play);
}
