/* Lays text out once and remembers it, since most of a stage's words repeat from frame to frame. */
#pragma once

#include "engine/prelude.h"

#include <pango/pangocairo.h>

typedef struct Typesetter Typesetter;

typedef struct {
  double size; /* in pixels */
  bool bold, monospace;
  int widest; /* longer text wraps; with -1, none does */
} Font;

typedef struct {
  PangoLayout *layout;
  guint serial;
  int width, height;
} SetText;

Typesetter *typesetter_new(void);
/* Its letters are not fitted to the screen's dots, so its text can be drawn at any scale. */
Typesetter *typesetter_new_scalable(void);
void typesetter_free(Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typesetter, typesetter_free)

/* The result lasts until the next typesetter_tidy(). */
const SetText *typesetter_set(Typesetter *typesetter, const char *text, Font font);

void typesetter_tidy(Typesetter *typesetter);
