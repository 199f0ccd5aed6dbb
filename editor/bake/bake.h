/* Baking a level's navmeshes from its walls and models, for nav/nav.h to load.
 *
 * The same level gives the same bytes; and without models, on every machine. A worker thread may
 * bake its own copy of a level. `cancellable` may be NULL. */
#pragma once

#include "base/runtime.h"
#include "nav/nav.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RnNav, rn_nav_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RnPathfinder, rn_pathfinder_free)

enum {
    BAKE_DONE = 1000,
};

/* Another thread may read it, with g_atomic_int_get. */
typedef struct BakeProgress {
    gint done; /* Of BAKE_DONE. */
} BakeProgress;

/* Replaces the level's meshes with those that its enemies and their types need: none, if it has
 * neither, or no wall that stops feet. Among models the player needs one too. Fails, leaving the
 * level as it was, if it is cancelled or past a limit; that message is translated, and does not
 * name the file. */
gboolean bake_level(RondaLevel *level, GCancellable *cancellable, GError **error);

/* The same, adding to `progress` as it goes through the floors of models. */
gboolean bake_level_watched(RondaLevel *level, BakeProgress *progress, GCancellable *cancellable,
                            GError **error);

/* The same for one body, whatever the enemies' are. */
gboolean bake_level_for(RondaLevel *level, const RnMover *mover, GCancellable *cancellable,
                        GError **error);

/* Among models, a link="path" is planned on the meshes that the level holds, so they must be there
 * before it is checked. The second bakes only such a level, and not an export that has them. */
gboolean links_need_meshes(const RondaLevel *level);
gboolean bake_for_links(RondaLevel *level, GCancellable *cancellable, GError **error);

/* A hash of all that bake_level depends on, in one pass over the level. It is 0 if there is nothing
 * to bake, and the same for a copy. */
guint64 bake_fingerprint(const RondaLevel *level);

/* Replaces a level's meshes with those of another copy of it, or with none for NULL. */
void bake_adopt(RondaLevel *level, const RondaLevel *baked);

/* Where to put nodes, in order, so that a body gets from one point to another clear of the walls:
 * an array of RondaVector without the two ends, or NULL if there is no way. It bakes what it needs,
 * and uses no gaps. */
GArray *bake_way_round(const RondaLevel *level, RnSymbol layer, double radius, RondaVector from,
                       RondaVector to);
