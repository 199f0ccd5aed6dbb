/* Proving that no player gets through among models. */
#include "analysis/volume_proof.h"

#include "analysis/peeks.h"
#include "analysis/volume.h"

/* A cube that is reached holds how many steps across the plan the ball has been in view for. */
typedef struct Seepage {
    const Survey *survey;
    const Site *site;
    Volume volume;
    GuardList sentries;
    double light;   /* The least anywhere. */
    int most_steps; /* That it can take between two ticks, and so unnoticed. */
    bool *noticing; /* For each guard. */
    bool *shut;     /* For each door. */
    RN_ARRAY(int32_t) front;
    bool escaped;
} Seepage;

/* Raises the height that feet can get to, if something to stand on begins below it. */
static bool climb(double *feet, double foot, double top, double lift) {
    bool gains = foot <= *feet && top + lift > *feet;
    *feet = gains ? top + lift : *feet;
    return gains;
}

/* A footing counts wherever it is on the plan, and so does any guard's head. */
static double highest_feet(const Site *site, const Guards *guards) {
    const RnScene *scene = site->scene;
    const RondaElement *defaults = site->graph.defaults;
    double lift = rn_number_in(site->level, defaults, RN_JUMP_HEIGHT) +
                  rn_max(site->walker.mover.step_height,
                         rn_number_in(site->level, defaults, RN_JUMP_DISTANCE) / 8);
    double feet = site->start.z + lift;
    if (scene->features & (RN_GROUND | RN_WATER | RN_LADDER | RN_ROOF) || site->roaming ||
        site->has_structures)
        return INFINITY;
    for (const Gap *gap = site->gaps; gap < site->gaps + site->gap_count; gap++)
        feet = gap->usable ? rn_max(feet, gap->to.z + lift) : INFINITY;
    for (const Guard *guard = guards->guards; guard < guards->guards + guards->count; guard++)
        for (int32_t tick = 0; tick < guard->poses.count; tick++)
            feet = guard->period ? rn_max(feet, guard->poses.items[tick].z + guard->height + lift)
                                 : INFINITY;
    for (bool gained = true; gained;) {
        gained = false;
        for (int32_t i = 0; i < scene->walls.wall_count; i++)
            gained |= climb(&feet, scene->walls.walls[i].top, scene->walls.walls[i].top, lift);
        for (int32_t i = 0; i < scene->models->count; i++) {
            const double z[] = {rn_corner(scene->models, i, 0).z, rn_corner(scene->models, i, 1).z,
                                rn_corner(scene->models, i, 2).z};
            if (rn_triangle_normal(scene->models, i).z != 0 ||
                scene->models->items[i].material == RN_LIQUID)
                gained |= climb(&feet, rn_min(z[0], rn_min(z[1], z[2])),
                                rn_max(z[0], rn_max(z[1], z[2])), lift);
        }
    }
    return feet;
}

/* Higher up than all things, nothing more is gained. */
static RnVolume box_to_flood(const Site *site, const Guards *guards) {
    const RnScene *scene = site->scene;
    RnVolume models = scene->models->bounds;
    double low = rn_min(models.least.z, site->start.z);
    double high = rn_max(models.most.z, site->start.z);
    const RnWalls *kinds[] = {&scene->walls, &scene->doors};
    for (int k = 0; k < RN_COUNT(kinds); k++) {
        for (const RnWall *wall = kinds[k]->walls; wall < kinds[k]->walls + kinds[k]->wall_count;
             wall++) {
            low = isfinite(wall->bottom) ? rn_min(low, wall->bottom) : low;
            high = isfinite(wall->top) ? rn_max(high, wall->top) : high;
        }
    }
    for (const Guard *guard = guards->guards; guard < guards->guards + guards->count; guard++)
        high = guard->period == 1 ? rn_max(high, guard->poses.items[0].z + guard->range) : high;
    high = rn_min(high, highest_feet(site, guards));
    return (RnVolume){rn_point(site->bounds.least, low - site->height),
                      rn_point(site->bounds.most, high + site->height)};
}

