/* The list of the level's problems, each leading to its place and offering its fixes. */
#include "ui/problems/problems.h"

#include "base/i18n.h"
#include "ui/panels/lazy_list.h"
#include "ui/panels/widgets.h"
#include "ui/problems/problem_row.h"

enum {
    ROW_HEIGHT = 38, /* As in the style sheet. */
    OPEN_ROWS = 4,
};

struct _RondaProblems {
    RondaPanel parent;
    GtkWidget *bar;
    GtkWidget *scroller;
    GtkListView *view;
    GtkToggleButton *toggle;
    GtkLabel *summary;
    RondaLazyList *list;
};

G_DEFINE_FINAL_TYPE(RondaProblems, ronda_problems, RONDA_TYPE_PANEL)

static GtkWidget *create_row(gpointer self) {
    return ronda_problem_row_new(panel_document(self));
}

static void show_row(gpointer self G_GNUC_UNUSED, GtkWidget *row, guint position) {
    ronda_problem_row_show(RONDA_PROBLEM_ROW(row), position);
}

static void refresh(RondaPanel *panel) {
    RondaProblems *self = RONDA_PROBLEMS(panel);
    int count = ronda_document_get_report(panel_document(self))->problems.count;
    ronda_lazy_list_update(self->list, count);
    gtk_widget_set_visible(self->bar, count > 0);
    if (!count)
        gtk_toggle_button_set_active(self->toggle, FALSE);
    g_autofree char *summary = g_strdup_printf(ngettext("%d problem", "%d problems", count), count);
    gtk_label_set_label(self->summary, summary);
    gtk_widget_set_visible(GTK_WIDGET(self->toggle), count > 1);
    bool open = gtk_toggle_button_get_active(self->toggle);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(self->scroller), GTK_POLICY_NEVER,
                                   open && count > OPEN_ROWS ? GTK_POLICY_AUTOMATIC
                                                             : GTK_POLICY_EXTERNAL);
    gtk_widget_set_size_request(self->scroller, -1,
                                ROW_HEIGHT * (open ? MIN(count, OPEN_ROWS) : 1));
}

/* What is shared has the line of the <include> that brought it. */
static RondaElement *include_of(const RondaLevel *level, const RondaElement *shared) {
    RN_EACH (include, level, RN_KIND_INCLUDE)
        if (include->line == shared->line)
            return include;
    return rn_level_first(level, RN_KIND_INCLUDE);
}

static void ask_for_field(RondaProblems *self, RnProblem problem) {
    const RondaLevel *level = ronda_document_get_level(panel_document(self));
    if (rn_is_shared(level, problem.element)) {
        problem.element = include_of(level, problem.element);
        ronda_document_notice(panel_document(self),
                              _("That is in the shared file “%s”. Open it to mend it there."),
                              rn_string(problem.element, RN_SHARED_FILE));
    } else if (problem.type == &rn_incomplete_order || problem.type == &rn_incomplete_wave) {
        problem.attribute = rn_attribute_named(problem.element->kind, problem.detail);
    } else if (problem.type == &rn_phases_out_of_order) {
        problem.attribute = RN_BELOW;
    }
    g_signal_emit_by_name(self, "field-wanted", problem.element, problem.attribute);
}

static void on_activate(RondaProblems *self, guint position) {
    RondaDocument *document = panel_document(self);
    const RnProblem *problem = problem_at(document, position);
    if (!problem)
        return;
    if (!problem->placed) {
        ask_for_field(self, *problem);
        return;
    }
    RnBox place = {problem->place, problem->place};
    ronda_document_select_only(document, problem->element);
    ronda_document_reveal(document, place);
}

static void on_toggled(RondaProblems *self) {
    if (!gtk_toggle_button_get_active(self->toggle))
        ronda_lazy_list_scroll_to(self->list, 0);
    panel_queue_refresh(self);
}

void ronda_problems_open(RondaProblems *self) {
    gtk_toggle_button_set_active(self->toggle, TRUE);
}

void ronda_problems_go_to_first(RondaProblems *self) {
    ronda_problems_open(self);
    ronda_lazy_list_scroll_to(self->list, 0);
    on_activate(self, 0);
}

static void ronda_problems_class_init(RondaProblemsClass *class) {
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    g_signal_new("field-wanted", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "problems");
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/problems/problems.ui");
    gtk_widget_class_bind_template_child(widget, RondaProblems, bar);
    gtk_widget_class_bind_template_child(widget, RondaProblems, scroller);
    gtk_widget_class_bind_template_child(widget, RondaProblems, view);
    gtk_widget_class_bind_template_child(widget, RondaProblems, toggle);
    gtk_widget_class_bind_template_child(widget, RondaProblems, summary);
    gtk_widget_class_bind_template_callback(widget, on_activate);
    gtk_widget_class_bind_template_callback(widget, on_toggled);
}

static void ronda_problems_init(RondaProblems *self) {
    static const LazyRows rows = {create_row, show_row};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->list = ronda_lazy_list_new(self->view, &rows, self);
}

GtkWidget *ronda_problems_new(RondaDocument *document, RondaPlayback *playback) {
    return ronda_panel_new(ronda_problems_get_type(), document, playback);
}
