/* A referee, who holds every enemy to the rules of movement on every tick. */
#include "moving/referee.h"

#include "world/world.h"

/* One enemy's move in one tick. */
typedef struct Move {
    const Referee *referee;
    RondaEnemy enemy;
    RondaMind mind;
    const char *moves;
    RnSegment line;
    double from_z;
    double z;
    double radius;
    bool side;
    bool airborne; /* In a jump or a fall, at either end. */
} Move;

static const RondaWorld *world_of(const Move *move) {
    return move->referee->play->world;
}

#define expect(move, condition, what)                                                              \
    require(condition, "tick %d: %s %s, in %s from %g,%g,%g to %g,%g,%g",                          \
            (int)ronda_world_tick(world_of(move)), ronda_enemy_id(world_of(move), (move)->enemy),  \
            what, ronda_state_name((move)->mind.state), (move)->line.from.x, (move)->line.from.y,  \
            (move)->from_z, (move)->line.to.x, (move)->line.to.y, (move)->z)

static double setting(const Move *move, const char *name) {
    return ronda_enemy_setting(world_of(move), move->enemy, name);
}

static bool is_stopped_by(const Move *move, const RondaElement *shape) {
    bool flies = g_str_equal(move->moves, "fly");
    if (shape->kind == RN_KIND_AREA)
        return g_str_equal(rn_string(shape, RN_TERRAIN), "water") && !setting(move, "swims") &&
               (move->side || !flies);
    const char *kind = rn_string(shape, RN_WALL_KIND);
    if (move->side || !rn_value(shape, RN_WALL_HEIGHT))
        return g_str_equal(kind, "solid");
    double bottom = g_str_equal(kind, "roof") ? rn_number(shape, RN_Z) : -INFINITY;
    double top = rn_number(shape, RN_Z) + rn_number(shape, RN_WALL_HEIGHT);
    if (flies)
        return rn_max(move->from_z, move->z) < top &&
               rn_min(move->from_z, move->z) > bottom - 2 * move->radius;
    return isinf(bottom) && !setting(move, "climbs") &&
           !(g_str_equal(move->moves, "hop") && top <= setting(move, "hop-height") + 20);
}

/* From the side, feet sink toward slopes and steps, and only the middle must keep out of water. */
static void check_shape(const Move *move, const RondaElement *shape) {
    const RnValue *points = rn_value(shape, RN_POINTS);
    bool closed = rn_flag(shape, RN_CLOSED) || shape->kind == RN_KIND_AREA;
    bool grounded = move->side && !g_str_equal(move->moves, "fly");
    double room = (!grounded                     ? 0.9999
                   : shape->kind == RN_KIND_AREA ? 0
                   : move->airborne              ? 0.5
                                                 : 0.64) *
                  move->radius;
    for (int32_t i = 0; i < points->count - !closed; i++) {
        RnSegment edge = {points->points[i], points->points[(i + 1) % points->count]};
        double share;
        double distance = rn_segment_distance(edge, move->line.to);
        expect(move, !rn_segments_meet(move->line, edge, &share),
               "goes through a wall or into water");
        expect(move,
               distance >= room ||
                   (!grounded && distance >= rn_segment_distance(edge, move->line.from) - 1e-6),
               "is nearer a wall than its radius allows");
    }
}

static void check_doors_and_discs(const Move *move) {
    const RondaWorld *world = world_of(move);
    RN_EACH (door, move->referee->play->level, RN_KIND_DOOR) {
        const RondaVector *ends = rn_value(door, RN_POINTS)->points;
        double share;
        expect(move,
               ronda_world_door_is_open(world, door) || move->line.from.x == ends[0].x ||
                   !rn_segments_meet(move->line, (RnSegment){ends[0], ends[1]}, &share),
               "goes through a shut door");
    }
    for (const Disc *disc = move->referee->discs; disc < move->referee->discs + MOST_DISCS;
         disc++) {
        double reach = (disc->radius + move->radius) * 0.999;
        bool covers_home = move->mind.state == RONDA_STATE_RETURN &&
                           rn_distance(disc->centre, move->mind.home) < reach / 0.999;
        expect(move,
               disc->radius == 0 || covers_home || move->mind.state == RONDA_STATE_PATROL ||
                   rn_distance(disc->centre, move->line.from) < reach / 0.999 ||
                   rn_distance(disc->centre, move->line.to) >= reach,
               "walks into an obstacle");
    }
}

static void check_speed(const Move *move, bool lunges) {
    double rise =
        g_str_equal(move->moves, "fly") && move->z != move->from_z ? move->z - move->from_z : 0;
    double most = lunges ? 300 : setting(move, "speed") * rn_max(1, setting(move, "chase-pace"));
    bool on_ground = rise > 0 && move->z <= 20;
    expect(move,
           move->airborne || move->mind.state == RONDA_STATE_PATROL ||
               hypot(rn_distance(move->line.from, move->line.to), on_ground ? 0 : rise) <=
                   most / 60 * 1.011,
           "is faster than it may be");
}