/* Whether it notices every player whose ball is in a cube. */
static bool notices_cube(const Seepage *seepage, const Guard *guard, RondaPoint centre) {
    const Pose *pose = guard->poses.items;
    const Volume *volume = &seepage->volume;
    double tall = seepage->site->height;
    double crown = (1 - RN_HEAD_SHARE) * tall; /* Over the head, upright. */
    double half = volume->cube / 2;
    RondaVector offset = rn_subtract(rn_on_plan(centre), pose->position);
    double distance = rn_length(offset);
    double top = centre.z + volume->ball - pose->z;
    double above = rn_max(fabs(top - tall), fabs(top - RN_CROUCH_SHARE * tall)) + half;
    if (rn_length((RondaVector){distance + G_SQRT2 * half, above}) >
            rn_min(guard->range * seepage->light, guard->notice_limit) ||
        (guard->half_angle < 180 &&
         rn_dot(offset, pose->direction) - distance * guard->cosine < 2 * G_SQRT2 * half))
        return false;
    centre.z += volume->ball - crown * (1 + RN_CROUCH_SHARE) / 2;
    return box_is_in_sight(seepage->site->scene,
                           rn_point(pose->position, pose->z + guard->eye_height), centre,
                           (RondaPoint){half, half, half + crown * (1 - RN_CROUCH_SHARE) / 2});
}

static bool is_noticed(Seepage *seepage, const int32_t at[3]) {
    for (int32_t i = 0; i < seepage->sentries.count; i++) {
        const Guard *guard = seepage->sentries.items[i];
        if (notices_cube(seepage, guard, volume_centre(&seepage->volume, at)))
            return seepage->noticing[guard - seepage->survey->guards->guards] = true;
    }
    return false;
}

static void enter(Seepage *seepage, const int32_t at[3], int steps) {
    int32_t index = volume_index(&seepage->volume, at);
    uint8_t *cube = &seepage->volume.cubes[index];
    steps = MAX(steps, 1);
    if (*cube > CUBE_FREE || *cube <= steps)
        return;
    *cube = (uint8_t)(*cube == CUBE_FREE && !is_noticed(seepage, at) ? 0 : steps);
    if (*cube <= seepage->most_steps)
        array_push(&seepage->front, index);
}

/* Bounds that the level does not state hold no player in. */
static void spread_from(Seepage *seepage, int32_t index) {
    const int32_t *counts = seepage->volume.counts;
    int32_t at[3] = {index % counts[0], index / counts[0] % counts[1],
                     index / counts[0] / counts[1]};
    int steps = seepage->volume.cubes[index];
    for (int axis = 0; axis < 3; axis++) {
        for (int way = -1; way <= 1; way += 2) {
            at[axis] += way;
            if (at[axis] >= 0 && at[axis] < counts[axis])
                enter(seepage, at, steps + (axis < 2));
            else
                seepage->escaped |= axis < 2 && !seepage->site->scene->bounded;
            at[axis] -= way;
        }
    }
}

static void spread(Seepage *seepage) {
    while (seepage->front.count && !seepage->escaped) {
        g_autofree int32_t *front = seepage->front.items;
        int32_t count = seepage->front.count;
        memset(&seepage->front, 0, sizeof seepage->front);
        for (int32_t i = 0; i < count; i++)
            spread_from(seepage, front[i]);
        seepage->escaped |= job_stopped(seepage->survey->job);
    }
    seepage->front.count = 0;
}

/* Where the ball may be while the feet are over a box, and between two heights. What is over the
 * top of the volume counts as at its top. */
static CubeRange cubes_over(const Seepage *seepage, RnBox box, double low, double high) {
    const Volume *volume = &seepage->volume;
    CubeRange range =
        volume_range(volume, (RnVolume){rn_point(box.least, low),
                                        rn_point(box.most, high + seepage->site->height)});
    range.first[2] = MIN(range.first[2], volume->counts[2] - 1);
    range.last[2] = MAX(range.last[2], 0);
    return range;
}

