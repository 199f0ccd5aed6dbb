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
    {SAYS_ENEMY,
     "guard enemy monster mob sentry sentinel soldier camera cctv turret watchman "
     "watchmen patroller boss miniboss baddie baddy foe hostile drone zombie cam "
     "guardian lookout patrolman sniper watcher badguy villain minion henchman "
     "opponent rival adversary attacker enem enemie ennemy enemey enemigo ennemi gegner "
     "feind inimigo nemico nemici vijand musuh monstre monstro monstruo guardia jefe"},
    {SAYS_ROUTE, "patrol patrolling path pathing route way waypoint wp pathfinding patrulla "
                 "patrouille ruta camino caminho chemin"},
    {SAYS_AREA, "zone zona arena area region trigger sensor vision cone room event"},
    {SAYS_AREA | SAYS_LIMIT, "bound boundary limit limite stopper"},
    {SAYS_MORE | SAYS_LIMIT,
     "turn turnaround reverse flip stop bumper edge border constraint direction"},
    {SAYS_FIXTURE,
     "platform plataform plataforma plateforme platforme lift elevator train conveyor hatch "
     "portal gateway teleport teleporter warp checkpoint savepoint reset button switch lever "
     "dialog dialogue trap spike pincho espinho saw laser chasm abyss hazard lava acid dead death "
     "deadly kill damage dmg hurt"},
    {SAYS_DOOR, "door doorway gate puerta porte porta"},
    {SAYS_PLAYER, "player hero heroes protagonist jugador jogador joueur spieler giocatore gracz"},
    {SAYS_GOAL, "goal exit finish escape objective win"},
    {SAYS_ITEM,
     "item pickup collectible collectable coin gem key chest ammo powerup potion loot "
     "treasure bonus bullet projectile light lamp sign sound text particle moneda moeda"},
    {SAYS_CHARACTER, "npc pnj villager prisoner hostage civilian merchant trader shopkeeper"},
    {SAYS_CREATURE, "slime skeleton goblin orc ghost spider bat rat snake demon troll ogre wolf "
                    "wolves vampire bandit alien dragon golem mummy police cop robot bot "
                    "turtle crow eagle ant mosquito dinosaur pig boar crab bee wasp hornet frog "
                    "snail slug worm bug beetle scorpion shark piranha lizard serpent cobra "
                    "blob imp ghoul wraith gargoyle minotaur knight warrior archer mage sorcerer "
                    "witch ninja pirate thug hunter lich necromancer cultist kobold harpy mimic "
                    "reaper specter spectre phantom banshee ghast mutant undead brute grunt raider "
                    "goomba koopa gunner shooter walker flyer crawler chaser creep virus "
                    "esqueleto fantasma murcielago morcego aranha zumbi squelette fantome"},
    {SAYS_START, "start starting begin spawn spawner spawnpoint entry entrance inicio depart"},
    {SAYS_END, "end levelend endlevel"},
    {SAYS_NEXT, "next successor goto then"},
    {SAYS_PREVIOUS, "previous prev back from parent"},
    {SAYS_COLLISION,
     "collision collide collider collidable collideable colliding solid obstacle blocked blocking "
     "blocker impassable impassible unwalkable barrier physics hitbox collisionbox colision "
     "coll collison colission collission colider colisiones colisión colisao colisão colisoes "
     "colisor "
     "collisioni kollision kolizje obstaculo solido solide"},
    {SAYS_WALL, "wall mur muro pared parede wand mauer"},
    {SAYS_GROUND, "ground gnd floor terrain platform dirt stone rock brick block land foreground "
                  "bridge pipe ledge plat terreno suelo piso chao chão bloque bloco plataforma "
                  "plataform plateforme platforme boden sol"},
    {SAYS_ONE_WAY, "oneway semisolid jumpthrough jumpthru dropthrough passthrough"},
    {SAYS_DECORATION, "decor deco decoration decorative shadow background bg backdrop parallax "
                      "detail flower plant foliage fondo fundo fond decoracion hintergrund"},
    {SAYS_LADDER, "ladder rope vine climbable echelle"},
    {SAYS_WATER, "water eau agua wasser"},
    {SAYS_OPENING, "stair air empty"},
    {SAYS_WALKABLE, "walkable walkeable passable traversable"},
    {SAYS_STOREY, "floor storey story lane deck"},
    {SAYS_ORDINAL, "ground first second third fourth upper lower top middle bottom front rear"},
    {SAYS_NOT, "no non not"},
    {SAYS_NOTHING,
     "is has layer map node point tile object entity marker pos position location type "
     "kind id"},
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