static void check_vibration(const Move *move, Refereed *refereed) {
    RondaVector step = rn_subtract(move->line.to, move->line.from);
    int64_t tick = ronda_world_tick(world_of(move));
    if (rn_length(step) == 0)
        return;
    if (rn_dot(step, refereed->step) < -0.3 * rn_length(step) * rn_length(refereed->step) &&
        !move->airborne) {
        memmove(refereed->reversals + 1, refereed->reversals,
                (KEPT_REVERSALS - 1) * sizeof(int64_t));
        refereed->reversals[0] = tick;
        int64_t oldest = refereed->reversals[KEPT_REVERSALS - 1];
        expect(move, !oldest || tick - oldest > RONDA_TICKS_PER_SECOND, "vibrates");
    }
    refereed->step = step;
    refereed->moved = tick;
}

static Move move_of(const Referee *referee, int32_t i) {
    const RondaWorld *world = referee->play->world;
    const RondaEnemies *enemies = ronda_world_enemies(world);
    const Refereed *refereed = &referee->enemies[i];
    Move move = {referee,
                 enemies->handles[i],
                 {sizeof move.mind},
                 .line = {refereed->position, enemies->positions[i]},
                 .from_z = refereed->z,
                 .z = enemies->heights[i],
                 .side = world->graph.scene->side};
    move.moves =
        (const char *[]){"walk", "hop", "fly"}[world->identities[i].archetype->mover.moves];
    move.radius = setting(&move, "radius");
    ronda_enemy_mind(world, move.enemy, &move.mind);
    return move;
}

static void check_enemy(Referee *referee, int32_t i) {
    const RondaWorld *world = referee->play->world;
    const RnMind *mind = rn_mind_if_begun(&world->minds, i);
    Refereed *refereed = &referee->enemies[i];
    Move move = move_of(referee, i);
    bool airborne = mind && mind->follower.leaping;
    move.airborne = airborne || refereed->airborne;
    if (ronda_world_tick(world) > 0) {
        RN_EACH (wall, world->level, RN_KIND_WALL)
            if (is_stopped_by(&move, wall))
                check_shape(&move, wall);
        RN_EACH (area, world->level, RN_KIND_AREA)
            if (is_stopped_by(&move, area) && !(move.side && move.airborne))
                check_shape(&move, area);
        check_doors_and_discs(&move);
        check_speed(&move, refereed->lunging);
        if (!refereed->lunging)
            check_vibration(&move, refereed);
    }
    refereed->position = move.line.to;
    refereed->z = move.z;
    refereed->airborne = airborne;
    refereed->lunging = mind && mind->fight.arms.lunge_left;
}

void referee_set_disc(Referee *referee, int index, Disc disc) {
    const char name[] = {(char)('a' + index), '!', 0};
    RondaInput input = {sizeof input, RONDA_INPUT_OBSTACLE, name, .position = disc.centre,
                        .radius = disc.radius};
    require(ronda_world_tell(referee->play->world, &input, NULL), "the obstacle is refused");
    referee->discs[index] = disc;
}

void referee_until(Referee *referee, int64_t tick) {
    const RondaWorld *world = referee->play->world;
    while (ronda_world_tick(world) < tick) {
        play_until(referee->play, ronda_world_tick(world) + 1);
        require(ronda_world_enemies(world)->count <= MOST_REFEREED, "there are too many to watch");
        for (int32_t i = 0; i < ronda_world_enemies(world)->count; i++)
            check_enemy(referee, i);
    }
}

void referee_expect_rest(const Referee *referee, int ticks) {
    const RondaWorld *world = referee->play->world;
    for (int32_t i = 0; i < ronda_world_enemies(world)->count; i++) {
        Move move = move_of(referee, i);
        expect(&move, ronda_world_tick(world) - referee->enemies[i].moved >= ticks,
               "does not come to rest");
    }
}

void referee_see_home(Referee *referee, int ticks) {
    const RondaEnemies *enemies = ronda_world_enemies(referee->play->world);
    int64_t last = ronda_world_tick(referee->play->world) + ticks;
    for (int32_t i = 0; i < enemies->count;) {
        Move move = move_of(referee, i);
        bool home = move.mind.state == RONDA_STATE_PATROL || move.mind.state == RONDA_STATE_DEAD;
        expect(&move, home || ronda_world_tick(referee->play->world) < last, "does not get home");
        if (!home)
            referee_until(referee, ronda_world_tick(referee->play->world) + 1);
        i = home ? i + 1 : 0;
    }
}
