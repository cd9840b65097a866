/* Gives the system back memory that is needed only briefly, such as an image of the whole window.
 */
#pragma once

#include <gdk/gdk.h>

void memory_keep_small(void);

/* Each frame borrows two buffers as large as what it repaints. For large frames, getting those from
 * the system is half of all the work, so from this call on they are kept, at a few megabytes. */
void memory_keep_frame_buffers(GdkSurface *surface);
