/* The tools for who watches: one hangs a camera and aims it, and one has guards heed evidence. */
#include "edit/parts.h"
#include "tools/private.h"

static void hang(Tools *tools) {
    RondaPoint point = tools_settle_on_floor(tools, tools->pointer.position, NULL);
    g_autofree char *label = adding_label(tool_rows[tools->current].label);
    tools_begin_step(tools, label);
    tools->grip.pick.element = tools_add_at(tools, point);
    ronda_document_select_only(tools->document, tools->grip.pick.element);
    ronda_document_publish(tools->document);
}

static void aim(Tools *tools) {
    RondaElement *camera = tools->grip.pick.element;
    if (!camera || !ronda_document_holds(tools->document, camera))
        return;
    edit_set_number(tools->document, &camera, 1, RN_FACING, pointed_facing(tools, camera));
    edit_set_number(tools->document, &camera, 1, RN_SIGHT_RANGE, pointed_distance(tools, camera));
}

static void sketch_camera(Tools *tools) {
    const RondaElement *camera = tools->grip.pick.element;
    if (tools->grip.dragging && camera)
        sketch_caption(tools, "%.0f° · %g", rn_number(camera, RN_FACING),
                       rn_number(camera, RN_SIGHT_RANGE));
    else if (tools->present && !tools->grip.down)
        sketch_ghost(tools, RN_KIND_NODE,
                     tools_settle_on_floor(tools, tools->pointer.position, NULL), GHOST_CAMERA);
}

const Gestures camera_gestures = {.press = hang, .drag = aim, .sketch = sketch_camera};

static RondaElement *hovered_way(Tools *tools) {
    Pick pick = tools_hover(tools);
    return pick.link ? way_node(pick.element) : tools_hovered_node(tools);
}

static void toggle(Tools *tools) {
    if (hovered_way(tools))
        edit_toggle_wariness(tools->document, hovered_way(tools));
}

static void sketch_way(Tools *tools) {
    if (hovered_way(tools))
        sketch_hover(tools, tools_hover(tools));
}

static const char *cursor(Tools *tools) {
    return hovered_way(tools) ? "pointer" : "default";
}

const Gestures evidence_gestures = {.release = toggle, .cursor = cursor, .sketch = sketch_way};
