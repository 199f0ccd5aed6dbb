/* Threat tables, for enemies that pick their targets by them. */
#include "mind/threat.h"

enum {
    STRUCTURE_RANK = 3,
    BEST_RANK,
};

bool rn_threat_reserve(RnMinds *minds, int32_t players) {
    if (players + RN_THREAT_SPARE <= minds->threat_columns)
        return true;
    const RondaAllocator *allocator = &minds->field.arena.allocator;
    size_t columns = 2 * (size_t)players + RN_THREAT_SPARE;
    size_t old_columns = (size_t)minds->threat_columns;
    size_t size = (size_t)minds->threat_rows * columns * sizeof(RnThreat);
    RnThreat *threats = rn_reallocate(allocator, NULL, size);
    if (!threats)
        return false;
    memset(threats, 0, size);
    for (size_t row = 0; old_columns && row < (size_t)minds->threat_rows; row++)
        memcpy(threats + row * columns, minds->threats + row * old_columns,
               old_columns * sizeof *threats);
    rn_free(allocator, minds->threats);
    minds->threats = threats;
    minds->threat_columns = (int32_t)columns;
    return true;
}

RnThreat *rn_threat_table(const RnMinds *minds, int32_t enemy) {
    int32_t row = minds->identities[enemy].threats;
    return row == RN_NONE ? NULL : minds->threats + (size_t)row * (size_t)minds->threat_columns;
}

/* A table's entries stand together at its start, oldest first. How wide the tables happen to be
 * must not matter, so the room in one is counted from the players that there are. */
static int32_t room_in(const RnAgent *agent) {
    int32_t players = agent->field->bodies.count - agent->field->first_player;
    return agent->mind->threats == RN_NONE ? 0 : players + RN_THREAT_SPARE;
}

static int32_t count_entries(const RnAgent *agent) {
    const RnThreat *table = rn_threat_table(agent->all, agent->index);
    int32_t count = 0;
    while (count < room_in(agent) && table[count].amount > 0)
        count++;
    return count;
}

static RnThreat *find_entry(const RnAgent *agent, int32_t body) {
    RnThreat *table = rn_threat_table(agent->all, agent->index);
    for (int32_t i = 0; i < room_in(agent) && table[i].amount > 0; i++)
        if (table[i].body == body)
            return &table[i];
    return NULL;
}

void rn_threat_clear(RnMinds *minds, int32_t enemy) {
    RnThreat *table = rn_threat_table(minds, enemy);
    for (int32_t i = 0; table && i < minds->threat_columns && table[i].amount > 0; i++)
        table[i] = (RnThreat){0};
}

/* With the table full, a newcomer takes the place of the least. */
void rn_threat_add(const RnAgent *agent, int32_t body, double amount) {
    RnThreat *table = rn_threat_table(agent->all, agent->index);
    if (!table || amount <= 0)
        return;
    RnThreat *entry = find_entry(agent, body);
    if (!entry) {
        entry = table;
        for (int32_t i = 0; i < room_in(agent) && entry->amount > 0; i++)
            if (table[i].amount < entry->amount)
                entry = &table[i];
        *entry = (RnThreat){.body = body};
    }
    entry->amount += amount;
    entry->lost = false;
    entry->place = rn_body(agent, body)->place;
    agent->fight->last_threat = agent->tick;
}

void rn_threat_lose(const RnAgent *agent, int32_t body) {
    RnThreat *entry = find_entry(agent, body);
    if (entry)
        entry->lost = true;
}

const RnThreat *rn_threat_entry(const RnAgent *agent, int32_t body) {
    return find_entry(agent, body);
}

void rn_threat_lower(const RnAgent *agent, double loss) {
    RnThreat *table = rn_threat_table(agent->all, agent->index);
    int32_t count = count_entries(agent);
    for (int32_t i = 0, kept = 0; i < count; i++) {
        RnThreat entry = table[i];
        table[i] = (RnThreat){0};
        entry.amount -= loss;
        if (entry.amount > 0 && rn_is_alive(rn_body(agent, entry.body)))
            table[kept++] = entry;
    }
}

void rn_threat_decay(const RnAgent *agent) {
    bool quiet = agent->tick - agent->fight->last_threat > rn_ticks_of(agent, RN_THREAT_QUIET);
    rn_threat_lower(agent,
                    quiet ? rn_setting_of(agent, RN_THREAT_DECAY) / RONDA_TICKS_PER_SECOND : 0);
}

bool rn_threat_is_spent(const RnAgent *agent) {
    return agent->mind->threats != RN_NONE && !count_entries(agent);
}

static bool was_noticed(const RnAgent *agent, int32_t body) {
    const RnThreat *entry = find_entry(agent, body);
    return entry && entry->noticed;
}

static void notice(const RnAgent *agent, int32_t body) {
    rn_threat_add(agent, body, rn_setting_of(agent, RN_THREAT_BASE));
    find_entry(agent, body)->noticed = true;
}

/* The highest threat is picked from the best rank: those that it could go for, structures last;
 * then the one that it is after, then the rest of the living. */
static int rank_of(const RnAgent *agent, const RnThreat *entry) {
    if (!rn_is_alive(rn_body(agent, entry->body)))
        return 0;
    if (entry->lost || rn_past_leash(agent, entry->body) || rn_is_ignored(agent, entry->body))
        return entry->body == agent->fight->target ? 2 : 1;
    return rn_is_structure(agent->field, entry->body) ? STRUCTURE_RANK : BEST_RANK;
}

static void notice_players(const RnAgent *agent) {
    RnField *field = agent->field;
    double range = rn_sensing_range(agent, field->widest_player);
    RnBodyList near = rn_players_in(field, rn_box_around(agent->body->place.position, range));
    for (int32_t i = 0; i < near.count; i++)
        if (!was_noticed(agent, near.bodies[i]) && rn_is_hostile(agent, near.bodies[i]) &&
            rn_is_valid_target(agent, near.bodies[i]))
            notice(agent, near.bodies[i]);
}

RnPick rn_threat_pick(const RnAgent *agent, RnPick noticed) {
    if (noticed.body != RN_NONE && !was_noticed(agent, noticed.body))
        notice(agent, noticed.body);
    notice_players(agent);

    RnThreat *table = rn_threat_table(agent->all, agent->index);
    RnPick pick = {RN_NONE, RONDA_CHOICE_NONE, false};
    double most = 0;
    int best_rank = 0;
    for (int32_t i = 0, count = count_entries(agent); i < count; i++) {
        RnThreat *entry = &table[i];
        bool in_view = rn_in_view(agent, entry->body);
        if (in_view) {
            entry->lost = false;
            entry->place = rn_body(agent, entry->body)->place;
        }
        bool current = entry->body == agent->fight->target;
        int rank = rank_of(agent, entry);
        if (in_view && rank >= STRUCTURE_RANK)
            agent->fight->last_threat = agent->tick;
        double threat = entry->amount * (current ? RN_TARGET_MARGIN : 1);
        if (rank > best_rank ||
            (rank && rank == best_rank && (threat > most || (threat == most && current)))) {
            pick = (RnPick){entry->body, RONDA_CHOICE_THREAT, in_view};
            most = threat;
            best_rank = rank;
        }
    }
    return pick;
}
