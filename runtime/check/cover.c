/* Rule: a lamp can light something, and a loud floor can be heard. */
#include "check/rules.h"

const RnProblemType rn_lamp_in_wall = {
    "lamp-in-wall", RN_WARNING,
    N_("The lamp “{0}” is in the wall “{1}”, and lights nothing. Move it into the open.")};

const RnProblemType rn_lamp_needs_dark = {
    "lamp-needs-dark", RN_WARNING,
    N_("The level is in full light everywhere, so the lamp “{0}” changes nothing. Lower the light "
       "of the level, or of an area.")};

const RnProblemType rn_no_footsteps = {
    "no-footsteps", RN_WARNING,
    N_("The level has no footsteps, so the loudness of “{0}” changes nothing. Say in the level's "
       "settings how far they are heard.")};

static void check_lamp(RnReport *report, const RnLamp *lamp) {
    const RnScene *scene = report->graph.scene;
    int32_t i = rn_walls_at(&scene->walls, (RnWallFilter){lamp->foot.layer, RN_STOPS_EYES},
                            lamp->foot.position);
    if (i == RN_NONE)
        return;
    const RnWall *wall = &scene->walls.walls[i];
    double bulb = lamp->foot.z + lamp->height;
    RnProblem *problem =
        scene->side || (bulb >= wall->bottom && bulb < wall->top)
            ? rn_report_add(report, &rn_lamp_in_wall, (RondaElement *)lamp->element)
            : NULL;
    if (problem)
        problem->other = wall->element;
}

/* Where the level's setting is the one cause, only the first that it makes idle is reported. */
void rn_check_cover(RnReport *report) {
    const RnScene *scene = report->graph.scene;
    if (scene->lamp_count && !scene->dark)
        rn_report_add(report, &rn_lamp_needs_dark, rn_level_first(scene->level, RN_KIND_LAMP));
    for (int32_t i = 0; i < scene->lamp_count; i++)
        check_lamp(report, &scene->lamps[i]);
    for (int32_t i = 0; scene->footsteps == 0 && i < scene->areas.wall_count; i++)
        if (!isnan(scene->covers[i].loudness)) {
            rn_report_add(report, &rn_no_footsteps, scene->areas.walls[i].element);
            break;
        }
}
