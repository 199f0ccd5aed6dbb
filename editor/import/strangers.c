/* Things of a body's size whose names are not known. Each sign of life scores for a kind of them,
 * and each sign of scenery or machinery against it.
 *
 * The signs of life are the name of an animal, a person or a doer; fields such as speed, health
 * or damage; a layer of spawns or of actors alone; there being several; and there being no other
 * enemy. About three of them make an enemy. */
#include "import/strangers.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/footing.h"
#include "import/roles.h"
#include "import/words.h"

enum {
    ENEMY_SCORE = 3,
    START_SCORE = 2,
    SAMPLE_LIMIT = 200, /* Of one kind. */
    CROWD = 40,         /* In one level. */
    ROW_COUNT = 8,      /* So many side by side were laid as tiles are. */
};

typedef struct StrangerKind {
    Category like;
    GPtrArray *objects;
    int level_count;
    bool is_motley; /* They have only a sheet of pictures or a layer in common. */
} StrangerKind;

/* What the things that are known tell of the others. */
typedef struct Company {
    Map *map;
    GHashTable *enemy_fields;
    GHashTable *other_fields;
    GHashTable *actor_layers; /* These two by name. */
    GHashTable *thing_layers;
    GHashTable *enemy_builds; /* These two by build_of. */
    GHashTable *thing_builds;
    int kind_count;
    bool has_enemies;
    bool has_word_for_enemies; /* Such as "monster". If not, each kind has its own name. */
    const MapObject *start;    /* Or NULL. */
} Company;

/* An enemy may be drawn as the stretch that it paces. */
static bool may_be_beat(const Map *map, const MapObject *object) {
    return object->role <= IMPORT_NOTHING && object->form == MAP_MARKER && !object->stamp &&
           (*object->label.class || *object->label.name) &&
           map_object_size(object).y <= 2 * map->cell;
}

bool strangers_include(Map *map, const MapObject *object) {
    unsigned layer_says = words_of_layer(object->layer);
    if (object->is_among_actors && (*object->label.class || *object->label.name))
        layer_says &= ~SAYS_BARRIER;
    if (map->convention || object->chosen || object->life < 0 ||
        !(footing_is_bystander(map, object) || may_be_beat(map, object)) ||
        object->says & (SAYS_DECISIVE | SAYS_DECORATION | SAYS_END) ||
        layer_says & ((SAYS_DECISIVE & ~SAYS_PLAYER) | SAYS_DECORATION | SAYS_END))
        return false;
    Category like = selector_category(map, object);
    bool is_nameless = !*object->label.class && !*object->label.name;
    return !(is_nameless && words_name_a_pickup(object->layer->label.name)) &&
           !words_name_a_thing(like.name) && !(words_in(like.name) & SAYS_DECISIVE);
}

/* Its layer and its size. */
static char *build_of(const MapObject *object) {
    RondaVector size = map_object_size(object);
    return g_strdup_printf("%.0f %.0f %s", size.x, size.y, object->layer->label.name);
}

static void note_company(Company *company, const MapObject *object) {
    bool is_enemy = role_is_enemy(object->role);
    company->has_enemies |= is_enemy || object->role == IMPORT_ROUTE;
    static const char general[] = "enemy enemies monster mob foe hostile";
    company->has_word_for_enemies |=
        is_enemy && (words_label_includes(&object->label, general) ||
                     words_label_includes(&object->layer->label, general));
    if (object->role != IMPORT_START)
        g_hash_table_add(is_enemy ? company->enemy_builds : company->thing_builds,
                         build_of(object));
    company->start = object->role == IMPORT_START ? object : company->start;
    if (footing_is_actor(object))
        g_hash_table_add(company->actor_layers, (char *)object->layer->label.name);
    else if (object->role != IMPORT_ROUTE)
        g_hash_table_add(company->thing_layers, (char *)object->layer->label.name);
    for (const MapProperty *each = object->label.properties; each; each = each->next)
        g_hash_table_add(is_enemy ? company->enemy_fields : company->other_fields,
                         (char *)each->name);
}

