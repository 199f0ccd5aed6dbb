/* What this game's server and clients say to each other, all on one reliable channel of ENet.
 *
 * A client asks to join a zone. The server answers with the name of its player, and from then on
 * sends the packets of that zone's broadcast. The client sends steps and shots. */
#pragma once

#include <ronda/ronda.h>

enum {
    PROTOCOL_VERSION = RONDA_PACKET_VERSION << 8 | 1, /* Given on connecting. */
    DEFAULT_PORT = 7660,
    NAME_SIZE = 33, /* With its NUL. */
    REQUEST_LIMIT = NAME_SIZE,
    FULL_STEP = 1000, /* As far as a player goes in a tick. */
};

/* Why a connection has ended. */
typedef enum Farewell {
    FAREWELL_LOST, /* ENet's own, when the other side stops answering. */
    FAREWELL_LEFT,
    FAREWELL_CLOSING,
    FAREWELL_VERSION,
    FAREWELL_NO_ZONE,
    FAREWELL_ZONE_FULL,
    FAREWELL_MALFORMED,
    FAREWELL_OVERSIZED,
    FAREWELL_TOO_MANY,
    FAREWELL_TOO_FAST,
    FAREWELL_SILENT,
    FAREWELL_BEHIND,
} Farewell;

const char *farewell_text(uint32_t farewell);

/* A request's first byte. */
typedef enum RequestType {
    REQUEST_JOIN = 'J',  /* Then the zone's name: letters, digits, "-" and "_". */
    REQUEST_STEP = 'S',  /* Then x and y, as little-endian 16-bit numbers. One for each tick. */
    REQUEST_SHOOT = 'F', /* The same, for a direction. */
} RequestType;

typedef struct Request {
    RequestType type;
    char zone[NAME_SIZE];
    int x;
    int y;
} Request;

/* Returns the size. */
size_t request_write(const Request *request, uint8_t bytes[REQUEST_LIMIT]);

/* False for anything but exactly one request. */
bool request_read(const uint8_t *bytes, size_t size, Request *request);

/* A clock that never goes back. */
double seconds_now(void);
