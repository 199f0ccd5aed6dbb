/* The fields of some elements, in the table's order and groups, and the children of a single one.
 */
#include "ui/inspector/form.h"

#include "base/i18n.h"
#include "edit/trees.h"
#include "ui/inspector/children.h"
#include "ui/inspector/field.h"
#include "ui/inspector/fold.h"
#include "ui/inspector/tree.h"
#include "ui/panels/kinds.h"
#include "ui/panels/widgets.h"

struct _RondaForm {
    GtkBox parent;
    Subject subject;
    bool one_line;
    GtkWidget *main;
    RondaTree *tree;
    Fold folds[RN_GROUP_COUNT]; /* For the groups after the main one. */
    GtkWidget *families;
    Fold advanced; /* For the families that plain patrols do without. */
    RondaField *fields[RN_ATTRIBUTE_COUNT];
    RondaChildren *children[RN_KIND_COUNT];
};

G_DEFINE_FINAL_TYPE(RondaForm, ronda_form, GTK_TYPE_BOX)

static const char *const group_titles[RN_GROUP_COUNT] = {
    [RN_GROUP_MORE] = N_("More"),         [RN_GROUP_MOVING] = N_("Moving"),
    [RN_GROUP_SENSES] = N_("Senses"),     [RN_GROUP_PURSUIT] = N_("Pursuit"),
    [RN_GROUP_STEERING] = N_("Steering"), [RN_GROUP_FIGHTING] = N_("Fighting"),
};

/* What belongs in another box for this subject than for the last is made anew there. Returns
 * whether there is a widget, and it is in this box. */
static bool keep_in(GtkWidget **widget, GtkWidget *box, bool wanted) {
    if (*widget && wanted && gtk_widget_get_parent(*widget) != box) {
        gtk_box_remove(GTK_BOX(gtk_widget_get_parent(*widget)), *widget);
        *widget = NULL;
    }
    return *widget && gtk_widget_get_parent(*widget) == box;
}

/* Returns whether the subject has anything in the group. */
static bool show_group(RondaForm *self, RnGroup group, GtkWidget *box) {
    bool any = false;
    GtkWidget *previous = NULL;
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        bool has = subject_group(&self->subject, attribute) == group &&
                   subject_has(&self->subject, attribute);
        if (has && !gtk_widget_get_visible(box))
            return true;
        any = any || has;
        RondaField **field = &self->fields[attribute];
        if (!keep_in((GtkWidget **)field, box, has)) {
            if (!has)
                continue;
            *field = ronda_field_new(&self->subject, attribute, self->one_line);
            gtk_box_insert_child_after(GTK_BOX(box), GTK_WIDGET(*field), previous);
        }
        if (has)
            ronda_field_refresh(*field);
        previous = GTK_WIDGET(*field);
        gtk_widget_set_visible(previous, has);
    }
    return any;
}

/* What is placed in a level is picked on the canvas instead. A tree lists its own parts, and
 * only an import adds a source. */
static bool lists_children(const RondaElement *owner, RnKind kind) {
    if (!owner || holds_parts(owner) || !kind_belongs_to(kind, owner->kind))
        return false;
    if (kind == RN_KIND_SOURCE && !rn_element_child(owner, kind))
        return false;
    return kind_is_edited(kind) && !(owner->kind == RN_KIND_LEVEL && kind_is_placed(kind));
}

static bool is_advanced(const RondaElement *owner, RnKind kind) {
    const RnKinds everyday = RN_BIT(RN_KIND_LAYER) | RN_BIT(RN_KIND_DEFAULTS) |
                             RN_BIT(RN_KIND_ENEMY_TYPE) | RN_BIT(RN_KIND_BACKDROP) |
                             RN_BIT(RN_KIND_PROPERTY);
    return !(everyday & RN_BIT(kind)) &&
           (owner->kind == RN_KIND_LEVEL || owner->kind == RN_KIND_ENEMY_TYPE);
}

/* Returns whether the owner has any. Properties, first in the table, go last. */
static bool show_families(RondaForm *self, RondaElement *owner, bool advanced, GtkWidget *box) {
    bool any = false;
    GtkWidget *previous = NULL;
    for (int i = 1; i <= RN_KIND_COUNT; i++) {
        RnKind kind = (RN_KIND_PROPERTY + i) % RN_KIND_COUNT;
        bool has = lists_children(owner, kind) && is_advanced(owner, kind) == advanced;
        if (has && !gtk_widget_get_visible(box))
            return true;
        any = any || has;
        RondaChildren **children = &self->children[kind];
        if (!keep_in((GtkWidget **)children, box, has)) {
            if (!has)
                continue;
            *children = ronda_children_new(self->subject.document, self->subject.playback, kind);
            gtk_box_insert_child_after(GTK_BOX(box), GTK_WIDGET(*children), previous);
        }
        if (has)
            ronda_children_show(*children, owner);
        previous = GTK_WIDGET(*children);
        gtk_widget_set_visible(previous, has);
    }
    return any;
}

