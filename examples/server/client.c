/* A client with no world and no AI: it sends its steps, and draws what the server says. */
#include "scene.h"
#include "sdl2/keys.h"

#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 1200,
    HEIGHT = 800,
    CATCH_UP_TICKS = 10, /* After a longer stall the player loses steps. */
};

typedef struct Client {
    RondaLevel *level; /* Only for drawing its walls. */
    Link link;
    SDL_Window *window;
    SDL_Renderer *renderer;
} Client;

/* Returns false when the player quits. */
static bool read_controls(Client *client, const View *view) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return false;
        RondaActor own;
        if (event.type == SDL_MOUSEBUTTONDOWN && link_find_player(&client->link, &own)) {
            RondaVector aim = view_place(view, event.button.x, event.button.y);
            link_ask(&client->link, REQUEST_SHOOT,
                     (RondaVector){aim.x - own.position.x, aim.y - own.position.y});
        }
    }
    return true;
}

static const char *play(Client *client) {
    const double tick = 1.0 / RONDA_TICKS_PER_SECOND;
    Link *link = &client->link;
    double drawn = seconds_now();
    for (double stepped = drawn; link_poll(link); SDL_Delay(2)) {
        double now = seconds_now();
        View view = view_of(client->level, client->renderer);
        if (!read_controls(client, &view))
            return NULL;
        for (stepped = fmax(stepped, now - CATCH_UP_TICKS * tick); stepped < now;) {
            link_ask(link, REQUEST_STEP, steering());
            stepped += tick;
        }
        if (!ronda_replica_advance(link->replica, now - drawn, &link->error))
            return link->error.message;
        drawn = now;
        scene_draw(&view, client->level, link);
        SDL_RenderPresent(client->renderer);
    }
    return link->ending;
}

/* The zone has the name of the level's file. Returns what went wrong, or NULL. */
static const char *run(Client *client, const char *path, ENetAddress server) {
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    char zone[NAME_SIZE + 1];
    snprintf(zone, sizeof zone, "%.*s", (int)strcspn(file, "."), file);
    if (!(client->level = ronda_level_load(path, NULL, &client->link.error)))
        return client->link.error.message;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE, &client->window,
                                    &client->renderer) != 0)
        return SDL_GetError();
    SDL_SetWindowTitle(client->window, zone);
    return link_open(&client->link, server, zone) ? play(client) : client->link.ending;
}

int main(int argc, char **argv) {
    char *end = "";
    long port = argc > 3 ? strtol(argv[3], &end, 10) : DEFAULT_PORT;
    ENetAddress server = {.port = (uint16_t)port};
    if (argc < 2 || argc > 4 || *end || port < 1 || port > UINT16_MAX || enet_initialize() != 0) {
        fputs("Usage: client ZONE.xml [HOST [PORT]]\n", stderr);
        return 2;
    }
    Client client = {0};
    const char *failure = enet_address_set_host(&server, argc > 2 ? argv[2] : "127.0.0.1") == 0
                              ? run(&client, argv[1], server)
                              : "there is no such host";
    if (failure)
        fprintf(stderr, "client: %s\n", failure);
    link_close(&client.link);
    ronda_level_free(client.level);
    SDL_Quit();
    enet_deinitialize();
    return failure ? 1 : 0;
}
