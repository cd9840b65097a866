/* A bridge pairs the numbers that have the same name in two programs, wherever each keeps them. */
#pragma once

#include "language/language.h"

typedef struct Bridge Bridge;

/* For the variables of `to` that lie in the first `length` bytes of its text. */
Bridge *bridge_new(const Program *from, const Program *to, int length);
void bridge_free(Bridge *bridge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bridge, bridge_free)

void bridge_carry(const Bridge *bridge, const guint8 *from, guint8 *to);

/* Turns an offset of the first program into the second's. False if it has no such number. */
bool bridge_cross(const Bridge *bridge, guint64 *offset);

/* Where, in the second, the first pair is whose values differ; or -1. Constants are passed over. */
gssize bridge_first_difference(const Bridge *bridge, const guint8 *from, const guint8 *to);
