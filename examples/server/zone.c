/* A zone: one level's world, loaded, stepped and freed on a thread of its own. */
#include "zone.h"

#include "player.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    TICKS_A_PACKET = 3,
    PATH_SIZE = 4096,
};

/* A ticket of 0 is a free seat. */
typedef struct Seat {
    uint64_t ticket;
    Wishes wishes;
} Seat;

struct Zone {
    ZonePlan plan;
    char name[NAME_SIZE];
    pthread_t thread;
    atomic_bool closed;
    atomic_bool ended;
    bool failed;

    pthread_mutex_t lock; /* For the rest. */
    Seat seats[SEAT_COUNT];
    Parcel *outbox;
    Parcel **outbox_end;
};

/* What the zone's thread alone touches. */
typedef struct Game {
    Zone *zone;
    RondaLevel *level;
    RondaWorld *world;
    RondaBroadcast *broadcast;
    RondaRecording *recording;
    RondaError error;
    uint64_t tickets[SEAT_COUNT]; /* Of those who are in the world. */
    Player players[SEAT_COUNT];
} Game;

static bool fail(Game *game, const char *what, int cause) {
    snprintf(game->error.message, sizeof game->error.message, "%.900s: %s", what, strerror(cause));
    return false;
}

static bool post(Game *game, uint64_t ticket, const void *bytes, size_t size) {
    Parcel *parcel = bytes ? malloc(sizeof *parcel + size) : NULL;
    if (!parcel)
        return fail(game, "a packet", ENOMEM);
    *parcel = (Parcel){.ticket = ticket, .size = size};
    memcpy(parcel->bytes, bytes, size);
    Zone *zone = game->zone;
    pthread_mutex_lock(&zone->lock);
    *zone->outbox_end = parcel;
    zone->outbox_end = &parcel->next;
    pthread_mutex_unlock(&zone->lock);
    return true;
}

static bool greet(Game *game, uint64_t ticket, const Player *player) {
    size_t size;
    const void *welcome = ronda_broadcast_welcome(game->broadcast, &size);
    return post(game, ticket, player->name, strlen(player->name)) &&
           post(game, ticket, welcome, size);
}

static bool serve_seat(Game *game, int i, Seat seat) {
    Player *player = &game->players[i];
    uint64_t before = game->tickets[i];
    game->tickets[i] = seat.ticket;
    if (seat.ticket == before)
        return !before || player_act(player, seat.wishes, game->level, game->world, &game->error);
    if (before && !player_leave(player, game->world, &game->error))
        return false;
    return !seat.ticket || (player_enter(player, i + 1, game->level, game->world, &game->error) &&
                            greet(game, seat.ticket, player));
}

static bool serve_seats(Game *game) {
    Zone *zone = game->zone;
    Seat seats[SEAT_COUNT];
    pthread_mutex_lock(&zone->lock);
    for (int i = 0; i < SEAT_COUNT; i++) {
        seats[i].ticket = zone->seats[i].ticket;
        seats[i].wishes = seats[i].ticket ? wishes_take(&zone->seats[i].wishes) : (Wishes){0};
    }
    pthread_mutex_unlock(&zone->lock);
    for (int i = 0; i < SEAT_COUNT; i++)
        if (!serve_seat(game, i, seats[i]))
            return false;
    return true;
}

static bool run_tick(Game *game) {
    if (!serve_seats(game) ||
        (game->recording && !ronda_recording_feed(game->recording, game->world, &game->error)))
        return false;
    ronda_world_step(game->world);
    if (!ronda_broadcast_note(game->broadcast, &game->error))
        return false;
    if (ronda_world_tick(game->world) % TICKS_A_PACKET)
        return true;
    size_t size;
    const void *packet = ronda_broadcast_take(game->broadcast, &size);
    return post(game, EVERYONE, packet, size);
}

/* After a stall of over a second the zone loses time, so as not to race. */
static void await_tick(double *due) {
    double now = seconds_now();
    *due = fmax(*due + 1.0 / RONDA_TICKS_PER_SECOND, now - 1);
    if (*due > now)
        nanosleep(&(struct timespec){.tv_nsec = (long)((*due - now) * 1e9)}, NULL);
}

static bool play(Game *game) {
    Zone *zone = game->zone;
    int64_t last = game->recording ? zone->plan.replay_ticks : RONDA_LAST_TICK;
    double due = seconds_now();
    while (!zone->closed && ronda_world_tick(game->world) < last) {
        if (!run_tick(game))
            return false;
        if (!game->recording)
            await_tick(&due);
    }
    return true;
}

