/* A world, its broadcast and one replica. */
#include "net/show.h"

#include "bake/bake.h"
#include "base/angle.h"
#include "net/message.h"

Show show_of(RondaLevel *level) {
    ck_assert(level && bake_level(level, NULL, NULL));
    Show show = {level, ronda_world_new(level, NULL, NULL)};
    show.broadcast = ronda_broadcast_new(show.world, NULL, NULL);
    ck_assert_ptr_nonnull(show.broadcast);
    show.replica = show_join(&show);
    return show;
}

void show_clear(Show *show) {
    ronda_replica_free(show->replica);
    ronda_broadcast_free(show->broadcast);
    ronda_world_free(show->world);
    ronda_level_free(show->level);
}

RondaReplica *show_join(const Show *show) {
    RondaReplica *replica = ronda_replica_new(NULL, NULL);
    size_t size;
    const void *welcome = ronda_broadcast_welcome(show->broadcast, &size);
    ck_assert(ronda_replica_receive(replica, welcome, size, NULL));
    return replica;
}

size_t show_send(Show *show, int ticks) {
    RondaError error;
    for (int tick = 0; tick < ticks; tick++) {
        ronda_world_step(show->world);
        require(ronda_broadcast_note(show->broadcast, &error), "%s", error.message);
    }
    show->packet = ronda_broadcast_take(show->broadcast, &show->size);
    require(ronda_replica_receive(show->replica, show->packet, show->size, &error), "%s",
            error.message);
    RnText body = {show->packet, show->size};
    rn_packet_open(&body, &(RnPacketHead){0});
    return body.length - (size_t)ticks;
}

RondaActor actor_named(const RondaReplica *replica, const char *name) {
    RondaActor actor = {.size = sizeof actor};
    for (int32_t i = 0; ronda_replica_actor(replica, i, &actor); i++)
        if (g_str_equal(actor.name, name))
            return actor;
    ck_abort_msg("there is no “%s” at tick %g", name, ronda_replica_tick(replica));
    return actor;
}

static void require_at(const RondaActor *actor, RondaVector position, double z, const char *layer) {
    double off = hypot(rn_distance(actor->position, position), actor->z - z);
    require(off <= 0.5 + 1e-9, "%s is %g off", actor->name, off);
    require(g_str_equal(actor->layer, layer), "%s is on “%s”", actor->name, actor->layer);
}

static void require_enemy(const RondaWorld *world, const RondaReplica *replica, int32_t i) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    RondaEnemy enemy = enemies->handles[i];
    RondaActor actor = actor_named(replica, ronda_enemy_id(world, enemy));
    RondaMind mind = {.size = sizeof mind};
    ronda_enemy_mind(world, enemy, &mind);
    require_at(&actor, enemies->positions[i], enemies->heights[i], ronda_enemy_layer(world, enemy));
    require(fabs(rn_angle_between(actor.facing, enemies->facings[i])) <= 4 + 1e-9,
            "%s faces %g, not %g", actor.name, actor.facing, enemies->facings[i]);
    require(actor.state == enemies->states[i] && actor.phase == mind.phase &&
                (actor.health > 0) == (mind.health > 0),
            "%s is in another state", actor.name);
    require(MAX(actor.gait, RONDA_GAIT_WALKING) == MAX(enemies->gaits[i], RONDA_GAIT_WALKING) &&
                actor.winding_up == (mind.wind_up_left > 0) && actor.wary == (mind.wary_left > 0),
            "%s is in another pose", actor.name);
    const char *type = ronda_element_text(ronda_enemy_type(world, enemy), "id");
    require(g_str_equal(actor.type, type ? type : ""), "%s is a “%s”", actor.name, actor.type);
}

static bool has_one_at(const RondaReplica *replica, RondaActorKind kind, RondaVector position) {
    RondaActor actor = {.size = sizeof actor};
    for (int32_t i = 0; ronda_replica_actor(replica, i, &actor); i++)
        if (actor.kind == kind && rn_distance(actor.position, position) <= 0.5 + 1e-9)
            return true;
    return false;
}

/* Returns how many things there are. */
static int require_field(const Show *show, const RondaReplica *replica) {
    int count = 0;
    RondaPlayer player = {.size = sizeof player};
    for (int32_t i = 0; ronda_world_player(show->world, i, &player); i++, count += player.present) {
        if (!player.present)
            continue;
        RondaActor actor = actor_named(replica, player.name);
        require_at(&actor, player.position, player.z, player.layer);
        require(fabs(100 * actor.health - player.health) <= 1, "%s has other health", actor.name);
        require(actor.crouching == player.crouching && actor.hidden == player.hidden,
                "%s is in another pose", actor.name);
    }
    RondaMissile missile = {.size = sizeof missile};
    for (int32_t i = 0; ronda_world_missile(show->world, i, &missile); i++, count++)
        require(has_one_at(replica, RONDA_ACTOR_MISSILE, missile.position), "a missile is astray");
    RondaHazard hazard = {.size = sizeof hazard};
    for (int32_t i = 0; ronda_world_hazard(show->world, i, &hazard); i++, count++)
        require(has_one_at(replica, hazard.grenade ? RONDA_ACTOR_GRENADE : RONDA_ACTOR_HAZARD,
                           hazard.position),
                "a hazard is astray");
    RN_EACH (structure, show->level, RN_KIND_STRUCTURE)
        count += actor_named(replica, rn_string(structure, RN_ID)).kind == RONDA_ACTOR_STRUCTURE;
    RN_EACH (lamp, show->level, RN_KIND_LAMP) {
        bool lit = ronda_world_lamp_is_lit(show->world, lamp);
        require(!lit || has_one_at(replica, RONDA_ACTOR_LAMP, rn_position(lamp)), "a lamp is out");
        count += lit;
    }
    RN_EACH (door, show->level, RN_KIND_DOOR)
        count += !ronda_world_door_is_open(show->world, door);
    RN_EACH (wall, show->level, RN_KIND_WALL)
        count += rn_value(wall, RN_ID) && ronda_world_door_is_open(show->world, wall) &&
                 actor_named(replica, rn_string(wall, RN_ID)).kind == RONDA_ACTOR_BREACH;
    return count;
}

void require_faithful(const Show *show, RondaReplica *replica) {
    require(ronda_replica_show(replica, INFINITY, NULL), "it cannot show");
    int unmatched = require_field(show, replica);
    const RondaEnemies *enemies = ronda_world_enemies(show->world);
    for (int32_t i = 0; i < enemies->count; i++)
        if (enemies->handles[i].generation) {
            require_enemy(show->world, replica, i);
            unmatched++;
        }
    RondaActor actor = {.size = sizeof actor};
    for (int32_t i = 0; ronda_replica_actor(replica, i, &actor); i++)
        unmatched -= actor.kind != RONDA_ACTOR_NONE;
    require(!unmatched, "%d actors too many at tick %g", -unmatched, ronda_replica_tick(replica));
}
