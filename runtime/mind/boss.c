/* Bosses: phases at shares of their health, minions, and the enrage timer. */
#include "mind/boss.h"

#include "base/angle.h"
#include "mind/pool.h"
#include "mind/states.h"

/* It goes for its master's target, or searches where its master suspects one. */
static void take_side(const RnAgent *agent, const RnFight *masters) {
    if (masters->target != RN_NONE && masters->target != agent->index &&
        rn_is_alive(rn_body(agent, masters->target))) {
        rn_engage(agent, (RnPick){masters->target, RONDA_CHOICE_MASTER, false}, RONDA_REASON_CALL);
        agent->fight->suspected = rn_last_known(masters);
    } else if (masters->has_suspected) {
        agent->fight->suspected = masters->suspected;
        agent->fight->has_suspected = true;
        agent->mind->alarm = RONDA_REASON_CALL;
    }
}

static RnSpawnRequest minion_of(const RnAgent *master, const RnArchetype *archetype,
                                double bearing) {
    const RnBody *body = master->body;
    double radius = rn_profile_value(archetype->profiles, RN_RADIUS);
    RnPlace from = rn_as_planned(&archetype->mover, master->field->scene, body->place);
    RondaVector out = rn_scale(rn_direction(bearing), body->radius + 2 * radius);
    RnPlace place =
        rn_slide(&master->field->overlay, &archetype->mover, from, rn_add(from.position, out));
    if (!rn_is_grounded(&archetype->mover, master->field->scene))
        rn_make_room(&master->field->overlay, &archetype->mover, &place, 48 * radius);
    return (RnSpawnRequest){archetype,
                            place,
                            body->facing,
                            body->faction,
                            master->all->identities[master->index].spawn,
                            master->index};
}

static void summon_all(const RnAgent *agent, const RondaElement *phase) {
    int32_t seat = RN_NONE;
    int32_t summoned = 0;
    RN_EACH_CHILD (group, phase, RN_KIND_MINIONS) {
        const RnArchetype *archetype = agent->all->archetypes[rn_symbol(group, RN_MINION_TYPE)];
        for (int32_t i = 0; archetype && i < rn_number(group, RN_MINION_COUNT); i++) {
            RnSpawnRequest spawn =
                minion_of(agent, archetype, agent->body->facing + 90 + 137.5 * summoned++);
            seat = rn_pool_admit(agent->all, &spawn, seat);
            if (seat == RN_NONE)
                return;
            RnAgent minion = rn_agent(agent->all, seat);
            take_side(&minion, agent->fight);
        }
    }
}

void rn_boss_watch_health(const RnAgent *agent) {
    const RnArchetype *archetype = agent->mind->archetype;
    RnFight *fight = agent->fight;
    while (fight->phase + 1 < archetype->phase_count &&
           rn_health_share(agent->body) <= archetype->phases[fight->phase + 1].below) {
        const RondaElement *phase = archetype->phases[++fight->phase].element;
        rn_tell(agent,
                (RondaEvent){.type = RONDA_EVENT_PHASE, .element = phase, .amount = fight->phase});
        rn_choose_weapon(agent);
        rn_retune(agent);
        summon_all(agent, phase);
    }
}

void rn_boss_watch_clock(const RnAgent *agent) {
    int64_t after = rn_ticks_of(agent, RN_ENRAGE_AFTER);
    if (after && !agent->fight->enraged && agent->tick - agent->fight->began >= after) {
        agent->fight->enraged = true;
        rn_tell(agent, (RondaEvent){.type = RONDA_EVENT_ENRAGE});
    }
}

void rn_boss_dismiss_minions(const RnAgent *agent) {
    agent->fight->phase = 0;
    for (int32_t i = agent->all->first_pooled; i < agent->all->riding->count; i++) {
        if (!rn_body(agent, i)->present || agent->all->minds[i].master != agent->index ||
            i == agent->index)
            continue;
        RnAgent minion = rn_agent(agent->all, i);
        rn_pool_dismiss(&minion);
    }
}
