/* Keeping clicks and drags whole on a busy machine. */
#pragma once

/* After a layout, GTK makes up a motion from the pointer's present state. If the button is up by
 * then, that cancels the click or the drag ahead of the release that is still on its way. This has
 * every window from now on pass over such motions. */
void ignore_made_up_motion(void);