static void show_tree(RondaForm *self, RondaElement *owner) {
    bool is_tree = owner && owner->kind == RN_KIND_TREE;
    if (is_tree && !self->tree)
        self->tree = box_add(self, ronda_tree_new(self->subject.document, self->subject.playback));
    if (is_tree)
        ronda_tree_show(self->tree, owner);
    if (self->tree)
        gtk_widget_set_visible(GTK_WIDGET(self->tree), is_tree);
}

static void refresh(RondaForm *self) {
    show_group(self, RN_GROUP_MAIN, self->main);
    if (self->one_line)
        return;
    for (RnGroup group = RN_GROUP_MAIN + 1; group < RN_GROUP_COUNT; group++) {
        const Fold *fold = &self->folds[group];
        gtk_widget_set_visible(fold->box, show_group(self, group, fold->body));
    }
    const GPtrArray *elements = self->subject.elements;
    RondaElement *owner = elements->len == 1 ? elements->pdata[0] : NULL;
    show_tree(self, owner);
    show_families(self, owner, false, self->families);
    gtk_widget_set_visible(self->advanced.box,
                           show_families(self, owner, true, self->advanced.body));
}

void ronda_form_show(RondaForm *self, GPtrArray *elements) {
    subject_set(&self->subject, elements, RN_KIND_COUNT);
    refresh(self);
}

void ronda_form_show_one(RondaForm *self, RondaElement *element, RnKind kind) {
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    if (element)
        g_ptr_array_add(elements, element);
    subject_set(&self->subject, elements, kind);
    refresh(self);
}

gboolean ronda_form_focus(RondaForm *self, RnAttribute attribute) {
    if (!subject_has(&self->subject, attribute))
        return FALSE;
    RnGroup group = subject_group(&self->subject, attribute);
    if (group != RN_GROUP_MAIN) {
        fold_open(&self->folds[group]);
        refresh(self);
    }
    return ronda_field_focus(self->fields[attribute]);
}

void ronda_form_focus_first(RondaForm *self) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (subject_group(&self->subject, attribute) == RN_GROUP_MAIN &&
            ronda_form_focus(self, attribute))
            return;
}

void ronda_form_lead_to(RondaForm *self, RondaElement *element, RnAttribute attribute) {
    RondaElement *owner = self->subject.elements->pdata[0];
    if (owner->kind == RN_KIND_TREE) {
        ronda_tree_lead_to(self->tree, element);
    } else if (element != owner) {
        RondaElement *child = element;
        while (child->parent != owner)
            child = child->parent;
        if (is_advanced(owner, child->kind))
            fold_open(&self->advanced);
        refresh(self);
        if (lists_children(owner, child->kind))
            ronda_form_lead_to(ronda_children_open(self->children[child->kind], child), element,
                               attribute);
    } else if (!ronda_form_focus(self, attribute)) {
        ronda_form_focus_first(self);
    }
}

static void finalize(GObject *object) {
    subject_clear(&RONDA_FORM(object)->subject);
    G_OBJECT_CLASS(ronda_form_parent_class)->finalize(object);
}

static void ronda_form_class_init(RondaFormClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "form");
}

static void ronda_form_init(RondaForm *self) {
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
}

RondaForm *ronda_form_new(RondaDocument *document, RondaPlayback *playback, bool one_line) {
    RondaForm *self = g_object_new(ronda_form_get_type(), NULL);
    self->subject.document = document;
    self->subject.playback = playback;
    self->one_line = one_line;
    if (one_line) {
        self->main =
            box_add(self, g_object_new(GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, NULL));
        return self;
    }
    self->main = box_add(self, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    for (RnGroup group = RN_GROUP_MAIN + 1; group < RN_GROUP_COUNT; group++) {
        self->folds[group] = fold_new(_(group_titles[group]));
        box_add(self, self->folds[group].box);
    }
    self->families = box_add(self, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    self->advanced = fold_new(_("Advanced"));
    gtk_widget_set_margin_start(self->advanced.body, 12);
    box_add(self, self->advanced.box);
    return self;
}
