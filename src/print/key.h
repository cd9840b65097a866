/* The answer key. Whatever a run can decide is found by running the step. */
#pragma once

#include "lesson/trial.h"
#include "print/paper.h"

/* Runs the step's question. It is an error for that to have no single answer. */
bool key_decide_question(const Step *step, Truth *truth, GError **error);

/* Writes nothing for a step that has no question, bug or goal. */
bool key_write_step(Paper *paper, const Step *step, GError **error);
