/* A proxy: one actor as the messages so far describe it. */
#include "net/proxy.h"

#include "base/angle.h"
#include "geometry/vector.h"

int64_t rn_grains(double length) {
    const double limit = (double)RN_LENGTH_LIMIT;
    return (int64_t)rn_clamp(floor(length * RN_GRAIN + 0.5), -limit, limit);
}

static double facing_at(const RnGaze *gaze, bool stands, int64_t tick) {
    int64_t elapsed = tick - gaze->began;
    double facing = (double)gaze->aim / RN_GRAIN;
    if (gaze->rate && gaze->from != gaze->aim) {
        double most = (double)gaze->rate * (double)elapsed / (RN_GRAIN * RONDA_TICKS_PER_SECOND);
        facing = rn_angle_toward((double)gaze->from / RN_GRAIN, facing, most);
    }
    if (stands && gaze->sweep && gaze->period) {
        double swing = (double)(elapsed % gaze->period) * 360 / (double)gaze->period;
        facing += (double)gaze->sweep / RN_GRAIN * rn_direction(swing).y;
    }
    return facing >= 0 && facing < 360 ? facing : rn_angle_wrap(facing);
}

RnPose rn_motion_pose(const RnMotion *motion, int64_t tick) {
    const RnGlide *glide = &motion->glide;
    int64_t elapsed = tick - glide->began;
    double share = elapsed < glide->ticks ? (double)elapsed / (double)glide->ticks : 1;
    RnPose pose = {.facing = facing_at(&motion->gaze, !glide->ticks, tick)};
    for (int axis = 0; axis < 3; axis++) {
        double span = (double)(glide->to[axis] - glide->from[axis]);
        pose.place[axis] = ((double)glide->from[axis] + span * share) / RN_GRAIN;
    }
    return pose;
}

/* Starts anew from where it is: for a place, or to stand if that is NULL. */
static void set_out(RnMotion *motion, const int64_t *to, int64_t ticks, int64_t aim, int64_t tick) {
    RnPose pose = rn_motion_pose(motion, tick);
    RnGlide *glide = &motion->glide;
    for (int axis = 0; axis < 3; axis++) {
        glide->from[axis] = rn_grains(pose.place[axis]);
        glide->to[axis] = to ? to[axis] : glide->from[axis];
    }
    glide->ticks = ticks;
    glide->began = motion->gaze.began = tick;
    motion->gaze.from = rn_grains(pose.facing);
    motion->gaze.aim = aim;
}

void rn_motion_obey(RnMotion *motion, const RnMessage *message, int64_t tick) {
    const int64_t *n = message->numbers;
    if (message->type == RN_SAY_SPAWN)
        *motion = (RnMotion){.glide.began = tick, .gaze.began = tick};
    else if (message->type == RN_SAY_POSITION)
        motion->glide = (RnGlide){{n[0], n[1], n[2]}, {n[0], n[1], n[2]}, tick};
    else if (message->type == RN_SAY_MOVE)
        set_out(motion, n, n[3], n[4], tick);
    else if (message->type == RN_SAY_STOP)
        set_out(motion, NULL, 0, n[0], tick);
    else if (message->type == RN_SAY_UNDER_WAY)
        motion->glide.began = tick - n[0];
    else if (message->type == RN_SAY_GAZE)
        motion->gaze = (RnGaze){n[0], n[1], n[2], n[3], n[4], tick - n[5]};
}

static bool relabel(RnProxy *proxy, const RondaAllocator *allocator, RnLabel label, RnText text) {
    if (text.length) {
        if (!rn_reserve(allocator, &proxy->labels[label], text.length + 1))
            return false;
        memcpy(proxy->labels[label].items, text.start, text.length);
        proxy->labels[label].items[text.length] = '\0';
    }
    proxy->labels[label].count = (int32_t)text.length;
    return true;
}

/* A newcomer is in full health, and on the base layer. */
static bool recast(RnProxy *proxy, const RondaAllocator *allocator, const RnMessage *message) {
    proxy->kind = (RondaActorKind)message->numbers[0];
    memset(proxy->traits, 0, sizeof proxy->traits);
    proxy->traits[RN_TRAIT(RN_SAY_HEALTH)] = 100;
    proxy->labels[RN_LABEL_LAYER].count = 0;
    return relabel(proxy, allocator, RN_LABEL_NAME, message->texts[0]) &&
           relabel(proxy, allocator, RN_LABEL_TYPE, message->texts[1]);
}

bool rn_proxy_obey(RnProxy *proxy, const RondaAllocator *allocator, const RnMessage *message,
                   int64_t tick) {
    rn_motion_obey(&proxy->motion, message, tick);
    if (message->type == RN_SAY_SPAWN)
        return recast(proxy, allocator, message);
    if (message->type == RN_SAY_LAYER)
        return relabel(proxy, allocator, RN_LABEL_LAYER, message->texts[0]);
    if (message->type == RN_SAY_DESPAWN)
        proxy->kind = RONDA_ACTOR_NONE;
    else if (message->type >= RN_SAY_STATE)
        proxy->traits[RN_TRAIT(message->type)] = message->numbers[0];
    return true;
}

bool rn_proxy_introduce(const RnProxy *proxy, int32_t actor, int64_t tick, RnPacket *packet,
                        const RondaAllocator *allocator) {
    if (proxy->kind == RONDA_ACTOR_NONE)
        return rn_message_write(packet, allocator, &(RnMessage){RN_SAY_DESPAWN, actor});
    const RnGlide *glide = &proxy->motion.glide;
    const RnGaze *gaze = &proxy->motion.gaze;
    const RnMessage messages[] = {
        {RN_SAY_SPAWN,
         actor,
         {proxy->kind},
         {rn_text(rn_proxy_label(proxy, RN_LABEL_NAME)),
          rn_text(rn_proxy_label(proxy, RN_LABEL_TYPE))}},
        {RN_SAY_LAYER, actor, .texts = {rn_text(rn_proxy_label(proxy, RN_LABEL_LAYER))}},
        {RN_SAY_POSITION, actor, {glide->from[0], glide->from[1], glide->from[2]}},
        {RN_SAY_MOVE, actor, {glide->to[0], glide->to[1], glide->to[2], glide->ticks}},
        {RN_SAY_UNDER_WAY, actor, {tick - glide->began}},
        {RN_SAY_GAZE,
         actor,
         {gaze->from, gaze->aim, gaze->rate, gaze->sweep, gaze->period, tick - gaze->began}},
    };
    bool written = true;
    for (int i = 0; i < RN_COUNT(messages); i++)
        written &= rn_message_write(packet, allocator, &messages[i]);
    for (RnSay trait = RN_SAY_STATE; trait < RN_SAY_COUNT; trait++)
        if (trait == RN_SAY_HEALTH || proxy->traits[RN_TRAIT(trait)])
            written &= rn_message_write(
                packet, allocator, &(RnMessage){trait, actor, {proxy->traits[RN_TRAIT(trait)]}});
    return written;
}

void rn_proxy_free(RnProxy *proxy, const RondaAllocator *allocator) {
    for (RnLabel label = 0; label < RN_LABEL_COUNT; label++)
        rn_free(allocator, proxy->labels[label].items);
}
