/* Keeping to a navmesh, among models. */
#include "move/floor_step.h"

#include "move/floor_walk.h"
#include "scene/floor.h"

double rn_floor_underfoot(const RnScene *scene, const RnMover *mover, RnPlace place) {
    double reach = rn_floor_reach(mover->height, mover->step_height);
    double hop = mover->moves == RN_HOPS ? mover->hop_height : 0;
    rn_floor_between(scene, place.position, place.z - hop - reach, place.z + reach, &place.z);
    return place.z;
}

/* One that does not jump at all takes no notice of a mesh's jumps. */
static bool serves(const RnMesh *mesh, const RnMover *mover) {
    const RnMeshBody *body = &mesh->body;
    return mesh->radius >= mover->radius &&
           (!rn_is_spatial(mesh) ||
            (body->height >= mover->height && body->step_height <= mover->step_height &&
             body->max_slope <= mover->max_slope && body->swims <= mover->swims &&
             (mover->jump_distance == 0 || (body->jump_distance <= mover->jump_distance &&
                                            body->jump_height <= mover->jump_height))));
}

const RnMesh *rn_nav_mesh(const RnNav *nav, const RnMover *mover) {
    const RnMesh *mesh = nav->meshes;
    while (!serves(mesh, mover))
        mesh++;
    return mesh;
}

bool rn_is_on_mesh(const RnOverlay *overlay, const RnMover *mover, RnPlace place) {
    return rn_mesh_foothold(rn_nav_mesh(overlay->nav, mover), place).polygon != RN_NONE;
}

static bool ends_at(const RnMesh *mesh, RnFoothold start, RondaVector end, double z) {
    RnTrace trace = rn_mesh_trace(mesh, start, end);
    return trace.side == RN_NONE && fabs(rn_mesh_height(mesh, trace.polygon, end) - z) <
                                        rn_floor_reach(mesh->body.height, mesh->body.step_height);
}

bool rn_mesh_leads_straight(const RnOverlay *overlay, const RnMover *mover, RnPlace from,
                            RnPlace to) {
    const RnMesh *mesh = rn_nav_mesh(overlay->nav, mover);
    RnFoothold start = rn_mesh_foothold(mesh, from);
    return start.polygon != RN_NONE && ends_at(mesh, start, rn_snap(to.position, mesh->step), to.z);
}

/* It looks a little further than it goes, so as to stop short of a wall or a drop. */
static bool may_stray(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    double length = rn_distance(from.position, to.position);
    RnPlace beyond = rn_places_mix(from, to, 1 + mover->radius / (2 * length));
    return rn_rest_on_floor(scene, &beyond, mover->height) &&
           !rn_walk_line(scene, mover, from, beyond).fault;
}

bool rn_turn_at_edge(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace *to) {
    if (rn_same(from.position, to->position))
        return false;
    const RnMesh *mesh = rn_nav_mesh(overlay->nav, mover);
    RnFoothold start = rn_mesh_foothold(mesh, from);
    if (start.polygon == RN_NONE) {
        bool stays = !may_stray(overlay->scene, mover, from, *to);
        to->position = stays ? from.position : to->position;
        return stays;
    }
    RnTrace trace = rn_mesh_trace(mesh, start, rn_snap(to->position, mesh->step));
    if (trace.side == RN_NONE)
        return false;
    RnSegment edge = rn_polygon_side(&mesh->polygons.items[trace.polygon], trace.side);
    RondaVector inward = rn_left_of(edge.from, edge.to);
    double excess = -rn_dot(rn_subtract(to->position, edge.from), inward);
    to->position = rn_add(to->position, rn_scale(inward, excess + 2 * mesh->step));
    return true;
}
