/* One problem in the list: its severity, its message and its fixes. */
#include "ui/problems/problem_row.h"

#include "base/i18n.h"
#include "document/naming.h"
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
    int alike; /* Problems of this type in the level. */
    GtkWidget *severity;
    GtkWidget *message;
    GtkWidget *likeliest;
    GtkWidget *all;
    GtkWidget *others; /* Made when first needed. */
};

G_DEFINE_FINAL_TYPE(RondaProblemRow, ronda_problem_row, GTK_TYPE_BOX)

const RnProblem *problem_at(RondaDocument *document, guint position) {
    const RnReport *report = ronda_document_get_report(document);
    return position < (guint)report->problems.count ? &report->problems.items[position] : NULL;
}

static const char for_all[] = "all:"; /* Before a fix's name, as an option's value. */

static void fix_all(RondaProblemRow *self, const Fix *fix) {
    RondaDocument *document = self->document;
    FixTally done = edit_fix_all(document, self->type, fix);
    g_autofree char *fixed = g_strdup_printf(
        ngettext("Fixed %d problem.", "Fixed %d problems.", done.fixed), done.fixed);
    g_autofree char *left = g_strdup_printf(
        done.stopped ? ngettext("%d is left: choose Fix All again.",
                                "%d are left: choose Fix All again.", done.left)
                     : ngettext("%d needs another fix.", "%d need another fix.", done.left),
        done.left);
    ronda_document_notice(document, "%s%s%s", fixed, done.left ? " " : "", done.left ? left : "");
}

static void on_all(RondaProblemRow *self) {
    fix_all(self, self->fixes.items[0]);
}

static void apply_fix(gpointer owner, const char *name) {
    RondaProblemRow *self = owner;
    const RnProblem *problem = problem_at(self->document, lazy_row_position(self));
    if (!problem || problem->element != self->element || problem->type != self->type)
        return;
    bool is_for_all = g_str_has_prefix(name, for_all);
    name += is_for_all ? strlen(for_all) : 0;
    const Fix *fix = self->fixes.items[0];
    for (int i = 1; i < self->fixes.count; i++)
        if (g_str_equal(self->fixes.items[i]->name, name))
            fix = self->fixes.items[i];
    g_autoptr(GError) error = NULL;
    if (is_for_all)
        fix_all(self, fix);
    else if (!edit_fix(self->document, problem, fix, &error))
        ronda_document_notice(self->document, "%s", error->message);
}

static void on_likeliest(RondaProblemRow *self) {
    apply_fix(self, self->fixes.items[0]->name);
}

static void list_others(gpointer owner, GMenu *options) {
    const Fixes *fixes = &RONDA_PROBLEM_ROW(owner)->fixes;
    for (int i = 1; i < fixes->count; i++)
        chooser_offer(options, fixes->items[i]->name, _(fixes->items[i]->label));
    g_autoptr(GMenu) all = g_menu_new();
    for (int i = 1; i < fixes->count && RONDA_PROBLEM_ROW(owner)->alike > 1; i++) {
        g_autofree char *value = g_strconcat(for_all, fixes->items[i]->name, NULL);
        /* Translators: %s is a fix, such as "Close the Loop". */
        g_autofree char *label = g_strdup_printf(_("Fix All: %s"), _(fixes->items[i]->label));
        chooser_offer(all, value, label);
    }
    g_menu_append_section(options, NULL, G_MENU_MODEL(all));
}

static void show_fixes(RondaProblemRow *self) {
    int count = self->fixes.count;
    gtk_widget_set_visible(self->likeliest, count > 0);
    if (count > 0)
        gtk_button_set_label(GTK_BUTTON(self->likeliest), _(self->fixes.items[0]->label));
    gtk_widget_set_visible(self->all, count > 0 && self->alike > 1);
    if (count > 0) {
        /* Translators: %s is a fix, such as "Close the Loop". */
        g_autofree char *tip = g_strdup_printf(_("“%s” for every problem of this kind"),
                                               _(self->fixes.items[0]->label));
        gtk_widget_set_tooltip_text(self->all, tip);
    }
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
    int alike = count_problems(report, problem->type);
    bool fixes_differ = (alike > 1) != (self->alike > 1) || fixes.count != self->fixes.count ||
                        (fixes.count && fixes.items[0] != self->fixes.items[0]);
    severity_icon_show(self->severity, problem->type->severity == RN_ERROR);
    g_autofree char *message =
        problem_in_words(ronda_document_get_names(self->document), report, problem);
    if (g_strcmp0(gtk_widget_get_tooltip_text(self->message), message) != 0)
        gtk_widget_set_tooltip_text(self->message, message);
    inscription_show(self->message, message);
    self->fixes = fixes;
    self->alike = alike;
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
    self->all = box_add(self, g_object_new(GTK_TYPE_BUTTON, "label", _("Fix All"), "valign",
                                           GTK_ALIGN_CENTER, "visible", FALSE, NULL));
    g_signal_connect_swapped(self->all, "clicked", G_CALLBACK(on_all), self);
}

GtkWidget *ronda_problem_row_new(RondaDocument *document) {
    RondaProblemRow *self = g_object_new(ronda_problem_row_get_type(), "spacing", 6, NULL);
    self->document = document;
    return GTK_WIDGET(self);
}
