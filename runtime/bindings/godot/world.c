/* A world as a node: starting it, keeping its time, and following its level's file. */
#include "world.h"

#include <inttypes.h>
#include <math.h>

/** class RondaWorldN extends NodeN: Plays a [RondaLevel], with a scene for each of its enemies.
 * Give it a [member level] and a [member default_scene], and put a [RondaPlayerN] under the
 * player's body. It runs sixty ticks a second, follows [member Engine.time_scale] and pause, and
 * blends its enemies between ticks. The level's origin is this node's, and every vector and length
 * here is in global coordinates. A call that fails reports why in the debugger, and changes
 * nothing. */

/** var level: RondaLevel: The export to play. Setting it starts the world afresh. */

/** var default_scene: PackedScene: The scene for each enemy whose type has none of its own. Any
 * scene whose root is a [NodeN] serves. Make its root or a child a [RondaEnemyN] to hear that
 * enemy's signals. */

/** hidden var scenes: Dictionary: A [PackedScene] for each enemy type, by its id. The inspector has
 * a place for each of the level's types. */

/** var running: bool = true: Whether it keeps time by itself. Turn it off to call [method step] or
 * [method advance] yourself. */

/** var seed: int = 0: For the world's dice. Setting it starts the world afresh. */

/** var watches_level: bool = true: Whether it goes on in the edited level whenever that is exported
 * again. Everyone keeps their health, state and target. A level in a game's pack never changes. */

/** 3D var lane_spacing: float = 2: In 3D, how far behind the last each lane of a side view lies. */

/** var debug_draw: bool = false: Whether the game shows [member debug_views]. It also does with
 * Debug > Visible Paths, and the editor always does. */

/** var debug_views: DebugView = 196609: What to draw. The editor adds the routes. */

/** signal reloaded(changes: Array[RondaChange]): It has gone on in an edited level. `changes` has
 * whatever did not carry over just as it was. */

static GdWorld *in_trees;

GdWorld *world_with(GDObjectInstanceID id) {
    return gd_instance(gd_object_with(id), &world_hooks);
}

GdWorld *world_nearest(GdValue node, bool is_3d) {
    for (; gd_to_object(node); node = GD_ASK(node, "get_parent"))
        for (GdWorld *world = in_trees; world; world = world->next)
            if (world->instance.class->is_3d == is_3d &&
                (world->instance.object == gd_to_object(node) ||
                 gd_to_bool(GD_CALL(node, "is_ancestor_of", gd_self(world)))))
                return world;
    return NULL;
}

GdSpace world_space(GdWorld *world) {
    GdSpace space = world->local;
    space_make_global(&space, gd_self(world));
    return space;
}

static GdLevel *level_of(const GdWorld *world) {
    return gd_instance(world_value(world, WORLD_LEVEL), &level_hooks);
}

static void take_level(GdWorld *world, GdLoaded *loaded) {
    loaded_keep(&world->loaded, loaded);
    loaded_keep(&world->refused, NULL);
    world->has_drawn = false;
    if (loaded)
        world->local = space_new(loaded->level, world->instance.class->is_3d,
                                 gd_to_float(world_value(world, WORLD_LANE_SPACING)));
}

static void stop(GdWorld *world) {
    ronda_world_free(world->inner);
    ronda_recording_free(world->recording);
    world->inner = NULL;
    world->recording = NULL;
    take_level(world, NULL);
}

/* The editor shows the first tick, and spawns nothing. */
static void start_afresh(GdWorld *world) {
    world->is_stale = false;
    nodes_dismiss_all(world);
    stop(world);
    const GdLevel *level = level_of(world);
    if (!level || !level->loaded)
        return;
    take_level(world, level->loaded);
    RondaWorldOptions options = {sizeof options,
                                 (uint64_t)gd_to_int(world_value(world, WORLD_SEED))};
    RondaError error;
    if (!(world->inner = ronda_world_new(world->loaded->level, &options, &error))) {
        gd_fail(error.message);
    } else if (gd_in_editor()) {
        ronda_world_step(world->inner);
    } else {
        behaviours_add_again(world);
        nodes_show(world);
    }
}

