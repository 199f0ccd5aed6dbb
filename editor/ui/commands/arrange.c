/* Commands that turn the selection and line it up. */
#include "edit/arrange.h"
#include "base/i18n.h"
#include "ui/commands/command.h"

static void rotate(Workspace *workspace, int degrees) {
    edit_rotate(workspace->document, degrees);
}

static void flip(Workspace *workspace, int axis) {
    edit_flip(workspace->document, axis);
}

static void align_x(Workspace *workspace, int alignment) {
    edit_align(workspace->document, AXIS_X, alignment);
}

static void align_y(Workspace *workspace, int alignment) {
    edit_align(workspace->document, AXIS_Y, alignment);
}

static void distribute(Workspace *workspace, int axis) {
    edit_distribute(workspace->document, axis);
}

static const Command commands[] = {
    {"rotate-right", N_("Rotate Right"), "<Control>r", NEEDS_SELECTION, .run_with = rotate, 90},
    {"rotate-left", N_("Rotate Left"), "<Control><Shift>r", NEEDS_SELECTION, .run_with = rotate,
     -90},
    {"turn-right", N_("Rotate Right by 15°"), "<Control>Page_Down", NEEDS_SELECTION,
     .run_with = rotate, 15},
    {"turn-left", N_("Rotate Left by 15°"), "<Control>Page_Up", NEEDS_SELECTION, .run_with = rotate,
     -15},
    {"flip-x", N_("Flip Horizontally"), "<Control>h", NEEDS_SELECTION, .run_with = flip, AXIS_X},
    {"flip-y", N_("Flip Vertically"), "<Control><Shift>h", NEEDS_SELECTION, .run_with = flip,
     AXIS_Y},
    {"align-left", N_("Align Left"), NULL, NEEDS_SEVERAL, .run_with = align_x, ALIGN_LEAST},
    {"align-column", N_("Align in a Column"), NULL, NEEDS_SEVERAL, .run_with = align_x,
     ALIGN_MIDDLE},
    {"align-right", N_("Align Right"), NULL, NEEDS_SEVERAL, .run_with = align_x, ALIGN_MOST},
    {"align-top", N_("Align Top"), NULL, NEEDS_SEVERAL, .run_with = align_y, ALIGN_LEAST},
    {"align-row", N_("Align in a Row"), NULL, NEEDS_SEVERAL, .run_with = align_y, ALIGN_MIDDLE},
    {"align-bottom", N_("Align Bottom"), NULL, NEEDS_SEVERAL, .run_with = align_y, ALIGN_MOST},
    {"space-x", N_("Space Evenly Across"), NULL, NEEDS_SEVERAL, .run_with = distribute, AXIS_X},
    {"space-y", N_("Space Evenly Down"), NULL, NEEDS_SEVERAL, .run_with = distribute, AXIS_Y},
    {0},
};

const Topic arrange_topic = {N_("Arranging"), commands};
