/* Where every guard stands and looks on each tick, recorded from an undisturbed world.
 *
 * A guard is recorded until its poses repeat. */
#include "analysis/guards.h"

#include "analysis/route.h"
#include "analysis/unrest.h"
#include "base/angle.h"
#include "base/hash.h"
#include "base/i18n.h"
#include "level/timing.h"
#include "move/mover.h"

/* One guard while it is being recorded. */
typedef struct Take {
    int32_t still_period; /* Its period while it stands for good. */
    bool varies;
    bool delayed;
    bool disturbed;  /* By a ploy, after which no timetable is trusted. */
    double wariness; /* What its range grows by once it is roused. */
    bool retunes;    /* A fight may change its senses. */
    int32_t period;  /* What its timetable gives now; 0 while that is yet to settle. */
    int32_t settled; /* The ticks for which that has held. */
    int32_t matched; /* The poses in a row that were the same a period earlier. */
    bool done;
    bool kept; /* From an earlier recording. */
} Take;

/* A weapon or a boss phase may change an enemy's senses in a fight. The widest count. */
static void widen_senses(Guard *guard, const RondaWorld *world) {
    double angle = ronda_enemy_setting(world, guard->enemy, "sight-angle");
    guard->half_angle = rn_max(guard->half_angle, angle / 2);
    guard->cosine = rn_direction(guard->half_angle).x;
    guard_set_ranges(
        guard, rn_max(guard->range, ronda_enemy_setting(world, guard->enemy, "sight-range")),
        rn_max(guard->aggro_radius, ronda_enemy_setting(world, guard->enemy, "aggro-radius")));
}

/* One whose weapons are all for structures lets players be. */
static bool may_ignore_players(const RondaLevel *level, const RnInheritance *inheritance) {
    RN_EACH_CHILD (carry, inheritance->sources[RN_SOURCE_TYPE], RN_KIND_CARRY) {
        const RondaElement *weapon =
            rn_level_find(level, RN_KIND_WEAPON, rn_string(carry, RN_CARRIED));
        if (!g_str_equal(rn_string(weapon, RN_AGAINST), "structures"))
            return false;
    }
    return rn_element_child(inheritance->sources[RN_SOURCE_TYPE], RN_KIND_CARRY);
}

static uint64_t timing_of(const RnGraph *graph, const RondaElement *spawn) {
    const RnRoute *route = &graph->routes[graph->nodes[rn_graph_index(graph, spawn)].route];
    uint64_t hash = 0;
    for (int32_t i = route->first; i != RN_NONE; i = graph->nodes[i].next_member) {
        hash = rn_hash_number(hash, rn_number(graph->nodes[i].element, RN_WAIT));
        hash = rn_hash_number(hash, rn_number(graph->nodes[i].element, RN_PHASE));
    }
    return hash;
}

