/* Gives the system back memory that is needed only briefly, such as an image of the whole window.
 */
#pragma once

void memory_keep_small(void);
