/* Joining what sends a signal to what answers it. */
#include "edit/wiring.h"

#include "edit/add.h"
#include "edit/ids.h"
#include "edit/parts.h"
#include "level/stealth.h"
#include "level/wires.h"

enum {
    PAUSE_SECONDS = 10, /* For which a switch stops a camera. */
};

static RnAttribute outlet_of(const RondaElement *sender) {
    return sender->kind == RN_KIND_GOAL        ? RN_ON_REACH
           : sender->kind == RN_KIND_AREA      ? RN_ON_ENTER
           : sender->kind == RN_KIND_STRUCTURE ? RN_ON_FALL
                                               : RN_ON_NOTICE;
}

bool can_send(const RnGraph *graph, const RondaElement *element) {
    return outlet_of(element) != RN_ON_NOTICE || is_camera(graph, element);
}

bool can_wire(const RnGraph *graph, const RondaElement *sender, const RondaElement *hearer) {
    return hearer && (hearer->kind == RN_KIND_DOOR || hearer->kind == RN_KIND_LAMP ||
                      (!is_camera(graph, sender) && is_camera(graph, hearer)));
}

bool has_hearers(const RnGraph *graph) {
    bool found =
        rn_level_first(graph->level, RN_KIND_DOOR) || rn_level_first(graph->level, RN_KIND_LAMP);
    for (int32_t i = 0; i < graph->node_count && !found; i++)
        found = node_is_camera(graph, i);
    return found;
}

static const RnValue *signal_of(const RnGraph *graph, const RondaElement *sender) {
    RnInheritance inheritance = {.sources = {sender}};
    if (sender->kind == RN_KIND_NODE)
        inheritance = rn_graph_inheritance(graph, sender);
    const RnValue *signal =
        rn_value(rn_setting_source(&inheritance, outlet_of(sender)), outlet_of(sender));
    return signal && signal->symbol ? signal : NULL;
}

static RnAttribute inlet_of(const RondaElement *sender, const RondaElement *hearer) {
    bool alarms = sender->kind == RN_KIND_NODE;
    if (hearer->kind == RN_KIND_DOOR)
        return alarms || rn_flag(hearer, RN_OPEN) ? RN_SHUT_ON : RN_OPEN_ON;
    if (hearer->kind == RN_KIND_LAMP)
        return alarms || !rn_flag(hearer, RN_LIT) ? RN_LIGHT_ON : RN_DOUSE_ON;
    return RN_ON_SIGNAL;
}

/* The sender's id, unless a signal has that name already. */
static const char *new_signal(RondaDocument *document, const GArray *ends,
                              const RondaElement *sender) {
    RnSymbol id = rn_symbol(sender, RN_ID);
    bool is_free = id && !wire_has_end(ends, id, RN_SENDS) && !wire_has_end(ends, id, RN_HEARS);
    return is_free ? id_of(sender) : edit_new_id(document, RN_KIND_SIGNAL);
}

/* Each end has room for one signal. A sender that works nothing yet takes up the hearer's. */
static const char *choose_signal(RondaDocument *document, const RondaElement *sender,
                                 const RondaElement *hearer, RnAttribute inlet) {
    const RnGraph *graph = ronda_document_get_graph(document);
    g_autoptr(GArray) ends = wire_ends_new(graph);
    const RnValue *own = signal_of(graph, sender);
    if (rn_symbol(hearer, inlet) && !(own && wire_has_end(ends, own->symbol, RN_HEARS)))
        return rn_string(hearer, inlet);
    return own ? own->text : new_signal(document, ends, sender);
}

static void add_pause(RondaDocument *document, const RondaElement *sender,
                      const RondaElement *camera, const char *signal) {
    RN_EACH (order, ronda_document_get_level(document), RN_KIND_ORDER)
        if (rn_symbol(order, RN_WHO) == rn_symbol(camera, RN_ID) &&
            g_strcmp0(rn_string(order, RN_ON_SIGNAL), signal) == 0)
            return;
    RondaElement *order = edit_add(document, RN_KIND_ORDER);
    if (!order)
        return;
    ronda_document_set_string(document, order, RN_ON_SIGNAL, signal);
    ronda_document_set_string(document, order, RN_WHO, id_of(camera));
    ronda_document_set_string(document, order, RN_DO, "pause");
    if (sender->kind == RN_KIND_AREA)
        ronda_document_set_number(document, order, RN_ORDER_TIME, PAUSE_SECONDS);
}

void edit_wire(RondaDocument *document, RondaElement *sender, RondaElement *hearer) {
    RnAttribute inlet = inlet_of(sender, hearer);
    const char *signal = choose_signal(document, sender, hearer, inlet);
    ronda_document_begin(document, _("Connect"));
    if (sender->kind == RN_KIND_GOAL && !rn_symbol(sender, RN_ON_REACH))
        ronda_document_set_number(document, sender, RN_ENDS_LEVEL, true);
    ronda_document_set_string(document, sender, outlet_of(sender), signal);
    if (inlet == RN_ON_SIGNAL)
        add_pause(document, sender, hearer, signal);
    else
        ronda_document_set_string(document, hearer, inlet, signal);
    if (inlet == RN_OPEN_ON)
        ronda_document_set_number(document, hearer, RN_LOCKED, true);
    RnAttribute other = inlet == RN_LIGHT_ON ? RN_DOUSE_ON : RN_LIGHT_ON;
    if (hearer->kind == RN_KIND_LAMP && !rn_symbol(hearer, other) &&
        is_switch(ronda_document_get_level(document), sender))
        ronda_document_set_string(document, hearer, other, signal);
    ronda_document_commit(document);
}

static void forget_signal(RondaDocument *document, const WireEnd *end) {
    if (end->element->kind == RN_KIND_ORDER)
        ronda_document_remove(document, end->element);
    else if (end->element->kind == RN_KIND_DOOR || end->element->kind == RN_KIND_LAMP)
        ronda_document_unset(document, end->element, end->attribute);
}

void edit_unwire(RondaDocument *document, RondaElement *sender) {
    const RnGraph *graph = ronda_document_get_graph(document);
    g_autoptr(GArray) ends = wire_ends_new(graph);
    RnSymbol signal = rn_symbol(sender, outlet_of(sender));
    bool stays = is_key(sender) || is_switch(graph->level, sender);
    int senders = 0;
    if (!signal)
        return;
    ronda_document_begin(document, _("Disconnect"));
    for (guint i = 0; i < ends->len; i++) {
        const WireEnd *end = &g_array_index(ends, WireEnd, i);
        senders += end->signal == signal && end->role == RN_SENDS;
        if (end->signal == signal && end->role == RN_HEARS && senders == 1)
            forget_signal(document, end);
    }
    if (!stays)
        ronda_document_unset(document, sender, outlet_of(sender));
    else if (senders > 1)
        ronda_document_set_string(document, sender, outlet_of(sender),
                                  new_signal(document, ends, sender));
    ronda_document_commit(document);
}
