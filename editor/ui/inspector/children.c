/* An element's children of one kind: a form for each, and buttons to add and remove them. */
#include "ui/inspector/children.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "edit/edit.h"
#include "edit/parts.h"
#include "ui/inspector/fold.h"
#include "ui/inspector/form.h"
#include "ui/inspector/paths.h"
#include "ui/panels/kinds.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"
#include "ui/panels/words.h"

enum {
    PAGE_SIZE = 50, /* Children shown before the designer asks for more. */
};

typedef struct Item {
    RondaChildren *children;
    RondaElement *element;
    GtkWidget *widget;
    RondaForm *form;
    Fold fold; /* Unless the form is on one line. */
} Item;

struct _RondaChildren {
    AdwBin parent;
    RondaDocument *document;
    RondaPlayback *playback;
    RnKind kind;
    RondaElement *owner;
    RondaElement *added; /* Gets the keyboard once it is shown. */
    /* The caller places the keyboard instead. On X11, two selections in a row may leave none. */
    bool only_opening;
    Fold fold;
    GtkWidget *add;
    GtkWidget *list;
    GtkWidget *hint;
    GtkWidget *more;
    RondaForm *implied; /* For a kind that counts as there even when it is not. */
    GPtrArray *items;   /* Those past the last child are hidden, for later use. */
    guint limit;
};

G_DEFINE_FINAL_TYPE(RondaChildren, ronda_children, ADW_TYPE_BIN)

/* Each of these has its few fields side by side. */
static const RnKinds brief_kinds = RN_BIT(RN_KIND_PROPERTY) | RN_BIT(RN_KIND_BRANCH) |
                                   RN_BIT(RN_KIND_CARRY) | RN_BIT(RN_KIND_MINIONS) |
                                   RN_BIT(RN_KIND_ALLIANCE) | RN_BIT(RN_KIND_INCLUDE);

static void show_added(RondaChildren *self, RondaElement *element, const GError *error) {
    if (error)
        ronda_document_notice(self->document, "%s", error->message);
    self->added = element;
    fold_open(&self->fold);
    panel_queue_refresh(self);
}

static void add_file(gpointer owner, const char *path) {
    RondaChildren *self = owner;
    g_autoptr(GError) error = NULL;
    RondaElement *element;
    if (self->kind == RN_KIND_INCLUDE)
        element = edit_add_include(self->document, path, &error);
    else if (self->kind == RN_KIND_MODEL)
        element = edit_add_model(self->document, path, &error);
    else
        element = edit_add_backdrop(self->document, path, (RondaVector){0}, &error);
    show_added(self, element, error);
}

static void on_add(RondaChildren *self) {
    const RnAttribute files[] = {RN_IMAGE, RN_SHARED_FILE, RN_MODEL_FILE};
    for (int i = 0; i < RN_COUNT(files); i++)
        if (rn_kind_takes(self->kind, files[i])) {
            choose_path(GTK_WIDGET(self), files[i], add_file);
            return;
        }
    g_autoptr(GError) error = NULL;
    RondaElement *element;
    if (self->kind == RN_KIND_PROPERTY)
        element = edit_add_property(self->document, self->owner, NULL, "", &error);
    else if (self->owner->kind == RN_KIND_LEVEL)
        element = edit_add(self->document, self->kind);
    else
        element = edit_add_child(self->document, self->owner, self->kind);
    show_added(self, element, error);
}

static void on_remove(Item *item) {
    RondaChildren *self = item->children;
    gtk_widget_grab_focus(self->fold.toggle);
    edit_delete(self->document, &item->element, 1);
}

static void on_more(RondaChildren *self) {
    self->limit *= 2;
    panel_queue_refresh(self);
}

static Item *item_new(RondaChildren *self) {
    Item *item = g_new0(Item, 1);
    bool one_line = brief_kinds & RN_BIT(self->kind);
    item->children = self;
    item->form = ronda_form_new(self->document, self->playback, one_line);
    /* Translators: %s is a kind of element, such as “Enemy Type”. */
    g_autofree char *name = g_strdup_printf(_("Delete: %s"), translate(rn_kinds[self->kind].label));
    GtkWidget *remove = icon_button_new("user-trash-symbolic", name, G_CALLBACK(on_remove), item);
    gtk_widget_add_css_class(remove, "quiet");
    if (one_line) {
        item->widget = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
        box_add(item->widget, item->form);
        box_add(item->widget, remove);
    } else {
        item->fold = fold_new("");
        item->widget = item->fold.box;
        gtk_widget_add_css_class(item->widget, "child");
        box_add(item->fold.heading, remove);
        box_add(item->fold.body, item->form);
    }
    box_add(self->list, item->widget);
    return item;
}

