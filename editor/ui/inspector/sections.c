/* The inspector's forms: one for all that is selected, and one for each kind among that. */
#include "ui/inspector/sections.h"

#include "ui/inspector/fold.h"
#include "ui/panels/kinds.h"
#include "ui/panels/widgets.h"

typedef struct KindSection {
    GPtrArray *elements; /* NULL while the selection has none of its kind, or no other. */
    Fold fold;
    RondaForm *form; /* Made when first needed. */
} KindSection;

struct _RondaSections {
    GtkBox parent;
    RondaDocument *document;
    RondaPlayback *playback;
    GPtrArray *selection;
    RondaForm *form;
    KindSection sections[RN_KIND_COUNT];
};

G_DEFINE_FINAL_TYPE(RondaSections, ronda_sections, GTK_TYPE_BOX)

static void forget_selection(RondaSections *self) {
    g_clear_pointer(&self->selection, g_ptr_array_unref);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        g_clear_pointer(&self->sections[kind].elements, g_ptr_array_unref);
}

static void sort_by_kind(RondaSections *self, GPtrArray *selection) {
    forget_selection(self);
    self->selection = g_ptr_array_ref(selection);
    for (guint i = 0; i < selection->len; i++) {
        RondaElement *element = selection->pdata[i];
        GPtrArray **elements = &self->sections[element->kind].elements;
        if (!*elements)
            *elements = g_ptr_array_new();
        g_ptr_array_add(*elements, element);
        if ((*elements)->len == selection->len)
            g_clear_pointer(elements, g_ptr_array_unref);
    }
}

/* Nodes come first and unfolded, since they are most often what a sweep of the pointer was for. */
static void build_section(RondaSections *self, RnKind kind) {
    KindSection *section = &self->sections[kind];
    section->fold = fold_new("");
    section->form =
        box_add(section->fold.body, ronda_form_new(self->document, self->playback, false));
    ronda_form_set_outer(section->form, self->form);
    gtk_widget_add_css_class(GTK_WIDGET(section->form), "child");
    box_add(self, section->fold.box);
    if (kind == RN_KIND_NODE) {
        gtk_box_reorder_child_after(GTK_BOX(self), section->fold.box, GTK_WIDGET(self->form));
        fold_open(&section->fold);
    }
}

/* Returns whether it has anything to show. A search looks into it even while it is folded. */
static bool show_section(RondaSections *self, RnKind kind, const char *query) {
    KindSection *section = &self->sections[kind];
    if (!section->form)
        build_section(self, kind);
    guint count = section->elements ? section->elements->len : 0;
    g_autofree char *note = count > 1 ? g_strdup_printf("%u", count) : g_strdup("");
    fold_show(&section->fold, kind_heading(kind), note);
    bool is_open = *query || fold_is_open(&section->fold);
    gtk_widget_set_visible(section->fold.body, is_open);
    widget_set_class(section->fold.toggle, "searched", *query);
    if (!is_open)
        return true;
    ronda_form_set_query(section->form, query);
    if (count)
        ronda_form_show(section->form, section->elements);
    else
        ronda_form_show_one(section->form,
                            rn_level_first(ronda_document_get_level(self->document), kind), kind);
    return !ronda_form_is_empty(section->form);
}

bool ronda_sections_show(RondaSections *self, GPtrArray *selection, const char *query) {
    if (selection != self->selection)
        sort_by_kind(self, selection);
    ronda_form_set_query(self->form, query);
    if (selection->len)
        ronda_form_show(self->form, selection);
    else
        ronda_form_show_one(self->form, ronda_document_get_level(self->document)->root,
                            RN_KIND_LEVEL);
    bool any = !ronda_form_is_empty(self->form);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        const KindSection *section = &self->sections[kind];
        bool wanted = section->elements || (kind == RN_KIND_DEFAULTS && *query && !selection->len);
        bool shown = wanted && show_section(self, kind, query);
        if (section->form)
            gtk_widget_set_visible(section->fold.box, shown);
        any = any || shown;
    }
    return any;
}

RondaForm *ronda_sections_get_form(RondaSections *self) {
    return self->form;
}

gboolean ronda_sections_focus(RondaSections *self, RnAttribute attribute) {
    if (ronda_form_focus(self->form, attribute))
        return TRUE;
    if (!self->selection->len && rn_kind_takes(RN_KIND_DEFAULTS, attribute))
        return ronda_form_focus(ronda_form_open(self->form, RN_KIND_DEFAULTS, NULL), attribute);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        const KindSection *section = &self->sections[kind];
        if (!section->elements || !rn_kind_takes(kind, attribute))
            continue;
        fold_open(&section->fold);
        show_section(self, kind, "");
        if (ronda_form_focus(section->form, attribute))
            return TRUE;
    }
    return FALSE;
}

gboolean ronda_sections_focus_first(RondaSections *self) {
    if (!ronda_form_is_empty(self->form))
        return ronda_form_focus_first(self->form);
    for (const KindSection *each = self->sections; each < self->sections + RN_KIND_COUNT; each++)
        if (each->form && gtk_widget_is_visible(GTK_WIDGET(each->form)))
            return ronda_form_focus_first(each->form);
    return FALSE;
}

static void finalize(GObject *object) {
    forget_selection(RONDA_SECTIONS(object));
    G_OBJECT_CLASS(ronda_sections_parent_class)->finalize(object);
}

static void ronda_sections_class_init(RondaSectionsClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void ronda_sections_init(RondaSections *self) {
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

RondaSections *ronda_sections_new(RondaDocument *document, RondaPlayback *playback) {
    RondaSections *self = g_object_new(ronda_sections_get_type(), NULL);
    self->document = document;
    self->playback = playback;
    self->form = box_add(self, ronda_form_new(document, playback, false));
    return self;
}
