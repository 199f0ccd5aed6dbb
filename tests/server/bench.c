/* Clients in bulk, for tests/bench/bench_server.py, of a server on the loopback:
 *
 *     bench-server PORT play CLIENTS ZONES SECONDS   walk in circles, and print figures as JSON
 *     bench-server PORT visit CLIENTS ZONES ROUNDS   join and leave, again and again
 *
 * The zones are called z0, z1 and so on. */
#include "server/link.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    DATAGRAM_HEADERS = 28, /* IPv4 and UDP. */
    SETTLING_SECONDS = 2,
};

typedef struct Crowd {
    ENetAddress server;
    Link *links;
    int count;
    int zones;
} Crowd;

static void nap(double seconds) {
    if (seconds > 0)
        nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

static void poll_or_quit(Link *link) {
    if (link_poll(link))
        return;
    fprintf(stderr, "bench-server: %s\n", link->ending);
    exit(1);
}

static void gather(const Crowd *crowd) {
    for (int i = 0; i < crowd->count; i++) {
        char zone[NAME_SIZE];
        snprintf(zone, sizeof zone, "z%d", i % crowd->zones);
        link_open(&crowd->links[i], crowd->server, zone);
    }
    for (int joined = 0; joined < crowd->count; nap(0.002)) {
        joined = 0;
        for (Link *link = crowd->links; link < crowd->links + crowd->count; link++) {
            poll_or_quit(link);
            joined += ronda_replica_newest_tick(link->replica) >= 0;
        }
    }
}

static void disperse(const Crowd *crowd) {
    for (int i = 0; i < crowd->count; i++)
        link_close(&crowd->links[i]);
}

static void walk(const Crowd *crowd, double seconds) {
    const double tick = 1.0 / RONDA_TICKS_PER_SECOND;
    double start = seconds_now();
    for (int steps = 0; seconds_now() < start + seconds; steps++) {
        for (int i = 0; i < crowd->count; i++) {
            double angle = i + steps * tick / 2;
            link_ask(&crowd->links[i], REQUEST_STEP, (RondaVector){cos(angle), sin(angle)});
            poll_or_quit(&crowd->links[i]);
            ronda_replica_advance(crowd->links[i].replica, tick, NULL);
        }
        nap(start + (steps + 1) * tick - seconds_now());
    }
}

static int count_roused(const Link *link) {
    int roused = 0;
    RondaActor actor = {.size = sizeof actor};
    for (int32_t i = 0; ronda_replica_actor(link->replica, i, &actor); i++)
        roused += actor.kind == RONDA_ACTOR_ENEMY && actor.state != RONDA_STATE_PATROL;
    return roused;
}

static void play(const Crowd *crowd, double seconds) {
    gather(crowd);
    walk(crowd, SETTLING_SECONDS);
    int64_t *firsts = calloc((size_t)crowd->count, sizeof *firsts);
    for (int i = 0; i < crowd->count; i++) {
        ENetHost *host = crowd->links[i].host;
        host->totalReceivedData = host->totalReceivedPackets = 0;
        host->totalSentData = host->totalSentPackets = 0;
        firsts[i] = ronda_replica_newest_tick(crowd->links[i].replica);
    }
    double start = seconds_now();
    walk(crowd, seconds);
    seconds = seconds_now() - start;
    double down = 0;
    double up = 0;
    double roused = 0;
    double least = INFINITY;
    for (int i = 0; i < crowd->count; i++) {
        const Link *link = &crowd->links[i];
        down += link->host->totalReceivedData + DATAGRAM_HEADERS * link->host->totalReceivedPackets;
        up += link->host->totalSentData + DATAGRAM_HEADERS * link->host->totalSentPackets;
        roused += count_roused(link);
        least = fmin(least, (double)(ronda_replica_newest_tick(link->replica) - firsts[i]));
    }
    printf("{\"rate\": %f, \"down\": %f, \"up\": %f, \"roused\": %f}\n", least / seconds,
           down / seconds / crowd->count, up / seconds / crowd->count, roused / crowd->count);
    free(firsts);
    disperse(crowd);
}

int main(int argc, char **argv) {
    if (argc != 6 || enet_initialize() != 0)
        return 2;
    Crowd crowd = {.server.port = (uint16_t)strtol(argv[1], NULL, 10),
                   .count = (int)strtol(argv[3], NULL, 10),
                   .zones = (int)strtol(argv[4], NULL, 10)};
    enet_address_set_host_ip(&crowd.server, "127.0.0.1");
    crowd.links = calloc((size_t)crowd.count, sizeof *crowd.links);
    long amount = strtol(argv[5], NULL, 10);
    if (strcmp(argv[2], "play") == 0)
        play(&crowd, (double)amount);
    else
        for (long round = 0; round < amount; round++) {
            gather(&crowd);
            disperse(&crowd);
        }
    free(crowd.links);
    return 0;
}
