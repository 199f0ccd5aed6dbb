/* Prints one of the schemas, or docs/reference.md. `./dev generate` runs it, and a test holds the
 * files to what it prints. */
#include "describe.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc == 2 && g_str_equal(argv[1], "schema")) {
        print_schema();
    } else if (argc == 2 && g_str_equal(argv[1], "json-schema")) {
        print_json_schema();
    } else if (argc == 2 && g_str_equal(argv[1], "reference")) {
        print_reference();
    } else {
        fputs("Usage: describe schema|json-schema|reference\n", stderr);
        return 2;
    }
    return 0;
}
