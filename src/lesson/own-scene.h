/* The scene of a lesson that brings a game, rules or sliders of its own: a copy with longer tables.
 */
#pragma once

#include "lesson/reader.h"

enum {
  MAX_OWN_RULES = 100,
};

typedef struct Shapes Shapes;

struct OwnScene {
  Scene scene;
  QuantityTable quantity_table;
  FeatureTable feature_table;
  Quantity quantities[MAX_QUANTITIES];
  Feature features[MAX_FEATURES];
  GArray *rules[MAX_FEATURES]; /* of Rule: the scene's, then the lesson's */
  GStringChunk *texts;
  /* From one of the author's texts, as the tables hold it, to a table of it by language. */
  GHashTable *wordings;
  Shapes *shapes; /* of a game; or NULL */
};

OwnScene *own_scene_new(const Scene *scene);
void own_scene_free(OwnScene *own);

void own_scene_add_quantity(OwnScene *own, Quantity quantity);

/* Takes over the rule's reference. */
void own_scene_add_rule(OwnScene *own, int feature, Rule rule);

const char *own_scene_keep(OwnScene *own, const char *text);

/* Reads a text, or {en: …, es: …}, and gives what stands for it in the tables. */
const char *read_wording(Reader *reader, const Node *node, OwnScene *own, const char *otherwise);

/* Such a text in a preferred language, or else in this one, which may be NULL. */
const char *own_scene_wording(const OwnScene *own, const char *text, const char *last_resort);

/* Reads `sliders` at the top of lesson.yaml. */
void read_own_sliders(Reader *reader, const Node *node, OwnScene *own);

/* Reads rules/FEATURE/NAME.c, and their titles from `rules`. The sliders must be read first. */
void read_own_rules(Reader *reader, const Node *node, const Lesson *lesson);

/* A rule from steps/ID/, one with the text of another scene's, and one that does nothing. The
 * step's lesson keeps them. */
const Rule *read_step_rule(Reader *reader, const Step *step, int feature, const char *file);
const Rule *borrowed_rule(const Step *step, int feature, const Rule *rule);
const Rule *blank_rule(const Step *step, int feature);
void step_rule_free(void *rule);
