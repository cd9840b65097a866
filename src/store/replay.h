/* A replay is a run saved as text: its step or its game, its starting values and its events, with
 * checkpoints that tell whether it still plays the same. See docs/contributors/formats.md. */
#pragma once

#include "game/alone.h"
#include "lesson/library.h"
#include "store/mode.h"

enum {
  REPLAY_FORMAT = 1,
};

typedef struct {
  const Step *step; /* or NULL, and then it has the next two */
  char *title;
  GameAlone *game;
  Mode mode;
  int ticks;
  Variation variation;      /* with events, and the rules chosen from menus */
  char *code[MAX_FEATURES]; /* the learner's own rules, or NULL */
  GArray *checkpoints;      /* of Checkpoint */
} Replay;

/* One quantity's value at one tick of one of the runs. */
typedef struct {
  Version version;
  int tick;
  Setting value;
} Checkpoint;

const Scene *replay_scene(const Replay *replay);

/* `runs` has the run of each version that the mode shows. */
char *replay_write(const Replay *replay, Run *const runs[VERSION_COUNT], GError **error);

/* The step is looked for as replay-lesson.h says. `near` is the lesson at hand, or NULL. */
bool replay_parse(Replay *replay, const char *text, const char *file, Library *library,
                  const Lesson *near, GError **error);
bool replay_read(Replay *replay, const char *path, Library *library, const Lesson *near,
                 GError **error);

/* A game's replay holds the game, so it needs no library. Only the second of these reads one. */
bool replay_is_of_game(const char *path);
bool replay_read_of_game(Replay *replay, const char *path, GError **error);

void replay_clear(Replay *replay);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replay, replay_clear)

/* Fails, saying where, if the run does not pass through that version's checkpoints. */
bool replay_verify(const Replay *replay, Version version, Run *run, GError **error);
