/* What each object of a drawn map is by its own words, fields and shape. */
#include "import/roles.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/kin.h"
#include "import/words.h"

enum {
    SAYS_NO_PATROL = SAYS_AREA | SAYS_FIXTURE | SAYS_BARRIER,
    SAYS_LANDMARK =
        SAYS_DOOR | SAYS_GOAL | SAYS_ITEM | SAYS_PLAYER, /* A stop may be named for one. */
    BODY_CELLS = 4,                                      /* Anything larger is a region. */
    LAYER_LIMIT = 64,  /* Those that a route's name is compared with. */
    MOVING_CELLS = 64, /* A larger layer stays where it is. */
};

bool roles_is_no_patrol(const MapObject *object) {
    bool is_bare = !*object->label.class && (object->form == MAP_PATH || !object->shape.count);
    return object->says & (is_bare ? SAYS_NO_PATROL : SAYS_NO_PATROL | SAYS_LANDMARK);
}

bool roles_is_named_enemy(const MapObject *object) {
    return (object->says & SAYS_DECISIVE ? object->says : words_of_layer(object->layer)) &
           SAYS_ENEMY;
}

bool roles_is_fixed(const MapObject *object) {
    return words_label_includes(&object->label, "camera cam cctv turret cannon tower sentry "
                                                "lookout sniper static stationary");
}

bool roles_is_named_for_flight(const MapObject *object) {
    static const char words[] = "fly flying flyer flier bat bird bee wasp drone ghost winged";
    bool found = words_label_includes(&object->label, words);
    for (const MapProperty *each = object->label.properties; each; each = each->next)
        found |= words_include(each->value, words) ||
                 (words_include(each->name, "fly flying flies") && words_affirm(each->value));
    return found;
}

void roles_explain(Map *map, const MapObject *object, ImportRole instead, const char *format) {
    Category like = selector_category(map, object);
    g_autoptr(GString) text = g_string_new(format);
    g_string_replace(text, "%s", like.name, 1);
    map_advise(map, IMPORT_GUESSED, choices_option(map, like.selector, instead), "%s", text->str);
}

bool roles_is_region(const Map *map, const MapObject *object) {
    RondaVector size = map_object_size(object);
    return object->form == MAP_MARKER && !object->stamp &&
           MIN(size.x, size.y) > BODY_CELLS * map->cell;
}

/* In a layer of routes or of enemies, a name such as "North wall" or "Door 2" only says where. */
static unsigned read_label(const MapObject *object, unsigned layer_says) {
    unsigned says = words_of_label(&object->label);
    unsigned flags = says & SAYS_DECISIVE ? 0 : words_of_flags(&object->label);
    if (flags == SAYS_PLAYER || (flags & SAYS_START && flags & (SAYS_PLAYER | SAYS_ENEMY)))
        says |= flags;
    unsigned places = 0;
    if (layer_says & SAYS_ROUTE)
        places = SAYS_FIXTURE | SAYS_WALL | SAYS_LANDMARK | SAYS_PASSAGE;
    else if (layer_says & SAYS_ENEMY)
        places = SAYS_DOOR | SAYS_GOAL;
    says &= ~places | words_in(object->label.class);
    bool layer_knows_more = object->stamp && layer_says & (SAYS_DECISIVE | SAYS_DECORATION);
    if (says & SAYS_DECISIVE || !object->label.tags || layer_knows_more)
        return says;
    unsigned telling = object->stamp ? SAYS_ENEMY | SAYS_PLAYER | SAYS_ITEM | SAYS_CREATURE
                                     : SAYS_DECISIVE | SAYS_CREATURE | SAYS_CHARACTER;
    return says | (words_in(object->label.tags) & telling);
}

static bool has_health(const MapLabel *label) {
    for (const MapProperty *each = label->properties; each; each = each->next)
        if (words_include(each->name, "health hp hit hitpoint") && words_affirm(each->value))
            return true;
    return false;
}

/* Crates have health and spikes do damage, but only an enemy also moves, or has senses. */
static bool has_fields_of_enemy(const MapLabel *label) {
    bool moves = false;
    bool fights = false;
    bool senses = false;
    bool speaks = false;
    for (const MapProperty *property = label->properties; property; property = property->next) {
        const char *name = property->name;
        if (!words_affirm(property->value) || property->is_link)
            continue;
        if ((words_in(name) & ~SAYS_NOTHING) == SAYS_ENEMY && !words_include(name, "id camera"))
            return true;
        senses |= words_include(name, "aggro sight vision fov chase detection patrol shoot");
        speaks |= words_include(name, "text message");
        moves |= words_include(name, "speed");
        fights |= words_include(name, "health hp attack");
    }
    return (senses && !speaks) || (moves && fights);
}

