/* Running the example programs on levels. */
#pragma once

#include "support/test.h"

/* The first argument names a program that examples/ builds. */
#define run_example(...) run_example_with((const char *[]){__VA_ARGS__, NULL})
Run run_example_with(const char **arguments);

/* Exports a level that is given as text, or as a path in the source tree. */
void export_text(const char *level, const char *path);
void export_source(const char *relative, const char *path);
