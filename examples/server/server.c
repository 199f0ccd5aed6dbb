/* An authoritative server: it alone thinks, and its clients only draw. */
#include "lobby.h"
#include "zone.h"

#include <getopt.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

static const char usage[] =
    "Usage: server FOLDER [--address IPV4] [--port N]\n"
    "       server FOLDER --replay ZONE --ticks N\n"
    "Each export FOLDER/ZONE.xml is a zone. The address is 127.0.0.1 and the port 7660\n"
    "unless given; port 0 takes a free one. A replay plays FOLDER/ZONE.jsonl, with no network.\n";

typedef struct Settings {
    ENetAddress address;
    ZonePlan plan;
} Settings;

static atomic_bool stopping;

static void on_signal(int number) {
    (void)number;
    stopping = true;
}

static bool read_whole(const char *text, int64_t most, int64_t *number) {
    char *end;
    *number = strtoll(text, &end, 10);
    return end != text && !*end && *number >= 0 && *number <= most;
}

static bool read_settings(int argc, char **argv, Settings *settings) {
    static const struct option options[] = {{"address", required_argument, NULL, 'a'},
                                            {"port", required_argument, NULL, 'p'},
                                            {"replay", required_argument, NULL, 'r'},
                                            {"ticks", required_argument, NULL, 't'},
                                            {0}};
    const char *address = "127.0.0.1";
    int64_t port = DEFAULT_PORT;
    ZonePlan *plan = &settings->plan;
    *plan = (ZonePlan){.replay_ticks = -1};
    for (int key; (key = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (key == 'a')
            address = optarg;
        else if (key == 'r')
            plan->name = optarg;
        else if (!(key == 'p' && read_whole(optarg, UINT16_MAX, &port)) &&
                 !(key == 't' && read_whole(optarg, RONDA_LAST_TICK, &plan->replay_ticks)))
            return false;
    }
    plan->folder = argv[optind];
    settings->address.port = (uint16_t)port;
    return optind == argc - 1 && !plan->name == (plan->replay_ticks < 0) &&
           enet_address_set_host_ip(&settings->address, address) == 0;
}

static bool serve(const Settings *settings) {
    char address[64];
    enet_address_get_host_ip(&settings->address, address, sizeof address);
    Lobby *lobby = lobby_open(settings->address, settings->plan.folder);
    if (!lobby) {
        fprintf(stderr, "server: cannot listen on %s:%d\n", address, settings->address.port);
        return false;
    }
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_signal}, NULL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_signal}, NULL);
    printf("listening on %s:%d\n", address, lobby_port(lobby));
    while (!stopping)
        lobby_serve(lobby);
    lobby_close(lobby);
    return true;
}

int main(int argc, char **argv) {
    Settings settings;
    if (enet_initialize() != 0 || !read_settings(argc, argv, &settings)) {
        fputs(usage, stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    /* libxml2 sets itself up on first use, which must not be on two threads at once. */
    ronda_level_free(ronda_level_parse("<a/>", 4, NULL, NULL, NULL));
    Zone *replay = settings.plan.name ? zone_open(settings.plan) : NULL;
    bool done = settings.plan.name ? replay && zone_free(replay) : serve(&settings);
    enet_deinitialize();
    return done ? 0 : 1;
}
