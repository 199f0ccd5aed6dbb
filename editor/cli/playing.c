/* What the commands that play a level share. */
#include "cli/playing.h"

#include "bake/bake.h"
#include "base/i18n.h"

#include <stdio.h>

enum {
    MANY_TURNS = 100000000, /* Ticks times enemies. Stepping so many takes seconds. */
};

RondaWorld *playing_world_new(const RondaLevel *level, const char *path,
                              const RondaWorldOptions *options, GError **error) {
    RondaError cause;
    RondaWorld *world = ronda_world_new(level, options, &cause);
    if (!world)
        set_runtime_error(error, &cause, path);
    return world;
}

RondaWorld *playing_baked_world_new(RondaLevel *level, const char *path,
                                    const RondaWorldOptions *options, GError **error) {
    if (rn_level_first(level, RN_KIND_NAVMESH) || bake_level(level, NULL, error))
        return playing_world_new(level, path, options, error);
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

/* Such patrols are followed leg by leg. */
static bool leaves_to_chance(const RondaLevel *level) {
    RN_EACH (node, level, RN_KIND_NODE)
        if (rn_element_child(node, RN_KIND_BRANCH) || rn_value(node, RN_WAIT_MAX))
            return true;
    return false;
}

void playing_warn_of_wait(const RondaWorld *world, const RondaLevel *level, const char *path,
                          int64_t tick, int64_t disturbed) {
    int64_t far = MANY_TURNS / MAX(ronda_world_enemies(world)->count, 1);
    if (tick < far ||
        (ronda_world_seeks_at_once(world) && tick - far < disturbed && !leaves_to_chance(level)))
        return;
    fprintf(stderr,
            _("%s: warning: this level must be played all the way to tick %lld, which may take a "
              "long time\n"),
            path, (long long)tick);
}
