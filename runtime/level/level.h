/* The level model: a tree of elements whose attributes are typed by the table.
 *
 * Everything lives in the level's arena. A pointer to an element, a string or a list of points
 * stays valid until the level is freed, even once detached or replaced, which is what lets the
 * editor undo by putting the old one back. */
#pragma once

#include "base/symbols.h"
#include "geometry/triangles.h"
#include "level/table.h"

#include <ronda/level.h>

/* A stated attribute. Text and points belong to one level and never change. */
typedef struct RnValue {
    uint16_t attribute;
    union {
        RnSymbol symbol; /* With text. */
        int32_t count;   /* With points. */
    };
    union {
        double number; /* A flag is 0 or 1. */
        const char *text;
        const RondaVector *points;
    };
} RnValue;

struct RondaElement {
    RondaElement *parent; /* NULL while detached. */
    RondaElement *next;
    RondaElement *previous;
    RondaElement *first_child;
    RondaElement *last_child;
    RnValue *values; /* In the table's order. */
    int32_t line;    /* In the file that it was read from; 0 for one made since. */
    int32_t serial;  /* Counts the level's elements from 0, for tables kept beside it. */
    uint8_t kind;
    uint8_t value_count;
    uint8_t value_capacity;
};

/* Whoever lends triangles to a level, and counts the copies that use them. */
typedef struct RnLender {
    void *owner; /* NULL where the level has its own. */
    void (*retain)(void *owner);
    void (*release)(void *owner);
} RnLender;

struct RondaLevel {
    RnArena arena;
    RnSymbols symbols;
    RondaElement *file; /* Holds `root` and the comments around it. */
    RondaElement *root; /* The <level>. */
    /* A detached <level> with what the included files hold, once the editor's side has read them;
     * else NULL. It is never written. The level's own element of an id hides a shared one. */
    RondaElement *shared;
    bool lacks_shared; /* One of those files could not be read. */
    /* Those of its models: from an export's <geometry>, or lent by the editor's side once it has
     * read their files; else NULL. */
    const RnTriangles *triangles;
    RnLender lender;
    int32_t serial_count;
    int32_t made[RN_KIND_COUNT]; /* Detached ones too, so the level has at most so many. */
};

/* Every element of a kind in a level, its own before any shared ones; and the children of a kind in
 * one element. */
#define RN_EACH(element, level, kind)                                                              \
    for (RondaElement *element = rn_level_first(level, kind); element;                             \
         element = rn_level_next(level, element))
#define RN_EACH_CHILD(child, parent, kind)                                                         \
    for (RondaElement *child = rn_element_child(parent, kind); child;                              \
         child = rn_element_next(child))

/* Functions that allocate return NULL or false when out of memory. */

/* An empty level of the current version. `allocator` may be NULL. */
RondaLevel *rn_level_new(const RondaAllocator *allocator);
RondaLevel *rn_level_copy(const RondaLevel *level);

/* Lets go of the level's triangles, and takes these, which may be NULL. With no owner they become
 * its own. */
void rn_level_set_triangles(RondaLevel *level, const RnTriangles *triangles, RnLender lender);

/* The element that holds those of a kind (<nodes> for a node); NULL if the level lacks it. */
RondaElement *rn_level_home(const RondaLevel *level, RnKind kind);
RondaElement *rn_level_first(const RondaLevel *level, RnKind kind);

/* The first of its kind with this id. It searches: for nodes, a graph knows at once. */
RondaElement *rn_level_find(const RondaLevel *level, RnKind kind, const char *id);

/* The child of <level> that a new one of this kind goes after, or NULL to go first. */
RondaElement *rn_level_place_for(const RondaLevel *level, RnKind kind);

/* Adds a new element after the others of its kind, and its section if that is missing. */
RondaElement *rn_level_add(RondaLevel *level, RnKind kind);

/* What the positions and points of all elements, and the models, span. */
RnBox rn_level_content(const RondaLevel *level);

/* The playable area: as stated, or else the content with a margin. */
RnBox rn_level_bounds(const RondaLevel *level);

/* For each symbol, whether the level has or uses a layer of that name; and true for 0. */
bool *rn_level_layers(const RondaLevel *level, RnArena *arena);

/* Both return a detached element. A copy has the source's children, and may be of any level's. */
RondaElement *rn_element_new(RondaLevel *level, RnKind kind);
RondaElement *rn_element_copy(RondaLevel *level, const RondaElement *source);

/* Attaches a detached element to a parent after one of its children, or first for NULL. */
void rn_element_attach(RondaElement *element, RondaElement *parent, RondaElement *after);
void rn_element_detach(RondaElement *element);

