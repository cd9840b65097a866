/* The court's model: what rules see, plus the measures that they do not. */
#pragma once

#include "engine/machine.h"
#include "scenes/court/court.h"

enum {
  COURT_WIDTH = 550,
  COURT_HEIGHT = 400,
};

typedef enum {
  COURT_MOVE,
  COURT_WALLS,
  COURT_SERVE,
  COURT_AIM,
  COURT_TURN,
  COURT_DIRECTION,
  COURT_HEADING,
  COURT_FEATURE_COUNT,
} CourtFeature;

typedef enum {
  COURT_AID_TICK = FIRST_SCENE_AID,
  COURT_AID_AXES,
  COURT_AID_POSITION,
  COURT_AID_COMPONENTS,
  COURT_AID_CONTACT,
  COURT_AID_FLIPS,
  COURT_AID_SLOPE,
  COURT_AID_TRIANGLE,
  COURT_AID_ANGLE,
  COURT_AID_MIRROR,
  COURT_AID_AIM,
  COURT_AID_BELIEF,
  COURT_AID_TARGET,
  COURT_AID_SERVES,
  COURT_AID_COUNT,
} CourtAid;

/* The latest bounce off a wall. */
typedef struct {
  Point place;
  double sunk;
  double angle_in, angle_out;
} Contact;

typedef struct {
  int bounces;
  int flips; /* bounces on one tick after another */
  int false_bounces;
  double sunk;
  bool ploughing;
  Contact contact;
} WallMeasures;

typedef struct {
  double aim_error;
  bool belief_wrong;
  double turned;
  double turn_gap;
  double turn_detour;
  double turn_excess;
} AngleMeasures;

typedef struct {
  int count;
  int ticks;
  double slant;
  bool wrong_side;
} ServeMeasures;

typedef struct {
  Court game;
  bool serve_first;
  WallMeasures walls;
  AngleMeasures angles;
  ServeMeasures serves;
} CourtState;

/* The findings of the serves study: its figures, then the angle of each serve. */
enum {
  SERVES_SLOW_SHARE,
  SERVES_SPREAD,
  SERVES_FIRST_ANGLE,
  SERVES_TRIED = 100,
  SLOW_SERVE_SECONDS = 3,
};

extern const QuantityTable court_quantities;
extern const FeatureTable court_features;
extern const AidTable court_aids;
extern const Study court_serves_study;

/* Whether a serve at this angle would take over SLOW_SERVE_SECONDS to reach a side. */
bool court_serve_is_slow(const Court *game, double angle);
