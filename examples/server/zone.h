/* A zone: one level's world, loaded, stepped and freed on a thread of its own.
 *
 * It shares nothing with other zones and knows nothing of the network. These functions are for the
 * one thread that opened it; none of them waits for a load or a tick. */
#pragma once

#include "protocol.h"

enum {
    SEAT_COUNT = 256,
    EVERYONE = 0, /* In the place of a ticket. */
};

typedef struct Zone Zone;

typedef struct ZonePlan {
    const char *folder; /* The level is FOLDER/NAME.xml. */
    const char *name;
    /* Unless it is negative, the zone plays FOLDER/NAME.jsonl through this tick, as fast as it can,
     * and ends. */
    int64_t replay_ticks;
} ZonePlan;

/* Bytes for the holder of one ticket, or for everyone who has had their own. Free with free. */
typedef struct Parcel {
    struct Parcel *next;
    uint64_t ticket;
    size_t size;
    uint8_t bytes[];
} Parcel;

/* Starts its thread. NULL if that fails; a level that does not load ends the zone later. */
Zone *zone_open(ZonePlan plan);

/* Returns a seat, or -1 if the zone is full. Each ticket must be a new one. */
int zone_enter(Zone *zone, uint64_t ticket);
void zone_ask(Zone *zone, int seat, const Request *request);
void zone_leave(Zone *zone, int seat);

/* All that it has to send, oldest first. */
Parcel *zone_collect(Zone *zone);

/* Asks it to end. */
void zone_close(Zone *zone);

/* Whether it has freed its world: because it was closed, or else because it has failed. */
bool zone_has_ended(Zone *zone);

/* Waits for it to end. Returns false if it failed, which it has reported. */
bool zone_free(Zone *zone);
