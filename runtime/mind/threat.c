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
static int32_t room_in(const RnSelf *self) {
    int32_t players = self->field->bodies.count - self->field->first_player;
    return self->mind->threats == RN_NONE ? 0 : players + RN_THREAT_SPARE;
}

static int32_t count_entries(const RnSelf *self) {
    const RnThreat *table = rn_threat_table(self->all, self->index);
    int32_t count = 0;
    while (count < room_in(self) && table[count].amount > 0)
        count++;
    return count;
}

static RnThreat *find_entry(const RnSelf *self, int32_t body) {
    RnThreat *table = rn_threat_table(self->all, self->index);
    for (int32_t i = 0; i < room_in(self) && table[i].amount > 0; i++)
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
void rn_threat_add(const RnSelf *self, int32_t body, double amount) {
    RnThreat *table = rn_threat_table(self->all, self->index);
    if (!table || amount <= 0)
        return;
    RnThreat *entry = find_entry(self, body);
    if (!entry) {
        entry = table;
        for (int32_t i = 0; i < room_in(self) && entry->amount > 0; i++)
            if (table[i].amount < entry->amount)
                entry = &table[i];
        *entry = (RnThreat){.body = body};
    }
    entry->amount += amount;
    entry->lost = false;
    entry->place = rn_body(self, body)->place;
    self->fight->stirred = self->tick;
}

void rn_threat_lose(const RnSelf *self, int32_t body) {
    RnThreat *entry = find_entry(self, body);
    if (entry)
        entry->lost = true;
}

const RnThreat *rn_threat_entry(const RnSelf *self, int32_t body) {
    return find_entry(self, body);
}

void rn_threat_lower(const RnSelf *self, double loss) {
    RnThreat *table = rn_threat_table(self->all, self->index);
    int32_t count = count_entries(self);
    for (int32_t i = 0, kept = 0; i < count; i++) {
        RnThreat entry = table[i];
        table[i] = (RnThreat){0};
        entry.amount -= loss;
        if (entry.amount > 0 && rn_is_alive(rn_body(self, entry.body)))
            table[kept++] = entry;
    }
}

void rn_threat_decay(const RnSelf *self) {
    bool quiet = self->tick - self->fight->stirred > rn_own_ticks(self, RN_THREAT_QUIET);
    rn_threat_lower(self, quiet ? rn_own(self, RN_THREAT_DECAY) / RONDA_TICKS_PER_SECOND : 0);
}

bool rn_threat_is_spent(const RnSelf *self) {
    return self->mind->threats != RN_NONE && !count_entries(self);
}

static bool was_noticed(const RnSelf *self, int32_t body) {
    const RnThreat *entry = find_entry(self, body);
    return entry && entry->noticed;
}

static void notice(const RnSelf *self, int32_t body) {
    rn_threat_add(self, body, rn_own(self, RN_THREAT_BASE));
    find_entry(self, body)->noticed = true;
}

/* The highest threat is picked from the best rank: those that it could go for, structures last;
 * then the one that it is after, then the rest of the living. */
static int rank_of(const RnSelf *self, const RnThreat *entry) {
    if (!rn_is_alive(rn_body(self, entry->body)))
        return 0;
    if (entry->lost || rn_past_leash(self, entry->body) || rn_is_shunned(self, entry->body))
        return entry->body == self->fight->target ? 2 : 1;
    return rn_is_structure(self->field, entry->body) ? STRUCTURE_RANK : BEST_RANK;
}

static void notice_players(const RnSelf *self) {
    RnField *field = self->field;
    if (!rn_factions_hostile(field, self->body->faction, RN_PLAYERS_FACTION))
        return;
    double range = rn_sensing_range(self, field->player_radius);
    RnBodyList near = rn_players_in(field, rn_box_around(self->body->place.position, range));
    for (int32_t i = 0; i < near.count; i++)
        if (!was_noticed(self, near.bodies[i]) && rn_is_fair_game(self, near.bodies[i]))
            notice(self, near.bodies[i]);
}

RnPick rn_threat_pick(const RnSelf *self, RnPick noticed) {
    if (noticed.body != RN_NONE && !was_noticed(self, noticed.body))
        notice(self, noticed.body);
    notice_players(self);

    RnThreat *table = rn_threat_table(self->all, self->index);
    RnPick pick = {RN_NONE, RONDA_CHOICE_NONE, false};
    double most = 0;
    int best_rank = 0;
    for (int32_t i = 0, count = count_entries(self); i < count; i++) {
        RnThreat *entry = &table[i];
        bool in_view = rn_in_view(self, entry->body);
        if (in_view) {
            entry->lost = false;
            entry->place = rn_body(self, entry->body)->place;
        }
        bool current = entry->body == self->fight->target;
        int rank = rank_of(self, entry);
        if (in_view && rank >= STRUCTURE_RANK)
            self->fight->stirred = self->tick;
        if (rank > best_rank || (rank && rank == best_rank &&
                                 (entry->amount > most || (entry->amount == most && current)))) {
            pick = (RnPick){entry->body, RONDA_CHOICE_THREAT, in_view};
            most = entry->amount;
            best_rank = rank;
        }
    }
    return pick;
}
