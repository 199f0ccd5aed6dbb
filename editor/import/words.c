/* What the names in a map say: the vocabulary behind every guess. */
#include "import/words.h"

enum {
    WORD_LIMIT = 32,
    SHORTEST_PART = 3,
};

static const struct {
    Says says;
    const char *words;
} vocabulary[] = {
    {SAYS_ENEMY, "guard enemy enemies monster mob sentry sentries sentinel soldier camera cctv "
                 "turret watchman watchmen patroller boss bosses baddie foe hostile drone zombie "
                 "cam guardian lookout patrolman sniper watcher badguy villain minion opponent "
                 "enemigo ennemi gegner inimigo"},
    {SAYS_ROUTE, "patrol patrolling path pathing route way waypoint wp pathfinding patrulla"},
    {SAYS_AREA, "zone area region trigger sensor bound boundary boundaries vision cone room limit "
                "stopper event"},
    {SAYS_FIXTURE,
     "platform lift elevator train portal teleport teleporter warp checkpoint button "
     "switch lever dialog dialogue trap spike saw laser chasm abyss hazard lava acid dead death "
     "deadly kill damage"},
    {SAYS_DOOR, "door gate puerta porte porta"},
    {SAYS_PLAYER, "player hero jugador joueur spieler"},
    {SAYS_GOAL, "goal exit finish escape objective win"},
    {SAYS_ITEM, "item pickup collectible collectable coin gem key chest ammo powerup potion loot "
                "treasure bonus bullet projectile light lamp sign sound text"},
    {SAYS_CHARACTER, "npc"},
    {SAYS_CREATURE, "slime skeleton goblin orc ghost spider bat rat snake demon troll ogre wolf "
                    "vampire bandit alien dragon golem mummy police cop robot bot "
                    "turtle crow eagle ant mosquito dinosaur pig boar crab bee wasp hornet frog "
                    "snail slug worm bug beetle scorpion shark piranha lizard "
                    "blob imp ghoul wraith gargoyle minotaur knight warrior archer mage sorcerer "
                    "witch ninja pirate thug hunter "
                    "goomba koopa gunner shooter walker flyer crawler chaser"},
    {SAYS_START, "start starting begin spawn spawner spawnpoint entry entrance"},
    {SAYS_END, "end levelend endlevel"},
    {SAYS_NEXT, "next successor goto then"},
    {SAYS_PREVIOUS, "previous prev back from parent"},
    {SAYS_COLLISION,
     "collision collide collider collidable colliding solid obstacle blocked "
     "blocking blocker impassable unwalkable barrier physics hitbox hitboxes colision colisiones "
     "kollision collisionbox"},
    {SAYS_WALL, "wall mur pared paredes wand"},
    {SAYS_GROUND, "ground floor terrain platform dirt stone rock brick block land foreground "
                  "bridge pipe plat terreno suelo plataforma plataform boden sol"},
    {SAYS_ONE_WAY, "oneway semisolid jumpthrough jumpthru dropthrough passthrough"},
    {SAYS_DECORATION, "decor deco decoration decorative shadow background bg backdrop parallax "
                      "detail flower plant foliage"},
    {SAYS_LADDER, "ladder rope vine"},
    {SAYS_WATER, "water eau agua wasser"},
    {SAYS_OPENING, "stair air empty"},
    {SAYS_WALKABLE, "walkable passable"},
    {SAYS_STOREY, "floor storey story lane deck"},
    {SAYS_ORDINAL, "ground first second third fourth upper lower top middle bottom front rear"},
    {SAYS_NOT, "no non not"},
    {SAYS_NOTHING,
     "is has layer map node point tile object marker pos position location type kind id"},
    {SAYS_WHERE | SAYS_MORE, "of at by in on to near around along behind inside outside with"},
};

static GHashTable *dictionary(void) {
    static GHashTable *table;
    if (g_once_init_enter(&table)) {
        GHashTable *filled = g_hash_table_new(g_str_hash, g_str_equal);
        for (int i = 0; i < RN_COUNT(vocabulary); i++) {
            g_auto(GStrv) words = g_strsplit(vocabulary[i].words, " ", -1);
            for (char **word = words; *word; word++)
                g_hash_table_insert(
                    filled, (char *)g_intern_string(*word),
                    GUINT_TO_POINTER(vocabulary[i].says |
                                     GPOINTER_TO_UINT(g_hash_table_lookup(filled, *word))));
        }
        g_once_init_leave(&table, filled);
    }
    return table;
}

