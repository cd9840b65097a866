/* Gives the system back the memory that only starting needed, such as an image of the whole window.
 */
#pragma once

/* Before GTK starts any thread. */
void memory_keep_small(void);
