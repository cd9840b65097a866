/* The pieces that C is made of, such as `if` or an array. A step says which it teaches, and which
 * it uses is read from its code, so a lesson can always point to where each is explained. */
#pragma once

#include "lesson/reader.h"

typedef struct {
  const char *name;    /* in `teaches-c` */
  const char *sample;  /* how a learner knows it by sight */
  const char *pattern; /* finds it in code whose comments and texts have been emptied */
} CPiece;

int c_piece_count(void);
const CPiece *c_piece(int index);

static inline bool c_pieces_include(CPieceSet pieces, int index)
{
  return (pieces >> index) & 1;
}

CPieceSet read_c_pieces(Reader *reader, const Node *node);
CPieceSet c_pieces_in(const char *code);

/* Every text that its steps show, one after another, in no order. */
char *lesson_shown_code(const Lesson *lesson);
CPieceSet lesson_c_pieces(const Lesson *lesson);

/* Those in the code that it shows, and in that of no earlier step of its lesson. */
CPieceSet step_first_uses(const Step *step);
