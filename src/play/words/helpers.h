/* The functions that a scene's header gives its rules, such as way_out() and glide(). */
#pragma once

#include "engine/scene.h"

/* The helper's C, without the comment above it; or NULL if the name is no helper's. */
char *helper_source(const Scene *scene, const char *name);

GStrv helper_names(const Scene *scene);
