/* Runs slow work, such as a tournament or a check, without holding up the window. */
#pragma once

#include "play/play.h"

/* It holds on to the piece and the edited rules until it is done. */
typedef struct Job Job;
struct Job {
  Play *play;
  void (*work)(Job *job);   /* in the thread */
  void (*finish)(Job *job); /* back in the main loop; the job is freed after it */
  GError *error;
  Piece piece;
  GPtrArray *rules;
};

/* `job` is the first member of a struct from g_new0(). */
void job_start(Job *job, Play *play);

/* Runs the main loop until no thread is at work, and no work has been put off. */
void play_wait(Play *play);
