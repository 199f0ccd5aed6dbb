/* The words for the API's enumerations, as files and the command line have them. */
#include "base/memory.h"

#include <ronda/ronda.h>

#define NAME_OF(names, index) ((unsigned)(index) < RN_COUNT(names) ? (names)[index] : NULL)

const char *ronda_state_name(RondaState state) {
    static const char *const names[] = {"idle", "patrol", "chase",   "attack", "search",
                                        "flee", "return", "stagger", "dead"};
    return NAME_OF(names, state);
}

const char *ronda_gait_name(RondaGait gait) {
    static const char *const names[] = {"standing", "walking",  "climbing",
                                        "jumping",  "swimming", "flying"};
    return NAME_OF(names, gait);
}

const char *ronda_reason_name(RondaReason reason) {
    static const char *const names[] = {
        "start",       "delay-over",     "signal",      "noticed",      "noise",
        "call",        "wound",          "in-reach",    "out-of-reach", "lost",
        "leash",       "unreachable",    "search-over", "back",         "order",
        "coward",      "badly-hurt",     "unarmed",     "rallied",      "safe",
        "target-gone", "threat-decayed", "heavy-hit",   "recovered",    "no-health",
        "danger",      "led-off",        "air",         "tree",         "evidence"};
    return NAME_OF(names, reason);
}

const char *ronda_event_name(RondaEventType type) {
    static const char *const names[] = {
        "arrive", "depart", "state", "target",  "spawn",    "despawn", "shot",  "hit",
        "phase",  "enrage", "hurt",  "blast",   "signal",   "door",    "goal",  "fall",
        "wave",   "clear",  "lane",  "wind-up", "take-off", "land",    "death", "lamp"};
    return NAME_OF(names, type);
}

const char *ronda_change_name(RondaChangeType type) {
    static const char *const names[] = {"added", "removed", "rerouted", "moved", "dropped"};
    return NAME_OF(names, type);
}

const char *ronda_input_name(RondaInputType type) {
    static const char *const names[] = {
        "move",  "leave", "noise",   "signal",      "open",         "shut", "obstacle", "damage",
        "heal",  "shoot", "grenade", "pause",       "resume",       "set",  "spawn",    "remove",
        "place", "push",  "order",   "remove-wall", "restore-wall", "wave"};
    return NAME_OF(names, type);
}
