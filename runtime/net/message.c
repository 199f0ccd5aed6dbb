/* Messages, and their bytes.
 *
 * Actors are numbered from 0 without gaps, and their numbers are reused. A newcomer is idle, in
 * full health and on the base layer. A type's number is its place in RnSay. */
#include "net/message.h"

#include "base/number.h"
#include "level/table.h"

#include <ronda/net.h>

enum {
    TYPE_BITS = 4,
    NUMBER_SIZE = 10, /* At most. */
    SCALED_WELCOME = 2,
};

_Static_assert(RN_SAY_COUNT <= 1 << TYPE_BITS, "a message's type shares a number with its actor");

/* One that reaches below 0 is signed. */
typedef struct Range {
    int64_t least;
    int64_t most;
} Range;

/* clang-format off */
#define COORDINATE {-RN_LENGTH_LIMIT, RN_LENGTH_LIMIT}
#define SIZE {0, RN_LENGTH_LIMIT}
#define ANGLE {0, 360 * RN_GRAIN}
#define TICKS {0, RN_TICKS_LIMIT}
/* clang-format on */

static const struct {
    int number_count;
    int text_count;
    Range ranges[6];
} forms[RN_SAY_COUNT] = {
    [RN_SAY_SPAWN] = {1, 2, {{RONDA_ACTOR_ENEMY, RONDA_ACTOR_BREACH}}},
    [RN_SAY_POSITION] = {3, 0, {COORDINATE, COORDINATE, COORDINATE}},
    [RN_SAY_MOVE] = {5, 0, {COORDINATE, COORDINATE, COORDINATE, TICKS, ANGLE}},
    [RN_SAY_STOP] = {1, 0, {ANGLE}},
    [RN_SAY_UNDER_WAY] = {1, 0, {TICKS}},
    [RN_SAY_GAZE] = {6, 0, {ANGLE, ANGLE, SIZE, ANGLE, TICKS, TICKS}},
    [RN_SAY_LAYER] = {0, 1},
    [RN_SAY_STATE] = {1, 0, {{0, RONDA_STATE_DEAD}}},
    [RN_SAY_PHASE] = {1, 0, {{0, INT32_MAX}}},
    [RN_SAY_HEALTH] = {1, 0, {{0, 100}}},
    [RN_SAY_RADIUS] = {1, 0, {SIZE}},
    [RN_SAY_GAIT] = {1, 0, {{0, RONDA_GAIT_FLYING}}},
    [RN_SAY_WIND_UP] = {1, 0, {{0, 1}}},
    [RN_SAY_STEALTH] = {1, 0, {{0, RN_CROUCHING | RN_HIDDEN | RN_WARY}}},
};

static void put(RnPacket *packet, uint64_t number) {
    for (; number > 0x7F; number >>= 7)
        packet->items[packet->count++] = (uint8_t)(number | 0x80);
    packet->items[packet->count++] = (uint8_t)number;
}

static void put_text(RnPacket *packet, RnText text) {
    put(packet, text.length);
    if (text.length)
        memcpy(packet->items + packet->count, text.start, text.length);
    packet->count += (int32_t)text.length;
}

static uint64_t zigzag(int64_t number) {
    return (uint64_t)(number < 0 ? -2 * number - 1 : 2 * number);
}

bool rn_packet_begin(RnPacket *packet, const RondaAllocator *allocator, RnPacketHead head) {
    bool scaled = head.welcome && head.scale != 1;
    if (!rn_reserve(allocator, packet,
                    packet->count + 4 * NUMBER_SIZE + (int64_t)sizeof(RnNumberText)))
        return false;
    put(packet, RONDA_PACKET_VERSION);
    put(packet, scaled ? SCALED_WELCOME : head.welcome);
    put(packet, (uint64_t)(head.first_tick + 1));
    if (scaled)
        put_text(packet, rn_text(rn_number_text(head.scale).text));
    return true;
}

bool rn_message_write(RnPacket *packet, const RondaAllocator *allocator, const RnMessage *message) {
    int64_t room = (1 + RN_COUNT(message->numbers) + RN_COUNT(message->texts)) * NUMBER_SIZE +
                   (int64_t)(message->texts[0].length + message->texts[1].length);
    if (!rn_reserve(allocator, packet, packet->count + room))
        return false;
    put(packet, (uint64_t)message->actor << TYPE_BITS | message->type);
    for (int i = 0; i < forms[message->type].number_count; i++) {
        int64_t number = message->numbers[i];
        put(packet, forms[message->type].ranges[i].least < 0 ? zigzag(number) : (uint64_t)number);
    }
    for (int i = 0; i < forms[message->type].text_count; i++)
        put_text(packet, message->texts[i]);
    return true;
}

static bool take(RnText *unread, Range range, int64_t *number) {
    int64_t bits = 0;
    for (int shift = 0; shift < 56 && unread->length; shift += 7) {
        uint8_t byte = (uint8_t)*unread->start++;
        unread->length--;
        bits |= (int64_t)(byte & 0x7F) << shift;
        if (byte & 0x80)
            continue;
        *number = range.least >= 0 ? bits : bits % 2 ? -(bits / 2) - 1 : bits / 2;
        return *number >= range.least && *number <= range.most;
    }
    return false;
}

static bool take_text(RnText *unread, RnText *text) {
    int64_t length;
    if (!take(unread, (Range){0, INT32_MAX - 1}, &length) || (size_t)length > unread->length)
        return false;
    *text = (RnText){unread->start, (size_t)length};
    *unread = (RnText){text->start + length, unread->length - text->length};
    return !memchr(text->start, 0, text->length);
}

static bool take_scale(RnText *unread, double *scale) {
    const RnAttributeRow *row = &rn_attributes[RN_UNITS_PER_METRE];
    RnText text;
    if (!take_text(unread, &text) || !text.length || rn_number_scan(text, scale) != text.length)
        return false;
    double units = *scale * RN_USUAL_UNITS_PER_METRE;
    return units >= row->least && units <= row->most;
}

bool rn_packet_open(RnText *unread, RnPacketHead *head) {
    int64_t version;
    int64_t welcome;
    int64_t tick;
    if (!take(unread, (Range){0, 0x7F}, &version) ||
        !take(unread, (Range){0, SCALED_WELCOME}, &welcome) || !take(unread, (Range)TICKS, &tick))
        return false;
    *head = (RnPacketHead){welcome, tick - 1, 1};
    return welcome != SCALED_WELCOME || take_scale(unread, &head->scale);
}

bool rn_message_read(RnText *unread, RnMessage *message) {
    int64_t first;
    if (!take(unread, (Range){0, (RN_ACTOR_LIMIT << TYPE_BITS) - 1}, &first) ||
        first % (1 << TYPE_BITS) >= RN_SAY_COUNT)
        return false;
    *message = (RnMessage){(RnSay)(first % (1 << TYPE_BITS)), (int32_t)(first >> TYPE_BITS)};
    for (int i = 0; i < forms[message->type].number_count; i++)
        if (!take(unread, forms[message->type].ranges[i], &message->numbers[i]))
            return false;
    for (int i = 0; i < forms[message->type].text_count; i++)
        if (!take_text(unread, &message->texts[i]))
            return false;
    return true;
}