static bool is_reached(const Seepage *seepage, CubeRange range) {
    EACH_CUBE (at, range)
        if (seepage->volume.cubes[volume_index(&seepage->volume, at)] < CUBE_FREE)
            return true;
    return false;
}

static bool reaches_goal(const Seepage *seepage, const Goal *goal) {
    double tall = seepage->site->height;
    return is_reached(seepage,
                      cubes_over(seepage, rn_box_around(goal->place.position, goal->radius),
                                 goal->place.z - tall, goal->place.z + tall));
}

/* The ball turns up where it is in either stance. False if it has room in neither. */
static bool set_down(Seepage *seepage, RnPlace feet, double reach, double rise) {
    const Volume *volume = &seepage->volume;
    double tall = seepage->site->height;
    RnBox box = rn_box_around(feet.position, reach);
    RnVolume between = {rn_point(box.least, feet.z + RN_CROUCH_SHARE * tall - volume->ball - rise),
                        rn_point(box.most, feet.z + tall - volume->ball + rise)};
    CubeRange range = volume_range(volume, between);
    EACH_CUBE (at, range)
        enter(seepage, at, 0);
    return is_reached(seepage, range);
}

/* A gap link passes through whatever is between. One with no room at an end has no known height. */
static void cross_gaps(Seepage *seepage) {
    const Site *site = seepage->site;
    double reach = rn_max(site->radius, site->walker.stride);
    for (const Gap *gap = site->gaps; gap < site->gaps + site->gap_count; gap++) {
        double rise = gap->usable ? reach : INFINITY;
        RnBox near = rn_box_around(gap->from.position, reach + gap->leeway);
        if (gap->is_jump ||
            !is_reached(seepage, cubes_over(seepage, near, gap->from.z - rise, gap->from.z + rise)))
            continue;
        int32_t pieces = (int32_t)rn_min(rn_places_apart(gap->from, gap->to) / reach + 1, 1e5);
        bool lands = false;
        for (int32_t i = 1; i <= pieces; i++)
            lands = set_down(seepage, rn_places_mix(gap->from, gap->to, (double)i / pieces),
                             reach * (pieces - i) / pieces, gap->usable ? 0 : INFINITY);
        seepage->escaped |= !lands;
    }
}

static DoorSet work_triggers(Seepage *seepage) {
    const Site *site = seepage->site;
    DoorSet opened = 0;
    for (const Trigger *trigger = site->triggers; trigger < site->triggers + site->trigger_count;
         trigger++) {
        if (trigger->goal
                ? !reaches_goal(seepage, trigger->goal)
                : !is_reached(seepage, cubes_over(seepage, trigger->box, -INFINITY, INFINITY)))
            continue;
        opened |= trigger->opens;
        seepage->escaped |= trigger->disturbs && seepage->sentries.count;
    }
    return opened;
}

static bool ends_every_leg(const Seepage *seepage) {
    const Site *site = seepage->site;
    bool ends = true;
    for (int32_t leg = 0; ends && leg < site->leg_count; leg++) {
        ends = false;
        for (const Goal *goal = site->goals; goal < site->goals + site->goal_count; goal++)
            ends = ends || (goal->leg == leg && reaches_goal(seepage, goal));
    }
    return ends;
}

/* It begins again whenever it has opened a door. */
static bool is_closed(Seepage *seepage, bool with_doors) {
    const Site *site = seepage->site;
    const RnWalls *doors = &site->scene->doors;
    seepage->escaped = false;
    for (DoorSet opened = 0, before = 1; opened != before && !seepage->escaped;) {
        before = opened;
        for (int32_t i = 0; i < doors->wall_count; i++)
            seepage->shut[i] = with_doors && door_stays_shut(site, i, opened) &&
                               doors->walls[i].layer == site->start.layer;
        volume_shut_doors(&seepage->volume, doors, seepage->shut);
        seepage->escaped = !set_down(seepage, site->start, 0, 0);
        while (seepage->front.count && !seepage->escaped) {
            spread(seepage);
            cross_gaps(seepage);
        }
        seepage->front.count = 0;
        opened |= work_triggers(seepage);
        seepage->escaped |= ends_every_leg(seepage);
    }
    return !seepage->escaped;
}