/* Whether a name such as "PlatformPath" or "camera_route" gives a route to something else. So does
 * the name of a layer of tiles, which then moves as a whole. A "DoorPatrol" only says where. */
static bool is_route_of_other(const Map *map, const MapLabel *label) {
    if (!(words_of_label(label) & SAYS_ROUTE))
        return false;
    unsigned mentions = words_mentioned(label->class) | words_mentioned(label->name);
    bool is_camera = words_label_includes(label, "camera cam");
    if (mentions & SAYS_ENEMY && !is_camera)
        return false;
    if (is_camera || words_label_includes(label, "platform lift elevator train saw player"))
        return true;
    if (!words_label_includes(label, "path") || mentions & SAYS_CREATURE)
        return false;
    for (int32_t i = 0; i < MIN(map->layers.count, LAYER_LIMIT); i++) {
        const MapLayer *layer = map->layers.items[i];
        size_t length = strlen(layer->label.name);
        if (layer->cells.count && layer->cells.count <= MOVING_CELLS && length &&
            !g_ascii_strncasecmp(label->name, layer->label.name, length) &&
            words_in(label->name + length) == SAYS_ROUTE)
            return true;
    }
    return mentions & (SAYS_FIXTURE | SAYS_DOOR) && words_in(label->name) & SAYS_ROUTE &&
           !(words_in(label->class) & SAYS_ROUTE);
}

static ImportRole guess_path(Map *map, const MapObject *object, unsigned says) {
    bool is_other =
        is_route_of_other(map, &object->label) || is_route_of_other(map, &object->layer->label);
    bool is_walked = says & (SAYS_ENEMY | SAYS_ROUTE | SAYS_CHARACTER | SAYS_CREATURE);
    if (is_walked && !is_other && !(says & (SAYS_NO_PATROL | SAYS_LANDMARK | SAYS_DECORATION)))
        return choices_leave_guess(map, IMPORT_ROUTE) ? IMPORT_ROUTE : IMPORT_UNDECIDED;
    return is_other ? IMPORT_NOTHING : IMPORT_UNDECIDED;
}

/* Whether a field such as `sprite` is set to something such as "enemy3.png". */
static bool has_picture_of_enemy(const MapLabel *label) {
    for (const MapProperty *each = label->properties; each; each = each->next)
        if (words_include(each->name, "texture sprite image") &&
            words_include(each->value, "enemy enemies monster") &&
            (words_mentioned(each->value) & SAYS_KIND) == SAYS_ENEMY)
            return true;
    return false;
}

/* The player's start has no need to say what it spawns. */
static bool spawns_somebody(const MapLabel *label) {
    if (!words_label_includes(label, "spawner"))
        return false;
    for (const MapProperty *each = label->properties; each; each = each->next)
        if (words_include(each->name, "spawn spawned") && g_ascii_isalpha(*each->value) &&
            !words_include(each->value, "true false") && !words_name_a_thing(each->value) &&
            !words_direction(each->value, &(double){0}) &&
            !(words_in(each->value) &
              ((SAYS_DECISIVE & ~SAYS_ENEMY) | SAYS_START | SAYS_CHARACTER)))
            return true;
    return false;
}

