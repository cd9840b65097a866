/* What Rebote and its helper say to each other over their socket. The helper speaks first, with a
 * Reply that tells whether it is locked down, and then answers each Request with one Reply. */
#pragma once

#include "engine/machine.h"

/* In the text that is compiled, the feature's function has this name. */
#define ENTRY_NAME "rebote_rule"

enum {
  /* How many compiled rules a helper keeps. Rebote says which goes where. */
  SLOT_COUNT = 2 * MAX_FEATURES,
};

typedef enum {
  CHOICE_OFF,
  CHOICE_EMPTY,    /* a rule that does nothing */
  CHOICE_BUILT_IN, /* the index is among the feature's rules */
  CHOICE_COMPILED, /* the index is a slot */
} ChoiceKind;

typedef struct {
  ChoiceKind kind;
  int index;
} RuleChoice;

/* Followed by the state, the events and the columns. */
typedef struct {
  int scene;
  int lesson_values; /* how many quantities the lesson adds to the scene's */
  RuleChoice rules[MAX_FEATURES];
  int ticks, event_count, column_count;
  bool peek, wants_log;
} BatchOrder;

typedef enum {
  REQUEST_COMPILE, /* followed by the text */
  REQUEST_BATCH,
} RequestKind;

typedef struct {
  RequestKind kind;
  int slot;
  size_t length; /* of what follows */
  BatchOrder batch;
} Request;

typedef enum {
  REPLY_DONE, /* after a batch, followed by the state, the rows and any log */
  REPLY_REJECTED,
  /* After any of the rest, the helper is gone. */
  REPLY_NOT_LOCKED,
  REPLY_ENDLESS,
  REPLY_TOO_SLOW,
  REPLY_TOO_DEEP,
  REPLY_DIVIDED_BY_ZERO,
  REPLY_BAD_MEMORY,
  REPLY_KEPT_STATE,
  REPLY_CHANGED_PARAMETER,
  REPLY_CHANGED_INPUT,
  REPLY_INFINITE,
  REPLY_NOT_A_NUMBER,
  REPLY_LOST, /* never sent: the helper died, fell silent or talked nonsense */
} ReplyKind;

typedef struct {
  ReplyKind kind;
  int tick, feature, quantity; /* where a rule went wrong */
  char complaint[240];         /* the compiler's or the system's own words */
} Reply;

/* How many bytes of rows a batch gives. */
static inline size_t order_rows_size(const BatchOrder *order)
{
  return (size_t)order->ticks * (size_t)order->column_count * sizeof(double);
}