/* Those that the flood came up against, if it would get through with none. */
static void blame_doors(Seepage *seepage, bool *blamed) {
    const RnWalls *doors = &seepage->site->scene->doors;
    bool any = false;
    for (const RnWall *door = doors->walls; door < doors->walls + doors->wall_count; door++) {
        RnBox near = rn_box_grow(door->box, seepage->volume.ball);
        any |= blamed[door->index] =
            seepage->shut[door->index] &&
            is_reached(seepage, cubes_over(seepage, near, door->bottom, door->top));
    }
    if (any && is_closed(seepage, false))
        memset(blamed, false, (size_t)doors->wall_count);
}

static GuardList list_sentries(const Survey *survey) {
    const Site *site = survey->site;
    GuardList sentries = {0};
    if (site->unrest || site->outside_disturbs || site->scene->has_hiding)
        return sentries;
    for (int32_t i = 0; i < survey->guards->hostile_count; i++) {
        const Guard *guard = &survey->guards->guards[i];
        bool may_be_drawn_off = guard->hears && (site->throws || site->loudest_step > 0);
        if (guard->period == 1 && guard->lead == 0 && guard->poses.items[0].present &&
            !guard_is_slow(guard) && !may_be_drawn_off)
            array_push(&sentries, guard);
    }
    return sentries;
}

/* For walls alone, it is enough that the ball fits either stance. For guards, a crouching body's
 * must clear a step too, and a cube must fit between its head and a ceiling. */
static bool prove_with(const Survey *survey, GuardList sentries, Barriers barriers) {
    const Site *site = survey->site;
    const RnScene *scene = site->scene;
    double crouched = RN_CROUCH_SHARE * site->height;
    double ball = rn_min(0.75 * site->radius,
                         (crouched - (sentries.count ? site->walker.mover.step_height : 0)) / 2);
    double cube =
        sentries.count ? rn_min(ball / 1.9, (1 - RN_HEAD_SHARE) * crouched / 1.45) : ball / 1.42;
    g_autofree bool *noticing = g_new0(bool, survey->guards->count + 1);
    g_autofree bool *shut = g_new(bool, scene->doors.wall_count + 1);
    Seepage seepage = {
        survey,      site, .sentries = sentries, .light = scene->light, .noticing = noticing,
        .shut = shut};
    double steps = ceil(G_SQRT2 * site->walker.stride / cube) + 2;
    if (!(steps < CUBE_FREE - 2) ||
        !volume_build(&seepage.volume, site, box_to_flood(site, survey->guards), ball, cube))
        return false;
    seepage.most_steps = (int)steps;
    for (int32_t i = 0; i < scene->areas.wall_count; i++)
        seepage.light = fmin(seepage.light, scene->covers[i].light);
    bool closed = is_closed(&seepage, true);
    if (closed) {
        memcpy(barriers.guards, noticing, (size_t)survey->guards->count);
        blame_doors(&seepage, barriers.doors);
    }
    g_free(seepage.front.items);
    volume_clear(&seepage.volume);
    return closed;
}

bool prove_closed_among_models(const Survey *survey, Barriers barriers) {
    if (survey->site->layer_count > 1)
        return false;
    if (!survey->open_unguarded && prove_with(survey, (GuardList){0}, barriers))
        return true;
    GuardList sentries = list_sentries(survey);
    bool closed = sentries.count && prove_with(survey, sentries, barriers);
    g_free(sentries.items);
    return closed;
}
