/* A party of three against the smith: a knight holds him, an archer clears his minions, and a
 * healer keeps them standing. All three step off burning ground. */
#include "bot.h"

enum {
    KNIGHT,
    ARCHER,
    HEALER,
    PARTY_SIZE,
};

enum {
    SMITH = 0, /* His place among the enemies. */
    REACTION_TICKS = 12,
    SWORD_TICKS = 40,
    BOW_TICKS = 45,
    PRAYER_TICKS = 60,
    SWORD_DAMAGE = 40,
    ARROW_DAMAGE = 18,
    PRAYER_HEALING = 35,
    SWORD_REACH = 56,
    PRAYER_REACH = 260,
    RING_RADIUS = 180, /* They fight inside the pillars, away from the melt. */
    ELBOW_ROOM = 70,
};

static const RondaVector ring_centre = {540, 320};
static const double chosen_range[PARTY_SIZE] = {[KNIGHT] = 40, [ARCHER] = 130, [HEALER] = 150};

typedef struct Party {
    RondaWorld *world;
    Bot bots[PARTY_SIZE];
    RondaVector aims[PARTY_SIZE]; /* Where each is stepping to. */
} Party;

static double health_of(const Party *party, int member) {
    RondaPlayer player = {.size = sizeof player};
    return ronda_world_player(party->world, member, &player) ? player.health : 0;
}

static double discomfort_at(const Party *party, int member, RondaVector place) {
    RondaVector smith = ronda_world_enemies(party->world)->positions[SMITH];
    double sum = fmax(fabs(distance(place, smith) - chosen_range[member]) - 10, 0) +
                 2 * fmax(distance(place, ring_centre) - RING_RADIUS, 0);
    for (int other = 0; other < member; other++)
        sum += fmax(ELBOW_ROOM - distance(place, party->bots[other].position), 0);
    RondaHazard hazard = {.size = sizeof hazard};
    for (int32_t i = 0; ronda_world_hazard(party->world, i, &hazard); i++)
        sum += 4 * fmax(hazard.radius + 8 - distance(place, hazard.position), 0);
    return sum;
}

/* Where it stands, unless a step in one of the eight directions of a keyboard is clearly better. */
static RondaVector best_step(const Party *party, int member) {
    const Bot *bot = &party->bots[member];
    RondaVector best = bot->position;
    double least = discomfort_at(party, member, best) - 5;
    for (int key = 0; key < 9; key++) {
        int across = key % 3 - 1;
        int down = key / 3 - 1;
        double length = REACTION_TICKS * bot->stride / fmax(hypot(across, down), 1);
        RondaVector place = {bot->position.x + across * length, bot->position.y + down * length};
        if (discomfort_at(party, member, place) < least) {
            least = discomfort_at(party, member, place);
            best = place;
        }
    }
    return best;
}

/* The nearest minion, or else the smith. */
static int32_t archers_mark(const Party *party) {
    const RondaEnemies *enemies = ronda_world_enemies(party->world);
    RondaVector archer = party->bots[ARCHER].position;
    int32_t mark = SMITH;
    for (int32_t i = SMITH + 1; i < enemies->count; i++)
        if (enemies->states[i] != RONDA_STATE_DEAD &&
            (mark == SMITH ||
             distance(archer, enemies->positions[i]) < distance(archer, enemies->positions[mark])))
            mark = i;
    return mark;
}

static bool friend_in_the_way(const Party *party, RondaVector mark) {
    RondaVector archer = party->bots[ARCHER].position;
    for (int member = 0; member < PARTY_SIZE; member++) {
        RondaVector at = party->bots[member].position;
        if (member != ARCHER &&
            distance(archer, at) + distance(at, mark) < distance(archer, mark) + 3)
            return true;
    }
    return false;
}

/* The smith is too big to miss, so only arrows at minions need fly. */
static void loose(const Party *party) {
    const Bot *archer = &party->bots[ARCHER];
    int32_t mark = archers_mark(party);
    RondaVector place = ronda_world_enemies(party->world)->positions[mark];
    if (friend_in_the_way(party, place))
        return;
    if (mark == SMITH)
        bot_strike(archer, "smith", ARROW_DAMAGE);
    else
        bot_shoot(archer, place, ARROW_DAMAGE);
}