static void free_kind(gpointer kind) {
    g_ptr_array_unref(((StrangerKind *)kind)->objects);
    g_free(kind);
}

static GPtrArray *sort_into_kinds(Company *company) {
    Map *map = company->map;
    GPtrArray *kinds = g_ptr_array_new_with_free_func(free_kind);
    g_autoptr(GHashTable) by_selector = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    MAP_EACH (MapObject, object, map->objects) {
        if (object->role || !strangers_include(map, object)) {
            g_ptr_array_add(known, object);
            continue;
        }
        Category like = selector_category(map, object);
        StrangerKind *kind = g_hash_table_lookup(by_selector, like.selector);
        if (!kind) {
            kind = g_memdup2(&(StrangerKind){like, g_ptr_array_new()}, sizeof *kind);
            g_hash_table_insert(by_selector, (char *)like.selector, kind);
            g_ptr_array_add(kinds, kind);
        }
        const MapObject *last =
            kind->objects->len ? kind->objects->pdata[kind->objects->len - 1] : NULL;
        kind->level_count += !last || !g_str_equal(last->layer->scope, object->layer->scope);
        kind->is_motley |= last && last->stamp && object->stamp &&
                           last->stamp->tile != object->stamp->tile && !*object->label.class &&
                           !*object->label.name;
        g_ptr_array_add(kind->objects, object);
    }
    for (guint i = 0; i < known->len && kinds->len; i++)
        note_company(company, known->pdata[i]);
    company->kind_count = (int)kinds->len;
    return kinds;
}

static bool lies_in_rows(const Map *map, const GPtrArray *objects) {
    guint count = MIN(objects->len, SAMPLE_LIMIT);
    guint adjoining = 0;
    for (guint i = 0; i < count; i++) {
        const MapObject *object = objects->pdata[i];
        double reach = 1.1 * MAX(map_object_size(object).x, map->cell);
        bool adjoins = false;
        for (guint j = 0; j < count && !adjoins; j++)
            adjoins = j != i && rn_distance(object->position,
                                            ((MapObject *)objects->pdata[j])->position) <= reach;
        adjoining += adjoins;
    }
    return count >= ROW_COUNT && adjoining * 3 >= count * 2;
}

static int score_fields(const Company *company, const MapLabel *label) {
    static const char *const signs[] = {"speed velocity", "health hp lives",
                                        "damage attack ai behavior behaviour"};
    unsigned found = 0;
    bool is_like_enemy = false;
    bool is_worked = false;
    for (const MapProperty *each = label->properties; each; each = each->next) {
        for (int i = 0; i < RN_COUNT(signs); i++)
            found |= (unsigned)words_include(each->name, signs[i]) << i;
        is_like_enemy |=
            g_hash_table_contains(company->enemy_fields, each->name) &&
            !g_hash_table_contains(company->other_fields, each->name) &&
            words_in(each->name) != SAYS_NOTHING &&
            !words_include(each->name, "name class image sprite texture sheet width height");
        is_worked |= words_affirm(each->value) &&
                     words_include(each->name, "text message dialog dialogue destination to "
                                               "trigger door key exit level");
    }
    return (int)((found & 1) + (found >> 1 & 1) + (found >> 2)) + 2 * is_like_enemy - 2 * is_worked;
}

/* What tells of life, be it an enemy's or the player's. */
static int score_life(const Company *company, const StrangerKind *kind) {
    const Map *map = company->map;
    const MapObject *first = kind->objects->pdata[0];
    const char *layer = first->layer->label.name;
    RondaVector size = map_object_size(first);
    bool is_tiny = size.x > 0 && size.y > 0 && MAX(size.x, size.y) < 0.6 * map->cell;
    bool is_among_actors =
        !kind->like.is_layer && !kind->is_motley &&
        ((words_in(layer) & SAYS_START && kind->objects->len > 1) ||
         words_include(layer, "character actor creature unit") ||
         (g_hash_table_contains(company->actor_layers, layer) &&
          !g_hash_table_contains(company->thing_layers, layer) && company->has_enemies));
    int signs = words_liveliness(kind->like.name) + score_fields(company, &first->label);
    /* A body is solid too, so that counts only against what shows little life. */
    bool is_inert = words_solidity(&first->label) == SOLIDITY_SOLID && signs < ENEMY_SCORE;
    return signs + is_among_actors - 2 * is_tiny - 2 * lies_in_rows(map, kind->objects) -
           2 * is_inert;
}