static RondaWorld *in_play(GdWorld *world) {
    const GdLevel *level = world->loaded ? NULL : level_of(world);
    if (world->busy == GD_IDLE && (world->is_stale || (level && level->loaded)))
        start_afresh(world);
    return world->inner;
}

RondaWorld *world_to_ask(GdWorld *world) {
    if (!in_play(world))
        gd_fail("this world has no level");
    return world->inner;
}

RondaWorld *world_to_tell(GdWorld *world) {
    if (world->busy != GD_STEPPING)
        return world_to_ask(world);
    gd_fail("a behaviour may read its world, but not change it");
    return NULL;
}

RondaWorld *world_to_step(GdWorld *world) {
    if (world->busy != GD_SHOWING)
        return world_to_tell(world);
    gd_fail("a world that is adding an enemy's scene cannot step or restore; use call_deferred");
    return NULL;
}

void world_show_anew(GdWorld *world) {
    world->fed_tick = -1;
    nodes_match_by_id(world);
    nodes_show(world);
    nodes_free_leavers(world);
}

/* An edit that leaves nothing to know the level by makes it another, which starts afresh. */
static void reload(GdWorld *world, GdLoaded *edited) {
    RondaError error;
    if (gd_in_editor()) {
        start_afresh(world);
        GD_ASK(gd_self(world), "notify_property_list_changed");
    } else if (ronda_world_reload(world->inner, edited->level, &error)) {
        take_level(world, edited);
        world_show_anew(world);
        GD_CALL(gd_self(world), "call_deferred", gd_text("emit_signal"), gd_text("reloaded"),
                world_get_changes(world));
    } else if (error.code == RONDA_ERROR_FOREIGN_SNAPSHOT) {
        start_afresh(world);
    } else {
        loaded_keep(&world->refused, edited);
        gd_fail(error.message);
    }
}

static RondaWorld *follow_level(GdWorld *world) {
    GdLevel *level = level_of(world);
    if (level && gd_to_bool(world_value(world, WORLD_WATCHES_LEVEL)))
        level_watch(level);
    if (in_play(world) && level && level->loaded != world->loaded &&
        level->loaded != world->refused)
        reload(world, level->loaded);
    return world->inner;
}

static void begin_ticks(GdWorld *world, bool any_is_due) {
    if (world->recording)
        inputs_feed_recording(world);
    else if (any_is_due)
        players_move(world);
    world->busy = GD_STEPPING;
}

static void end_ticks(GdWorld *world) {
    world->busy = GD_IDLE;
    if (!gd_in_editor()) {
        nodes_show(world);
        events_send(world);
    }
}

/** func step() -> void: Runs one tick, puts the enemies' scenes where it leaves them, and sends its
 * signals. The first call runs tick 0, in which nobody moves. */
void world_step(GdWorld *world) {
    if (!world_to_step(world) || !follow_level(world))
        return;
    begin_ticks(world, true);
    ronda_world_step(world->inner);
    end_ticks(world);
}

/** func advance(seconds: float) -> int: Runs the ticks that come due in so many seconds, at most a
 * second's worth, and returns their number. The enemies' scenes are then between the last two. */
int64_t world_advance(GdWorld *world, double seconds) {
    const double tick = 1.0 / RONDA_TICKS_PER_SECOND, nearly = 0.9999;
    GDObjectInstanceID id = world->instance.id;
    if (!world_to_step(world) || !follow_level(world))
        return 0;
    int64_t ticks = 0;
    double left = seconds > 0 ? fmin(seconds, 1) : 0;
    do { /* A recording has inputs for each tick. */
        double part = world->recording ? fmin(left, tick) : left;
        left -= part;
        begin_ticks(world, part > 0 && ronda_world_blend(world->inner) + part / tick > nearly);
        ticks += ronda_world_advance(world->inner, part);
        end_ticks(world);
    } while (left > 0 && world_with(id) && in_play(world));
    return ticks;
}

