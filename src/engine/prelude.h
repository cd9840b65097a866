/* All that a rule may use besides its scene's struct: truth, maths, chance and input.
 *
 * An edited rule is given this text without its #include, so the rest must stand on its own.
 * Learners' saved code uses these names: add to them, but never rename one. */
#pragma once

#ifndef bool
#define bool _Bool
#define true 1
#define false 0
#endif

#define PI 3.14159265358979323846

double sin(double);
double cos(double);
double tan(double);
double atan2(double, double);
double sqrt(double);
double pow(double, double);
double hypot(double, double);
double fabs(double);
double fmin(double, double);
double fmax(double, double);
double fmod(double, double);
double copysign(double, double);
double floor(double);
double ceil(double);
double round(double);
double trunc(double);

/* From here on, sin and its like are Rebote's own, which give the same bits on every machine. */
#include "maths/usual-names.h"

/* The value, or the nearer of low and high when it is not between them. */
static inline double clamp(double value, double low, double high)
{
  /* Most values are already inside, and fmin and fmax are slow. */
  if (value > low && value < high)
    return value;
  return fmin(fmax(value, low), high);
}

typedef struct {
  double x, y;
} Point;

/* Chance is part of the state, so a rewound run throws the same dice again. */
typedef struct {
  unsigned long long state;
} Random;

/* A number from low up to, but never reaching, high. */
double random_between(Random *random, double low, double high);
/* One of 0, 1 … count - 1. */
int random_below(Random *random, int count);
/* True this share of the time: 0.2 is one time in five. */
bool random_chance(Random *random, double share);

typedef struct {
  bool left, right, up, down, space, p, w, s;
  bool click; /* the pointer's button */
  bool enter, backspace;
  bool a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, q, r, t, u, v, x, y, z;
  bool digit_0, digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9;
} Keys;

typedef struct {
  Keys held;          /* down right now */
  Keys pressed;       /* went down just before this tick */
  Point pointer;      /* where the pointer was last seen */
  bool pointer_moved; /* it moved just before this tick */
} Input;

/* Room for sliders that a lesson declares itself. For that lesson's rules they get their names. */
enum {
  LESSON_VALUE_COUNT = 4,
};

typedef union {
  double values[LESSON_VALUE_COUNT];
#ifdef LESSON_VALUE_NAMES
  struct {
    double LESSON_VALUE_NAMES;
  };
#endif
} LessonValues;
