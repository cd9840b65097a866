/* Reads one entry of a descriptor's `steps`. */
#pragma once

#include "lesson/reader.h"

/* The lesson holds the steps before this one. `lesson_settings` is the descriptor's own `set`.
 * NULL if the entry is too broken to name. */
Step *read_step(Reader *reader, const Node *node, const Lesson *lesson,
                const GArray *lesson_settings);
void step_free(Step *step);

/* Whether the lesson, or any of its steps, plays a game file. */
bool descriptor_has_games(const Node *root);

/* Whether the `scene` of a lesson or a step is a game file. */
bool names_a_game(const Node *map);
bool is_whole_file_bug(const Node *bug);

/* Each leaves the scene NULL if there is none that can be played. */
void read_lesson_scene(Reader *reader, const Node *root, Lesson *lesson);
void read_step_scene(Reader *reader, const Node *node, Step *step);

/* All that can be read of a step that has no scene. */
void read_outline(Reader *reader, const Node *node, Step *step);

/* The `feature` of a bug or an exercise, which a whole file need not name; or -1. */
int read_asked_feature(Reader *reader, const Node *node, const Step *step);

/* A feature that is on in the step, or -1. */
int read_enabled_feature(Reader *reader, const Node *node, const Step *step);

/* An empty array of Menu. */
GArray *menus_new(void);

/* The optional parts, each NULL when absent. A bug also switches its feature on. */
Bug *read_bug_rules(Reader *reader, const Node *node, Step *step);
void read_bug_proofs(Reader *reader, const Node *node, Step *step);
void bug_free(Bug *bug);

Exercise *exercise_new(int line);
Exercise *read_exercise_rules(Reader *reader, const Node *node, Step *step);
void read_exercise_proofs(Reader *reader, const Node *node, Step *step);
void exercise_free(Exercise *exercise);

Question *read_question(Reader *reader, const Node *node, const Step *step);
void question_free(Question *question);

/* With no node, it has no size. */
Area read_area(Reader *reader, const Node *node);

Goal *read_goal(Reader *reader, const Node *node, const Step *step);
void goal_free(Goal *goal);

Condition *read_condition(Reader *reader, const Node *node, const Step *step);

/* Adds to a condition whose clauses the learner hears of, and so may be named: `NAME: CLAUSES`. */
void read_named_clauses(Reader *reader, const Node *node, const Step *step, Condition *condition);

/* The `set`, `input` and `choose` of a solution. */
Variation read_variation(Reader *reader, const Node *node, const Step *step);
