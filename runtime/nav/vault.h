/* Vaulting: a flyer's path that stays over its straight line, and only rises or dips. */
#pragma once

#include "nav/path.h"
#include "scene/overlay.h"

enum {
    RN_VAULT_POINTS = 12,
};

/* The lowest path over all that the line crosses, or else the highest under its roofs; or none. */
RnPath rn_vault(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace to,
                RnWaypoint points[RN_VAULT_POINTS]);
