/* Reads typed values out of a descriptor's tree. What is wrong is reported with its line and then
 * passed over, so that one reading finds every problem. A NULL node is a key that was left out. */
#pragma once

#include "engine/names.h"
#include "lesson/lesson.h"
#include "lesson/tree.h"

typedef struct {
  const char *file;
  Problems *problems;
  const Node *root;
  gint64 proof_ticks; /* what proving the steps so far would take */
} Reader;

void report(Reader *reader, const Node *node, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Reports the error, if one is set, and clears it. Returns whether there was none. */
bool report_error(Reader *reader, const Node *node, GError **error);

/* Whether it is a map, reporting otherwise. Repeated keys are reported too. */
bool read_map(Reader *reader, const Node *node);

/* A map with only these keys, of which the first `required` must be there. */
bool read_record(Reader *reader, const Node *node, Names keys, int required);
#define KEYS(array) NAMES(array, G_N_ELEMENTS(array))

const char *read_text(Reader *reader, const Node *node);
char *read_id(Reader *reader, const Node *node);
/* One end of a range, or a length: within a million of zero. */
double read_number(Reader *reader, const Node *node, double otherwise);
/* One end of a range of this quantity's values, which is NULL if it could not be found. */
double read_range_end(Reader *reader, const Node *node, const Quantity *quantity, double otherwise);
/* [LOW, HIGH], in either order. `range` is left as it is if that is not what the node has. */
bool read_range(Reader *reader, const Node *node, const Quantity *quantity, Limits *range);
int read_whole(Reader *reader, const Node *node, int low, int high, int otherwise);
bool read_truth(Reader *reader, const Node *node, bool otherwise);

/* An index among these names, or -1. */
int read_one_of(Reader *reader, const Node *node, Names names, const char *unknown);

/* Each gives -1 or NULL for what it cannot find. */
int read_quantity(Reader *reader, const Node *node, const Scene *scene);
int read_settable(Reader *reader, const Node *node, const Machine *machine);
int read_feature(Reader *reader, const Node *node, const Scene *scene);
const Rule *read_rule(Reader *reader, const Node *node, const Scene *scene, int feature);

/* Adds "quantity: value" pairs to an array of Setting. */
void read_settings(Reader *reader, const Node *node, const Machine *machine, GArray *settings);

GArray *read_events(Reader *reader, const Node *node, const Machine *machine);