static bool is_enemy(Map *map, const MapObject *object, unsigned says, unsigned layer_says) {
    if (layer_says & SAYS_BARRIER && !(object->says & SAYS_ENEMY))
        return false; /* A layer such as "Enemy collision". */
    if (says & SAYS_ENEMY) {
        /* A camera is as often the one through which the player looks. */
        const MapLabel *label = object->says & SAYS_ENEMY ? &object->label : &object->layer->label;
        bool is_view = words_label_includes(label, "camera cam") &&
                       (roles_is_region(map, object) ||
                        words_label_includes(
                            label, "main player start focus transition guide scroll follow anchor "
                                   "lock zoom target center centre control offset view hint"));
        RondaVector size = map_object_size(object);
        bool is_trigger = layer_says & SAYS_AREA && !*object->label.class &&
                          MAX(size.x, size.y) > BODY_CELLS * map->cell;
        return !is_view && !is_trigger && !(object->says & SAYS_BARRIER);
    }
    if (object->is_patrol && object->shape.count > 1 &&
        words_label_includes(&object->label, "hazard saw spike trap"))
        says &= ~SAYS_FIXTURE; /* A danger that moves is an enemy. */
    if (says & SAYS_DECISIVE || layer_says & SAYS_DECORATION || roles_is_region(map, object))
        return false;
    bool is_bulk = words_name_a_bulk(selector_category(map, object).name);
    const char *reason = NULL;
    if (object->route_field && object->is_patrol &&
        (object->shape.count > 1 || !(says & SAYS_CHARACTER)))
        reason = _("Took “%s” for an enemy, since it has a path.");
    else if (has_fields_of_enemy(&object->label) || spawns_somebody(&object->label) ||
             (has_picture_of_enemy(&object->label) && !is_bulk))
        reason = _("Took “%s” for an enemy, since it has the fields of one.");
    else if (object->art_set && words_in(object->art_set) & SAYS_ENEMY && !is_bulk &&
             !(says & SAYS_CHARACTER) &&
             !(words_mentioned(object->art_set) & (SAYS_KIND & ~SAYS_ENEMY)))
        reason = _("Took “%s” for an enemy, since its picture is among the enemies'.");
    else if (says & SAYS_CREATURE && !(says & SAYS_DECORATION) &&
             !(says & SAYS_CHARACTER && !has_health(&object->label)) && !is_bulk &&
             (!map->has_enemy_layer || layer_says & (SAYS_CREATURE | SAYS_START)))
        reason = _("Took “%s” for an enemy, since it is a creature.");
    if (reason)
        roles_explain(map, object, IMPORT_NOTHING, reason);
    return reason;
}

/* "Start" or "End" tells only where it is all that is said. */
static bool says_only(const MapObject *object, unsigned layer_says, Says word) {
    const char *name = object->label.name;
    bool is_plain = words_in(object->label.class) == (unsigned)word ||
                    (words_in(name) == (unsigned)word && !words_include(name, "spawn spawner"));
    unsigned own = is_plain && !(object->says & SAYS_DECISIVE & ~SAYS_GOAL) ? word : object->says;
    unsigned says = own & ~(SAYS_NOTHING | SAYS_ORDINAL) ? own : layer_says;
    return !(layer_says & (SAYS_ENEMY | SAYS_ROUTE)) &&
           (says & ~(SAYS_NOTHING | SAYS_ORDINAL)) == (unsigned)word;
}

/* Where tiles are small, a body is many of them high. */
static bool is_large_player(const Map *map, const MapObject *object, unsigned says) {
    RondaVector size = map_object_size(object);
    return says & SAYS_PLAYER && !(says & SAYS_MORE) &&
           MAX(size.x, size.y) <= 2 * BODY_CELLS * map->cell;
}

/* A small outline, such as an arrow or a star, may mark it as well as a point does. */
static bool is_drawn_start(const Map *map, const MapObject *object) {
    unsigned says = object->says & ~SAYS_NOTHING;
    RondaVector size = map_object_size(object);
    return object->form == MAP_PATH && object->shape.closed && says &&
           !(says & ~(SAYS_START | SAYS_PLAYER)) && MAX(size.x, size.y) <= BODY_CELLS * map->cell;
}

/* As "level_1_spawn" and "p1start" are. */
static bool is_numbered_start(Map *map, const MapObject *object) {
    const char *name = *object->label.class ? object->label.class : object->label.name;
    if (!(object->says & SAYS_START) || words_in(name) & SAYS_DECISIVE ||
        words_of_layer(object->layer) & (SAYS_ENEMY | SAYS_ROUTE))
        return false;
    const char *key = words_key(map, name, false);
    return g_str_equal(key, "p1") || rn_text_is(words_stem(key, NULL), "level");
}

static ImportRole guess_fixture(Map *map, const MapObject *object, unsigned says,
                                unsigned layer_says) {
    if (says & SAYS_DOOR)
        return object->form == MAP_MARKER || object->shape.count >= 2 ? IMPORT_DOOR
                                                                      : IMPORT_UNDECIDED;
    if (says & (SAYS_LADDER | SAYS_WATER) && !(says & (SAYS_KIND & ~SAYS_AREA)) &&
        object->shape.closed && !object->stamp)
        return says & SAYS_LADDER ? IMPORT_LADDER : IMPORT_WATER;
    if (is_drawn_start(map, object))
        return IMPORT_START;
    if (object->form != MAP_MARKER || says & (SAYS_BARRIER | SAYS_DECORATION))
        return IMPORT_UNDECIDED;
    if ((says & SAYS_PLAYER || says_only(object, layer_says, SAYS_START) ||
         is_numbered_start(map, object)) &&
        (!roles_is_region(map, object) || is_large_player(map, object, says)))
        return IMPORT_START;
    bool is_goal = says & SAYS_GOAL || says_only(object, layer_says, SAYS_END) ||
                   (says & SAYS_END && words_label_includes(&object->label, "level"));
    const MapLabel *named =
        *object->label.class || *object->label.name ? &object->label : &object->layer->label;
    is_goal |= !object->stamp && !(says & SAYS_DECISIVE) && words_label_includes(named, "flag");
    return is_goal ? IMPORT_GOAL : IMPORT_UNDECIDED;
}

