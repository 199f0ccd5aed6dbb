/* The table of the level format: every kind of element and every attribute, declared once.
 * The reader, the writer, the ladder, the inspector, the schema and the reference page all work
 * from it. The rows are in table/, one file a topic. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

enum {
    RN_FORMAT_VERSION = 1,
    RN_FILE_LIMIT_MIB = 256,
    RN_NESTING_LIMIT = 64,
    RN_COUNT_LIMIT = 2000000, /* For each kind of element, for enemies, and for wall points. */
    RN_COORDINATE_LIMIT = 1000000,
    RN_DISTANCE_LIMIT = 10000000,
    RN_WAIT_LIMIT = 86400,
    RN_CHOICES_LIMIT = 16,
    RN_WEAPON_LIMIT = 8, /* For one enemy type, over all its phases. */
    RN_PHASE_LIMIT = 32,
    RN_STATEFUL_PART_LIMIT = 256,  /* In one behaviour tree. */
    RN_FACTION_LIMIT = 256,        /* With the players'. */
    RN_USUAL_UNITS_PER_METRE = 32, /* What every length in the table and the code is written for. */
};

typedef enum RnKind {
#define ELEMENT(key, ...) RN_KIND_##key,
#define ATTRIBUTE(...)
#include "level/table/all.def"
    RN_KIND_COUNT,
} RnKind;

/* In the order that they are written. */
typedef enum RnAttribute {
#define ELEMENT(...)
#define ATTRIBUTE(key, ...) RN_##key,
#include "level/table/all.def"
    RN_ATTRIBUTE_COUNT,
} RnAttribute;

/* A set of kinds. */
typedef uint64_t RnKinds;
#define RN_BIT(kind) ((RnKinds)1 << (kind))

typedef enum RnTrait {
    RN_SECTION = 1 << 0,     /* Element: only groups others, and comes once. */
    RN_SINGLE = 1 << 1,      /* Element: at most one in its parent. */
    RN_VERBATIM = 1 << 2,    /* Element: a comment or the like, with no tag of its own. */
    RN_EDITOR_ONLY = 1 << 3, /* Either: left out of exports. */
    RN_BAKED = 1 << 4,       /* Element: computed for an export, and never edited. */
    RN_REQUIRED = 1 << 5,    /* Attribute: must be stated. */
    RN_SETTING = 1 << 6,     /* Attribute: an enemy's setting, found on the ladder. */
    RN_SPAWN_ONLY = 1 << 7,  /* Attribute: on a node, means something only if it is a spawn. */
    RN_UNSET = 1 << 8,       /* Attribute: leaving it out means "none", not a built-in value. */
    RN_NAMED = 1 << 9,       /* Element: must have an id. */
    RN_SHAREABLE = 1 << 10,  /* Element: may come from an included file. */
    RN_FIXED = 1 << 11,      /* Attribute: a setting that cannot change during play. */
} RnTrait;

typedef enum RnType {
    RN_TYPE_NUMBER,
    RN_TYPE_WHOLE,
    RN_TYPE_FLAG,
    RN_TYPE_ID,        /* Text with no white space or "#". */
    RN_TYPE_REFERENCE, /* The id of an element of the row's `target` kind. */
    RN_TYPE_CHOICE,    /* One of the row's `choices`. */
    RN_TYPE_CHOICES,   /* Any number of them, in any order, with spaces between. */
    RN_TYPE_TEXT,
    RN_TYPE_PATH, /* A file's name, relative to the level's. */
    RN_TYPE_POINTS,
    RN_TYPE_BOX, /* Two points, least first. */
} RnType;

typedef enum RnUnit {
    RN_UNIT_NONE,
    RN_UNIT_LENGTH,
    RN_UNIT_SECONDS,
    RN_UNIT_DEGREES,
    RN_UNIT_SPEED,
    RN_UNIT_TURN_SPEED,
    RN_UNIT_FACTOR,
    RN_UNIT_PER_SECOND,
    RN_UNIT_ACCELERATION,
} RnUnit;

/* Where the inspector shows an attribute. Every group after the main one starts folded. */
typedef enum RnGroup {
    RN_GROUP_HIDDEN,
    RN_GROUP_MAIN,
    RN_GROUP_MORE,
    RN_GROUP_MOVING,
    RN_GROUP_SENSES,
    RN_GROUP_PURSUIT,
    RN_GROUP_STEERING,
    RN_GROUP_FIGHTING,
    RN_GROUP_COUNT,
} RnGroup;

typedef struct RnKindRow {
    const char *name;
    RnKinds parents;
    unsigned traits;
    const char *label;
    const char *description;
} RnKindRow;

typedef struct RnAttributeRow {
    const char *name;
    RnKinds kinds;
    unsigned traits;
    RnGroup group;
    const char *label;
    const char *description;
    RnType type;
    RnUnit unit;
    double least; /* Of a number; for points, the fewest. */
    double most;
    double built_in;
    const char *built_in_text;
    const char *const *choices; /* Ends with NULL. */
    RnKind target;
} RnAttributeRow;

extern const RnKindRow rn_kinds[RN_KIND_COUNT];
extern const RnAttributeRow rn_attributes[RN_ATTRIBUTE_COUNT];

static inline bool rn_kind_takes(RnKind kind, RnAttribute attribute) {
    return rn_attributes[attribute].kinds & RN_BIT(kind);
}

/* Whether its values are in the level's units, and so change with them. */
static inline bool rn_is_scaled(RnAttribute attribute) {
    RnUnit unit = rn_attributes[attribute].unit;
    return unit == RN_UNIT_LENGTH || unit == RN_UNIT_SPEED || unit == RN_UNIT_ACCELERATION;
}

/* In a level of some scale: see rn_level_scale. */
static inline double rn_built_in(RnAttribute attribute, double scale) {
    return rn_attributes[attribute].built_in * (rn_is_scaled(attribute) ? scale : 1);
}

static inline bool rn_type_is_number(RnType type) {
    return type <= RN_TYPE_FLAG;
}

static inline bool rn_type_is_points(RnType type) {
    return type >= RN_TYPE_POINTS;
}

static inline bool rn_type_is_text(RnType type) {
    return !rn_type_is_number(type) && !rn_type_is_points(type);
}

/* By name in the file. They return RN_KIND_COUNT and RN_ATTRIBUTE_COUNT for an unknown one. */
RnKind rn_kind_named(const char *name);
RnAttribute rn_attribute_named(RnKind kind, const char *name);

/* The first kind that may hold this one. */
RnKind rn_kind_home(RnKind kind);
