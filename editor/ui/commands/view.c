/* Commands that change what is shown, and where the keyboard is. */
#include "document/view.h"
#include "base/i18n.h"
#include "play/trials.h"
#include "ui/commands/command.h"
#include "ui/levels/level_list.h"
#include "ui/settings.h"

static void zoom(Workspace *workspace, int steps) {
    ronda_canvas_zoom_by(workspace->canvas, pow(G_SQRT2, steps));
}

static void frame_level(Workspace *workspace) {
    ronda_canvas_frame_level(workspace->canvas);
}

static void switch_view(Workspace *workspace) {
    ronda_canvas_set_tilted(workspace->canvas, !ronda_canvas_is_tilted(workspace->canvas));
}

static void step_storey(Workspace *workspace, int way) {
    ronda_canvas_step_storey(workspace->canvas, way);
}

static void step_cut(Workspace *workspace, int way) {
    ronda_canvas_step_cut(workspace->canvas, way);
}

static void find(Workspace *workspace) {
    g_settings_set_boolean(settings_get(), "show-outline", TRUE);
    ronda_outline_search(workspace->outline);
}

static void find_setting(Workspace *workspace) {
    workspace_edit_attribute(workspace, RN_ATTRIBUTE_COUNT);
    ronda_inspector_search(workspace->inspector);
}

static void go_to_levels(Workspace *workspace) {
    g_settings_set_boolean(settings_get(), "show-outline", TRUE);
    if (!ronda_level_list_enter(RONDA_LEVEL_LIST(adw_bin_get_child(workspace->levels_slot))))
        workspace_say(workspace, _("Save several levels in one folder to have them listed."));
}

static void analyse(Workspace *workspace) {
    g_settings_set_boolean(settings_get(), "show-side-panel", TRUE);
    gtk_stack_set_visible_child_name(workspace->side_panels, "analysis");
}

static void go_to_canvas(Workspace *workspace) {
    workspace_hush(workspace);
    gtk_widget_grab_focus(GTK_WIDGET(workspace->canvas));
}

static void go_to_problem(Workspace *workspace) {
    if (ronda_document_get_report(workspace->document)->problems.count > 0)
        ronda_problems_go_to_first(workspace->problems);
    else
        workspace_say(workspace, _("The level has no problems."));
}

static void swap_rays(Workspace *workspace, int layout) {
    g_object_set(workspace->canvas, "show-rays", TRUE, NULL);
    ronda_playback_try_everywhere(workspace->playback, RN_RAYS,
                                  rn_attributes[RN_RAYS].choices[layout]);
    ronda_playback_set_playing(workspace->playback, TRUE);
}

static void on_snap(GAction *action, GParamSpec *property G_GNUC_UNUSED, RondaDocument *document) {
    g_autoptr(GVariant) state = g_action_get_state(action);
    ronda_document_set_snapping(document, g_variant_get_boolean(state));
}

static void on_view_changed(RondaDocument *document, GSimpleAction *snap) {
    g_simple_action_set_state(snap, g_variant_new_boolean(ronda_document_get_snapping(document)));
}

static void add_switch(Workspace *workspace, gpointer action) {
    g_action_map_add_action(G_ACTION_MAP(workspace->window), action);
    g_object_unref(action);
}

void view_commands_attach(Workspace *workspace) {
    add_switch(workspace, g_settings_create_action(settings_get(), "show-outline"));
    add_switch(workspace, g_settings_create_action(settings_get(), "show-side-panel"));
    for (const char *const *name = canvas_switches; *name; name++)
        add_switch(workspace, g_property_action_new(*name, workspace->canvas, *name));

    GSimpleAction *snap = g_simple_action_new_stateful(
        "snap", NULL, g_variant_new_boolean(ronda_document_get_snapping(workspace->document)));
    g_signal_connect_object(snap, "notify::state", G_CALLBACK(on_snap), workspace->document, 0);
    g_signal_connect_object(workspace->document, "view-changed", G_CALLBACK(on_view_changed), snap,
                            0);
    on_view_changed(workspace->document, snap);
    add_switch(workspace, snap);
}

static const Command commands[] = {
    {"find", N_("Find"), "<Control>f", NEEDS_LEVEL, find},
    {"find-setting", N_("Find a Setting"), "<Control><Shift>f", NEEDS_LEVEL, find_setting},
    {"analyse-and-tune", N_("Analyse"), NULL, NEEDS_LEVEL, analyse},
    {"go-to-canvas", N_("Go to the Canvas"), "F6 Escape", NEEDS_LEVEL, go_to_canvas},
    {"go-to-levels", N_("Go to the Folder’s Levels"), "<Control><Shift>o", NEEDS_LEVEL,
     go_to_levels},
    {"go-to-problem", N_("Go to the First Problem"), "F4", NEEDS_LEVEL, go_to_problem},
    {"zoom-in", N_("Zoom In"), "<Control>plus <Control>equal", NEEDS_LEVEL, .run_with = zoom, 1},
    {"zoom-out", N_("Zoom Out"), "<Control>minus", NEEDS_LEVEL, .run_with = zoom, -1},
    {"frame-level", N_("Show the Whole Level"), "<Control>0", NEEDS_LEVEL, frame_level},
    {"switch-view", N_("Switch Between Plan and 3D View"), "F3", NEEDS_MODELS, switch_view},
    {"storey-up", N_("Storey Above"), "<Control>Page_Up", NEEDS_MODELS, .run_with = step_storey, 1},
    {"storey-down", N_("Storey Below"), "<Control>Page_Down", NEEDS_MODELS, .run_with = step_storey,
     -1},
    {"cut-up", N_("Raise the Cut"), "<Control><Shift>Page_Up", NEEDS_MODELS, .run_with = step_cut,
     1},
    {"cut-down", N_("Lower the Cut"), "<Control><Shift>Page_Down", NEEDS_MODELS,
     .run_with = step_cut, -1},
    {"snap", N_("Snap to Grid and Walls"), "<Control>g"},
    {"show-grid", N_("Show Grid"), "<Control><Shift>g"},
    {"show-labels", N_("Show Labels")},
    {"show-sight", N_("Show Sight")},
    {"show-light", N_("Show Light and Dark")},
    {"show-signals", N_("Show Signals")},
    {"show-states", N_("Show States")},
    {"show-ways", N_("Show Where Enemies Are Going")},
    {"show-places", N_("Show Places Seen and Suspected")},
    {"show-navmesh", N_("Show Navmesh")},
    {"show-velocities", N_("Show Velocities")},
    {"show-forces", N_("Show Steering Forces")},
    {"show-rays", N_("Show Wall Rays")},
    {"rays-none", N_("Play On with No Rays"), NULL, NEEDS_LEVEL, .run_with = swap_rays, 0},
    {"rays-single", N_("Play On with One Ray"), NULL, NEEDS_LEVEL, .run_with = swap_rays, 1},
    {"rays-whiskers", N_("Play On with Whiskers"), NULL, NEEDS_LEVEL, .run_with = swap_rays, 2},
    {"rays-fan", N_("Play On with a Fan of Rays"), NULL, NEEDS_LEVEL, .run_with = swap_rays, 3},
    {"rays-ring", N_("Play On with a Ring of Rays"), NULL, NEEDS_LEVEL, .run_with = swap_rays, 4},
    {"show-outline", N_("Show Outline"), "F9"},
    {"show-side-panel", N_("Show Side Panel"), "<Shift>F9"},
    {0},
};

const Topic view_topic = {N_("View"), commands, .only_looks = TRUE, .while_typing = TRUE};
