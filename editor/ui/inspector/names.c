/* The names that a field can offer. */
#include "ui/inspector/names.h"

#include "base/elements.h"

enum {
    NAME_LIMIT = 200, /* For what can be typed instead. */
};

typedef enum Family {
    FAMILY_NONE,
    FAMILY_SIGNAL,
    FAMILY_FACTION,
} Family;

static const Family families[RN_ATTRIBUTE_COUNT] = {
    [RN_ON_ENTER] = FAMILY_SIGNAL,    [RN_ON_LEAVE] = FAMILY_SIGNAL,
    [RN_ON_REACH] = FAMILY_SIGNAL,    [RN_ON_FALL] = FAMILY_SIGNAL,
    [RN_ON_CLEAR] = FAMILY_SIGNAL,    [RN_CUE_SIGNAL] = FAMILY_SIGNAL,
    [RN_ON_SIGNAL] = FAMILY_SIGNAL,   [RN_OPEN_ON] = FAMILY_SIGNAL,
    [RN_SHUT_ON] = FAMILY_SIGNAL,     [RN_WAKE_ON] = FAMILY_SIGNAL,
    [RN_FACTION] = FAMILY_FACTION,    [RN_ALLY] = FAMILY_FACTION,
    [RN_OTHER_ALLY] = FAMILY_FACTION,
};

typedef struct Names {
    GPtrArray *list;
    GHashTable *seen;
    guint limit;
} Names;

bool attribute_offers_names(RnAttribute attribute) {
    return families[attribute] ||
           (rn_attributes[attribute].type == RN_TYPE_REFERENCE && attribute != RN_NEXT);
}

static void add(const Names *names, const char *name) {
    if (name && names->list->len < names->limit && g_hash_table_add(names->seen, (gpointer)name))
        g_ptr_array_add(names->list, (gpointer)name);
}

static void add_stated(const Names *names, const RondaElement *top, Family family) {
    EACH_WITHIN (each, top)
        for (int i = 0; i < each->value_count; i++)
            if (families[each->values[i].attribute] == family)
                add(names, each->values[i].text);
}

GPtrArray *names_for(const RondaLevel *level, RnAttribute attribute) {
    Family family = families[attribute];
    RnKind target = rn_attributes[attribute].target;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const Names names = {g_ptr_array_new(), seen,
                         family || target == RN_KIND_NODE ? NAME_LIMIT : G_MAXUINT};
    if (family == FAMILY_FACTION) {
        add(&names, rn_attributes[RN_ALLY].built_in_text);
        add(&names, rn_attributes[RN_OTHER_ALLY].built_in_text);
    }
    if (family) {
        add_stated(&names, level->root, family);
        add_stated(&names, level->shared, family);
        return names.list;
    }
    RN_EACH (element, level, target)
        if (attribute != RN_WHO || rn_flag(element, RN_SPAWN))
            add(&names, rn_string(element, RN_ID));
    return names.list;
}
