/* One problem in the list: its severity, its message and its fixes. */
#include "ui/panels/problem_row.h"

#include "base/i18n.h"
#include "edit/fixes.h"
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
    GtkWidget *buttons[FIXES_MOST]; /* Made when first needed. */
};

G_DEFINE_FINAL_TYPE(RondaProblemRow, ronda_problem_row, GTK_TYPE_BOX)

const RnProblem *problem_at(RondaDocument *document, guint position) {
    const RnReport *report = ronda_document_get_report(document);
    return position < (guint)report->problems.count ? &report->problems.items[position] : NULL;
}

static void on_fix(RondaProblemRow *self, GtkWidget *button) {
    const RnProblem *problem = problem_at(self->document, lazy_row_position(self));
    if (!problem || problem->element != self->element || problem->type != self->type)
        return;
    g_autoptr(GError) error = NULL;
    for (int i = 0; i < self->fixes.count; i++)
        if (self->buttons[i] == button &&
            !edit_fix(self->document, problem, self->fixes.items[i], &error))
            ronda_document_notice(self->document, "%s", error->message);
}

static void show_fix(RondaProblemRow *self, int index) {
    GtkWidget **button = &self->buttons[index];
    bool offered = index < self->fixes.count;
    if (offered && !*button) {
        *button = box_add(self, g_object_new(GTK_TYPE_BUTTON, "child", label_new("", NULL),
                                             "valign", GTK_ALIGN_CENTER, NULL));
        g_signal_connect_swapped(*button, "clicked", G_CALLBACK(on_fix), self);
    }
    if (*button)
        gtk_widget_set_visible(*button, offered);
    if (!offered)
        return;
    GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(*button)));
    const char *text = _(self->fixes.items[index]->label);
    if (!g_str_equal(gtk_label_get_label(label), text)) {
        gtk_label_set_label(label, text);
        widget_set_name(*button, text);
    }
}

void ronda_problem_row_show(RondaProblemRow *self, guint position) {
    const RnProblem *problem = problem_at(self->document, position);
    if (!problem)
        return;
    const RnReport *report = ronda_document_get_report(self->document);
    self->element = problem->element;
    self->type = problem->type;
    self->fixes = fixes_for(report, problem);
    severity_icon_show(self->severity, problem->type->severity == RN_ERROR);
    g_autofree char *message = problem_message(report, problem);
    if (g_strcmp0(gtk_widget_get_tooltip_text(self->message), message) != 0)
        gtk_widget_set_tooltip_text(self->message, message);
    inscription_show(self->message, message);
    for (int i = 0; i < FIXES_MOST; i++)
        show_fix(self, i);
}

static void ronda_problem_row_class_init(RondaProblemRowClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "line");
}

static void ronda_problem_row_init(RondaProblemRow *self) {
    self->severity = box_add(self, gtk_image_new());
    self->message = box_add(self, inscription_new(NULL));
    gtk_inscription_set_min_chars(GTK_INSCRIPTION(self->message), 12);
    gtk_widget_set_hexpand(self->message, TRUE);
}

GtkWidget *ronda_problem_row_new(RondaDocument *document) {
    RondaProblemRow *self = g_object_new(ronda_problem_row_get_type(), "spacing", 6, NULL);
    self->document = document;
    return GTK_WIDGET(self);
}
