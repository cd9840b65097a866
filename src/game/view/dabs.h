/* A dab is one drawn thing, moved from the stage's coordinates to a painting's dots. */
#pragma once

#include "draw/painting.h"
#include "draw/typesetter.h"
#include "game/view/sprites.h"

typedef struct {
  Drawn drawn;
  cairo_rectangle_int_t bounds; /* within the painting */
} Dab;

/* What dabs are painted with, and is worth keeping from one frame to the next. */
typedef struct {
  Typesetter *typesetter;
  Stamps *stamps;
} Kit;

/* False if it would paint no dot. */
bool dab_place(Dab *dab, const Drawn *drawn, const Painting *painting, const Kit *kit);

static inline guint64 hash_with(guint64 hash, guint64 more)
{
  hash = (hash ^ more) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 32;
}

/* Dabs with the same hash look the same. */
guint64 dab_hash(const Dab *dab);

void dab_paint(const Dab *dab, const Kit *kit, cairo_t *cr);
