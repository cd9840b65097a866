/* Saves the run on show, and opens one that was saved. */
#pragma once

#include "store/replay.h"
#include "tutor/tutor.h"

bool tutor_save_picture(Tutor *tutor, const char *path, GError **error);

/* The run on show, as a copy to save: see replay-jobs.h. */
Replay tutor_record(const Tutor *tutor);

/* One that no longer matches its checkpoints opens all the same, and a notice follows. */
bool tutor_open_replay(Tutor *tutor, const char *path, GError **error);
