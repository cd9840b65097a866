/* What the sandbox knows of a scene beyond its tables. */
#pragma once

#include "engine/scene.h"

/* The build makes one of these for each scene. */
typedef struct {
  const char *header; /* with the prelude in place of its #include */
  /* A game struct with 2 put in every field. A bool stores that as 1, and no other byte is 1. */
  const unsigned char *twos;
} SceneFacts;

/* The index of the scene, or of the one that a lesson made it from. */
int scene_index(const Scene *scene);

const SceneFacts *scene_facts(const Scene *scene);

/* How many quantities a lesson has added to the scene. They are its last. */
int scene_lesson_values(const Scene *scene);

/* The offsets of the state's bools, as an array of size_t. */
GArray *scene_bools(const Scene *scene);

/* Makes each of those bools 0 or 1, and puts counts and indices back in range. */
void scene_mend(const Scene *scene, const GArray *bools, unsigned char *state);