static void show_item(RondaChildren *self, guint index, RondaElement *element) {
    if (index == self->items->len)
        g_ptr_array_add(self->items, item_new(self));
    Item *item = self->items->pdata[index];
    item->element = element;
    gtk_widget_set_visible(item->widget, TRUE);
    bool is_new = element == self->added;
    if (item->fold.box) {
        g_autofree char *note = element_note(element);
        fold_show(
            &item->fold,
            name_for_id(ronda_document_get_names(panel_document(self)), element_title(element)),
            note);
        if (is_new)
            fold_open(&item->fold);
        if (!fold_is_open(&item->fold))
            return;
    }
    ronda_form_show_one(item->form, element, self->kind);
    if (is_new && !self->only_opening)
        ronda_form_focus_first(item->form);
}

static void show_items(RondaChildren *self, guint count) {
    guint shown = 0;
    for (RondaElement *child = first_of_family(self->owner, self->kind); child;
         child = rn_element_next(child))
        if (shown < self->limit || child == self->added)
            show_item(self, shown++, child);
    for (guint i = shown; i < self->items->len; i++)
        gtk_widget_set_visible(((Item *)self->items->pdata[i])->widget, FALSE);
    if (self->added && count == self->limit + 1)
        self->limit *= 2;
    self->added = NULL;
    gtk_widget_set_visible(self->hint, count == 0);
    gtk_widget_set_visible(self->more, count > self->limit);
}

void ronda_children_show(RondaChildren *self, RondaElement *owner) {
    self->owner = owner;
    if (self->implied) {
        if (fold_is_open(&self->fold))
            ronda_form_show_one(self->implied, first_of_family(self->owner, self->kind),
                                self->kind);
        return;
    }
    guint count = 0;
    for (RondaElement *child = first_of_family(self->owner, self->kind); child;
         child = rn_element_next(child))
        count++;
    g_autofree char *note = count ? g_strdup_printf("%u", count) : g_strdup("");
    fold_show(&self->fold, kind_heading(self->kind), note);
    gtk_widget_set_visible(self->add, !count || !(rn_kinds[self->kind].traits & RN_SINGLE));
    if (fold_is_open(&self->fold))
        show_items(self, count);
}

RondaForm *ronda_children_open(RondaChildren *self, RondaElement *child) {
    show_added(self, child, NULL);
    self->only_opening = true;
    ronda_children_show(self, self->owner);
    self->only_opening = false;
    if (self->implied)
        return self->implied;
    if (!child) {
        gtk_widget_grab_focus(gtk_widget_get_visible(self->add) ? self->add : self->fold.toggle);
        return NULL;
    }
    Item **item = (Item **)self->items->pdata;
    while ((*item)->element != child)
        item++;
    return (*item)->form;
}

static void build_list(RondaChildren *self) {
    const RnKindRow *row = &rn_kinds[self->kind];
    g_autofree char *name = adding_label(row->label);
    self->add = box_add(self->fold.heading,
                        icon_button_new("list-add-symbolic", name, G_CALLBACK(on_add), self));
    self->hint = box_add(self->fold.body, paragraph_new(translate(row->description), "hint"));
    self->list = box_add(self->fold.body, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    self->more = box_add(self->fold.body, gtk_button_new_with_label(_("Show More")));
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(on_more), self);
}

static void finalize(GObject *object) {
    g_ptr_array_unref(RONDA_CHILDREN(object)->items);
    G_OBJECT_CLASS(ronda_children_parent_class)->finalize(object);
}

static void ronda_children_class_init(RondaChildrenClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void ronda_children_init(RondaChildren *self) {
    self->items = g_ptr_array_new_with_free_func(g_free);
    self->limit = PAGE_SIZE;
}

RondaChildren *ronda_children_new(RondaDocument *document, RondaPlayback *playback, RnKind kind) {
    RondaChildren *self = g_object_new(ronda_children_get_type(), NULL);
    self->document = document;
    self->playback = playback;
    self->kind = kind;
    self->fold = fold_new(kind_heading(kind));
    gtk_widget_set_tooltip_text(self->fold.toggle, translate(rn_kinds[kind].description));
    adw_bin_set_child(ADW_BIN(self), self->fold.box);
    if (kind == RN_KIND_DEFAULTS) {
        self->implied = box_add(self->fold.body, ronda_form_new(document, playback, false));
        gtk_widget_add_css_class(GTK_WIDGET(self->implied), "child");
    } else {
        build_list(self);
    }
    return self;
}