/** func seek(tick: int) -> bool: Goes to a tick of the undisturbed level, and forgets every input.
 * A seek to 0 restarts the game. */
bool world_seek(GdWorld *world, int64_t tick) {
    if (!world_to_step(world))
        return false;
    world->busy = GD_STEPPING;
    bool reached = ronda_world_seek(world->inner, tick);
    world->busy = GD_IDLE;
    world_show_anew(world);
    return reached || gd_fail(gd_format("there is no tick %" PRId64, tick));
}

/** func seeks_at_once() -> bool: Whether nothing can happen without an input, so that
 * [method seek] need not step. */
bool world_seeks_at_once(GdWorld *world) {
    return world_to_ask(world) && ronda_world_seeks_at_once(world->inner);
}

/** func get_tick() -> int: The tick that ran last: -1 before the first. */
int64_t world_get_tick(GdWorld *world) {
    return in_play(world) ? ronda_world_tick(world->inner) : -1;
}

/** func get_blend() -> float: How far the enemies' scenes are from the tick before the last (0) to
 * the last (1), for blending things of your own. */
double world_get_blend(GdWorld *world) {
    return in_play(world) ? ronda_world_blend(world->inner) : 1;
}

/** func get_hash() -> String: A digest of the world's state, as `ronda simulate --hash` prints. */
const char *world_get_hash(GdWorld *world) {
    return world_to_ask(world) ? gd_format("%016" PRIx64, ronda_world_hash(world->inner)) : "";
}

/** func get_version() -> String: The version of Ronda's runtime, such as "1.2.0". */
const char *world_get_version(GdWorld *world) {
    (void)world;
    return ronda_version();
}

/* It advances through Godot, whose debug builds then refuse to free it meanwhile. */
static void process(GdWorld *world) {
    GDObjectInstanceID id = world->instance.id;
    if (world->busy != GD_IDLE)
        return;
    if (follow_level(world) && !gd_in_editor() && gd_to_bool(world_value(world, WORLD_RUNNING)))
        GD_CALL(gd_self(world), "advance", GD_ASK(gd_self(world), "get_process_delta_time"));
    if (world_with(id))
        overlay_draw(world);
}

static void leave_tree(GdWorld *world) {
    GdWorld **link = &in_trees;
    while (*link && *link != world)
        link = &(*link)->next;
    if (*link)
        *link = world->next;
}

static void notify(void *self, int32_t what) {
    GdWorld *world = self;
    if (what == GD_PROCESS) {
        process(world);
    } else if (what == GD_ENTER_TREE) {
        world->next = in_trees;
        in_trees = world;
        in_play(world);
    } else if (what == GD_EXIT_TREE) {
        leave_tree(world);
    }
}

static void changed(void *self, int property) {
    GdWorld *world = self;
    world->has_drawn = false;
    if (property == WORLD_LEVEL || property == WORLD_SEED)
        world->is_stale = true;
    if (property == WORLD_LEVEL)
        GD_ASK(gd_self(world), "notify_property_list_changed");
    if (property == WORLD_LANE_SPACING)
        world->local.lane_spacing = gd_to_float(world_value(world, property));
    if ((property == WORLD_DEFAULT_SCENE || property == WORLD_SCENES) && world->busy == GD_IDLE)
        nodes_dismiss_all(world);
}

static void start(void *self) {
    GD_CALL(gd_self(self), "set_process", gd_bool(true));
}

static void finish(void *self) {
    leave_tree(self);
    stop(self);
    nodes_finish(self);
    behaviours_finish(self);
}

const GdHooks world_hooks = {sizeof(GdWorld), start,       finish,     notify,
                             changed,         scenes_list, scenes_get, scenes_set};
