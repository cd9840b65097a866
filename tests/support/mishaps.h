/* Things that go wrong while saving, made to happen for real. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* While it is full, this process can write no file of more than ten bytes. Only on Unix. */
void set_disk_full(bool full);

/* Runs this program again with the argument. It must call report_saved() after each save. */
typedef struct {
  GSubprocess *process;
} Saver;

Saver saver_start(const char *argument);
void report_saved(void);

/* Kills it this long after its first report, and returns how many it made. */
int saver_kill(Saver saver, unsigned long microseconds);