static unsigned look_up(const char *start, int length) {
    char word[WORD_LIMIT] = "";
    for (int i = 0; i < length; i++)
        word[i] = g_ascii_tolower(start[i]);
    unsigned says = GPOINTER_TO_UINT(g_hash_table_lookup(dictionary(), word));
    if (says || word[length - 1] != 's')
        return says;
    word[length - 1] = '\0';
    return GPOINTER_TO_UINT(g_hash_table_lookup(dictionary(), word));
}

static unsigned join(unsigned earlier, unsigned later) {
    if (later & (SAYS_ENEMY | SAYS_ROUTE | SAYS_CREATURE))
        earlier &= ~SAYS_WALL; /* A "wall guard" walks on one. */
    if (later & SAYS_CREATURE)
        earlier &= ~(SAYS_FIXTURE | SAYS_ITEM); /* A "lava slime" is a slime. */
    if (later == SAYS_GROUND)
        earlier &= ~SAYS_ITEM; /* A "coin block" is a block. */
    if (later & SAYS_AREA && earlier & SAYS_GOAL)
        later &= ~SAYS_AREA; /* An "exit zone" is an exit. */
    return (later & SAYS_KIND ? earlier & ~SAYS_KIND : earlier) | later;
}

/* Two known words may be run together, as in "enemypath". */
static unsigned meaning_of(const char *word, size_t size) {
    if (size >= WORD_LIMIT)
        return SAYS_MORE;
    int length = (int)size;
    unsigned says = look_up(word, length);
    for (int cut = SHORTEST_PART; !says && cut <= length - SHORTEST_PART; cut++) {
        unsigned first = look_up(word, cut);
        unsigned second = first ? look_up(word + cut, length - cut) : 0;
        says = second && !((first | second) & SAYS_CREATURE) ? join(first, second) : 0;
    }
    return says ? says : SAYS_MORE;
}

static bool is_letter(char c) {
    return g_ascii_isalpha(c) || c & 0x80;
}

/* "NPCGuard" has two words, and "NPCs" one. */
static bool starts_word(const char *c) {
    bool before_small = g_ascii_islower(c[1]) && (c[1] != 's' || g_ascii_islower(c[2]));
    return g_ascii_isupper(*c) && (g_ascii_islower(c[-1]) || before_small);
}

/* Takes the next word or number off a name. False at its end. */
static bool take_word(const char **name, RnText *word) {
    const char *c = *name;
    while (*c && !is_letter(*c) && !g_ascii_isdigit(*c))
        c++;
    if (!*c)
        return false;
    const char *start = c++;
    while (g_ascii_isdigit(*start) ? g_ascii_isdigit(*c) : is_letter(*c) && !starts_word(c))
        c++;
    *word = (RnText){start, c - start};
    *name = c;
    return true;
}

/* What two words say that are one in all but spelling, as in "BackGround"; or 0. */
static unsigned meaning_of_pair(RnText first, RnText second) {
    char joined[WORD_LIMIT];
    if (!first.length || first.length + second.length >= WORD_LIMIT)
        return 0;
    memcpy(joined, first.start, first.length);
    memcpy(joined + first.length, second.start, second.length);
    return look_up(joined, (int)(first.length + second.length)) & (SAYS_ONE_WAY | SAYS_DECORATION);
}

static unsigned read_name(const char *name, unsigned *mentioned) {
    unsigned says = 0;
    unsigned last = 0;
    bool is_settled = false;
    for (RnText word, before = {""}; take_word(&name, &word); before = word) {
        if (g_ascii_isdigit(*word.start)) { /* "Guard no. 2" denies nothing. */
            says = is_settled ? says : (last == SAYS_NOT ? says & ~SAYS_NOT : says) | SAYS_ORDINAL;
            continue;
        }
        last = meaning_of_pair(before, word);
        last = last ? last : meaning_of(word.start, word.length);
        *mentioned |= last;
        if (is_settled)
            continue;
        is_settled = last & SAYS_WHERE && says & SAYS_DECISIVE;
        says = join(says, last);
    }
    return says & SAYS_NOT ? says & ~(SAYS_DECISIVE | SAYS_CREATURE) : says;
}

unsigned words_in(const char *name) {
    return read_name(name, &(unsigned){0});
}

unsigned words_mentioned(const char *name) {
    unsigned mentioned = 0;
    read_name(name, &mentioned);
    return mentioned;
}

bool words_include(const char *name, const char *list) {
    for (RnText word; take_word(&name, &word);) {
        size_t singular = word.length - (g_ascii_tolower(word.start[word.length - 1]) == 's');
        const char *rest = list;
        for (RnText listed; take_word(&rest, &listed);)
            if ((listed.length == word.length || listed.length == singular) &&
                g_ascii_strncasecmp(listed.start, word.start, listed.length) == 0)
                return true;
    }
    return false;
}

