/* Chooses which of a game's earlier versions are worth keeping. */
#pragma once

#include "store/games/versions.h"

enum {
  MARK_LENGTH = 16,
};

/* What a version's file is called, which says all that thinning needs. */
typedef struct {
  gint64 date;
  KeptKind kind;
  size_t length;
  char mark[MARK_LENGTH + 1]; /* of its text */
  bool is_wanted;
} Stamp;

/* The stamps are newest first. */
void choose_wanted(Stamp *stamps, int count);
