/* The steps of a refresh, and the art, bounds and layers, which need no records. */
#include "import/refresh/parts.h"

#include "base/hash.h"
#include "level/elements.h"

uint64_t refresh_hash(uint64_t hash, const RondaLevel *level, const RondaElement *element,
                      bool (*is_left_out)(RnAttribute attribute)) {
    EACH_WITHIN (part, element)
        for (int i = 0; i < part->value_count; i++) {
            RnAttribute attribute = part->values[i].attribute;
            if (is_left_out(attribute))
                continue;
            g_autofree char *text = rn_value_write(level, &part->values[i]);
            hash = rn_hash_text(rn_hash_text(hash, rn_text(rn_attributes[attribute].name)),
                                rn_text(text));
        }
    return hash;
}

Digest refresh_digest(uint64_t hash) {
    Digest digest;
    g_snprintf(digest.text, sizeof digest.text, "%08x", (unsigned)(hash >> 32));
    return digest;
}

void refresh_copy_value(RondaLevel *level, RondaElement *to, RnAttribute attribute,
                        const RnValue *from) {
    if (!from) {
        rn_unset(to, attribute);
        return;
    }
    RnValue value = *from;
    value.attribute = attribute;
    rn_value_adopt(level, &value);
    rn_set(level, to, value);
}

RondaElement *refresh_add_copy(RondaLevel *level, const RondaElement *element) {
    RondaElement *place = rn_level_add(level, element->kind);
    RondaElement *copy = rn_element_copy(level, element);
    rn_element_attach(copy, place->parent, place);
    rn_element_detach(place);
    return copy;
}

void refresh_remove(RondaElement *element) {
    RondaElement *section = element->parent;
    rn_element_detach(element);
    if (!section->first_child)
        rn_element_detach(section);
}

static RondaElement *find_by_origin(const RondaLevel *level, const RondaElement *like) {
    RN_EACH (backdrop, level, RN_KIND_BACKDROP)
        if (rn_values_equal(rn_value(backdrop, RN_ORIGIN), rn_value(like, RN_ORIGIN)))
            return backdrop;
    return NULL;
}

/* Art that cannot be painted now, for a missing image say, leaves the old picture in place. */
static void merge_backdrops(RondaLevel *level, const RondaLevel *fresh) {
    static const RnAttribute taken[] = {RN_X, RN_Y, RN_LAYER, RN_IMAGE, RN_SCALE, RN_ORIGIN};
    RN_EACH (art, fresh, RN_KIND_BACKDROP) {
        RondaElement *backdrop = find_by_origin(level, art);
        if (!backdrop) {
            backdrop = rn_level_add(level, RN_KIND_BACKDROP);
            refresh_copy_value(level, backdrop, RN_OPACITY, rn_value(art, RN_OPACITY));
            if (!rn_level_find(level, RN_KIND_BACKDROP, text_of(art, RN_ID)))
                refresh_copy_value(level, backdrop, RN_ID, rn_value(art, RN_ID));
        }
        for (int i = 0; i < RN_COUNT(taken); i++)
            refresh_copy_value(level, backdrop, taken[i], rn_value(art, taken[i]));
    }
}

void refresh_merge(Map *map, RondaLevel *level, RondaLevel *fresh, bool with_patrols) {
    RondaElement *old_source = rn_level_first(level, RN_KIND_SOURCE);
    RondaElement *source = rn_element_copy(level, rn_level_first(fresh, RN_KIND_SOURCE));
    rn_element_attach(source, level->root,
                      old_source ? old_source : rn_level_place_for(level, RN_KIND_SOURCE));
    if (old_source)
        rn_element_detach(old_source);
    if (old_source &&
        rn_values_equal(rn_value(level->root, RN_BOUNDS), rn_value(old_source, RN_SOURCE_BOUNDS)))
        refresh_copy_value(level, level->root, RN_BOUNDS, rn_value(source, RN_SOURCE_BOUNDS));
    RN_EACH (layer, fresh, RN_KIND_LAYER)
        if (!rn_level_find(level, RN_KIND_LAYER, text_of(layer, RN_ID)))
            refresh_copy_value(level, rn_level_add(level, RN_KIND_LAYER), RN_ID,
                               rn_value(layer, RN_ID));
    merge_backdrops(level, fresh);

    Refresh refresh = {map, level, fresh, old_source, source};
    refresh_model(&refresh);
    refresh_routes(&refresh, with_patrols);
    refresh_shapes(&refresh, RN_KIND_WALL);
    refresh_shapes(&refresh, RN_KIND_DOOR);
    refresh_shapes(&refresh, RN_KIND_AREA);
}
