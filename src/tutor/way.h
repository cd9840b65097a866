/* The learner's way through the course: which they chose, and what comes next on it. */
#pragma once

#include "lesson/chapters.h"
#include "tutor/tutor.h"

/* False until they have chosen. */
bool tutor_way(const Tutor *tutor, Way *way);
void tutor_choose_way(Tutor *tutor, Way way);

/* Every Shelf: the chapters of their way in its order, and then the rest. Free the array. */
GPtrArray *tutor_shelves(Tutor *tutor);

/* The lessons of their way alone. Someone who has not chosen is taken to know some code. */
GPtrArray *tutor_lessons_on_way(Tutor *tutor);

/* Its first step that is unseen; or else its first with something left to do; or NULL. */
const Step *lesson_step_to_do(const Progress *progress, const Lesson *lesson);

/* The same, over their whole way: nothing that they passed over holds them back from what is new.
 */
const Step *tutor_step_to_do(Tutor *tutor);