/* These are left to their links, or to become walls. */
static bool is_spoken_for(const StrangerKind *kind) {
    const MapObject *first = kind->objects->pdata[0];
    bool has_links = false;
    for (const MapProperty *each = first->label.properties; each; each = each->next)
        has_links |= each->is_link && words_affirm(each->value);
    bool is_scenery = first->stamp && first->stamp->tile->shape_count && !*first->label.class &&
                      !*first->label.name;
    return has_links || is_scenery || first->says & SAYS_GROUND ||
           (first->says | words_of_layer(first->layer)) & SAYS_CHARACTER;
}

static void take(Map *map, const StrangerKind *kind, ImportRole role) {
    for (guint i = 0; i < kind->objects->len; i++)
        ((MapObject *)kind->objects->pdata[i])->role = role;
    map_advise(map, IMPORT_DOUBT,
               choices_option(map, kind->like.selector,
                              role == IMPORT_START ? IMPORT_ENEMY : IMPORT_NOTHING),
               role == IMPORT_START
                   ? _("Took “%s” for the player's start, since it is the only one of its kind.")
                   : _("Took “%s” for an enemy, since it seems to be alive."),
               kind->like.name);
}

/* The player comes once in a level, and often in each. */
static const StrangerKind *find_player(const Company *company, const GPtrArray *kinds) {
    const StrangerKind *best = NULL;
    int most = START_SCORE - 1;
    for (guint i = 0; i < kinds->len && !company->start; i++) {
        const StrangerKind *kind = kinds->pdata[i];
        const MapObject *first = kind->objects->pdata[0];
        bool is_start = words_include(kind->like.name, "start");
        if ((int)kind->objects->len != kind->level_count || is_spoken_for(kind) ||
            !footing_is_bystander(company->map, first) ||
            (first->says & (SAYS_START | SAYS_CREATURE) && !is_start) ||
            words_direction(kind->like.name, &(double){0}) ||
            (kind->like.is_layer &&
             (!words_liveliness(kind->like.name) || g_str_has_suffix(kind->like.name, "s"))))
            continue;
        /* A "Stomper" is known by what it does, and a hero by a name. */
        bool is_everywhere = kind->level_count >= company->map->plots.count;
        int score = score_life(company, kind) - 2 * (words_liveliness(kind->like.name) == 1) +
                    2 * (is_start || (is_everywhere && (kinds->len == 1 || kind->level_count > 1)));
        best = score > most ? kind : best;
        most = MAX(score, most);
    }
    return best;
}

static void clear_company(Company *company) {
    g_hash_table_unref(company->enemy_fields);
    g_hash_table_unref(company->other_fields);
    g_hash_table_unref(company->actor_layers);
    g_hash_table_unref(company->thing_layers);
    g_hash_table_unref(company->enemy_builds);
    g_hash_table_unref(company->thing_builds);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Company, clear_company)

static GHashTable *new_set(GDestroyNotify free_text) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, free_text, NULL);
}

static Company company_for(Map *map) {
    return (Company){map,           new_set(NULL),   new_set(NULL),  new_set(NULL),
                     new_set(NULL), new_set(g_free), new_set(g_free)};
}

static bool is_block(const Map *map, const MapObject *object) {
    RondaVector size = map_object_size(object);
    return !object->role && MIN(size.x, size.y) >= map->cell && !words_solidity(&object->label) &&
           !(object->stamp && object->stamp->tile->shape_count) && !(object->says & SAYS_GROUND) &&
           !(words_of_layer(object->layer) & SAYS_GROUND) && choices_leave_guess(map, IMPORT_WALL);
}

