/* Offers the names of the scene, or of a game file and its library, with their meanings, while the
 * learner types. */
#pragma once

#include "ui/code/source-view.h"

GtkSourceCompletionProvider *completion_new(Play *play);