/* At the first in reach, so at the smith while he lives. */
static void swing(const Party *party) {
    const RondaEnemies *enemies = ronda_world_enemies(party->world);
    const Bot *knight = &party->bots[KNIGHT];
    for (int32_t i = 0; i < enemies->count; i++)
        if (enemies->states[i] != RONDA_STATE_DEAD &&
            distance(knight->position, enemies->positions[i]) <= SWORD_REACH) {
            bot_strike(knight, ronda_enemy_id(party->world, enemies->handles[i]), SWORD_DAMAGE);
            return;
        }
}

static void pray(const Party *party) {
    int weakest = KNIGHT;
    for (int member = 0; member < PARTY_SIZE; member++)
        if (health_of(party, member) < health_of(party, weakest))
            weakest = member;
    const Bot *healer = &party->bots[HEALER];
    if (health_of(party, weakest) < 90 &&
        distance(healer->position, party->bots[weakest].position) <= PRAYER_REACH)
        bot_heal(healer, party->bots[weakest].name, PRAYER_HEALING);
}

static void fight(Party *party, int64_t tick) {
    for (int member = 0; member < PARTY_SIZE; member++) {
        if (tick % REACTION_TICKS == member)
            party->aims[member] = best_step(party, member);
        bot_walk(&party->bots[member], party->aims[member]);
    }
    if (tick % SWORD_TICKS == 0)
        swing(party);
    if (tick % BOW_TICKS == 0)
        loose(party);
    if (tick % PRAYER_TICKS == 0)
        pray(party);
}

static bool can_go_on(const Party *party) {
    for (int member = 0; member < PARTY_SIZE; member++)
        if (health_of(party, member) <= 0)
            return false;
    return ronda_world_tick(party->world) < LAST_TICK;
}

static bool all_are_dead(const RondaWorld *world) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; i < enemies->count; i++)
        if (enemies->states[i] != RONDA_STATE_DEAD)
            return false;
    return true;
}

/* A few more blows, so that the recording still fells him after a small change to the level. */
static void make_sure(Party *party) {
    for (int tick = 1; tick <= 4 * SWORD_TICKS; tick++) {
        if (tick % SWORD_TICKS == 0)
            bot_strike(&party->bots[KNIGHT], "smith", SWORD_DAMAGE);
        ronda_world_step(party->world);
    }
}

/* Walks them in file until the knight is at a place. */
static void march(Party *party, RondaVector place) {
    while (can_go_on(party) && !bot_walk(&party->bots[KNIGHT], place)) {
        for (int member = 1; member < PARTY_SIZE; member++)
            if (distance(party->bots[member].position, party->bots[member - 1].position) > 30)
                bot_walk(&party->bots[member], party->bots[member - 1].position);
        ronda_world_step(party->world);
    }
    for (int member = 0; member < PARTY_SIZE; member++)
        party->aims[member] = party->bots[member].position;
}

bool play_boss(RondaWorld *world, const RondaLevel *level) {
    Party party = {.world = world};
    party.bots[KNIGHT] = bot_enter("knight", world, level, (RondaVector){0, 0});
    party.bots[ARCHER] = bot_enter("archer", world, level, (RondaVector){-24, -24});
    party.bots[HEALER] = bot_enter("healer", world, level, (RondaVector){-24, 24});
    ronda_world_step(world);
    march(&party, ring_centre);
    while (can_go_on(&party) && !all_are_dead(world)) {
        fight(&party, ronda_world_tick(world));
        ronda_world_step(world);
    }
    make_sure(&party);
    march(&party, ring_centre);
    march(&party, (RondaVector){700, 372}); /* Round the anvil. */
    march(&party, (RondaVector){776, 372});
    march(&party, position_of(ronda_level_first(level, "goal")));
    return can_go_on(&party);
}