static bool seems_hostile(const Company *company, const StrangerKind *kind, int life) {
    int count = (int)kind->objects->len;
    bool are_several = count > kind->level_count && count <= CROWD * kind->level_count;
    bool is_apart = company->map->has_enemy_layer && !kind->like.is_layer;
    const MapObject *first = kind->objects->pdata[0];
    g_autofree char *build = build_of(first);
    bool is_alike = !company->has_word_for_enemies && !kind->is_motley && first->shape.count &&
                    (company->start || count > kind->level_count) &&
                    g_hash_table_contains(company->enemy_builds, build);
    life += is_alike && g_hash_table_contains(company->thing_layers, first->layer->label.name) &&
            !g_hash_table_contains(company->thing_builds, build);
    return life > 0 &&
           life + are_several + (is_alike || !company->has_enemies) - is_apart >= ENEMY_SCORE;
}

/* A map that is brought here has enemies. If none is known, they are those built like the player,
 * or those in its layer if that has nothing else. */
static bool is_like_player(const Company *company, const StrangerKind *kind, int life) {
    const MapObject *first = kind->objects->pdata[0];
    const MapObject *start = company->start;
    bool is_only = (company->kind_count == 1 ||
                    !g_hash_table_contains(company->thing_layers, first->layer->label.name)) &&
                   (life || (int)kind->objects->len > kind->level_count);
    return !company->has_enemies && life >= 0 && start && start->says & SAYS_PLAYER &&
           !kind->is_motley && !kind->like.is_layer &&
           g_str_equal(first->layer->label.name, start->layer->label.name) &&
           (is_only ||
            (start->shape.count && rn_same(map_object_size(first), map_object_size(start))));
}

typedef bool (*Sign)(const Company *company, const StrangerKind *kind, int life);

static bool take_enemies(const Company *company, const GPtrArray *kinds, Sign sign) {
    const StrangerKind *player = find_player(company, kinds);
    bool has_taken = false;
    for (guint i = 0; i < kinds->len && choices_leave_guess(company->map, IMPORT_ENEMY); i++) {
        const StrangerKind *kind = kinds->pdata[i];
        if (kind != player && sign(company, kind, score_life(company, kind)) &&
            !is_spoken_for(kind) && !words_include(kind->like.name, "character")) {
            take(company->map, kind, IMPORT_ENEMY);
            has_taken = true;
        }
    }
    return has_taken;
}

void strangers_find_enemies(Map *map) {
    g_auto(Company) company = company_for(map);
    g_autoptr(GPtrArray) kinds = sort_into_kinds(&company);
    if (!take_enemies(&company, kinds, seems_hostile))
        take_enemies(&company, kinds, is_like_player);
    for (guint i = 0; i < kinds->len; i++) {
        const StrangerKind *kind = kinds->pdata[i];
        if (!kind->is_motley && lies_in_rows(map, kind->objects) &&
            is_block(map, kind->objects->pdata[0]))
            map_advise(map, IMPORT_DOUBT, choices_option(map, kind->like.selector, IMPORT_WALL),
                       _("“%s” may be solid, and was left."), kind->like.name);
        int life = score_life(&company, kind);
        for (guint j = 0; j < kind->objects->len; j++)
            ((MapObject *)kind->objects->pdata[j])->life = life;
    }
}

/* A lone checkpoint is as often the finish. */
static void start_at_checkpoint(Map *map) {
    MapObject *first = NULL;
    int count = 0;
    MAP_EACH (MapObject, object, map->objects) {
        if (object->role == IMPORT_START)
            return;
        if (!object->role && object->says & SAYS_FIXTURE && object->form == MAP_MARKER &&
            words_label_includes(&object->label, "checkpoint savepoint"))
            first = count++ ? first : object;
    }
    if (count < 2)
        return;
    first->role = IMPORT_START;
    roles_explain(map, first, IMPORT_NOTHING,
                  _("Took the first “%s” for the player's start, since nothing else is one."));
}

void strangers_find_start(Map *map) {
    g_auto(Company) company = company_for(map);
    g_autoptr(GPtrArray) kinds = sort_into_kinds(&company);
    const StrangerKind *player = find_player(&company, kinds);
    if (player)
        take(map, player, IMPORT_START);
    else
        start_at_checkpoint(map);
}
