/* To save a run, or to check a replay, takes computing every tick again, which a slow rule can make
 * last for minutes. So a thread does it, while the play goes on. A failure is the play's notice.
 *
 * Each of these takes over the replay and leaves it empty. One of a step must be the play's run. */
#pragma once

#include "play/job.h"
#include "store/replay.h"

/* Called once the file has been written, or could not be. */
typedef struct {
  void (*call)(void *data, bool is_saved);
  void *data;
} WhenSaved;

/* As CSV. In Both, each of a step's quantities has two columns. */
void play_save_table(Play *play, Replay *replay, const char *path, WhenSaved when_saved);
void play_save_replay(Play *play, Replay *replay, const char *path, WhenSaved when_saved);

/* Whether it still passes through its checkpoints. It is given up when another run begins. */
void play_check_replay(Play *play, Replay *replay, const char *path);

/* So that play_wait() does not wait for an answer that nobody will read. */
void play_stop_checking_replay(Play *play);
