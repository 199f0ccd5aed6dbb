/* The editor's look: its style sheets, and the colours that suit the system's style. */
#pragma once

#include "draw/palette.h"

/* Light or dark. AdwStyleManager's "notify::dark" tells when that changes. */
const Palette *look_palette(void);

/* Call once for each, as from a class's initialiser. */
void look_add_style(const char *resource);
