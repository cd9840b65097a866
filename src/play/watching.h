/* Commands that pick out something in a game. While it is paused, that has a trail and a
 * look-ahead. Each command announces. */
#pragma once

#include "play/play.h"

void play_watch(Play *play, const Watched *watch);
void play_watch_pair(Play *play, const char *x, const char *y);
void play_watch_nothing(Play *play);

/* A shape that is only being pointed at. It stands in for what is watched, until this gets NULL. */
void play_glance(Play *play, const Watched *watch);

static inline const Watched *play_watched(const Play *play)
{
  return play->glance.kind != WATCH_NOTHING ? &play->glance : &play->watch;
}
