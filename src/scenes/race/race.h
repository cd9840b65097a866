/* One game on one computer, as its rules see it. Times are seconds, and speeds pixels a second.
 * Three computers take turns with these rules, each with its own player and its own clock. */
#pragma once

#include "engine/prelude.h"

enum {
  BARREL_COUNT = 4,
  BARREL_RADIUS = 14,
  COIN_RADIUS = 12,
};

typedef struct {
  double x, y; /* between its feet */
  double vy;
  double direction;
  double radius;
} Player;

typedef struct {
  double x;
  double thickness;
} Wall;

typedef struct {
  double x;
  double vx; /* 0 while it is out of play */
} Barrel;

typedef struct {
  double frame_time;
  double dt;
  double updates;
  double saved;
  double update_rate;

  Player player;
  double speed, launch, gravity;
  double ground;
  Wall wall;

  Barrel barrels[BARREL_COUNT];
  Point coin;
  int score, lives;
  double safe_time;

  double tick_rate;
  Input input;
  Random random;
  LessonValues lesson;
} Race;
