/* What this game's server and clients say to each other. */
#include "protocol.h"

#include <string.h>
#include <time.h>

enum {
    VECTOR_REQUEST_SIZE = 5,
};

const char *farewell_text(uint32_t farewell) {
    static const char *const texts[] = {
        [FAREWELL_LOST] = "there is no answer",
        [FAREWELL_LEFT] = "the player has left",
        [FAREWELL_CLOSING] = "the server is closing",
        [FAREWELL_VERSION] = "the client and the server are of different versions",
        [FAREWELL_NO_ZONE] = "the server cannot run that zone",
        [FAREWELL_ZONE_FULL] = "the zone is full",
        [FAREWELL_MALFORMED] = "a message was malformed",
        [FAREWELL_OVERSIZED] = "a message was too large",
        [FAREWELL_TOO_MANY] = "there were too many messages",
        [FAREWELL_TOO_FAST] = "the player moved too fast",
        [FAREWELL_SILENT] = "the client was silent for too long",
        [FAREWELL_BEHIND] = "the client fell too far behind",
    };
    return farewell < sizeof texts / sizeof *texts ? texts[farewell] : "no known reason was given";
}

size_t request_write(const Request *request, uint8_t bytes[REQUEST_LIMIT]) {
    bytes[0] = (uint8_t)request->type;
    if (request->type == REQUEST_JOIN) {
        memcpy(bytes + 1, request->zone, strlen(request->zone));
        return 1 + strlen(request->zone);
    }
    const uint16_t x = (uint16_t)request->x;
    const uint16_t y = (uint16_t)request->y;
    memcpy(bytes + 1, (uint8_t[]){x & 0xFF, x >> 8, y & 0xFF, y >> 8}, VECTOR_REQUEST_SIZE - 1);
    return VECTOR_REQUEST_SIZE;
}

static int read_number(const uint8_t *bytes) {
    return (int16_t)(bytes[0] | bytes[1] << 8);
}

bool request_read(const uint8_t *bytes, size_t size, Request *request) {
    if (size < 2 || size > REQUEST_LIMIT)
        return false;
    *request = (Request){.type = bytes[0]};
    if (request->type == REQUEST_JOIN) { /* The name is a file's, so it must not be a path. */
        memcpy(request->zone, bytes + 1, size - 1);
        return strspn(request->zone, "abcdefghijklmnopqrstuvwxyz"
                                     "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") == size - 1;
    }
    if (size != VECTOR_REQUEST_SIZE)
        return false;
    request->x = read_number(bytes + 1);
    request->y = read_number(bytes + 3);
    return request->type == REQUEST_STEP || request->type == REQUEST_SHOOT;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