/* `small` has room for WORD_LIMIT letters. */
static void copy_small(char *small, const char *word, size_t length) {
    for (size_t i = 0; i < length; i++)
        small[i] = (char)(g_ascii_isupper(word[i]) ? word[i] - 'A' + 'a' : word[i]);
    small[length] = 0;
}

static unsigned look_up(const char *start, int length) {
    static const char *const plurals[][2] = {
        {"s", ""}, {"ies", "y"}, {"xes", "x"}, {"sses", "ss"}, {"ches", "ch"}};
    char word[WORD_LIMIT];
    copy_small(word, start, length);
    unsigned says = GPOINTER_TO_UINT(g_hash_table_lookup(dictionary(), word));
    bool may_be_plural = length && word[length - 1] == 's';
    for (int i = 0; i < RN_COUNT(plurals) && may_be_plural && !says; i++) {
        int stem = length - (int)strlen(plurals[i][0]);
        if (stem < 1 || g_ascii_strncasecmp(start + stem, plurals[i][0], length - stem) != 0)
            continue;
        copy_small(word, start, stem);
        g_strlcpy(word + stem, plurals[i][1], WORD_LIMIT - stem);
        says = GPOINTER_TO_UINT(g_hash_table_lookup(dictionary(), word));
    }
    return says;
}

