/* Notices when a file of someone's own lesson is saved. */
#pragma once

#include "lesson/lesson.h"

typedef struct FolderWatch FolderWatch;

FolderWatch *folder_watch_new(void (*saved)(void *data), void *data);
void folder_watch_free(FolderWatch *watch);

/* False if it was on that lesson's folder already. The course's own lessons are not watched. */
bool folder_watch_follow(FolderWatch *watch, const Lesson *lesson);
void folder_watch_stop(FolderWatch *watch);
