/* The fields of some elements, in the table's order, and the children of a single one. */
#include "ui/inspector/form.h"

#include "base/i18n.h"
#include "ui/inspector/children.h"
#include "ui/inspector/field.h"
#include "ui/inspector/fold.h"
#include "ui/inspector/layout.h"
#include "ui/inspector/tree.h"
#include "ui/panels/kinds.h"
#include "ui/panels/widgets.h"
#include "ui/panels/words.h"

struct _RondaForm {
    GtkBox parent;
    Subject subject;
    FormLayout layout;
    bool one_line;
    char *query;      /* Or NULL. */
    RondaForm *outer; /* Or NULL. */
    RondaTree *tree;
    Fold behaviour;             /* Round the groups of settings, unless they are all there is. */
    Fold folds[RN_GROUP_COUNT]; /* For the groups after the main one. */
    GtkWidget *field_boxes[RN_GROUP_COUNT];
    GtkWidget *family_boxes[RN_GROUP_MORE + 1];
    RondaField *fields[RN_ATTRIBUTE_COUNT];
    RondaChildren *children[RN_KIND_COUNT];
};

G_DEFINE_FINAL_TYPE(RondaForm, ronda_form, GTK_TYPE_BOX)

/* What belongs in another box now than it did is made anew there. Returns whether there is a
 * widget, and it is in this box. */
static bool keep_in(GtkWidget **widget, GtkWidget *box, bool wanted) {
    if (*widget && wanted && gtk_widget_get_parent(*widget) != box) {
        gtk_box_remove(GTK_BOX(gtk_widget_get_parent(*widget)), *widget);
        *widget = NULL;
    }
    return *widget && gtk_widget_get_parent(*widget) == box;
}

static void show_fields(RondaForm *self, RnGroup group) {
    GtkWidget *box = self->field_boxes[group];
    GtkWidget *previous = NULL;
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        bool has = self->layout.fields[attribute] == group;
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
}

/* Properties, first in the table, go last. */
static void show_families(RondaForm *self, RnGroup group) {
    GtkWidget *box = self->family_boxes[group];
    GtkWidget *previous = NULL;
    for (int i = 1; i <= RN_KIND_COUNT; i++) {
        RnKind kind = (RN_KIND_PROPERTY + i) % RN_KIND_COUNT;
        bool has = self->layout.families[kind] == group;
        RondaChildren **children = &self->children[kind];
        if (!keep_in((GtkWidget **)children, box, has)) {
            if (!has)
                continue;
            *children = ronda_children_new(self->subject.document, self->subject.playback, kind);
            gtk_box_insert_child_after(GTK_BOX(box), GTK_WIDGET(*children), previous);
        }
        if (has)
            ronda_children_show(*children, subject_only(&self->subject));
        previous = GTK_WIDGET(*children);
        gtk_widget_set_visible(previous, has);
    }
}

static void show_tree(RondaForm *self) {
    RondaElement *owner = subject_only(&self->subject);
    bool is_tree = owner && owner->kind == RN_KIND_TREE && !self->query;
    if (is_tree && !self->tree) {
        self->tree = ronda_tree_new(self->subject.document, self->subject.playback);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->tree));
    }
    if (is_tree)
        ronda_tree_show(self->tree, owner);
    if (self->tree)
        gtk_widget_set_visible(GTK_WIDGET(self->tree), is_tree);
}

static bool shows_any(const RondaForm *self, RnGroup first, RnGroup last) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (self->layout.fields[attribute] >= first && self->layout.fields[attribute] <= last)
            return true;
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (self->layout.families[kind] >= first && self->layout.families[kind] <= last)
            return true;
    return false;
}

/* A shut fold names the settings in it that the element states. Returns whether it is open. */
static bool show_fold(RondaForm *self, const Fold *fold, RnGroup first, RnGroup last) {
    const RondaElement *element = subject_only(&self->subject);
    g_autoptr(GString) note = g_string_new("");
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        RnGroup group = self->layout.fields[attribute];
        if (group >= first && group <= last && group != RN_GROUP_MORE &&
            rn_value(element, attribute) && !fold_is_open(fold))
            g_string_append_printf(note, note->len ? ", %s" : "%s",
                                   translate(rn_attributes[attribute].label));
    }
    gtk_label_set_label(GTK_LABEL(fold->note), note->str);
    gtk_widget_set_visible(fold->box, shows_any(self, first, last));
    return fold_is_open(fold);
}

static bool gathers_settings(const RondaForm *self) {
    return self->subject.kinds & (RN_BIT(RN_KIND_NODE) | RN_BIT(RN_KIND_WEAPON));
}

static void show_settings(RondaForm *self) {
    bool is_open = show_fold(self, &self->behaviour, RN_GROUP_MORE + 1, RN_GROUP_COUNT) ||
                   !gathers_settings(self);
    gtk_widget_set_visible(self->behaviour.heading, gathers_settings(self));
    gtk_widget_set_visible(self->behaviour.body, is_open);
    widget_set_class(self->behaviour.body, "nested", gathers_settings(self));
    for (RnGroup group = RN_GROUP_MORE + 1; is_open && group < RN_GROUP_COUNT; group++)
        if (show_fold(self, &self->folds[group], group, group))
            show_fields(self, group);
}

