/* Offers the scene's names, with their meanings, while the learner types. */
#pragma once

#include "ui/code/source-view.h"

GtkSourceCompletionProvider *completion_new(Play *play);
