/* Prints one of the schemas, or a part of the manual's reference. `./dev generate` runs it, and
 * tests hold the files to what it prints. */
#include "describe.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc == 2 && g_str_equal(argv[1], "schema")) {
        print_schema();
    } else if (argc == 2 && g_str_equal(argv[1], "json-schema")) {
        print_json_schema();
    } else if (argc == 2 && g_str_equal(argv[1], "reference")) {
        print_reference();
    } else if (argc == 2 && g_str_equal(argv[1], "inputs")) {
        print_inputs();
    } else {
        fputs("Usage: describe schema|json-schema|reference|inputs\n", stderr);
        return 2;
    }
    return 0;
}