/* An "Enemy_Patrol" is an enemy that patrols, and so is a "Patrol" among enemies. Neither an
 * "EnemyPatrolPoint" nor "Patrol 2" is. */
static bool is_patroller(const MapObject *object, unsigned layer_says) {
    const char *name = *object->label.class ? object->label.class : object->label.name;
    unsigned says = words_mentioned(name);
    bool is_enemys = *object->label.class && says & SAYS_ENEMY;
    return (is_enemys || (layer_says & SAYS_ENEMY && !strpbrk(name, G_CSET_DIGITS) &&
                          object->label.properties)) &&
           words_include(name, "patrol patrolling") &&
           !(says & (SAYS_NOTHING | SAYS_AREA | SAYS_START | SAYS_END)) &&
           !words_include(name, "path route waypoint wp way");
}

static ImportRole guess(Map *map, const MapObject *object, unsigned layer_says) {
    /* A layer of obstacles, of triggers or of the player may hold all of a map's objects. */
    if (object->says & SAYS_CREATURE && !(object->says & SAYS_DECISIVE) &&
        !(layer_says & SAYS_ENEMY))
        layer_says &= ~(SAYS_AREA | SAYS_PLAYER | SAYS_BARRIER);
    if (object->says == SAYS_START && !(layer_says & SAYS_ENEMY))
        layer_says &= ~SAYS_BARRIER;
    unsigned says = object->says & SAYS_DECISIVE ? object->says : object->says | layer_says;
    if (object->form == MAP_TEXT || (object->form == MAP_PATH && !object->shape.count))
        return IMPORT_NOTHING;
    if (object->form == MAP_PATH && !object->route_field) {
        ImportRole role = guess_path(map, object, says);
        return role ? role : guess_fixture(map, object, says, layer_says);
    }
    /* Among waypoints, "Guard 2" with no class is the second stop of a guard. */
    double number;
    words_stem(object->label.name, &number);
    if (says & SAYS_ENEMY && layer_says & SAYS_ROUTE && !*object->label.class && !isnan(number))
        says = SAYS_ROUTE;
    if (is_patroller(object, layer_says))
        says = SAYS_ENEMY;
    /* Among enemies, a "waypoint" that can be hurt is the kind of enemy that follows them. */
    if (says & SAYS_ROUTE && layer_says & SAYS_ENEMY && has_health(&object->label))
        says = SAYS_ENEMY;
    if (says & SAYS_ROUTE && !(says & SAYS_NO_PATROL))
        return guess_path(map, object, SAYS_ROUTE);
    if (choices_leave_guess(map, IMPORT_ENEMY) && is_enemy(map, object, says, layer_says))
        return IMPORT_ENEMY;
    return object->route_field && !(says & SAYS_PLAYER)
               ? IMPORT_UNDECIDED
               : guess_fixture(map, object, says, layer_says);
}

static bool can_be(const MapObject *object, ImportRole role) {
    if (role == IMPORT_WALL || role == IMPORT_PLATFORM)
        return object->shape.count >= 2 && !object->route_field;
    if (role == IMPORT_LADDER || role == IMPORT_WATER)
        return object->shape.count >= 3 && !object->route_field;
    return role == IMPORT_NOTHING ||
           (object->form != MAP_TEXT && (object->form != MAP_PATH || object->shape.count));
}

/* A whole layer of routes may have its enemies in it, and one of walls may have openings. */
static void decide(Map *map, MapObject *object, unsigned layer_says) {
    Chosen chosen = choices_for(map, object->layer, &object->label);
    bool is_wall = chosen.role == IMPORT_WALL;
    if (chosen.pick == PICK_LAYER && is_wall && words_solidity(&object->label) == SOLIDITY_OPEN)
        chosen.role = IMPORT_UNDECIDED;
    if (chosen.pick == PICK_LAYER && chosen.role == IMPORT_ROUTE && object->form == MAP_MARKER &&
        words_in(object->label.class) & SAYS_ENEMY)
        chosen.role = IMPORT_UNDECIDED;
    object->chosen = can_be(object, chosen.role) ? chosen.role : IMPORT_UNDECIDED;
    object->role = object->chosen ? object->chosen : guess(map, object, layer_says);
}

