/* What the three files of the stage share: stage-pane.c lays it out and keeps it moving,
 * stage-input.c takes the keys and the pointer, and stage-notes.c draws on top of the scene. */
#pragma once

#include "ui/stage/stage-pane.h"

/* One run's picture. In Both there are two. */
typedef struct {
  StagePane *pane;
  Version version;
  GtkWidget *view;
  Camera camera;
  bool hovered;
  Point pointer; /* in the game's coordinates */
} Side;

typedef enum {
  GRIP_NONE,
  GRIP_BODY,
  GRIP_ARROW,
} Grip;

struct _StagePane {
  AdwBin parent;
  Play *play;
  GtkWidget *focus; /* holds both sides, and takes the keyboard */
  GtkWidget *lost_button;
  Side sides[VERSION_COUNT];

  guint frame_callback;
  gint64 last_frame;
  bool in_frame;
  int lost_since;

  guint keycodes[KEY_COUNT]; /* of the keys that are down */
  bool aiming;
  Grip grip;
  bool click_is_down;
};

void stage_input_attach(StagePane *pane);

static inline bool stage_is_draggable(const Play *play)
{
  return !play->clock.playing && play->suspense != SUSPENSE_WAITING && !play->following.track;
}

void stage_notes_draw(Canvas *canvas, const Side *side, const Stage *stage);