bool words_label_includes(const MapLabel *label, const char *list) {
    return words_include(label->class, list) || words_include(label->name, list);
}

static bool has_ending(RnText word, const char *endings) {
    for (RnText ending; take_word(&endings, &ending);)
        if (word.length >= ending.length + SHORTEST_PART &&
            !g_ascii_strncasecmp(word.start + word.length - ending.length, ending.start,
                                 ending.length))
            return true;
    return false;
}

/* As in "werewolf" and "crabby". */
static bool holds_creature(RnText word) {
    int whole = (int)MIN(word.length, WORD_LIMIT);
    bool is_pet_name = whole && g_ascii_tolower(word.start[word.length - 1]) == 'y';
    unsigned says = 0;
    for (int length = SHORTEST_PART + 1; length < whole; length++) {
        says |= look_up(word.start + word.length - length, length);
        says |= is_pet_name && whole - length <= 2 ? look_up(word.start, length) : 0;
    }
    return says & SAYS_CREATURE;
}

int words_liveliness(const char *name) {
    static const char beings[] =
        "man woman boy girl guy dude person character creature critter beast animal giant titan "
        "behemoth yeti cyclops hydra wizard king queen viking samurai cowboy clown assassin thief "
        "cat dog hound fox bear lion tiger panther hyena rhino elephant bull cow goat sheep deer "
        "rabbit bunny mouse mole squirrel hedgehog opossum possum monkey ape gorilla "
        "chicken duck goose owl hawk vulture raven gull penguin fish eel octopus squid "
        "urchin whale croc crocodile alligator toad dino raptor fly moth roach caterpillar "
        "centipede "
        "tank cannon ufo helicopter";
    if (words_include(name, beings))
        return 2;
    bool is_bird = words_include(name, "bird");
    int liveliness = 0;
    for (RnText word; take_word(&name, &word);) {
        word.length -= g_ascii_tolower(word.start[word.length - 1]) == 's';
        if (has_ending(word, "man men fish bird fly bug worm bot saur") || holds_creature(word))
            return 2;
        if (word.length && is_letter(*word.start))
            liveliness = word.length > 5 && has_ending(word, "er") &&
                         meaning_of(word.start, word.length) == SAYS_MORE;
    }
    return MAX(liveliness, is_bird); /* Birds are as often there for the mood. */
}

bool words_name_a_pickup(const char *name) {
    static const char pickups[] =
        "heart health life star gold money diamond ruby crystal orb shard artifact trophy gift "
        "card egg "
        "fruit apple cherry acorn meat food bottle battery medkit upgrade unlock ability spell "
        "weapon sword gun pistol shotgun machinegun rifle";
    return words_include(name, pickups) && words_liveliness(name) < 2;
}

bool words_name_a_thing(const char *name) {
    static const char things[] =
        "tree bush grass mushroom stump log rock stone cloud flower plant herb rose pumpkin "
        "waterfall "
        "box crate barrel pot table chair bed torch lantern window column pillar fence barricade "
        "sandbag "
        "statue poster board mirror grave tombstone house home cave road ramp pit vent pipe tube "
        "block brick tile tileset terrain prop breakable shadow flare bomb mine landmine "
        "flag spring bouncer trampoline lock panel terminal generator emitter beacon alarm "
        "label message txt score music tutorial transition save savepoint level";
    return words_name_a_pickup(name) || (words_include(name, things) && words_liveliness(name) < 2);
}

unsigned words_of_label(const MapLabel *label) {
    static const char *const stand_ins[] = {"type", "class", "kind", "entity", "name", "tag"};
    unsigned says = words_in(label->class);
    if (!(says & SAYS_DECISIVE))
        says |= words_in(label->name);
    for (int i = 0; i < RN_COUNT(stand_ins) && label->properties && !(says & SAYS_DECISIVE); i++)
        if (map_property(label, stand_ins[i]))
            says |= words_in(map_property(label, stand_ins[i]));
    /* A spawn point may say in any field whose it is. */
    const MapProperty *each = says & SAYS_START ? label->properties : NULL;
    for (; each && !(says & SAYS_DECISIVE); each = each->next)
        says |= words_in(each->value) & (SAYS_ENEMY | SAYS_PLAYER | SAYS_CREATURE);
    return says;
}

