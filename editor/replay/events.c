/* A world's events as JSON Lines. */
#include "replay/events.h"

#include "base/json_text.h"
#include "base/number.h"

void json_line_begin(GString *text, int64_t tick) {
    g_string_append_printf(text, "{\"tick\": %" G_GINT64_FORMAT, tick);
}

void json_line_string(GString *text, const char *key, const char *value) {
    json_auto_t *string = json_from_text(value);
    g_autofree char *quoted = json_format(string);
    g_string_append_printf(text, ", \"%s\": %s", key, quoted);
}

void json_line_number(GString *text, const char *key, double value) {
    g_string_append_printf(text, ", \"%s\": %s", key, rn_number_text(value).text);
}

/* For each type of event, the keys of the fields that it uses. */
static const struct {
    const char *element;
    const char *name;
    const char *amount;
    const char *flag; /* For an amount that is 0 or 1. */
    gboolean placed;
    gboolean blamed;
} forms[] = {
    [RONDA_EVENT_ARRIVE] = {.element = "node"},
    [RONDA_EVENT_DEPART] = {.element = "node"},
    [RONDA_EVENT_TARGET] = {.name = "to"},
    [RONDA_EVENT_SPAWN] = {.placed = TRUE},
    [RONDA_EVENT_SHOT] = {.element = "weapon", .placed = TRUE},
    [RONDA_EVENT_HIT] = {.name = "target", .amount = "amount"},
    [RONDA_EVENT_PHASE] = {.element = "id", .amount = "phase"},
    [RONDA_EVENT_HURT] = {.name = "target", .amount = "amount", .blamed = TRUE},
    [RONDA_EVENT_BLAST] = {.name = "layer", .amount = "radius", .placed = TRUE},
    [RONDA_EVENT_SIGNAL] = {.name = "signal"},
    [RONDA_EVENT_DOOR] = {.element = "door", .flag = "open"},
    [RONDA_EVENT_GOAL] = {.element = "goal", .name = "player"},
    [RONDA_EVENT_FALL] = {.element = "structure"},
    [RONDA_EVENT_WAVE] = {.element = "id", .amount = "wave"},
    [RONDA_EVENT_CLEAR] = {.element = "id", .amount = "wave"},
    [RONDA_EVENT_LANE] = {.name = "to", .placed = TRUE},
    [RONDA_EVENT_WIND_UP] = {.element = "weapon",
                             .name = "target",
                             .amount = "seconds",
                             .placed = TRUE},
    [RONDA_EVENT_TAKE_OFF] = {.placed = TRUE},
    [RONDA_EVENT_LAND] = {.placed = TRUE},
    [RONDA_EVENT_DEATH] = {.name = "target", .placed = TRUE, .blamed = TRUE},
    [RONDA_EVENT_LAMP] = {.element = "lamp", .flag = "lit"},
};

/* A minion that has gone within the tick is known only by the event that says so. */
static const char *enemy_of(const RondaWorld *world, const RondaEvent *event,
                            const RondaEvent *end) {
    const char *id = ronda_enemy_id(world, event->enemy);
    for (const RondaEvent *later = event; !id && event->enemy.generation && later < end; later++)
        if (later->type == RONDA_EVENT_DESPAWN && later->enemy.index == event->enemy.index)
            id = later->name;
    return id;
}

static void write_event(GString *text, const RondaEvent *event, const char *enemy) {
    json_line_string(text, "event", ronda_event_name(event->type));
    if (enemy)
        json_line_string(text, "enemy", enemy);
    if (event->type == RONDA_EVENT_STATE) {
        json_line_string(text, "from", ronda_state_name(event->from));
        json_line_string(text, "to", ronda_state_name(event->to));
        json_line_string(text, "reason", ronda_reason_name(event->reason));
    }
    if (forms[event->type].element && rn_string(event->element, RN_ID))
        json_line_string(text, forms[event->type].element, rn_string(event->element, RN_ID));
    if (forms[event->type].name)
        json_line_string(text, forms[event->type].name, event->name);
    if (forms[event->type].blamed)
        json_line_string(text, "by", event->by);
    if (forms[event->type].placed) {
        json_line_number(text, "x", event->position.x);
        json_line_number(text, "y", event->position.y);
        if (event->z != 0)
            json_line_number(text, "z", event->z);
    }
    if (forms[event->type].amount)
        json_line_number(text, forms[event->type].amount, event->amount);
    if (forms[event->type].flag)
        g_string_append_printf(text, ", \"%s\": %s", forms[event->type].flag,
                               event->amount ? "true" : "false");
}

void events_write(GString *text, const RondaWorld *world) {
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (int32_t i = 0; i < count; i++) {
        json_line_begin(text, ronda_world_tick(world));
        write_event(text, &events[i], enemy_of(world, &events[i], events + count));
        g_string_append(text, "}\n");
    }
}
