/* The names that a field can offer. */
#include "ui/inspector/names.h"

#include "level/elements.h"
#include "level/signals.h"

enum {
    NAME_LIMIT = 200, /* For what can be typed instead. */
};

typedef enum NameFamily {
    FAMILY_NONE,
    FAMILY_SIGNAL,
    FAMILY_FACTION,
} NameFamily;

static NameFamily family_of(RnAttribute attribute) {
    if (attribute == RN_FACTION || attribute == RN_ALLY || attribute == RN_OTHER_ALLY)
        return FAMILY_FACTION;
    return rn_signal_role(attribute) ? FAMILY_SIGNAL : FAMILY_NONE;
}

typedef struct NameList {
    GPtrArray *list;
    GHashTable *seen;
    guint limit;
} NameList;

bool attribute_offers_names(RnAttribute attribute) {
    return family_of(attribute) ||
           (rn_attributes[attribute].type == RN_TYPE_REFERENCE && attribute != RN_NEXT);
}

static void add(const NameList *names, const char *name) {
    if (name && names->list->len < names->limit && g_hash_table_add(names->seen, (gpointer)name))
        g_ptr_array_add(names->list, (gpointer)name);
}

static void add_stated(const NameList *names, const RondaElement *top, NameFamily family) {
    EACH_WITHIN (each, top)
        for (int i = 0; i < each->value_count; i++)
            if (family_of(each->values[i].attribute) == family)
                add(names, each->values[i].text);
}

GPtrArray *names_for(const RondaLevel *level, RnAttribute attribute) {
    NameFamily family = family_of(attribute);
    RnKind target = rn_attributes[attribute].target;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const NameList names = {g_ptr_array_new(), seen,
                            family || target == RN_KIND_NODE ? NAME_LIMIT : G_MAXUINT};
    if (family == FAMILY_FACTION) {
        add(&names, rn_attributes[RN_ALLY].built_in_text);
        add(&names, rn_attributes[RN_OTHER_ALLY].built_in_text);
    }
    if (family == FAMILY_SIGNAL)
        RN_EACH (signal, level, RN_KIND_SIGNAL)
            add(&names, rn_string(signal, RN_ID));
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
