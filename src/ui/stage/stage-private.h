/* What the files of the stage share: stage-pane.c lays it out and keeps it moving, stage-input.c
 * takes the keys and the pointer, stage-notes.c draws on top of the scene, and stage-pointing.c
 * picks out a game's shapes. */
#pragma once

#include "draw/typesetter.h"
#include "ui/stage/stage-pane.h"

/* One run's picture. In Both there are two. */
typedef struct {
  StagePane *pane;
  Version version;
  GtkWidget *view;
  Camera screen, camera; /* they differ when a game has scrolled its body's world */
  bool hovered;
  Point pointer; /* in the body's world */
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
  bool in_frame, changed_in_frame;
  int lost_since;

  guint keycodes[KEY_COUNT]; /* of the keys that are down */
  bool aiming;
  Grip grip;
  bool click_is_down;

  bool allows_pointing;
  Frame *frame; /* these two are for finding a game's shapes */
  Typesetter *typesetter;
};

void stage_input_attach(StagePane *pane);

static inline bool stage_is_draggable(const Play *play)
{
  return scene_has_body(play->scene) && !play->clock.playing &&
         play->suspense != SUSPENSE_WAITING && !play->following.track;
}

void stage_notes_draw(Canvas *canvas, const Side *side, const Stage *stage);

/* Says whether there is a shape at this pixel. */
bool stage_point_at(Side *side, Point pixel);

/* These say whether the click or the key meant anything. */
bool stage_choose_at(Side *side, Point pixel);
bool stage_choose_by_key(StagePane *pane, guint keyval);

/* "Drawn by line 36: sprite(…)", or NULL. */
char *stage_watched_in_words(const StagePane *pane);
void stage_pointing_draw(Canvas *canvas, const Side *side);