static void enrol(Guards *guards, Take *takes, const RondaWorld *world, RondaEnemy enemy,
                  bool hostile) {
    const RnGraph *graph = &guards->site->graph;
    const RondaElement *spawn = ronda_enemy_spawn(world, enemy);
    RnInheritance inheritance = rn_graph_inheritance(graph, spawn);
    if (is_hostile_to_players(graph->level, &inheritance) != hostile)
        return;
    double leash = rn_setting(&inheritance, RN_LEASH_RADIUS);
    RnMover mover = rn_mover_of(&inheritance);
    Guard guard = {
        .id = g_strdup(ronda_enemy_id(world, enemy)),
        .enemy = enemy,
        .timing = timing_of(graph, spawn),
        .cosine = 1,
        .height = mover.height,
        .eye_height = rn_eye_height(rn_setting(&inheritance, RN_EYE_HEIGHT), mover.height),
        .hop = mover.moves == RN_HOPS ? mover.hop_height : 0,
        .hears = !mover.fixed,
        .earshot = hostile && !mover.fixed ? guards->site->loudest_step : 0,
        .touch = rn_setting(&inheritance, RN_RADIUS) + guards->site->radius,
        .notice_ticks = rn_setting(&inheritance, RN_NOTICE_TIME) * RONDA_TICKS_PER_SECOND,
        .leash = leash,
        .box = RN_EMPTY_BOX};
    guard_set_ranges(&guard, 0, 0);
    if (hostile)
        widen_senses(&guard, world);
    if (hostile && !may_ignore_players(graph->level, &inheritance))
        guard.notice_limit = leash > 0 ? leash : INFINITY;
    bool looks = rn_setting(&inheritance, RN_LOOK_ANGLE) > 0;
    takes[guards->count] = (Take){
        .still_period = looks ? (int32_t)rn_wait_ticks(rn_setting(&inheritance, RN_LOOK_TIME)) : 1,
        .varies = graph->routes[graph->nodes[rn_graph_index(graph, spawn)].route].varies,
        .delayed = rn_setting(&inheritance, RN_START_DELAY) > 0,
        .wariness = rn_setting(&inheritance, RN_WARY_TIME) > 0
                        ? rn_setting(&inheritance, RN_WARY_FACTOR)
                        : 1,
        .retunes =
            hostile && (rn_element_child(inheritance.sources[RN_SOURCE_TYPE], RN_KIND_CARRY) ||
                        rn_element_child(inheritance.sources[RN_SOURCE_TYPE], RN_KIND_PHASE))};
    guards->guards[guards->count++] = guard;
    guards->hostile_count += hostile;
}

Pose guard_pose_in(const Guard *guard, const Site *site, const RondaWorld *world) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    double facing = enemies->facings[guard->enemy.index];
    RondaState state = enemies->states[guard->enemy.index];
    Pose pose = {enemies->positions[guard->enemy.index], rn_direction(facing), facing,
                 .roused = state != RONDA_STATE_PATROL && state != RONDA_STATE_IDLE,
                 .z = enemies->heights[guard->enemy.index]};
    const char *layer = ronda_enemy_layer(world, guard->enemy);
    for (int32_t i = 0; i < site->layer_count && !pose.present; i++) {
        pose.layer = site->layers[i];
        pose.present =
            state != RONDA_STATE_DEAD && g_strcmp0(layer, site_layer_name(site, pose.layer)) == 0;
    }
    return pose;
}

uint64_t hash_pose(uint64_t hash, const Pose *pose) {
    const double numbers[] = {pose->position.x, pose->position.y, pose->z, pose->facing};
    for (int i = 0; i < RN_COUNT(numbers); i++)
        hash = rn_hash_number(hash, numbers[i]);
    return rn_hash_word(hash, (uint64_t)pose->layer << 2 | pose->roused << 1 | pose->present);
}

static void add_pose(Guard *guard, Pose pose) {
    if (guard->poses.count) {
        RondaVector last = guard->poses.items[guard->poses.count - 1].position;
        guard->stride = rn_max(guard->stride, rn_distance(last, pose.position));
    }
    if (pose.present)
        guard->box = rn_box_with(guard->box, pose.position);
    array_push(&guard->poses, pose);
}

/* The period that a guard's timetable promises from now on: 0 if it does not yet, and NEVER if
 * there is no use in waiting for one. */
static int32_t promised_period(const Guard *guard, const Take *take, const Site *site,
                               const RondaWorld *world) {
    if (site->unrest || take->disturbed)
        return NEVER;
    RondaPatrol patrol = {.size = sizeof patrol};
    ronda_enemy_patrol(world, guard->enemy, &patrol);
    RondaState state = ronda_world_enemies(world)->states[guard->enemy.index];
    if (state == RONDA_STATE_IDLE)
        return take->delayed ? 0 : take->still_period;
    if (state != RONDA_STATE_PATROL)
        return NEVER;
    if (!patrol.duration)
        return take->still_period;
    if (take->varies || patrol.lap > PERIOD_LIMIT)
        return NEVER;
    bool on_cycle = site->graph.nodes[rn_graph_index(&site->graph, patrol.node)].on_cycle;
    return on_cycle ? (int32_t)patrol.lap : 0;
}

