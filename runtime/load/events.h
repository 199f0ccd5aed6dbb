/* The end of reading a level, whichever parser fed the reader. */
#pragma once

#include "level/reader.h"

/* As rn_reader_end, once the navmeshes have proved sound. `file` may be NULL. */
RondaLevel *rn_load_end(RnReader *reader, const char *file, RondaError *error);
