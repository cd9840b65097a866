/* What the words of C mean, and the functions that every rule can call. */
#pragma once

#include "engine/scene.h"

extern const TermTable c_words;
