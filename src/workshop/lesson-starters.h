/* The game that a lesson offers at its end: the built-in starter that it names, or else its own. */
#pragma once

#include "lesson/lesson.h"
#include "workshop/starters.h"

/* NULL if it offers none. An outline is read in full if its own game is wanted. */
Starter *starter_of_lesson(const Lesson *lesson);

bool lesson_offers_own_game(const Lesson *lesson);
void lesson_check_starter(const Lesson *lesson, Problems *problems);
