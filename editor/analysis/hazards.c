/* Keeping the search off dangerous ground. */
#include "analysis/hazards.h"

#include "scene/areas.h"

static bool is_hazard(const Site *site, int32_t area) {
    return rn_number(site->scene->areas.walls[area].element, RN_HAZARD) > 0;
}

bool site_has_hazards(const Site *site) {
    for (int32_t i = 0; i < site->scene->areas.wall_count; i++)
        if (is_hazard(site, i))
            return true;
    return false;
}

static bool walk_meets_hazard(const Site *site, const GridWalk *walk) {
    RnBoxSearch search = rn_search_box(&site->scene->areas.wall_tree, walk_box(walk));
    for (int32_t area; (area = rn_search_next(&search)) != RN_NONE;) {
        for (int32_t tick = 0; tick <= walk->ticks && is_hazard(site, area); tick++) {
            Figure figure = walk_figure(site, walk, tick);
            if (rn_area_holds(site->scene, area, figure_feet(site, figure),
                              figure_height(site, figure)))
                return true;
        }
    }
    return false;
}

bool route_meets_hazard(const Site *site, const GArray *route) {
    for (guint i = 1; i < route->len; i++) {
        const Waypoint *to = route_point(route, i);
        if (walk_meets_hazard(site, &(GridWalk){to[-1].figure, to->figure, to->tick - to[-1].tick}))
            return true;
    }
    return false;
}

void grid_shun_hazards(Grid *grid, const Site *site) {
    int32_t kept = 0;
    for (int32_t spot = 0, i = 0; spot < grid->spot_count; spot++) {
        for (; i < grid->first_move[spot + 1]; i++) {
            GridWalk walk = grid_walk(grid, spot, &grid->moves[i]);
            if (walk_meets_hazard(site, &walk)) {
                g_free(grid->trails ? grid->trails[i] : NULL);
                continue;
            }
            if (grid->trails)
                grid->trails[kept] = grid->trails[i];
            grid->eventful_moves[kept] = grid->eventful_moves[i];
            grid->moves[kept++] = grid->moves[i];
        }
        grid->first_move[spot + 1] = kept;
    }
}
