/* The table as a page of the manual. */
#include "describe.h"

#include "base/number.h"
#include "level/leaves.h"
#include "level/parse.h"

#include <stdio.h>

static const char *const units[] = {
    [RN_UNIT_NONE] = "",
    [RN_UNIT_LENGTH] = " units",
    [RN_UNIT_SECONDS] = " s",
    [RN_UNIT_DEGREES] = "°",
    [RN_UNIT_SPEED] = " units/s",
    [RN_UNIT_TURN_SPEED] = "°/s",
    [RN_UNIT_FACTOR] = "×",
    [RN_UNIT_PER_SECOND] = " a second",
    [RN_UNIT_ACCELERATION] = " units/s²",
};

static const char *const types[] = {
    [RN_TYPE_FLAG] = "`true` or `false`", [RN_TYPE_ID] = "an id",      [RN_TYPE_TEXT] = "text",
    [RN_TYPE_PATH] = "a relative path",   [RN_TYPE_POINTS] = "points", [RN_TYPE_BOX] = "two points",
};

static void print_values(const RnAttributeRow *row) {
    if (row->type == RN_TYPE_NUMBER || row->type == RN_TYPE_WHOLE) {
        printf("%s%s to %s%s", row->type == RN_TYPE_WHOLE ? "whole, " : "",
               rn_limit_text(row->least).text, rn_limit_text(row->most).text, units[row->unit]);
    } else if (row->type == RN_TYPE_REFERENCE) {
        printf("the id of a `<%s>`", rn_kinds[row->target].name);
    } else if (row->choices) {
        g_autofree char *any = g_strjoinv("`, `", (char **)row->choices);
        printf("%s of `%s`", row->type == RN_TYPE_CHOICE ? "one" : "any", any);
    } else {
        fputs(types[row->type], stdout);
    }
}

static void print_built_in(RnKind kind, RnAttribute attribute) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    if (rn_is_required(kind, attribute))
        fputs("required", stdout);
    else if (row->type == RN_TYPE_FLAG)
        fputs(row->built_in ? "`true`" : "`false`", stdout);
    else if (rn_type_is_number(row->type) && !(row->traits & RN_UNSET))
        fputs(rn_number_text(row->built_in).text, stdout);
    else if (row->built_in_text)
        printf("`%s`", row->built_in_text);
}

static void print_attributes(RnKind kind, unsigned settings) {
    gboolean headed = FALSE;
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        const RnAttributeRow *row = &rn_attributes[attribute];
        if (!rn_kind_takes(kind, attribute) || (row->traits & RN_SETTING) != settings)
            continue;
        if (!headed)
            puts("\n| Attribute | Values | Built in | Meaning |\n|---|---|---|---|");
        headed = TRUE;
        printf("| `%s`%s | ", row->name,
               settings && rn_kind_takes(RN_KIND_WEAPON, attribute) ? " †" : "");
        print_values(row);
        fputs(" | ", stdout);
        print_built_in(kind, attribute);
        printf(" | %s |\n", row->description);
    }
}

static void print_element(RnKind kind) {
    printf("\n### `<%s>`\n\n%s", rn_kinds[kind].name, rn_kinds[kind].description);
    const char *joint = " It stands in";
    for (RnKind parent = 0; parent < RN_KIND_COUNT; parent++) {
        if (is_tagged(parent) && can_hold(parent, kind)) {
            printf("%s `<%s>`", joint, rn_kinds[parent].name);
            joint = " or";
        }
    }
    printf("%s%s%s\n", kind == RN_KIND_LEVEL ? "" : ".",
           rn_kind_takes(kind, RN_RADIUS)  ? " It takes every [setting](#settings)."
           : rn_kind_takes(kind, RN_SPEED) ? " It takes the [settings](#settings) marked †."
                                           : "",
           rn_kinds[kind].traits & RN_EDITOR_ONLY ? " An export leaves it out." : "");
    print_attributes(kind, 0);
}

void print_reference(void) {
    puts(
        "<!-- ./dev generate writes this page from runtime/level/table/. -->\n\n"
        "# Settings and elements\n\n"
        "[The level format](format.md) gives the rules around it. Built-in lengths and speeds are\n"
        "those at 32 [units per metre](format.md#units).\n\n"
        "## Settings\n\n"
        "An enemy's setting is the first stated by its spawn node, its type or `<defaults>`.\n"
        "For those marked †, its boss phase and then its raised weapon come before all three.");
    print_attributes(RN_KIND_DEFAULTS, RN_SETTING);
    puts("\n## Elements");
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (is_tagged(kind) && (!(rn_kinds[kind].traits & RN_SECTION)))
            print_element(kind);
    puts("\n## Leaves of behaviour trees\n\n| Name | Element | Meaning |\n|---|---|---|");
    for (const RnLeafRow *leaf = rn_leaves; leaf < rn_leaves + RN_LEAF_COUNT; leaf++)
        printf("| `%s` | `<%s>` | %s |\n", leaf->name, rn_kinds[leaf->kind].name,
               leaf->description);
}