/* A slow turn can outlast a lead-in, so a promise counts only once two whole laps were alike. */
static void look_for_period(Guard *guard, Take *take, int32_t promised) {
    if (promised != take->period)
        take->settled = take->matched = 0;
    take->period = promised;
    if (!promised || ++take->settled <= promised)
        return;
    const Pose *now = &guard->poses.items[guard->poses.count - 1];
    take->matched = poses_equal(now, now - promised) ? take->matched + 1 : 0;
    if (take->matched <= promised)
        return;
    guard->period = promised;
    guard->poses.count -= take->matched;
    guard->lead = guard->poses.count - promised;
}

/* Returns how many guards it recorded. */
static int32_t record_tick(Guards *guards, Take *takes, const RondaWorld *world, int32_t tick) {
    int32_t recorded = 0;
    for (int32_t i = 0; i < guards->count; i++) {
        Guard *guard = &guards->guards[i];
        Take *take = &takes[i];
        if (take->done)
            continue;
        recorded++;
        Pose pose = guard_pose_in(guard, guards->site, world);
        add_pose(guard, pose);
        guards->has_heights |= i < guards->hostile_count && pose.z != 0;
        if (take->retunes &&
            ronda_world_enemies(world)->states[guard->enemy.index] != RONDA_STATE_PATROL)
            widen_senses(guard, world);
        if (pose.roused && take->wariness > 1) {
            guard_set_ranges(guard, guard->range * take->wariness, guard->aggro_radius);
            take->wariness = 1;
        }
        look_for_period(guard, take, promised_period(guard, take, guards->site, world));
        bool hopeless = take->period > PERIOD_LIMIT || tick >= 3 * PERIOD_LIMIT;
        take->done = guard->period || (hopeless && tick >= guards->ticks);
    }
    if (guards->swung && tick <= guards->ticks)
        guards->swung[tick] = site_open_doors(guards->site, world) & guards->site->swinging;
    return recorded;
}

/* The fastest turn in a stretch of TURN_TICKS. */
static double fastest_turn(const Guard *guard, int32_t first) {
    double fastest = 0;
    int32_t end = MIN(first + TURN_TICKS, guard->period ? NEVER : guard->poses.count - 1);
    for (int32_t tick = first; tick < end; tick++)
        fastest = rn_max(fastest, rn_distance(guard_pose(guard, tick)->direction,
                                              guard_pose(guard, tick + 1)->direction));
    return fastest * (1 + 1e-6);
}

static void measure_turns(Guard *guard) {
    double next = fastest_turn(guard, 0);
    for (int32_t first = 0; first < guard->poses.count; first += TURN_TICKS) {
        double now = next;
        next = fastest_turn(guard, first + TURN_TICKS);
        for (int32_t tick = first; tick < MIN(first + TURN_TICKS, guard->poses.count); tick++)
            guard->poses.items[tick].turn = (float)rn_max(now, next);
    }
}

static void finish_guard(Guard *guard) {
    measure_turns(guard);
    guard->box = rn_box_grow(guard->box, guard->reach);
    Pose *last = &guard->poses.items[guard->poses.count - 1];
    last->steady = guard->period == 1 ? NEVER : 0;
    for (Pose *pose = last; pose > guard->poses.items; pose--)
        if (pose[-1].facing == pose->facing && pose[-1].present == pose->present)
            pose[-1].steady = pose->steady + 1;
}

static void play_ploy(const GArray *ploy, int32_t tick, RondaWorld *world) {
    const RondaInput leave = {
        .size = sizeof leave, .type = RONDA_INPUT_LEAVE, .name = ROUTE_PLAYER};
    Waypoint point = route_at(ploy, tick);
    if (tick <= route_ticks(ploy))
        waypoint_tell(&point, world);
    else if (tick == route_ticks(ploy) + 1)
        ronda_world_tell(world, &leave, NULL);
}

