/* What the keys of a map's entities say. */
#include "model/quake/map.h"

#include "base/number.h"

void quake_map_free(QuakeMap *map) {
    g_free(map->fault.cause);
    g_free(map->entities.items);
    g_free(map->pairs.items);
    g_free(map->brushes.items);
    g_free(map->faces.items);
    g_free(map->patches.items);
    g_free(map->points.items);
    g_string_chunk_free(map->strings);
    g_free(map);
}

const char *quake_value(const QuakeMap *map, const QuakeEntity *entity, const char *key) {
    QUAKE_EACH (const QuakePair, pair, map->pairs, entity->pairs)
        if (g_ascii_strcasecmp(pair->key, key) == 0)
            return pair->value;
    return "";
}

bool quake_numbers(const QuakeMap *map, const QuakeEntity *entity, const char *key, double *numbers,
                   int count) {
    RnText text = rn_text(quake_value(map, entity, key));
    for (int i = 0; i < count; i++) {
        text = rn_text_trim(text);
        size_t length = rn_number_scan(text, &numbers[i]);
        if (!length || !isfinite(numbers[i]))
            return false;
        text = (RnText){text.start + length, text.length - length};
    }
    return true;
}

double quake_number(const QuakeMap *map, const QuakeEntity *entity, const char *key,
                    double otherwise) {
    double number;
    return quake_numbers(map, entity, key, &number, 1) ? number : otherwise;
}

int quake_spawnflags(const QuakeMap *map, const QuakeEntity *entity) {
    return (int)fmod(quake_number(map, entity, "spawnflags", 0), 1 << 24);
}

const char *quake_name(const QuakeMap *map, const QuakeEntity *entity) {
    return quake_value(map, entity, map->game == QUAKE_DOOM_3 ? "name" : "targetname");
}

RondaPoint quake_origin(const QuakeMap *map, const QuakeEntity *entity) {
    double origin[3];
    return quake_numbers(map, entity, "origin", origin, 3)
               ? (RondaPoint){origin[0], -origin[1], origin[2]}
               : (RondaPoint){0};
}

/* In Quake, `angle` is short for `angles` with a turn alone, so the later of the two counts. Angles
 * run counterclockwise. */
double quake_facing(const QuakeMap *map, const QuakeEntity *entity) {
    double numbers[2];
    if (quake_numbers(map, entity, "rotation", numbers, 2))
        return -atan2(numbers[1], numbers[0]) * 180 / G_PI;
    double facing = 0;
    QUAKE_EACH (const QuakePair, pair, map->pairs, entity->pairs)
        if (!g_ascii_strcasecmp(pair->key, "angles") &&
            quake_numbers(map, entity, "angles", numbers, 2))
            facing = -numbers[1];
        else if (!g_ascii_strcasecmp(pair->key, "angle") &&
                 quake_numbers(map, entity, "angle", numbers, 1))
            facing = -numbers[0];
    return facing;
}
