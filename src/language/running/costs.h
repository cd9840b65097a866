/* What takes longer than a plain instruction costs more, so that a budget also bounds time. */
#pragma once

enum {
  COST_OF_GENERAL = 4,
  COST_OF_MATHS = 15,
  COST_OF_COPY = 12,
  COST_OF_NATIVE = 20,
  COST_OF_FORMATTING = 100,
  COST_OF_LETTER = 20,
  BYTES_PER_COST = 4, /* how many can be moved for the cost of one instruction */

  OVERDRAFT = 500000,
  /* A call that is stopped with less than this behind it is slow, rather than endless. */
  ENDLESS = 5000000,
  WIDEST = 200, /* of a width or a precision in printf */
};
