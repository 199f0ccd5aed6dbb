/* The library's version, which the build supplies. */
#include <ronda/base.h>

const char *ronda_version(void) {
    return RONDA_VERSION;
}
