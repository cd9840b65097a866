/* Tells the learner what went wrong while their rule ran. */
#pragma once

#include "sandbox/wire.h"

void mishap_describe(const Scene *scene, const Reply *reply, GError **error);
