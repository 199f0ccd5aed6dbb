/* What the names in a map say: the vocabulary behind every guess. */
#include "import/words.h"

enum {
    WORD_LIMIT = 32,
    SHORTEST_PART = 3,
    DECISIVE = SAYS_KIND | SAYS_BARRIER | SAYS_PASSAGE,
};

static const struct {
    Says says;
    const char *words;
} vocabulary[] = {
    {SAYS_ENEMY, "guard enemy enemies monster mob sentry sentries sentinel soldier camera cctv "
                 "turret watchman watchmen patroller boss bosses baddie foe hostile drone zombie "
                 "cam guardian lookout patrolman sniper watcher"},
    {SAYS_ROUTE, "patrol patrolling path route way waypoint wp"},
    {SAYS_AREA, "zone area region trigger sensor bound boundary vision cone"},
    {SAYS_FIXTURE, "platform lift elevator train door portal teleport teleporter warp checkpoint "
                   "button switch dialog dialogue"},
    {SAYS_CHARACTER, "npc"},
    {SAYS_NEXT, "next successor goto then"},
    {SAYS_PREVIOUS, "previous prev back from parent"},
    {SAYS_COLLISION, "collision collide collider collidable colliding solid obstacle blocked "
                     "blocking blocker impassable unwalkable"},
    {SAYS_WALL, "wall"},
    {SAYS_DECORATION, "decor deco decoration decorative shadow background bg"},
    {SAYS_PASSAGE, "ladder stair rope vine water air empty"},
    {SAYS_WALKABLE, "walkable passable"},
    {SAYS_STOREY, "floor storey story lane deck"},
    {SAYS_ORDINAL, "ground first second third fourth upper lower top middle bottom front rear"},
    {SAYS_NOT, "no non not"},
    {SAYS_NOTHING, "is has layer map node point tile"},
    {SAYS_WHERE | SAYS_MORE, "of at by in on to near around along behind inside outside"},
};

static GHashTable *dictionary(void) {
    static GHashTable *table;
    if (g_once_init_enter(&table)) {
        GHashTable *filled = g_hash_table_new(g_str_hash, g_str_equal);
        for (int i = 0; i < RN_COUNT(vocabulary); i++) {
            g_autofree char **words = g_strsplit(vocabulary[i].words, " ", -1);
            for (char **word = words; *word; word++)
                g_hash_table_insert(filled, *word, GUINT_TO_POINTER(vocabulary[i].says));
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
    if (later & (SAYS_ENEMY | SAYS_ROUTE))
        earlier &= ~SAYS_WALL; /* A "wall guard" walks on one. */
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
        says = second ? join(first, second) : 0;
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

unsigned words_in(const char *name) {
    unsigned says = 0;
    unsigned last = 0;
    for (const char *c = name; *c;) {
        const char *word = c++;
        if (g_ascii_isdigit(*word)) /* "Guard no. 2" denies nothing. */
            says = (says & ~(last & SAYS_NOT)) | SAYS_ORDINAL;
        if (!is_letter(*word))
            continue;
        while (is_letter(*c) && !starts_word(c))
            c++;
        last = meaning_of(word, c - word);
        bool is_settled = last & SAYS_WHERE && says & DECISIVE;
        says = join(says, last);
        if (is_settled)
            break;
    }
    return says & SAYS_NOT ? says & ~DECISIVE : says;
}

unsigned words_of_label(const MapLabel *label) {
    unsigned says = words_in(label->class);
    return says & DECISIVE ? says : words_in(label->name) | (says & SAYS_CHARACTER);
}

unsigned words_of_layer(const MapLayer *layer) {
    unsigned says = words_of_label(&layer->label);
    bool decides = says & (DECISIVE | SAYS_CHARACTER | SAYS_DECORATION | SAYS_NOT);
    return decides || !layer->group ? says : words_of_layer(layer->group);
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
        if (says && !(says & ~SAYS_BARRIER))
            return words_affirm(property->value) ? SOLIDITY_SOLID : SOLIDITY_OPEN;
        if (says == SAYS_WALKABLE)
            return words_affirm(property->value) ? SOLIDITY_OPEN : SOLIDITY_SOLID;
        if (says == SAYS_AREA && rn_text_is(rn_text(property->value), "true"))
            return SOLIDITY_OPEN; /* A sensor. */
    }
    unsigned says = words_in(label->class);
    if (says & SAYS_BARRIER && !(says & (SAYS_DECORATION | SAYS_ENEMY)))
        return SOLIDITY_SOLID;
    return says & (SAYS_PASSAGE | SAYS_WALKABLE) ? SOLIDITY_OPEN : SOLIDITY_UNSTATED;
}
