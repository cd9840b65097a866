/* The court, as its rules see it. x grows to the right and y downward.
 * Angles are radians: 0 is up, PI / 2 right and PI down. */
#pragma once

#include "engine/prelude.h"

typedef struct {
  double x, y;
  double vx, vy;
  double speed, angle;
  double radius;
} Ball;

/* Where the inner face of each wall is. */
typedef struct {
  double top, bottom, left, right;
} Walls;

typedef struct {
  double angle;
  double turn_rate;
} Target;

typedef struct {
  bool to_right;
  double margin;
} Serve;

typedef struct {
  Ball ball;
  Walls wall;
  double degrees;
  Target target;
  Serve serve;
  bool heading_right;

  double tick_rate;
  Input input;
  Random random;
  LessonValues lesson;
} Court;
