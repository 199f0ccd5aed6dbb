/* Sending a step's events as signals: on the world, and on the enemy and the player concerned. */
#include "world.h"

/** RondaWorldN signal event_happened(event: RondaEventN): Any event, just after its own signal. */

/* The signals of a step are gathered before any is sent, since one who hears may step again. */
typedef struct GdSending {
    GDObjectInstanceID node;
    const char *signal;
    GdValue event;
} GdSending;

enum {
    HEARERS = 4, /* Of one event, at most. */
};

static bool is_heard(GdValue node, const char *signal) {
    return gd_to_object(node) && gd_to_bool(GD_CALL(node, "has_connections", gd_text(signal)));
}

static int gather(GdWorld *world, const GdSpace *space, RondaEvent event, GdSending *sendings) {
    const GdEventSignal *signal = &event_signals[event.type];
    const struct {
        GdValue node;
        const char *signal;
    } hearers[HEARERS] = {
        {signal->on_enemy ? nodes_enemy(world, event.enemy) : GD_NULL, signal->name},
        {signal->on_player ? players_named(world, event.name) : GD_NULL, signal->name},
        {gd_self(world), signal->name},
        {gd_self(world), "event_happened"},
    };
    GdSpace on_layer = *space;
    on_layer.layer = ronda_enemy_layer(world->inner, event.enemy);
    int count = 0;
    for (int i = 0; i < HEARERS; i++) {
        if (!is_heard(hearers[i].node, hearers[i].signal))
            continue;
        GdValue record =
            count ? sendings->event : record_new(world, &on_layer, &event_form, &event);
        sendings[count++] = (GdSending){godot.object_get_instance_id(gd_to_object(hearers[i].node)),
                                        hearers[i].signal, record};
    }
    return count;
}

/* Those who have left are freed at the frame's end, so their last signals still reach them. */
void events_send(GdWorld *world) {
    int32_t count, gathered = 0;
    const RondaEvent *events = ronda_world_events(world->inner, &count);
    size_t scope = gd_enter();
    GdSending *sendings = gd_scratch((size_t)count * HEARERS, sizeof *sendings);
    GdSpace space = count ? world_space(world) : world->local;
    for (int32_t i = 0; i < count; i++)
        gathered += gather(world, &space, events[i], sendings + gathered);
    nodes_free_leavers(world);
    for (const GdSending *each = sendings; each < sendings + gathered; each++) {
        GdValue node = gd_object_with(each->node);
        if (gd_to_object(node))
            GD_CALL(node, "emit_signal", gd_text(each->signal), each->event);
    }
    gd_leave(scope);
}
