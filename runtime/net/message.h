/* Messages, and their bytes.
 *
 * A packet is its version, whether it is a welcome, the number of its first tick plus one, and the
 * messages of each tick up to that tick's RN_SAY_END. A message is `actor * 16 + type`, then its
 * numbers, then its texts, each after its length. Every number is LEB128, a signed one zigzagged.
 * The welcome to a level of another scale is marked 2, not 1, and has that scale as a text after
 * its tick. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

enum {
    RN_GRAIN = 16, /* Lengths and angles travel as whole sixteenths, of a usual unit or a degree. */
    RN_ACTOR_LIMIT = 1 << 24,
};

#define RN_LENGTH_LIMIT (INT64_C(1) << 33) /* In sixteenths, to either side of 0, at any scale. */
#define RN_TICKS_LIMIT (INT64_C(1) << 52)

typedef enum RnSay {
    RN_SAY_END,
    RN_SAY_SPAWN, /* kind; name, type */
    RN_SAY_DESPAWN,
    RN_SAY_POSITION,  /* x, y, z: it stands there. */
    RN_SAY_MOVE,      /* x, y, z, ticks, aim: it sets out for there, and turns to that angle. */
    RN_SAY_STOP,      /* aim */
    RN_SAY_UNDER_WAY, /* ticks: its move began that much earlier. For welcomes. */
    RN_SAY_GAZE,      /* from, aim, rate, sweep, period, ticks since it began: see RnGaze. */
    RN_SAY_LAYER,     /* ; name */
    RN_SAY_STATE,     /* This and the rest each state one trait. */
    RN_SAY_PHASE,
    RN_SAY_HEALTH, /* In hundredths. */
    RN_SAY_RADIUS,
    RN_SAY_GAIT, /* Walking goes as standing, since the moves tell them apart. */
    RN_SAY_WIND_UP,
    RN_SAY_STEALTH, /* A sum of RnStealth. */
    RN_SAY_COUNT,
} RnSay;

typedef enum RnStealth {
    RN_CROUCHING = 1 << 0,
    RN_HIDDEN = 1 << 1,
    RN_WARY = 1 << 2,
} RnStealth;

#define RN_TRAIT(say) ((say)-RN_SAY_STATE)

typedef struct RnMessage {
    RnSay type;
    int32_t actor;
    int64_t numbers[6];
    RnText texts[2];
} RnMessage;

typedef struct RnPacketHead {
    bool welcome; /* Its one tick holds everything. */
    int64_t first_tick;
    double scale; /* The level's. Only a welcome has it. */
} RnPacketHead;

typedef RN_ARRAY(uint8_t) RnPacket;

/* Both append, and return false when out of memory. */
bool rn_packet_begin(RnPacket *packet, const RondaAllocator *allocator, RnPacketHead head);
bool rn_message_write(RnPacket *packet, const RondaAllocator *allocator, const RnMessage *message);

/* Both take from the front of `unread`, and return false for what is cut off or out of range. The
 * version is not checked. A message's texts lie in the packet. */
bool rn_packet_open(RnText *unread, RnPacketHead *head);
bool rn_message_read(RnText *unread, RnMessage *message);
