/* Saves the run on show, and opens one that was saved. */
#pragma once

#include "tutor/tutor.h"

bool tutor_save_picture(Tutor *tutor, const char *path, GError **error);

/* In Both, each quantity has two columns. */
bool tutor_save_csv(Tutor *tutor, const char *path, GError **error);

bool tutor_save_replay(Tutor *tutor, const char *path, GError **error);

/* One that no longer matches its checkpoints opens all the same, with a notice. */
bool tutor_open_replay(Tutor *tutor, const char *path, GError **error);