/* The first child of a kind (`parent` may be NULL), and the next sibling of the same kind. */
RondaElement *rn_element_child(const RondaElement *parent, RnKind kind);

static inline RondaElement *rn_element_next(const RondaElement *element) {
    RondaElement *next = element->next;
    while (next && next->kind != element->kind)
        next = next->next;
    return next;
}

static inline bool rn_is_shared(const RondaLevel *level, const RondaElement *element) {
    while (level->shared && element->parent)
        element = element->parent;
    return element == level->shared;
}

static inline RondaElement *rn_level_next(const RondaLevel *level, const RondaElement *element) {
    RondaElement *next = rn_element_next(element);
    bool goes_on =
        !next && rn_kinds[element->kind].traits & RN_SHAREABLE && !rn_is_shared(level, element);
    return goes_on ? rn_element_child(level->shared, element->kind) : next;
}

/* The element after this one in the file, children first, staying within `top`. */
RondaElement *rn_element_following(const RondaElement *element, const RondaElement *top);

/* The stated value, or NULL. Setting or unsetting on the element makes the pointer stale.
 * This and the getters below take NULL for an element that states nothing. */
static inline const RnValue *rn_value(const RondaElement *element, RnAttribute attribute) {
    for (int i = 0; element && i < element->value_count; i++)
        if (element->values[i].attribute == attribute)
            return &element->values[i];
    return NULL;
}

/* The scale of the level that an element stands in; 1 if that is none. */
double rn_element_scale(const RondaElement *element);

/* The level's units in one usual unit: 1/32 for a level in metres. Every fixed length and speed is
 * multiplied by it, so that a level plays the same in any units. */
static inline double rn_level_scale(const RondaLevel *level) {
    return rn_element_scale(level->root);
}

/* As stated, or else built in. Text with neither is NULL, and its symbol 0. */
static inline double rn_number(const RondaElement *element, RnAttribute attribute) {
    const RnValue *value = rn_value(element, attribute);
    if (value)
        return value->number;
    double usual = rn_attributes[attribute].built_in;
    return usual != 0 && rn_is_scaled(attribute) ? usual * rn_element_scale(element) : usual;
}

/* For a length or a speed of an element that the level may lack, since NULL has no scale. */
static inline double rn_number_in(const RondaLevel *level, const RondaElement *element,
                                  RnAttribute attribute) {
    return rn_number(element ? element : level->root, attribute);
}

static inline bool rn_flag(const RondaElement *element, RnAttribute attribute) {
    return rn_number(element, attribute) != 0;
}

static inline const char *rn_string(const RondaElement *element, RnAttribute attribute) {
    const RnValue *value = rn_value(element, attribute);
    return value ? value->text : rn_attributes[attribute].built_in_text;
}

static inline RnSymbol rn_symbol(const RondaElement *element, RnAttribute attribute) {
    const RnValue *value = rn_value(element, attribute);
    return value ? value->symbol : 0;
}

static inline RondaVector rn_position(const RondaElement *element) {
    return (RondaVector){rn_number(element, RN_X), rn_number(element, RN_Y)};
}

/* Values to set. Text and points are copied into the level. None is checked against its row:
 * what users type goes through rn_value_parse. */
static inline RnValue rn_number_value(RnAttribute attribute, double number) {
    return (RnValue){.attribute = attribute, .number = number + 0.0};
}
bool rn_text_value(RondaLevel *level, RnAttribute attribute, RnText text, RnValue *value);
bool rn_points_value(RondaLevel *level, RnAttribute attribute, const RondaVector *points,
                     int32_t count, RnValue *value);

/* Makes a value of any level into one of this level. */
bool rn_value_adopt(RondaLevel *level, RnValue *value);

/* Whether two values, of any levels, say the same. Either may be NULL. */
bool rn_values_equal(const RnValue *a, const RnValue *b);

/* Whether the canonical form leaves a value out: a flag that says what is built in, outside the
 * ladder, or an empty reference. */
static inline bool rn_says_nothing(const RnValue *value) {
    const RnAttributeRow *row = &rn_attributes[value->attribute];
    if (row->type == RN_TYPE_FLAG)
        return value->number == row->built_in && !(row->traits & (RN_SETTING | RN_UNSET));
    return row->type == RN_TYPE_REFERENCE && !*value->text;
}

/* States a value. One that says nothing unsets the attribute instead. */
bool rn_set(RondaLevel *level, RondaElement *element, RnValue value);
bool rn_set_string(RondaLevel *level, RondaElement *element, RnAttribute attribute,
                   const char *string);
void rn_unset(RondaElement *element, RnAttribute attribute);

/* Gives an element exactly the room for this many values, which is no fewer than it has. */
bool rn_element_reserve(RondaLevel *level, RondaElement *element, int count);
