/* Reads one entry of a descriptor's `steps`. */
#pragma once

#include "lesson/reader.h"

/* The lesson holds the steps before this one. `lesson_settings` is the descriptor's own `set`.
 * NULL if the entry is too broken to name. */
Step *read_step(Reader *reader, const Node *node, const Lesson *lesson,
                const GArray *lesson_settings);
void step_free(Step *step);

/* The optional parts, each NULL when absent. A bug also switches its feature on. */
Bug *read_bug_rules(Reader *reader, const Node *node, Step *step);
void read_bug_proofs(Reader *reader, const Node *node, Step *step);
void bug_free(Bug *bug);

Question *read_question(Reader *reader, const Node *node, const Step *step);
void question_free(Question *question);

Goal *read_goal(Reader *reader, const Node *node, const Step *step);
void goal_free(Goal *goal);

/* The `set`, `input` and `choose` of a solution or of test cases. */
Variation read_variation(Reader *reader, const Node *node, const Step *step);
