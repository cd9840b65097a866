/* The tutor's clock: play, pause, slow motion, and going to any tick. */
#pragma once

#include "tutor/tutor.h"

/* Playing or moving through time skips a question that is still waiting for its answer. */
void tutor_play(Tutor *tutor);
void tutor_pause(Tutor *tutor);
void tutor_play_or_pause(Tutor *tutor);
void tutor_seek(Tutor *tutor, int tick);

/* From tick 0, with the sliders where the learner has them. */
void tutor_restart(Tutor *tutor);

void tutor_set_speed(Tutor *tutor, double speed);

/* Computes the ticks that this much real time has earned. Call it at every frame. */
void tutor_pass_time(Tutor *tutor, double seconds);

/* How far to draw things from the tick before to the present one. */
double tutor_share(const Tutor *tutor);

/* How many ticks the timeline spans. It grows in leaps, so that its handle is seen to move. */
int tutor_timeline_length(const Tutor *tutor);
