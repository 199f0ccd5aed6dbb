/* A wedge of sight, and the shadows in it. */
#include "nav/wedge.h"

#include <string.h>

/* Of the radius: a shadow is widened by less than the body, so that rounding never shuts a way. */
static const double shadow_margin = 0.9;

/* With the depth as x. */
static RondaVector in_wedge(const RnWedge *wedge, RondaVector point) {
    RondaVector offset = rn_subtract(point, wedge->apex);
    return (RondaVector){rn_dot(wedge->axis, offset), rn_cross(wedge->axis, offset)};
}

static void shut(RnWedge *wedge, RnOpening shadow) {
    RnOpening left[RN_WEDGE_OPENINGS + 1];
    int count = 0;
    for (const RnOpening *open = wedge->openings; open < wedge->openings + wedge->count; open++) {
        if (open->least < shadow.least)
            left[count++] = (RnOpening){open->least, rn_min(open->most, shadow.least)};
        if (open->most > shadow.most)
            left[count++] = (RnOpening){rn_max(open->least, shadow.most), open->most};
    }
    if (count > RN_WEDGE_OPENINGS)
        return;
    memcpy(wedge->openings, left, (size_t)count * sizeof *left);
    wedge->count = count;
}

void rn_wedge_shade(RnWedge *wedge, RnSegment edge, double depth, double radius) {
    const RondaVector ends[] = {in_wedge(wedge, edge.from), in_wedge(wedge, edge.to)};
    double near = radius / 2;
    if (rn_max(ends[0].x, ends[1].x) < near || rn_min(ends[0].x, ends[1].x) > depth)
        return;
    RnOpening shadow = {INFINITY, -INFINITY};
    for (int i = 0; i < 2; i++) {
        double x = rn_clamp(ends[i].x, near, depth);
        double share = x == ends[i].x ? 0 : (x - ends[i].x) / (ends[!i].x - ends[i].x);
        double y = rn_mix(ends[i], ends[!i], share).y;
        shadow.least = rn_min(shadow.least, (y - shadow_margin * radius) / x);
        shadow.most = rn_max(shadow.most, (y + shadow_margin * radius) / x);
    }
    shut(wedge, shadow);
}

bool rn_wedge_shows(const RnWedge *wedge, RondaVector point, double near, double far,
                    double margin) {
    RondaVector at = in_wedge(wedge, point);
    if (at.x + margin <= near || at.x - margin > far)
        return false;
    for (const RnOpening *open = wedge->openings; open < wedge->openings + wedge->count; open++)
        if (at.y + 2 * margin >= open->least * at.x && at.y - 2 * margin <= open->most * at.x)
            return true;
    return false;
}

RnSegment rn_wedge_section(const RnWedge *wedge, double depth) {
    RondaVector middle = rn_add(wedge->apex, rn_scale(wedge->axis, depth));
    RondaVector across = {-wedge->axis.y * depth, wedge->axis.x * depth};
    return (RnSegment){rn_add(middle, rn_scale(across, wedge->openings[0].least)),
                       rn_add(middle, rn_scale(across, wedge->openings[wedge->count - 1].most))};
}