/* A "spawn_cave" is where the player comes in. */
static bool names_spawner(const char *name, bool has_player) {
    unsigned says = words_in(name) & ~(SAYS_NOTHING | SAYS_ORDINAL);
    if (says == SAYS_START)
        return has_player ? words_include(name, "spawn spawner spawnpoint")
                          : words_include(name, "spawner") && !words_include(name, "point");
    return says == (SAYS_START | SAYS_MORE) && words_include(name, "spawn spawner spawnpoint") &&
           !words_name_a_thing(name) && g_ascii_strncasecmp(name, "spawn", strlen("spawn")) != 0;
}

/* Where nothing else is an enemy, what a "WibbleSpawn" spawns is likely to be. */
static void take_spawned(Map *map) {
    bool has_player = false;
    MAP_EACH (MapObject, object, map->objects) {
        if (role_is_enemy(object->role))
            return;
        has_player |= object->role == IMPORT_START && object->says & SAYS_PLAYER;
    }
    MAP_EACH (MapObject, object, map->objects) {
        const char *name = *object->label.class ? object->label.class : object->label.name;
        bool is_named = *name;
        name = is_named ? name : object->layer->label.name;
        bool is_spare = object->role == IMPORT_START && !object->chosen && has_player &&
                        !(object->says & SAYS_PLAYER);
        if ((object->role && !is_spare) || object->form != MAP_MARKER ||
            object->says & SAYS_DECISIVE || roles_is_region(map, object) ||
            !names_spawner(name, has_player && is_named))
            continue;
        object->role = IMPORT_ENEMY;
        roles_explain(
            map, object, IMPORT_NOTHING,
            _("Took “%s” for an enemy, since it spawns something and nothing else is one."));
    }
}

static void mark_company(Map *map) {
    g_autoptr(GHashTable) layers = g_hash_table_new(NULL, NULL);
    MAP_EACH (MapObject, object, map->objects)
        if (role_is_enemy(object->role) || object->role == IMPORT_START)
            g_hash_table_add(layers, (gpointer)object->layer);
    MAP_EACH (MapObject, object, map->objects)
        object->is_among_actors = g_hash_table_contains(layers, object->layer);
}

static bool names_places(const MapLayer *layer) {
    return words_label_includes(&layer->label, "position point node marker stop target") &&
           !(words_of_layer(layer) & SAYS_START);
}

static bool has_layer_of_enemies(const Map *map) {
    MAP_EACH (MapObject, object, map->objects)
        if ((object == map->objects.items || object->layer != object[-1].layer) &&
            (words_of_layer(object->layer) & ~(SAYS_NOTHING | SAYS_START)) == SAYS_ENEMY &&
            !names_places(object->layer) &&
            !words_label_includes(&object->layer->label, "camera cam boss bosses"))
            return true;
    return false;
}

/* Beside a layer of enemies, one of "enemy positions" has the places that they go to. */
static unsigned read_layer(const Map *map, const MapLayer *layer) {
    unsigned says = words_of_layer(layer);
    bool has_stops = map->has_enemy_layer && says & SAYS_ENEMY && names_places(layer);
    return has_stops ? (says & ~SAYS_ENEMY) | SAYS_ROUTE : says;
}

/* A thing with no name, and a class that says no more than "Entity" or "Spawn" does, is named by
 * the field that tells its sort. So is one of the "Mechanisms", by its field "Mechanism". */
static void name_by_fields(MapObject *object) {
    MapLabel *label = &object->label;
    unsigned says = words_in(label->class);
    const char *sort = *label->name || object->tile ? NULL : words_sort_of(label);
    bool is_heading =
        sort && !(says & SAYS_DECISIVE) && !words_sort_of(&(MapLabel){"", "", label->properties});
    if (sort && (is_heading || !(says & ~(SAYS_NOTHING | SAYS_START))))
        label->name = sort;
    object->has_vague_class = label->name == sort || says == SAYS_NOTHING;
}

void roles_guess(Map *map) {
    map->has_enemy_layer = has_layer_of_enemies(map);
    unsigned layer_says = 0;
    MAP_EACH (MapObject, object, map->objects) {
        if (object == map->objects.items || object->layer != object[-1].layer)
            layer_says = read_layer(map, object->layer);
        name_by_fields(object);
        object->says = read_label(object, layer_says);
        if (!object->role) /* One that was painted has its role. */
            decide(map, object, layer_says);
    }
    if (choices_leave_guess(map, IMPORT_ENEMY)) {
        kin_find_enemies(map);
        take_spawned(map);
    }
    mark_company(map);
}
