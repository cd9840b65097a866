/* What the language needs to know of prelude.h, to explain a beginner's slips with it. */
#pragma once

extern const struct Vocabulary game_vocabulary;
