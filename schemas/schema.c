/* The table as an XML Schema. */
#include "describe.h"

#include "base/number.h"
#include "level/parse.h"

#include <stdio.h>

static const char preamble[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!-- Ronda levels and exports. Made by \"./dev generate\" from runtime/level/table/. -->\n"
    "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
    "  <xs:annotation><xs:documentation>x runs right and y down. Angles are degrees, 0 along +x "
    "and 90 along +y. Times are seconds, and speeds units a second. Whether ids are unique and "
    "links lead anywhere is for \"ronda check\" to say.</xs:documentation></xs:annotation>\n"
    "  <xs:element name=\"level\" type=\"level\"/>\n";

#define DECIMAL "[+\\-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+\\-]?[0-9]+)?"
#define POINT DECIMAL " ?, ?" DECIMAL

static void print_documentation(const char *indent, const char *text) {
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    printf("%s<xs:annotation><xs:documentation>%s</xs:documentation></xs:annotation>\n", indent,
           escaped);
}

static void print_facet(const char *name, const char *value) {
    printf("<xs:%s value=\"%s\"/>", name, value);
}

static const char *base_of(RnType type) {
    if (rn_type_is_number(type))
        return type == RN_TYPE_FLAG ? "boolean" : type == RN_TYPE_WHOLE ? "integer" : "double";
    return rn_type_is_points(type) || type == RN_TYPE_CHOICE || type == RN_TYPE_CHOICES ? "token"
                                                                                        : "string";
}

static void print_facets(const RnAttributeRow *row) {
    if (row->type == RN_TYPE_NUMBER || row->type == RN_TYPE_WHOLE) {
        print_facet("minInclusive", rn_number_text(row->least).text);
        print_facet("maxInclusive", rn_number_text(row->most).text);
    } else if (row->type == RN_TYPE_ID || row->type == RN_TYPE_REFERENCE) {
        print_facet("pattern", row->type == RN_TYPE_ID ? "[^\\s#]+" : "[^\\s#]*");
    } else if (rn_type_is_points(row->type)) {
        print_facet("pattern", row->type == RN_TYPE_BOX ? POINT " " POINT : POINT "( " POINT ")+");
    } else if (row->choices) {
        g_autofree char *any = g_strjoinv("|", (char **)row->choices);
        g_autofree char *list = g_strdup_printf("((%s)( (%s))*)?", any, any);
        print_facet("pattern", row->type == RN_TYPE_CHOICE ? any : list);
    }
}

static void print_attribute(RnKind kind, RnAttribute attribute) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    printf("    <xs:attribute name=\"%s\"%s>\n", row->name,
           rn_is_required(kind, attribute) ? " use=\"required\"" : "");
    print_documentation("      ", row->description);
    printf("      <xs:simpleType><xs:restriction base=\"xs:%s\">", base_of(row->type));
    print_facets(row);
    puts("</xs:restriction></xs:simpleType>\n    </xs:attribute>");
}

/* Settings come in two groups, so that each is spelled out once and not on every rung. */
static const char *group_of(RnAttribute attribute) {
    if (!(rn_attributes[attribute].traits & RN_SETTING))
        return NULL;
    return rn_kind_takes(RN_KIND_WEAPON, attribute) ? "tunable-settings" : "settings";
}

static void print_attributes(RnKind kind, const char *group) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (rn_kind_takes(kind, attribute) && g_strcmp0(group_of(attribute), group) == 0)
            print_attribute(kind, attribute);
}

static void print_type(RnKind kind) {
    printf("  <xs:complexType name=\"%s\">\n", rn_kinds[kind].name);
    print_documentation("    ", rn_kinds[kind].description);
    gboolean opened = FALSE;
    for (RnKind child = 0; child < RN_KIND_COUNT; child++) {
        if (!can_hold(kind, child))
            continue;
        if (!opened)
            puts("    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">");
        opened = TRUE;
        printf("      <xs:element name=\"%s\" type=\"%s\"/>\n", rn_kinds[child].name,
               rn_kinds[child].name);
    }
    if (opened)
        puts("    </xs:choice>");
    print_attributes(kind, NULL);
    if (rn_kind_takes(kind, RN_SPEED))
        puts("    <xs:attributeGroup ref=\"tunable-settings\"/>");
    if (rn_kind_takes(kind, RN_RADIUS))
        puts("    <xs:attributeGroup ref=\"settings\"/>");
    puts("  </xs:complexType>");
}

void print_schema(void) {
    fputs(preamble, stdout);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (is_tagged(kind))
            print_type(kind);
    const char *groups[] = {group_of(RN_SPEED), group_of(RN_RADIUS)};
    for (int i = 0; i < RN_COUNT(groups); i++) {
        printf("  <xs:attributeGroup name=\"%s\">\n", groups[i]);
        print_attributes(RN_KIND_DEFAULTS, groups[i]);
        puts("  </xs:attributeGroup>");
    }
    puts("</xs:schema>");
}
