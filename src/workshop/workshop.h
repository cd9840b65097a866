/* The workshop is one game being edited and played. Each change to its text is saved, and the run
 * is computed again with the same input. Widgets read its fields, and hear of changes through its
 * play. See docs/learners/workshop.md. */
#pragma once

#include "play/game-piece.h"
#include "play/play.h"
#include "store/games/kept-game.h"
#include "workshop/constants.h"

/* The play announces these along with its own: hear them with play_observe(). */
enum {
  CHANGED_GAME = CHANGED_PIECE,
  CHANGED_TEXT = FIRST_OTHER_CHANGE, /* other than by typing */
  CHANGED_REMARKS = FIRST_OTHER_CHANGE << 1,
  CHANGED_KEEPING = FIRST_OTHER_CHANGE << 2, /* its name, or whether it is saved */
};

typedef struct {
  Play *play;
  KeptGame *game; /* NULL while none is open */

  const Scene *scene;
  const Rule *rule;   /* the last text that compiled, or else an empty game */
  const Rule *before; /* the same, before the latest change; or NULL */
  bool compares;      /* those two, side by side */
  Remarks remarks;    /* on the text as it was last tried */
  Constants constants;
  GPtrArray *plotted; /* the names of some numbers; or NULL, until the learner has chosen */

  bool starts_playing;
  guint trier, writer, stepper; /* what waits to be done */
  gint64 typed_at;
  bool change_has_ended;
  bool is_slow_to_try;
} Workshop;

/* It must outlast the widgets that show it. */
Workshop *workshop_new(void);
void workshop_free(Workshop *workshop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workshop, workshop_free)

/* Paused at its start, whatever is wrong with it. */
void workshop_open(Workshop *workshop, KeptGame *game);
void workshop_close(Workshop *workshop);

const char *workshop_text(const Workshop *workshop);

/* Whether the game on the stage is the one in the text. */
bool workshop_runs_its_text(const Workshop *workshop);

/* The text is saved at once, and tried before the next frame. */
void workshop_type(Workshop *workshop, const char *text);

/* The same, as a change of its own that the editor has yet to show. */
void workshop_replace_text(Workshop *workshop, const char *text);

/* Tries what was typed, and writes what was slid, without waiting. */
void workshop_catch_up(Workshop *workshop);

/* Its remarks, in which a fault is the mistake. False if they are about an older text. */
bool workshop_remarks(const Workshop *workshop, Remarks *remarks);
void workshop_retranslate(Workshop *workshop);

/* Both: the game before and after the latest change. Further edits then add to that change. */
void workshop_compare(Workshop *workshop, bool compares);

/* `name` is a number's, as C spells it. One plot too many takes the place of the oldest. */
void workshop_plot(Workshop *workshop, const char *name, bool plotted);

/* Its index among the piece's plots, or -1. */
int workshop_plot_of(const Workshop *workshop, const char *name);