static bool load_recording(Game *game) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.jsonl", game->zone->plan.folder, game->zone->name);
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail(game, path, errno);
    char *text = NULL;
    size_t room = 0;
    ssize_t size = getdelim(&text, &room, 0xFF, file); /* No UTF-8 holds that byte. */
    if (ferror(file))
        fail(game, path, errno);
    else
        game->recording =
            ronda_recording_parse(text, size < 0 ? 0 : (size_t)size, path, NULL, &game->error);
    fclose(file);
    free(text);
    return game->recording != NULL;
}

static bool load(Game *game) {
    const Zone *zone = game->zone;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.xml", zone->plan.folder, zone->name);
    return (game->level = ronda_level_load(path, NULL, &game->error)) &&
           (game->world = ronda_world_new(game->level, NULL, &game->error)) &&
           (game->broadcast = ronda_broadcast_new(game->world, NULL, &game->error)) &&
           (zone->plan.replay_ticks < 0 || load_recording(game));
}

static void *run(void *argument) {
    Zone *zone = argument;
    Game game = {.zone = zone};
    bool loaded = load(&game);
    if (loaded)
        printf("zone %s: loaded\n", zone->name);
    zone->failed = !loaded || !play(&game);
    if (zone->failed)
        fprintf(stderr, "zone %s: %s\n", zone->name, game.error.message);
    else
        printf("zone %s: freed at tick %" PRId64 ", hash %016" PRIx64 "\n", zone->name,
               ronda_world_tick(game.world), ronda_world_hash(game.world));
    ronda_recording_free(game.recording);
    ronda_broadcast_free(game.broadcast);
    ronda_world_free(game.world);
    ronda_level_free(game.level);
    zone->ended = true;
    return NULL;
}

Zone *zone_open(ZonePlan plan) {
    Zone *zone = malloc(sizeof *zone);
    if (!zone)
        return NULL;
    *zone = (Zone){.plan = plan, .lock = PTHREAD_MUTEX_INITIALIZER, .outbox_end = &zone->outbox};
    snprintf(zone->name, sizeof zone->name, "%s", plan.name);
    if (pthread_create(&zone->thread, NULL, run, zone) == 0)
        return zone;
    free(zone);
    return NULL;
}

int zone_enter(Zone *zone, uint64_t ticket) {
    int seat = 0;
    pthread_mutex_lock(&zone->lock);
    while (seat < SEAT_COUNT && zone->seats[seat].ticket)
        seat++;
    if (seat < SEAT_COUNT)
        zone->seats[seat].ticket = ticket;
    pthread_mutex_unlock(&zone->lock);
    return seat < SEAT_COUNT ? seat : -1;
}

void zone_ask(Zone *zone, int seat, const Request *request) {
    RondaVector vector = {(double)request->x / FULL_STEP, (double)request->y / FULL_STEP};
    Wishes *wishes = &zone->seats[seat].wishes;
    pthread_mutex_lock(&zone->lock);
    if (request->type == REQUEST_SHOOT)
        wishes->aim = vector;
    else
        wishes->walk = (RondaVector){wishes->walk.x + vector.x, wishes->walk.y + vector.y};
    pthread_mutex_unlock(&zone->lock);
}

void zone_leave(Zone *zone, int seat) {
    pthread_mutex_lock(&zone->lock);
    zone->seats[seat] = (Seat){0};
    pthread_mutex_unlock(&zone->lock);
}

Parcel *zone_collect(Zone *zone) {
    pthread_mutex_lock(&zone->lock);
    Parcel *first = zone->outbox;
    zone->outbox = NULL;
    zone->outbox_end = &zone->outbox;
    pthread_mutex_unlock(&zone->lock);
    return first;
}

void zone_close(Zone *zone) {
    zone->closed = true;
}

bool zone_has_ended(Zone *zone) {
    return zone->ended;
}

bool zone_free(Zone *zone) {
    pthread_join(zone->thread, NULL);
    for (Parcel *parcel = zone->outbox, *next; parcel; parcel = next) {
        next = parcel->next;
        free(parcel);
    }
    bool failed = zone->failed;
    pthread_mutex_destroy(&zone->lock);
    free(zone);
    return !failed;
}