/* A guard that has a period keeps to its own timetable, whatever the others do. */
static void keep_unchanged(Guards *guards, Take *takes, Guards *earlier) {
    for (int32_t i = 0; i < MIN(guards->count, earlier->count); i++) {
        Guard *old = &earlier->guards[i];
        Guard fresh = guards->guards[i];
        if (!old->period || old->timing != fresh.timing)
            continue;
        guards->guards[i] = *old;
        *old = fresh;
        takes[i].done = takes[i].kept = true;
        guards->has_heights |= earlier->has_heights;
    }
}

static bool record(Guards *guards, const Site *site, uint64_t seed, int32_t ticks,
                   const GArray *ploy, Guards *earlier, Job *job) {
    *guards = (Guards){.site = site, .has_heights = !site->flat, .ticks = ticks};
    RondaError failure;
    const RondaWorldOptions options = {.size = sizeof options, .seed = seed};
    g_autoptr(RondaWorld) world = ronda_world_new(site->level, &options, &failure);
    if (!world) {
        set_runtime_error(&job->error, &failure, NULL);
        return false;
    }
    /* A world raises its enemies' weapons, which may state their senses, on its first input. */
    const RondaInput nothing = {.size = sizeof nothing, .type = RONDA_INPUT_SIGNAL, .name = "#"};
    if (rn_level_first(site->level, RN_KIND_WEAPON))
        ronda_world_tell(world, &nothing, NULL);
    const RondaEnemies *enemies = ronda_world_enemies(world);
    g_autofree Take *takes = g_new0(Take, enemies->count);
    guards->guards = g_new0(Guard, enemies->count);
    guards->swung = site->swinging ? g_new(DoorSet, ticks + 1) : NULL;
    for (int32_t i = 0; i < enemies->count; i++)
        enrol(guards, takes, world, enemies->handles[i], true);
    for (int32_t i = 0; i < enemies->count; i++)
        enrol(guards, takes, world, enemies->handles[i], false);

    for (int32_t i = 0; i < guards->count; i++)
        takes[i].disturbed = ploy;
    if (earlier)
        keep_unchanged(guards, takes, earlier);

    double bytes = 0;
    for (int32_t tick = 0, recorded = 1; recorded || (guards->swung && tick <= ticks); tick++) {
        if (ploy)
            play_ploy(ploy, tick, world);
        ronda_world_step(world);
        recorded = record_tick(guards, takes, world, tick);
        bytes += (double)recorded * sizeof(Pose);
        if (bytes > ANALYSIS_MEMORY)
            job_refuse(job,
                       _("The patrols of this level's guards would take more than the %d MiB that "
                         "the analysis may use. Analyse a part of the level, or less time."),
                       ANALYSIS_MEMORY_MIB);
        if (job_stopped(job))
            return false;
    }
    for (int32_t i = 0; i < guards->count; i++)
        if (!takes[i].kept)
            finish_guard(&guards->guards[i]);
    guards_add_doors(guards);
    return true;
}

bool guards_record(Guards *guards, const Site *site, uint64_t seed, int32_t ticks, Job *job) {
    return record(guards, site, seed, ticks, NULL, NULL, job);
}

bool guards_record_after(Guards *guards, const Site *site, uint64_t seed, int32_t ticks,
                         const GArray *ploy, Job *job) {
    return record(guards, site, seed, ticks, ploy, NULL, job);
}

bool guards_record_again(Guards *guards, const Site *site, uint64_t seed, int32_t ticks, Job *job) {
    g_auto(Guards) earlier = *guards;
    return record(guards, site, seed, ticks, NULL, &earlier, job);
}

void guards_clear(Guards *guards) {
    for (int32_t i = 0; i < guards->count; i++) {
        g_free(guards->guards[i].id);
        g_free(guards->guards[i].poses.items);
    }
    g_free(guards->guards);
    g_free(guards->swung);
    *guards = (Guards){0};
}
