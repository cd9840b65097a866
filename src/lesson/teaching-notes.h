/* What a lesson's author tells its teacher, in guide.en.md and its like. Only the teacher's guide
 * and `rebote check` read these files, so pupils never see them. */
#pragma once

#include "lesson/lesson.h"

#define NOTES_OBJECTIVES "objectives"
#define NOTES_MATHS "maths"
#define NOTES_MISCONCEPTIONS "misconceptions"
#define NOTES_DISCUSS "discuss"

/* A Prose for each language that has them. What is wrong with any goes in `problems`. */
GPtrArray *teaching_notes_read(const Lesson *lesson, Problems *problems);

/* In the first of the preferred languages that has it, or else in any; or NULL. */
const Passage *teaching_note(const GPtrArray *notes, const char *id);