static void refresh(RondaForm *self) {
    const Fold *more = &self->folds[RN_GROUP_MORE];
    layout_update(&self->layout, &self->subject,
                  self->one_line || self->query || fold_is_open(more));
    for (RnAttribute attribute = 0; self->outer && attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (subject_has(&self->outer->subject, attribute))
            self->layout.fields[attribute] = RN_GROUP_HIDDEN;
    /* Descriptions count only where no name fits. */
    if (self->query)
        layout_narrow(
            &self->layout, self->query,
            CLAMP(layout_best_fit(&self->layout, self->query), FIT_DESCRIPTION, FIT_ALIAS));
    show_fields(self, RN_GROUP_MAIN);
    if (self->one_line)
        return;
    show_tree(self);
    show_families(self, RN_GROUP_MAIN);
    show_settings(self);
    if (show_fold(self, more, RN_GROUP_MORE, RN_GROUP_MORE)) {
        show_fields(self, RN_GROUP_MORE);
        show_families(self, RN_GROUP_MORE);
    }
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

void ronda_form_set_query(RondaForm *self, const char *query) {
    g_free(self->query);
    self->query = *query ? g_strdup(query) : NULL;
}

void ronda_form_set_outer(RondaForm *self, RondaForm *outer) {
    self->outer = outer;
}

bool ronda_form_is_empty(RondaForm *self) {
    return !shows_any(self, RN_GROUP_MAIN, RN_GROUP_COUNT);
}

static void unfold(RondaForm *self, RnGroup group) {
    if (group == RN_GROUP_MAIN)
        return;
    if (group != RN_GROUP_MORE && gathers_settings(self))
        fold_open(&self->behaviour);
    fold_open(&self->folds[group]);
    refresh(self);
}

gboolean ronda_form_focus(RondaForm *self, RnAttribute attribute) {
    if (attribute == RN_ATTRIBUTE_COUNT || self->layout.fields[attribute] == RN_GROUP_HIDDEN)
        return FALSE;
    unfold(self, self->layout.fields[attribute]);
    return ronda_field_focus(self->fields[attribute]);
}

gboolean ronda_form_focus_first(RondaForm *self) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (self->layout.fields[attribute] == RN_GROUP_MAIN && ronda_form_focus(self, attribute))
            return TRUE;
    return gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

RondaForm *ronda_form_open(RondaForm *self, RnKind kind, RondaElement *child) {
    if (self->layout.families[kind] == RN_GROUP_HIDDEN)
        return NULL;
    unfold(self, self->layout.families[kind]);
    return ronda_children_open(self->children[kind], child);
}

void ronda_form_lead_to(RondaForm *self, RondaElement *element, RnAttribute attribute) {
    RondaElement *owner = self->subject.elements->pdata[0];
    if (owner->kind == RN_KIND_TREE) {
        ronda_tree_lead_to(self->tree, element);
    } else if (element != owner) {
        RondaElement *child = element;
        while (child->parent != owner)
            child = child->parent;
        RondaForm *inner = ronda_form_open(self, child->kind, child);
        if (inner)
            ronda_form_lead_to(inner, element, attribute);
    } else if (!ronda_form_focus(self, attribute)) {
        ronda_form_focus_first(self);
    }
}

static void finalize(GObject *object) {
    subject_clear(&RONDA_FORM(object)->subject);
    g_free(RONDA_FORM(object)->query);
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

static GtkWidget *add_column(gpointer box) {
    return box_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
}

static void add_group(RondaForm *self, RnGroup group, gpointer box) {
    self->folds[group] = fold_new(group_title(group));
    box_add(box, self->folds[group].box);
    self->field_boxes[group] = add_column(self->folds[group].body);
}

RondaForm *ronda_form_new(RondaDocument *document, RondaPlayback *playback, bool one_line) {
    RondaForm *self = g_object_new(ronda_form_get_type(), NULL);
    self->subject.document = document;
    self->subject.playback = playback;
    self->one_line = one_line;
    if (one_line) {
        self->field_boxes[RN_GROUP_MAIN] =
            box_add(self, g_object_new(GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, NULL));
        return self;
    }
    self->field_boxes[RN_GROUP_MAIN] = add_column(self);
    self->family_boxes[RN_GROUP_MAIN] = add_column(self);
    self->behaviour = fold_new(_("Behaviour"));
    box_add(self, self->behaviour.box);
    for (RnGroup group = RN_GROUP_MORE + 1; group < RN_GROUP_COUNT; group++)
        add_group(self, group, self->behaviour.body);
    add_group(self, RN_GROUP_MORE, self);
    self->family_boxes[RN_GROUP_MORE] = add_column(self->folds[RN_GROUP_MORE].body);
    gtk_widget_add_css_class(self->family_boxes[RN_GROUP_MORE], "nested");
    return self;
}
