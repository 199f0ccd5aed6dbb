/* A proxy: one actor as the messages so far describe it.
 *
 * A broadcast works the same proxies as its replicas do, so it knows to the bit what they show, and
 * speaks only when that is about to be wrong. All that a proxy holds is whole numbers. */
#pragma once

#include "net/message.h"

#include <ronda/net.h>

/* A straight line at an even pace, in sixteenths. It stays at the end. */
typedef struct RnGlide {
    int64_t from[3];
    int64_t to[3];
    int64_t began;
    int64_t ticks; /* 0 while it stands. */
} RnGlide;

/* Turning as a rider does, in sixteenths of a degree. */
typedef struct RnGaze {
    int64_t from;
    int64_t aim;
    int64_t rate;   /* A second; 0 for at once. */
    int64_t sweep;  /* To each side, while it stands. */
    int64_t period; /* Ticks for a sweep there and back. */
    int64_t began;
} RnGaze;

typedef struct RnMotion {
    RnGlide glide;
    RnGaze gaze;
} RnMotion;

/* In usual units and degrees. */
typedef struct RnPose {
    double place[3];
    double facing;
} RnPose;

typedef enum RnLabel {
    RN_LABEL_NAME,
    RN_LABEL_TYPE,
    RN_LABEL_LAYER,
    RN_LABEL_COUNT,
} RnLabel;

/* All zeros is a vacant one. */
typedef struct RnProxy {
    RondaActorKind kind;
    RnMotion motion;
    int64_t traits[RN_TRAIT(RN_SAY_COUNT)];
    RN_ARRAY(char) labels[RN_LABEL_COUNT];
} RnProxy;

/* The nearest number of sixteenths that a message can hold. */
int64_t rn_grains(double length);

RnPose rn_motion_pose(const RnMotion *motion, int64_t tick);

/* Messages that say nothing of motion leave it as it is. */
void rn_motion_obey(RnMotion *motion, const RnMessage *message, int64_t tick);

/* False when out of memory. */
bool rn_proxy_obey(RnProxy *proxy, const RondaAllocator *allocator, const RnMessage *message,
                   int64_t tick);

/* Appends the messages that make an exact copy of it. False when out of memory. */
bool rn_proxy_introduce(const RnProxy *proxy, int32_t actor, int64_t tick, RnPacket *packet,
                        const RondaAllocator *allocator);

static inline const char *rn_proxy_label(const RnProxy *proxy, RnLabel label) {
    return proxy->labels[label].count ? proxy->labels[label].items : "";
}

void rn_proxy_free(RnProxy *proxy, const RondaAllocator *allocator);
