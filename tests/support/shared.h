/* For tests of other people's levels and maps. They are a program of their own, built with
 * shared_test_dep, which counts as skipped where RONDA_SHARED is unset. */
#pragma once

#include "support/test.h"

/* A path under RONDA_SHARED. Free with g_free. */
char *test_shared(const char *relative);
