/* What is in the way, among a scene's walls and an overlay's doors. */
#include "scene/overlay.h"

bool rn_blocks(const RnOverlay *overlay, unsigned stops, RnPlace from, RondaVector to) {
    const RnScene *scene = overlay->scene;
    RnSegment line = {from.position, to};
    return (scene->walls.edge_count &&
            rn_walls_block(&scene->walls, (RnWallFilter){from.layer, stops}, line)) ||
           (scene->doors.edge_count &&
            rn_walls_block(&scene->doors, rn_shut_doors(overlay, from.layer, stops), line));
}

RnWallHit rn_cast(const RnOverlay *overlay, unsigned stops, RnPlace from, RondaVector to) {
    const RnScene *scene = overlay->scene;
    RnSegment line = {from.position, to};
    RnWallHit wall = rn_walls_cast(&scene->walls, (RnWallFilter){from.layer, stops}, line);
    RnWallHit door = rn_walls_cast(&scene->doors, rn_shut_doors(overlay, from.layer, stops), line);
    door.is_door = door.wall != RN_NONE && (wall.wall == RN_NONE || door.distance < wall.distance);
    return door.is_door ? door : wall;
}
