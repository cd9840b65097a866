/* The maps that the lesson plays in. */
#pragma once

#include "scenes/platformer/model.h"

/* Fills in the map and its enemies, and counts its coins. An unknown room is the flat one. */
void room_build(Platformer *game, int room, bool mirrored);
