/* One problem in the list: its severity, its message and its fixes. */
#include "ui/problems/problem_row.h"

#include "base/i18n.h"
#include "edit/fixes.h"
#include "ui/panels/chooser.h"
#include "ui/panels/lazy_list.h"
#include "ui/panels/widgets.h"

struct _RondaProblemRow {
    GtkBox parent;
    RondaDocument *document;
    const RondaElement *element; /* With the type, tells the problem that is shown. */
    const RnProblemType *type;
    Fixes fixes;
    GtkWidget *severity;
    GtkWidget *message;
    GtkWidget *likeliest;
    GtkWidget *others; /* Made when first needed. */
};

G_DEFINE_FINAL_TYPE(RondaProblemRow, ronda_problem_row, GTK_TYPE_BOX)

const RnProblem *problem_at(RondaDocument *document, guint position) {
    const RnReport *report = ronda_document_get_report(document);
    return position < (guint)report->problems.count ? &report->problems.items[position] : NULL;
}

static void apply_fix(gpointer owner, const char *name) {
    RondaProblemRow *self = owner;
    const RnProblem *problem = problem_at(self->document, lazy_row_position(self));
    if (!problem || problem->element != self->element || problem->type != self->type)
        return;
    const Fix *fix = self->fixes.items[0];
    for (int i = 1; i < self->fixes.count; i++)
        if (g_str_equal(self->fixes.items[i]->name, name))
            fix = self->fixes.items[i];
    g_autoptr(GError) error = NULL;
    if (!edit_fix(self->document, problem, fix, &error))
        ronda_document_notice(self->document, "%s", error->message);
}

static void on_likeliest(RondaProblemRow *self) {
    apply_fix(self, self->fixes.items[0]->name);
}

static void list_others(gpointer owner, GMenu *options) {
    const Fixes *fixes = &RONDA_PROBLEM_ROW(owner)->fixes;
    for (int i = 1; i < fixes->count; i++)
        chooser_offer(options, fixes->items[i]->name, _(fixes->items[i]->label));
}

static void show_fixes(RondaProblemRow *self) {
    int count = self->fixes.count;
    gtk_widget_set_visible(self->likeliest, count > 0);
    if (count > 0)
        gtk_button_set_label(GTK_BUTTON(self->likeliest), _(self->fixes.items[0]->label));
    if (count > 1 && !self->others)
        self->others =
            box_add(gtk_widget_get_parent(self->likeliest),
                    ronda_chooser_new_menu(_("Other Fixes"), list_others, apply_fix, self));
    if (self->others)
        gtk_widget_set_visible(self->others, count > 1);
    widget_set_class(self->likeliest, "joined", count > 1);
}

void ronda_problem_row_show(RondaProblemRow *self, guint position) {
    const RnProblem *problem = problem_at(self->document, position);
    if (!problem)
        return;
    const RnReport *report = ronda_document_get_report(self->document);
    self->element = problem->element;
    self->type = problem->type;
    Fixes fixes = fixes_for(report, problem);
    bool fixes_differ =
        fixes.count != self->fixes.count || (fixes.count && fixes.items[0] != self->fixes.items[0]);
    severity_icon_show(self->severity, problem->type->severity == RN_ERROR);
    g_autofree char *message = problem_message(report, problem);
    if (g_strcmp0(gtk_widget_get_tooltip_text(self->message), message) != 0)
        gtk_widget_set_tooltip_text(self->message, message);
    inscription_show(self->message, message);
    self->fixes = fixes;
    if (fixes_differ)
        show_fixes(self);
}

static void ronda_problem_row_class_init(RondaProblemRowClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "line");
}

static void ronda_problem_row_init(RondaProblemRow *self) {
    self->severity = box_add(self, gtk_image_new());
    self->message = box_add(self, inscription_new(NULL));
    gtk_inscription_set_min_chars(GTK_INSCRIPTION(self->message), 12);
    gtk_widget_set_hexpand(self->message, TRUE);
    gtk_widget_set_valign(self->message, GTK_ALIGN_FILL); /* Room for two lines. */
    GtkWidget *buttons =
        box_add(self, g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL));
    self->likeliest = box_add(buttons, g_object_new(GTK_TYPE_BUTTON, "visible", FALSE, NULL));
    g_signal_connect_swapped(self->likeliest, "clicked", G_CALLBACK(on_likeliest), self);
}

GtkWidget *ronda_problem_row_new(RondaDocument *document) {
    RondaProblemRow *self = g_object_new(ronda_problem_row_get_type(), "spacing", 6, NULL);
    self->document = document;
    return GTK_WIDGET(self);
}
