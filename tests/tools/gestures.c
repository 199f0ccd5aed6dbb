/* A hand on the pointer, for tests of the tools. */
#include "gestures.h"

Desk desk_with(RondaDocument *document, ToolId tool) {
    Desk desk = {document, ronda_playback_new(document), .pointer.zoom = 1};
    desk.tools = tools_new(document, desk.playback);
    tools_choose(desk.tools, tool);
    return desk;
}

void desk_clear(Desk *desk) {
    tools_free(desk->tools);
    g_object_unref(desk->playback);
    g_object_unref(desk->document);
}

const Overlay *hover(Desk *desk, double x, double y) {
    desk->pointer.position = AT(x, y);
    tools_motion(desk->tools, desk->pointer);
    require(*tools_hint(desk->tools) && *tools_cursor(desk->tools), "no hint or no cursor");
    return tools_overlay(desk->tools, desk->pointer.zoom);
}

void press(Desk *desk, double x, double y) {
    hover(desk, x, y);
    tools_press(desk->tools, desk->pointer);
}

void release(Desk *desk, double x, double y) {
    hover(desk, x, y);
    tools_release(desk->tools, desk->pointer);
}

void click(Desk *desk, double x, double y) {
    press(desk, x, y);
    release(desk, x, y);
}

void double_click(Desk *desk, double x, double y) {
    click(desk, x, y);
    tools_double_click(desk->tools, desk->pointer);
    release(desk, x, y);
}

void drag(Desk *desk, RondaVector from, RondaVector to) {
    press(desk, from.x, from.y);
    hover(desk, (from.x + to.x) / 2, (from.y + to.y) / 2);
    release(desk, to.x, to.y);
}

RondaElement *newest(const Desk *desk, RnKind kind) {
    RondaElement *last = NULL;
    RN_EACH (element, ronda_document_get_level(desk->document), kind)
        last = element;
    return last;
}
