/* Writes runs out for other programs: as pictures, and as CSV. */
#pragma once

#include "tutor/track.h"

#include <stdio.h>

/* Draws the tracks side by side, each as it is now. */
void export_draw(Track *const *tracks, int count, Theme theme, Box box, cairo_t *cr);

/* A .png, .svg or .pdf, by the path's ending. */
bool export_picture(Track *const *tracks, int count, const char *path, GError **error);

/* A header, then a row for each tick from 0 to `last`, in the rules' own units. */
bool export_csv(Run *run, int last, FILE *file, GError **error);

/* Of two runs, each quantity has a "buggy:" and a "fixed:" column. */
bool export_csv_of_both(Run *const *runs, int run_count, int last, FILE *file, GError **error);

/* Replaces the file whole or not at all. */
bool export_bytes(const char *path, const void *bytes, size_t length, GError **error);