bool words_tell_a_turn(const MapProperty *property) {
    g_autofree char *name = g_ascii_strdown(property->name, -1);
    return (strstr(name, "point") || strstr(name, "turn")) && !(words_in(name) & SAYS_START) &&
           words_direction(property->value, &(double){0});
}

unsigned words_of_tile(const MapTile *tile) {
    unsigned says = words_of_label(&(MapLabel){"", tile->label.class, tile->label.properties});
    for (const MapProperty *each = tile->label.properties; each && !(says & SAYS_DECISIVE);
         each = each->next) {
        unsigned named = words_in(each->name) & ~SAYS_NOTHING;
        if (words_affirm(each->value) && !(named & (SAYS_MORE | SAYS_NOT)) &&
            !words_tell_a_turn(each))
            says |= named;
    }
    return says & SAYS_DECISIVE || !tile->label.tags ? says : says | words_in(tile->label.tags);
}

unsigned words_of_layer(const MapLayer *layer) {
    unsigned says = words_of_label(&layer->label);
    bool decides =
        says & (SAYS_DECISIVE | SAYS_CHARACTER | SAYS_CREATURE | SAYS_DECORATION | SAYS_NOT);
    return decides || !layer->group ? says : words_of_layer(layer->group) | (says & SAYS_GROUND);
}

RnText words_stem(const char *name, double *number) {
    RnText whole = rn_text_trim(rn_text(name));
    RnText stem = whole;
    while (stem.length && g_ascii_isdigit(stem.start[stem.length - 1]))
        stem.length--;
    if (number)
        *number = stem.length < whole.length ? g_ascii_strtod(stem.start + stem.length, NULL) : NAN;
    while (stem.length && stem.length < whole.length &&
           strchr(" _-.#:", stem.start[stem.length - 1]))
        stem.length--;
    return stem;
}

const char *words_key(Map *map, const char *name, bool digits_alone) {
    g_autoptr(GString) key = g_string_new(NULL);
    for (RnText word; take_word(&name, &word);) {
        bool is_number = g_ascii_isdigit(*word.start);
        while (is_number && word.length > 1 && *word.start == '0')
            word = (RnText){word.start + 1, word.length - 1};
        unsigned says = is_number ? 0 : meaning_of(word.start, word.length);
        if (is_number ||
            !(digits_alone || says & (SAYS_ROUTE | SAYS_NOTHING | SAYS_START | SAYS_WHERE)))
            g_string_append_len(key, word.start, (gssize)word.length);
    }
    return map_text(map, g_string_ascii_down(key)->str, key->len);
}

bool words_direction(const char *text, double *degrees) {
    static const char *const ways[] = {
        "right east e northeast southeast ne se", "down south s southeast southwest se sw",
        "left west w northwest southwest nw sw", "up north n northeast northwest ne nw"};
    int x = words_include(text, ways[0]) - words_include(text, ways[2]);
    int y = words_include(text, ways[1]) - words_include(text, ways[3]);
    int count = 0;
    for (RnText word; take_word(&text, &word);)
        count++;
    if ((!x && !y) || count > abs(x) + abs(y))
        return false;
    *degrees = fmod(round(atan2(y, x) * 180 / G_PI) + 360, 360);
    return true;
}

bool words_affirm(const char *value) {
    RnText text = rn_text_trim(rn_text(value));
    double number = 1;
    map_number(value, &number);
    return text.length && number != 0 && !rn_text_is(text, "false") && !rn_text_is(text, "no");
}

Solidity words_solidity(const MapLabel *label) {
    for (const MapProperty *property = label->properties; property; property = property->next) {
        unsigned says = words_in(property->name) & ~SAYS_NOTHING;
        if (says && !(says & ~SAYS_BARRIER) && !property->is_link)
            return words_affirm(property->value) ? SOLIDITY_SOLID : SOLIDITY_OPEN;
        if (says == SAYS_WALKABLE)
            return words_affirm(property->value) ? SOLIDITY_OPEN : SOLIDITY_SOLID;
        if (says == SAYS_AREA && rn_text_is(rn_text(property->value), "true"))
            return SOLIDITY_OPEN; /* A sensor. */
    }
    const char *type = map_property(label, "type");
    unsigned says = words_in(!*label->class && type ? type : label->class);
    if (!(says & (SAYS_DECISIVE | SAYS_WALKABLE)) && label->tags)
        says = words_in(label->tags);
    if (says & SAYS_BARRIER && !(says & (SAYS_DECORATION | SAYS_ENEMY)))
        return SOLIDITY_SOLID;
    return says & (SAYS_PASSAGE | SAYS_WALKABLE) ? SOLIDITY_OPEN : SOLIDITY_UNSTATED;
}
