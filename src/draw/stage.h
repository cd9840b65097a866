/* The stage is a scene's view together with what every scene gets for nothing: trail, look-ahead,
 * velocity arrow, lens, a badge for buggy or fixed, and a sign to where a lost body went. */
#pragma once

#include "draw/view.h"
#include "engine/run.h"

enum {
  TRAIL_TICKS = 45,
  PATH_TICKS = 800,
};

/* Where something is on the stage at each of a row of ticks: NAN in those that lack it. */
typedef struct {
  const Point *places;
  int count;
  int now; /* the index of the moment's tick */
} Journey;

typedef struct {
  const View *view;
  Moment moment;
  /* The body's x and y, in their first two columns: up to the moment's tick, and after it. */
  Samples behind, ahead;
  Journey watched; /* of what the learner has picked out in a game */
  int hue;
  bool between_ticks;
  bool draggable; /* it is paused: show the trail, and handles on the body and its arrow */
} Stage;

static inline bool scene_has_body(const Scene *scene)
{
  return scene->body.x != NULL;
}

/* How many ticks of the past these aids draw. */
int stage_ticks_behind(AidSet aids);

Camera stage_camera(const Scene *scene, Box window);

/* Leaves the canvas with the camera of the body's world, for anything that is to go on top. */
void stage_draw(Canvas *canvas, const Stage *stage, Box window);

/* "✗ Buggy" or "✓ Fixed", in the current language. */
const char *look_name(Look look);

/* The sign and the space that its name starts with: "✗ ". */
Words look_sign(Look look);
