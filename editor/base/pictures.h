/* Which pictures this system cannot read although another can. */
#pragma once

/* What to tell the user of such a file, translated and without its name; or NULL. */
const char *picture_refusal(const char *path);
