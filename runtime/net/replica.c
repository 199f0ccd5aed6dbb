/* The client's side: checking packets, holding them until their time, and posing the actors. */
#include "base/angle.h"
#include "base/error.h"
#include "base/number.h"
#include "geometry/vector.h"
#include "net/proxy.h"

enum {
    DELAY_LIMIT = 10, /* Seconds. */
    EASING = 30,      /* Ticks: a lag of this many makes the clock run twice as fast. */
};

typedef struct ReceivedActor {
    RnProxy proxy;
    uint32_t generation;
    int64_t born;
    int64_t changed; /* The tick of its last message. */
    RnPose before;   /* Its pose in the tick before that. */
} ReceivedActor;

struct RondaReplica {
    RondaAllocator allocator;
    double delay; /* Ticks. */
    bool welcomed;
    double scale; /* As the welcome has it. */
    double shown;
    int64_t obeyed; /* The first whole tick that is not before `shown`. */
    int64_t newest;
    RnPacket queue; /* The messages of the ticks after `obeyed`, from `queue_start` on. */
    int32_t queue_start;
    RN_ARRAY(ReceivedActor) actors;
    int32_t promised; /* The number of actors once the queue has been obeyed. */
    uint32_t births;
};

/* What a packet would add. */
typedef struct PacketSummary {
    RnText messages; /* Without those of ticks that the replica has. */
    int64_t newest;
    int32_t actor_count;
} PacketSummary;

static void forget(RondaReplica *replica) {
    for (int32_t i = 0; i < replica->actors.count; i++)
        rn_proxy_free(&replica->actors.items[i].proxy, &replica->allocator);
    replica->actors.count = replica->promised = replica->queue.count = replica->queue_start = 0;
    replica->welcomed = false;
    replica->newest = replica->obeyed = -1;
    replica->shown = -1;
}

static bool obey(RondaReplica *replica, const RnMessage *message, int64_t tick) {
    if (message->actor == replica->actors.count &&
        !rn_push(&replica->allocator, &replica->actors, (ReceivedActor){.changed = tick}))
        return false;
    ReceivedActor *actor = &replica->actors.items[message->actor];
    if (actor->changed != tick)
        actor->before = rn_motion_pose(&actor->proxy.motion, tick - 1);
    actor->changed = tick;
    if (message->type == RN_SAY_SPAWN) {
        actor->generation = ++replica->births;
        actor->born = tick;
    }
    return rn_proxy_obey(&actor->proxy, &replica->allocator, message, tick);
}

static bool obey_tick(RondaReplica *replica) {
    RnText unread = {(const char *)replica->queue.items + replica->queue_start,
                     (size_t)(replica->queue.count - replica->queue_start)};
    replica->obeyed++;
    for (RnMessage message; rn_message_read(&unread, &message) && message.type != RN_SAY_END;)
        if (!obey(replica, &message, replica->obeyed))
            return false;
    replica->queue_start = replica->queue.count - (int32_t)unread.length;
    return true;
}

bool ronda_replica_show(RondaReplica *replica, double tick, RondaError *error) {
    if (isnan(tick))
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "tick");
    replica->shown = rn_clamp(tick, replica->shown, (double)replica->newest);
    while ((double)replica->obeyed < replica->shown)
        if (!obey_tick(replica)) {
            forget(replica);
            return rn_fail_memory(error);
        }
    return true;
}

bool ronda_replica_advance(RondaReplica *replica, double seconds, RondaError *error) {
    if (!(seconds >= 0))
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "seconds");
    double due = (double)replica->newest - replica->delay;
    double lag = due - replica->shown;
    double pace = rn_clamp(1 + lag / EASING, 0.5, 2);
    double next = replica->shown + seconds * RONDA_TICKS_PER_SECOND * pace;
    return ronda_replica_show(replica, lag > RONDA_TICKS_PER_SECOND ? due : next, error);
}

/* Actors are numbered without gaps, so a packet can claim memory only in step with its size. */
static bool survey_packet(RnText unread, RnPacketHead head, PacketSummary *survey) {
    int64_t tick = head.first_tick;
    RnMessage message = {RN_SAY_END};
    survey->messages = unread;
    while (unread.length) {
        if (!rn_message_read(&unread, &message))
            return false;
        bool known = !head.welcome && tick <= survey->newest;
        if (known)
            survey->messages = unread;
        if (message.type == RN_SAY_END)
            tick++;
        else if (!known && message.actor >= survey->actor_count &&
                 (message.actor > survey->actor_count++ || message.type > RN_SAY_DESPAWN))
            return false;
    }
    if (head.welcome || tick - 1 > survey->newest)
        survey->newest = tick - 1;
    return message.type == RN_SAY_END && (!head.welcome || survey->newest == head.first_tick);
}

static void enqueue(RondaReplica *replica, const PacketSummary *survey) {
    RnPacket *queue = &replica->queue;
    if (replica->queue_start) {
        queue->count -= replica->queue_start;
        memmove(queue->items, queue->items + replica->queue_start, (size_t)queue->count);
        replica->queue_start = 0;
    }
    if (survey->messages.length)
        memcpy(queue->items + queue->count, survey->messages.start, survey->messages.length);
    queue->count += (int32_t)survey->messages.length;
    replica->newest = survey->newest;
    replica->promised = survey->actor_count;
}

