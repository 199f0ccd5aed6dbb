/* The keys of each type of input, for the manual: a line for each, with tabs between the key of its
 * name and then all its keys. An optional one ends in "?". */
#include "describe.h"

#include "inputs/forms.h"

#include <stdio.h>

void print_inputs(void) {
    for (RondaInput input = {.size = sizeof input}; ronda_input_name(input.type); input.type++) {
        RnInputField field;
        for (int i = 0; rn_input_field(&input, i, &field); i++) {
            if (field.key && field.offset == offsetof(RondaInput, name))
                fputs(field.key, stdout);
            if (field.key)
                printf("\t%s%s", field.key, field.optional ? "?" : "");
        }
        putchar('\n');
    }
}
