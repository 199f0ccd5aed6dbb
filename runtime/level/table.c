/* The table of the level format, and the words that its rows are written in. */
#include "level/table.h"

_Static_assert(RN_KIND_COUNT <= 64, "a set of kinds is one word");
_Static_assert(RN_ATTRIBUTE_COUNT < 256, "an element counts its values in a byte");

#define ON(key) RN_BIT(RN_KIND_##key)
#define ANYWHERE (~(RnKinds)0)
#define LADDER (ON(NODE) | ON(ENEMY_TYPE) | ON(DEFAULTS))
#define TUNABLE (LADDER | ON(PHASE) | ON(WEAPON))
#define POINTS(usually) NUMBER(NONE, 0, 1e12, usually)
#define SHARE(usually) NUMBER(NONE, 0, 1, usually)
#define SETTING (RN_SETTING | RN_SPAWN_ONLY)

#define NUMBER(of, from, to, usually)                                                              \
    .type = RN_TYPE_NUMBER, .unit = RN_UNIT_##of, .least = (from), .most = (to),                   \
    .built_in = (usually)
#define WHOLE(from, to, usually)                                                                   \
    .type = RN_TYPE_WHOLE, .least = (from), .most = (to), .built_in = (usually)
#define COORDINATE NUMBER(LENGTH, -RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT, 0)
#define DISTANCE(usually) NUMBER(LENGTH, 0, RN_DISTANCE_LIMIT, usually)
#define DURATION(usually) NUMBER(SECONDS, 0, RN_WAIT_LIMIT, usually)
#define VELOCITY(usually) NUMBER(SPEED, 0.001, 1e9, usually)
#define ANGLE NUMBER(DEGREES, -1e6, 1e6, 0)
#define FLAG(usually) .type = RN_TYPE_FLAG, .most = 1, .built_in = (usually)
#define IDENTIFIER(usually) .type = RN_TYPE_ID, .built_in_text = (usually)
#define REFERENCE(key) .type = RN_TYPE_REFERENCE, .target = RN_KIND_##key
#define CHOICE(first, ...)                                                                         \
    .type = RN_TYPE_CHOICE, .built_in_text = (first), .choices = (const char *const[]) {           \
        first, __VA_ARGS__, NULL                                                                   \
    }
#define CHOICES(usually, ...)                                                                      \
    .type = RN_TYPE_CHOICES, .built_in_text = (usually), .choices = (const char *const[]) {        \
        __VA_ARGS__, NULL                                                                          \
    }
#define ANY_TEXT .type = RN_TYPE_TEXT
#define PATH .type = RN_TYPE_PATH
#define SHAPE(fewest) .type = RN_TYPE_POINTS, .least = (fewest)
#define BOX .type = RN_TYPE_BOX, .least = 2

const RnKindRow rn_kinds[RN_KIND_COUNT] = {
#define ELEMENT(key, ...) [RN_KIND_##key] = {__VA_ARGS__},
#define ATTRIBUTE(...)
#include "level/table/all.def"
};

const RnAttributeRow rn_attributes[RN_ATTRIBUTE_COUNT] = {
#define ELEMENT(...)
#define ATTRIBUTE(key, spelling, on, with, shown, values, title, about)                            \
    [RN_##key] = {.name = (spelling),                                                              \
                  .kinds = (on),                                                                   \
                  .traits = (with),                                                                \
                  .group = RN_GROUP_##shown,                                                       \
                  .label = (title),                                                                \
                  .description = (about),                                                          \
                  values},
#include "level/table/all.def"
};

RnKind rn_kind_named(const char *name) {
    RnKind kind = 0;
    while (kind < RN_KIND_COUNT && !rn_same_name(rn_kinds[kind].name, name))
        kind++;
    return kind;
}

RnAttribute rn_attribute_named(RnKind kind, const char *name) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (rn_kind_takes(kind, attribute) && rn_same_name(rn_attributes[attribute].name, name))
            return attribute;
    return RN_ATTRIBUTE_COUNT;
}

RnKind rn_kind_home(RnKind kind) {
    RnKind home = 0;
    while (home < RN_KIND_COUNT && !(rn_kinds[kind].parents & RN_BIT(home)))
        home++;
    return home;
}
