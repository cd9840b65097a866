/* The play's clock: play, pause, slow motion, and going to any tick. */
#pragma once

#include "play/play.h"

/* Playing or moving through time skips a prediction that is still awaited. */
void play_resume(Play *play);
void play_pause(Play *play);
void play_resume_or_pause(Play *play);
void play_seek(Play *play, int tick);

/* From tick 0, with the sliders where the learner has them. */
void play_restart(Play *play);
void play_watch_demo(Play *play);

/* The part of a restart that other commands share. It keeps the seed, and announces nothing. */
void play_start_again(Play *play);

void play_set_speed(Play *play, double speed);

/* Computes the ticks that this much real time has earned. Call it at every frame. */
void play_pass_time(Play *play, double seconds);

/* How far to draw things from the tick before to the present one. */
double play_share(const Play *play);

/* How many ticks the timeline spans. It grows in leaps, so that its handle is seen to move. */
int play_timeline_length(const Play *play);
