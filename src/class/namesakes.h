/* Tells apart pupils who have the same name. Two files of one name are usually one pupil's, from
 * school and from home; but nobody works at two computers at once, and classmates always do. */
#pragma once

#include "class/handed-in.h"

/* Sorts an array of HandIn that have one name into such an array for each pupil. Each keeps the
 * given order, and the pupil of "Ana.ini" comes before that of "Ana (2).ini". */
GPtrArray *namesakes_apart(const GPtrArray *hand_ins);
