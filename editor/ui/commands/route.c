/* Commands on the selected nodes' links and routes. */
#include "base/i18n.h"
#include "edit/edit.h"
#include "ui/commands/command.h"

static RondaElement *last_node(Workspace *workspace) {
    g_autoptr(GPtrArray) nodes = selected_nodes(workspace->document);
    return nodes->pdata[nodes->len - 1];
}

static void select_routes(Workspace *workspace) {
    edit_select_routes(workspace->document);
}

static void toggle_spawn(Workspace *workspace) {
    g_autoptr(GPtrArray) nodes = selected_nodes(workspace->document);
    edit_set_number(workspace->document, (RondaElement **)nodes->pdata, nodes->len, RN_SPAWN,
                    !rn_flag(last_node(workspace), RN_SPAWN));
}

static void link_in_order(Workspace *workspace) {
    g_autoptr(GPtrArray) nodes = selected_nodes(workspace->document);
    ronda_document_begin(workspace->document, _("Link Nodes"));
    for (guint i = 1; i < nodes->len; i++)
        edit_link(workspace->document, nodes->pdata[i - 1], nodes->pdata[i]);
    ronda_document_commit(workspace->document);
}

static void unlink_nodes(Workspace *workspace) {
    g_autoptr(GPtrArray) nodes = selected_nodes(workspace->document);
    edit_unlink(workspace->document, (RondaElement **)nodes->pdata, nodes->len);
}

static void insert_node(Workspace *workspace) {
    RondaDocument *document = workspace->document;
    RondaElement *from = last_node(workspace);
    RondaVector middle = link_middle(ronda_document_get_graph(document), from);
    ronda_document_begin(document, _("Insert Node"));
    ronda_document_select_only(document, edit_insert_node(document, from, middle));
    ronda_document_commit(document);
}

static void make_sentry(Workspace *workspace) {
    edit_link(workspace->document, last_node(workspace), last_node(workspace));
}

static void reverse(Workspace *workspace) {
    g_autoptr(GPtrArray) nodes = selected_nodes(workspace->document);
    edit_reverse_routes(workspace->document, (RondaElement **)nodes->pdata, nodes->len);
}

static void close_route(Workspace *workspace) {
    g_autoptr(GError) error = NULL;
    edit_close_route(workspace->document, last_node(workspace), &error);
    report_refusal(workspace, error);
}

static void there_and_back(Workspace *workspace) {
    g_autoptr(GError) error = NULL;
    edit_there_and_back(workspace->document, last_node(workspace), &error);
    report_refusal(workspace, error);
}

static void split(Workspace *workspace) {
    g_autoptr(GPtrArray) nodes = selected_nodes(workspace->document);
    g_autoptr(GError) error = NULL;
    edit_split_route(workspace->document, nodes->pdata[0], nodes->len > 1 ? nodes->pdata[1] : NULL,
                     &error);
    report_refusal(workspace, error);
}

static void join(Workspace *workspace) {
    g_autoptr(GPtrArray) nodes = selected_nodes(workspace->document);
    g_autoptr(GError) error = NULL;
    edit_join_routes(workspace->document, nodes->pdata[0], nodes->pdata[1], &error);
    report_refusal(workspace, error);
}

static const Command commands[] = {
    {"select-route", N_("Select Whole Route"), "<Control>k", NEEDS_NODE, select_routes},
    {"toggle-spawn", N_("Toggle Spawn"), "<Control>p", NEEDS_NODE, toggle_spawn},
    {"link", N_("Link in Order"), "<Control>l", NEEDS_NODE | NEEDS_SEVERAL, link_in_order},
    {"unlink", N_("Unlink"), "<Control><Shift>l", NEEDS_LINK, unlink_nodes},
    {"insert-node", N_("Insert Node After"), "Insert", NEEDS_LINK | NEEDS_ONE, insert_node},
    {"make-sentry", N_("Make Sentry Post"), NULL, NEEDS_OPEN_ROUTE | NEEDS_ONE, make_sentry},
    {"close-route", N_("Close the Loop"), "<Control>Return", NEEDS_OPEN_ROUTE, close_route},
    {"there-and-back", N_("Walk There and Back"), "<Control>b", NEEDS_OPEN_ROUTE, there_and_back},
    {"reverse", N_("Reverse Route"), "<Control><Shift>b", NEEDS_NODE, reverse},
    {"split", N_("Split Route"), "<Control><Shift>j", NEEDS_ONE_ROUTE | NEEDS_LINK, split},
    {"join", N_("Join Routes"), "<Control>j", NEEDS_TWO_ROUTES, join},
    {0},
};

const Topic route_topic = {N_("Routes"), commands, .ends_drawing = TRUE};