bool ronda_replica_receive(RondaReplica *replica, const void *bytes, size_t size,
                           RondaError *error) {
    RnText unread = {bytes, bytes ? size : 0};
    RnPacketHead head;
    if (unread.length && *unread.start != RONDA_PACKET_VERSION)
        return rn_fail(error, RONDA_ERROR_PACKET_VERSION,
                       rn_number_text((uint8_t)*unread.start).text,
                       rn_number_text(RONDA_PACKET_VERSION).text);
    if (!rn_packet_open(&unread, &head))
        return rn_fail(error, RONDA_ERROR_DAMAGED_PACKET, NULL);
    if (!head.welcome && (!replica->welcomed || head.first_tick > replica->newest + 1))
        return rn_fail(error, RONDA_ERROR_MISSING_PACKET,
                       rn_number_text((double)head.first_tick).text);
    PacketSummary survey = {.newest = replica->newest,
                            .actor_count = head.welcome ? 0 : replica->promised};
    if (!survey_packet(unread, head, &survey))
        return rn_fail(error, RONDA_ERROR_DAMAGED_PACKET, NULL);
    int64_t waiting = replica->queue.count - replica->queue_start;
    if (!rn_reserve(&replica->allocator, &replica->queue, waiting + (int64_t)unread.length))
        return rn_fail_memory(error);

    if (head.welcome) {
        forget(replica);
        replica->welcomed = true;
        replica->scale = head.scale;
        replica->obeyed = head.first_tick - 1;
        replica->shown = (double)head.first_tick;
    }
    enqueue(replica, &survey);
    return ronda_replica_show(replica, replica->shown, error);
}

/* Between two ticks an actor is between their poses, which smooths every correction over. */
static RnPose pose_shown(const RondaReplica *replica, const ReceivedActor *actor, bool *moving) {
    int64_t tick = replica->obeyed;
    RnPose pose = rn_motion_pose(&actor->proxy.motion, tick);
    RnPose before = actor->born == tick      ? pose
                    : actor->changed == tick ? actor->before
                                             : rn_motion_pose(&actor->proxy.motion, tick - 1);
    double back = (double)tick - replica->shown;
    for (int axis = 0; axis < 3; axis++)
        pose.place[axis] =
            (pose.place[axis] + (before.place[axis] - pose.place[axis]) * back) * replica->scale;
    pose.facing = rn_angle_wrap(pose.facing + rn_angle_between(pose.facing, before.facing) * back);
    *moving = tick - actor->proxy.motion.glide.began < actor->proxy.motion.glide.ticks;
    return pose;
}

bool ronda_replica_actor(const RondaReplica *replica, int32_t index, RondaActor *actor) {
    if (!actor || index < 0 || index >= replica->actors.count)
        return false;
    const ReceivedActor *found = &replica->actors.items[index];
    const RnProxy *proxy = &found->proxy;
    RondaActor known = {.size = sizeof known, .name = "", .type = "", .layer = ""};
    if (proxy->kind != RONDA_ACTOR_NONE) {
        RnPose pose = pose_shown(replica, found, &known.moving);
        known.kind = proxy->kind;
        known.generation = found->generation;
        known.name = rn_proxy_label(proxy, RN_LABEL_NAME);
        known.type = rn_proxy_label(proxy, RN_LABEL_TYPE);
        known.layer = rn_proxy_label(proxy, RN_LABEL_LAYER);
        known.position = (RondaVector){pose.place[0], pose.place[1]};
        known.z = pose.place[2];
        known.facing = pose.facing;
        known.radius = (double)proxy->traits[RN_TRAIT(RN_SAY_RADIUS)] / RN_GRAIN * replica->scale;
        known.health = (double)proxy->traits[RN_TRAIT(RN_SAY_HEALTH)] / 100;
        known.state = (RondaState)proxy->traits[RN_TRAIT(RN_SAY_STATE)];
        known.phase = (int32_t)proxy->traits[RN_TRAIT(RN_SAY_PHASE)];
        known.gait = (RondaGait)proxy->traits[RN_TRAIT(RN_SAY_GAIT)];
        if (known.gait == RONDA_GAIT_STANDING && known.moving && known.state != RONDA_STATE_DEAD)
            known.gait = RONDA_GAIT_WALKING;
        known.winding_up = proxy->traits[RN_TRAIT(RN_SAY_WIND_UP)];
        int64_t stealth = proxy->traits[RN_TRAIT(RN_SAY_STEALTH)];
        known.crouching = stealth & RN_CROUCHING;
        known.hidden = stealth & RN_HIDDEN;
        known.wary = stealth & RN_WARY;
    }
    rn_copy_sized(actor, &known);
    return true;
}

double ronda_replica_tick(const RondaReplica *replica) {
    return replica->shown;
}

int64_t ronda_replica_newest_tick(const RondaReplica *replica) {
    return replica->newest;
}

RondaReplica *ronda_replica_new(const RondaReplicaOptions *options, RondaError *error) {
    RondaReplicaOptions known = {.size = sizeof known};
    rn_copy_sized(&known, options);
    if (!(known.delay >= 0 && known.delay <= DELAY_LIMIT)) {
        rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "options");
        return NULL;
    }
    RondaReplica *replica = rn_reallocate(&known.allocator, NULL, sizeof *replica);
    if (!replica) {
        rn_fail_memory(error);
        return NULL;
    }
    double delay = known.delay > 0 ? known.delay : 0.1;
    *replica = (RondaReplica){known.allocator, delay * RONDA_TICKS_PER_SECOND};
    forget(replica);
    return replica;
}

void ronda_replica_free(RondaReplica *replica) {
    if (!replica)
        return;
    RondaAllocator allocator = replica->allocator;
    forget(replica);
    rn_free(&allocator, replica->actors.items);
    rn_free(&allocator, replica->queue.items);
    rn_free(&allocator, replica);
}
