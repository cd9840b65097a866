/* A ball above a floor, as its rules see it. y grows downward, so a negative vy is upward. */
#pragma once

#include "engine/prelude.h"

typedef struct {
  double x, y;
  double vy;
  double radius;
} Ball;

typedef struct {
  double top;
  double thickness;
} Floor;

typedef struct {
  double x, y;
  double size;
  double speed;
} Hoop;

typedef struct {
  Ball ball;
  Floor floor;
  double gravity;
  double cap;
  double kick;
  double share;
  double rest_speed;
  Hoop hoop;
  int streak;

  double tick_rate;
  Input input;
  Random random;
  LessonValues lesson;
} Drop;
