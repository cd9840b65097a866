/* Every scene that this build has. */
#pragma once

#include "engine/scene.h"

int scene_count(void);
const Scene *scene_at(int index);

const Scene *scene_find(const char *name, GError **error);
