/* Tells JavaScript where the fields of the public structs lie, as the compiler has laid them out.
 */
#include <ronda/ronda.h>

typedef struct Field {
    const char *owner;
    size_t owner_size;
    const char *key; /* Its name in JavaScript. */
    const char *type;
    size_t offset;
} Field;

/* clang-format off */
#define TYPE_OF(value) _Generic(value,                                                             \
    bool: "flag", double: "number", int64_t: "long", uint64_t: "long", const char *: "text",       \
    RondaVector: "vector", RondaEnemy: "enemy", const RondaElement *: "element", default: "word")
/* clang-format on */
#define FIELD_AS(Owner, member, key)                                                               \
    {                                                                                              \
#Owner, sizeof(Ronda##Owner), key, TYPE_OF((Ronda##Owner){0}.member),                      \
            offsetof(Ronda##Owner, member)                                                         \
    }
#define FIELD(Owner, member) FIELD_AS(Owner, member, #member)

static const Field fields[] = {
    FIELD(Error, code),
    FIELD(Error, line),
    FIELD(WorldOptions, seed),

    FIELD(Input, type),
    FIELD(Input, name),
    FIELD(Input, by),
    FIELD_AS(Input, position.x, "x"),
    FIELD_AS(Input, position.y, "y"),
    FIELD(Input, layer),
    FIELD(Input, z),
    FIELD(Input, radius),
    FIELD(Input, amount),
    FIELD(Input, immortal),
    FIELD(Input, kind),
    FIELD(Input, setting),
    FIELD(Input, value),

    FIELD(Enemies, count),
    FIELD(Enemies, handles),
    FIELD(Enemies, positions),
    FIELD(Enemies, facings),
    FIELD(Enemies, states),
    FIELD(Enemies, heights),

    FIELD(Event, type),
    FIELD(Event, enemy),
    FIELD(Event, from),
    FIELD(Event, to),
    FIELD(Event, reason),
    FIELD(Event, element),
    FIELD(Event, name),
    FIELD(Event, amount),
    FIELD(Event, position),

    FIELD(Patrol, node),
    FIELD(Patrol, waiting),
    FIELD(Patrol, elapsed),
    FIELD(Patrol, duration),
    FIELD(Patrol, lap),

    FIELD(Mind, target),
    FIELD_AS(Mind, sees_target, "seesTarget"),
    FIELD(Mind, enraged),
    FIELD(Mind, paused),
    FIELD(Mind, home),
    FIELD(Mind, awareness),
    FIELD(Mind, health),
    FIELD(Mind, phase),
    FIELD(Mind, rounds),
    FIELD(Mind, weapon),
    FIELD(Mind, leaf),
    FIELD(Mind, order),

    FIELD(Player, name),
    FIELD(Player, layer),
    FIELD(Player, position),
    FIELD(Player, z),
    FIELD(Player, health),
    FIELD(Player, present),

    FIELD(Missile, weapon),
    FIELD(Missile, layer),
    FIELD(Missile, position),
    FIELD(Missile, velocity),

    FIELD(Hazard, layer),
    FIELD(Hazard, position),
    FIELD(Hazard, radius),
    FIELD_AS(Hazard, ticks_left, "ticksLeft"),
    FIELD(Hazard, grenade),

    FIELD(Structure, name),
    FIELD(Structure, layer),
    FIELD(Structure, position),
    FIELD(Structure, radius),
    FIELD(Structure, health),
    FIELD_AS(Structure, full_health, "fullHealth"),

    FIELD(Wave, element),
    FIELD(Wave, begins),
    FIELD(Wave, cleared),
    FIELD_AS(Wave, to_come, "toCome"),
    FIELD(Wave, alive),
};

RONDA_API const Field *ronda_js_field(size_t index);
RONDA_API const char *ronda_js_message(const RondaError *error);

/* NULL past the last. */
const Field *ronda_js_field(size_t index) {
    return index < sizeof fields / sizeof *fields ? &fields[index] : NULL;
}

const char *ronda_js_message(const RondaError *error) {
    return error->message;
}