static unsigned join(unsigned earlier, unsigned later) {
    if (later & (SAYS_ENEMY | SAYS_ROUTE | SAYS_CREATURE))
        earlier &= ~SAYS_WALL; /* A "wall guard" walks on one. */
    if (later & SAYS_CREATURE)
        earlier &= ~(SAYS_FIXTURE | SAYS_ITEM); /* A "lava slime" is a slime. */
    if (later == SAYS_GROUND)
        earlier &= ~SAYS_ITEM; /* A "coin block" is a block. */
    if (earlier & SAYS_ENEMY && later & SAYS_LIMIT)
        later |= SAYS_AREA; /* An "enemy turn" is where one turns. */
    if (earlier & SAYS_LIMIT && earlier & SAYS_AREA && later & SAYS_ENEMY)
        later &= ~SAYS_ENEMY; /* A "limit_enemy" is a limit, as many languages put it. */
    if (earlier & SAYS_NOT && later & SAYS_WALKABLE)
        return (earlier & ~SAYS_NOT) | SAYS_COLLISION;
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
    return look_up(joined, (int)(first.length + second.length)) &
           (SAYS_ONE_WAY | SAYS_DECORATION | SAYS_ITEM | SAYS_FIXTURE | SAYS_ENEMY);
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

static bool is_listed(const char *word, size_t length, const char *list) {
    for (const char *at = strstr(list, word); at; at = strstr(at + length, word))
        if ((at == list || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

bool words_include(const char *name, const char *list) {
    for (RnText word; take_word(&name, &word);) {
        if (word.length >= WORD_LIMIT || !is_letter(*word.start))
            continue;
        char small[WORD_LIMIT];
        copy_small(small, word.start, word.length);
        if (is_listed(small, word.length, list))
            return true;
        if (word.length < 2 || small[word.length - 1] != 's')
            continue;
        small[word.length - 1] = 0;
        if (is_listed(small, word.length - 1, list))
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
        "centipede jellyfish lobster spirit wisp devil gnome dwarf elf warlock shaman "
        "rogue paladin lancer cyborg android mech ai pawn tank cannon ufo helicopter "
        "chien loup perro lobo oso cachorro gato hund";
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
        "heart health heal life star gold money diamond ruby crystal orb shard artifact trophy "
        "gift card egg fruit apple cherry banana melon orange strawberry carrot acorn meat food "
        "bottle bag battery fuel medkit medpack upgrade unlock ability boost spell scroll "
        "weapon sword dagger axe bow shield armor gun pistol shotgun machinegun rifle";
    return words_include(name, pickups) && words_liveliness(name) < 2;
}

static const char bulky[] = "tree bush stump log rock stone box crate barrel table bed column "
                            "pillar fence barricade sandbag statue grave tombstone house home "
                            "building cave nest cage pipe block brick springboard";

bool words_name_a_bulk(const char *name) {
    if (!words_include(name, bulky))
        return false;
    RnText last = {""};
    for (RnText word; take_word(&name, &word);)
        if (is_letter(*word.start)) {
            g_autofree char *text = g_strndup(word.start, word.length);
            bool is_alive = words_in(text) & SAYS_CREATURE || words_liveliness(text) == 2;
            last = is_alive ? (RnText){""} : words_include(text, bulky) ? word : last;
        }
    return last.length;
}

bool words_name_a_thing(const char *name) {
    static const char things[] =
        "grass mushroom cloud flower plant herb rose pumpkin waterfall pot chair torch lantern "
        "candle campfire window poster board mirror road ramp pit vent tube tile tileset terrain "
        "prop breakable shadow flare bomb mine landmine flag spring bouncer trampoline lock panel "
        "plate terminal generator emitter beacon alarm shop base target lighting label message txt "
        "score music "
        "tutorial transition save level";
    return words_name_a_pickup(name) || words_name_a_bulk(name) ||
           (words_include(name, things) && words_liveliness(name) < 2);
}

/* Whether a property is named as `type` and `spawned_entity` are, or for its thing's class. */
static bool names_sort(const MapLabel *label, const char *name) {
    size_t length = strlen(name);
    if (length && !g_ascii_strncasecmp(name, label->class, length) &&
        strlen(label->class) <= length + 1)
        return true;
    for (RnText word; take_word(&name, &word);) {
        g_autofree char *text = g_strndup(word.start, word.length);
        if (!words_include(text, "type class kind entity name tag object actor unit prefab spawn "
                                 "spawned"))
            return false;
    }
    return length;
}

const char *words_sort_of(const MapLabel *label) {
    const char *sort = NULL;
    for (const MapProperty *each = label->properties; each; each = each->next)
        if (is_letter(*each->value) && !each->is_link && names_sort(label, each->name) &&
            !words_include(each->value, "true false") &&
            (!sort || (words_in(each->value) & SAYS_DECISIVE && !(words_in(sort) & SAYS_DECISIVE))))
            sort = each->value;
    return sort;
}

unsigned words_of_label(const MapLabel *label) {
    unsigned says = words_in(label->class);
    if (!(says & SAYS_DECISIVE))
        says |= words_in(label->name);
    const char *sort = says & SAYS_DECISIVE ? NULL : words_sort_of(label);
    says |= sort ? words_in(sort) : 0;
    /* A spawn point may say in any field whose it is. */
    const MapProperty *each = says & SAYS_START ? label->properties : NULL;
    for (; each && !(says & SAYS_DECISIVE); each = each->next)
        says |= words_in(each->value) & (SAYS_ENEMY | SAYS_PLAYER | SAYS_CREATURE);
    return says;
}

bool words_tell_a_turn(const MapProperty *property) {
    g_autofree char *name = g_ascii_strdown(property->name, -1);
    return (strstr(name, "point") || strstr(name, "turn") || strstr(name, "arrow")) &&
           !(words_in(name) & SAYS_START) && words_direction(property->value, &(double){0});
}

/* Old maps set a flag by giving a property no value. */
static bool is_raised(const MapProperty *property) {
    return !property->is_link && (!*property->value || words_affirm(property->value));
}

unsigned words_of_flags(const MapLabel *label) {
    unsigned says = 0;
    for (const MapProperty *each = label->properties; each && !(says & SAYS_DECISIVE);
         each = each->next) {
        unsigned named = words_in(each->name) & ~SAYS_NOTHING;
        if (is_raised(each) && !(named & (SAYS_MORE | SAYS_NOT)) && !words_tell_a_turn(each))
            says |= named;
    }
    return says;
}

unsigned words_of_tile(const MapTile *tile) {
    unsigned says = words_of_label(&(MapLabel){"", tile->label.class, tile->label.properties});
    says |= says & SAYS_DECISIVE ? 0 : words_of_flags(&tile->label);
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
        bool is_barrier = says == SAYS_GROUND ? words_include(property->name, "block")
                                              : says && !(says & ~SAYS_BARRIER);
        if (is_barrier && !property->is_link)
            return is_raised(property) ? SOLIDITY_SOLID : SOLIDITY_OPEN;
        if (says == SAYS_WALKABLE)
            return is_raised(property) ? SOLIDITY_OPEN : SOLIDITY_SOLID;
        if (words_in(property->value) == SAYS_NOT &&
            words_mentioned(property->value) & SAYS_BARRIER)
            return SOLIDITY_OPEN; /* As "noCollide" says. */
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
