/* What the three files of the stage share: stage-pane.c lays it out and keeps it moving,
 * stage-input.c takes the keys and the pointer, and stage-notes.c draws the learner's own marks. */
#pragma once

#include "ui/panes.h"

typedef struct StagePane StagePane;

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

struct StagePane {
  Tutor *tutor;
  GtkWidget *focus; /* holds both sides, and takes the keyboard */
  GtkWidget *lost_button;
  Side sides[VERSION_COUNT];

  guint frame_callback;
  gint64 last_frame;
  bool in_frame;
  int lost_since;

  guint keycodes[KEY_COUNT]; /* of the keys that are down */
  Grip grip;
  bool click_is_down;
};

void stage_input_attach(StagePane *pane);

bool stage_is_draggable(const Tutor *tutor);
void stage_notes_draw(Canvas *canvas, const Side *side, const Stage *stage);
