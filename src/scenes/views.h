/* Every scene's view. They are built apart from the models, which know nothing of drawing. */
#pragma once

#include "draw/view.h"

const View *view_of(const Scene *scene);
