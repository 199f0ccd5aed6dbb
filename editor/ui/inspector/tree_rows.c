/* A behaviour tree as a list of indented rows. */
#include "ui/inspector/tree_rows.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"
#include "ui/panels/words.h"

enum {
    PAGE_SIZE = 200, /* Rows shown before the designer asks for more. */
    INDENT = 14,
    DEEPEST_INDENT = 10,
};

typedef struct TreeRow {
    RondaElement *part;
    GtkWidget *row;
    GtkWidget *symbol;
    GtkWidget *title;
    GtkWidget *running;
    GtkWidget *problem;
} TreeRow;

struct _RondaTreeRows {
    AdwBin parent;
    GtkListBox *list;
    GtkWidget *more;
    GArray *lines; /* Those past `count` are hidden, for later use. */
    int count;
    int limit;
    RondaElement *chosen;
    int chosen_index;
    bool showing;
    GtkWidget *drop_row; /* The one that marks where a drag would end. */
};

G_DEFINE_FINAL_TYPE(RondaTreeRows, ronda_tree_rows, ADW_TYPE_BIN)

static const char *const symbols[RN_KIND_COUNT] = {
    [RN_KIND_TREE] = "⋮",     [RN_KIND_SELECTOR] = "⋮",  [RN_KIND_SEQUENCE] = "→",
    [RN_KIND_PARALLEL] = "⇉", [RN_KIND_CONDITION] = "?", [RN_KIND_ACTION] = "!",
};

static TreeRow *line_at(RondaTreeRows *self, int index) {
    return &g_array_index(self->lines, TreeRow, index);
}

/* Showing. */

static void add_line(RondaTreeRows *self) {
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    TreeRow line = {.row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL)};
    line.symbol = box_add(content, g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL));
    line.title = box_add(content, label_new("", NULL));
    g_object_set(line.title, "hexpand", TRUE, "max-width-chars", 1, NULL);
    line.running = box_add(content, gtk_image_new_from_icon_name("media-playback-start-symbolic"));
    /* Translators: marks the action that an enemy is carrying out. */
    widget_set_name(line.running, _("Being Done Now"));
    line.problem = box_add(content, gtk_image_new());
    gtk_list_box_append(self->list, line.row);
    g_array_append_val(self->lines, line);
}

static void show_line(RondaTreeRows *self, RondaElement *part) {
    if (self->count == (int)self->lines->len)
        add_line(self);
    TreeRow *line = line_at(self, self->count++);
    line->part = part;
    int depth = 0;
    for (const RondaElement *above = part; above->kind != RN_KIND_TREE; above = above->parent)
        depth++;
    g_autofree char *by_ids = part_title(part);
    g_autofree char *title = panel_in_words(self, by_ids);
    gtk_label_set_label(GTK_LABEL(line->title), title);
    widget_set_name(line->row, title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(line->row), GTK_ACCESSIBLE_PROPERTY_LEVEL,
                                   depth + 1, -1);
    gtk_label_set_label(GTK_LABEL(line->symbol), symbols[part->kind]);
    gtk_widget_set_css_classes(line->symbol,
                               (const char *[]){"symbol", rn_kinds[part->kind].name, NULL});
    gtk_widget_set_margin_start(line->symbol, INDENT * MIN(depth, DEEPEST_INDENT));
    gtk_widget_set_visible(line->row, TRUE);
}

static void mark_problems(RondaTreeRows *self, const RnReport *report) {
    Names *names = ronda_document_get_names(panel_document(self));
    g_autoptr(GHashTable) worst = g_hash_table_new(NULL, NULL);
    for (int32_t i = report->problems.count - 1; i >= 0; i--)
        if (tree_of(report->problems.items[i].element))
            g_hash_table_insert(worst, report->problems.items[i].element,
                                &report->problems.items[i]);
    for (int i = 0; i < self->count; i++) {
        const TreeRow *line = line_at(self, i);
        const RnProblem *problem = g_hash_table_lookup(worst, line->part);
        g_autofree char *message = problem ? problem_in_words(names, report, problem) : NULL;
        gtk_widget_set_tooltip_text(line->problem, message);
        gtk_widget_set_visible(line->problem, problem != NULL);
        if (problem)
            severity_icon_show(line->problem, problem->type->severity == RN_ERROR);
    }
}

void ronda_tree_rows_show(RondaTreeRows *self, RondaElement *tree, const RnReport *report) {
    bool had_keyboard = widget_has_keyboard(self->list);
    bool awaited = tree_of(self->chosen) == tree;
    if (self->count && line_at(self, 0)->part != tree)
        self->chosen_index = 0;
    self->showing = true;
    self->count = 0;
    RondaElement *part = tree;
    for (; part && (awaited || self->count < self->limit);
         part = rn_element_following(part, tree)) {
        if (part == self->chosen) {
            self->chosen_index = self->count;
            awaited = false;
        }
        if (!(rn_kinds[part->kind].traits & RN_VERBATIM))
            show_line(self, part);
    }
    self->limit = MAX(self->limit, self->count);
    self->chosen_index = MIN(self->chosen_index, self->count - 1);
    self->chosen = line_at(self, self->chosen_index)->part;
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(line_at(self, self->chosen_index)->row));
    if (had_keyboard)
        ronda_tree_rows_focus(self);
    for (int i = self->count; i < (int)self->lines->len; i++)
        gtk_widget_set_visible(line_at(self, i)->row, FALSE);
    gtk_widget_set_visible(self->more, part != NULL);
    mark_problems(self, report);
    self->showing = false;
}

void ronda_tree_rows_light(RondaTreeRows *self, const RondaElement *leaf) {
    for (int i = 0; i < self->count; i++) {
        const TreeRow *line = line_at(self, i);
        const RondaElement *lit = leaf;
        while (lit && lit != line->part)
            lit = lit->parent;
        widget_set_class(line->row, "running", lit != NULL);
        gtk_widget_set_visible(line->running, line->part == leaf);
    }
}

/* The chosen row. */

void ronda_tree_rows_choose(RondaTreeRows *self, RondaElement *part) {
    self->chosen = part;
}

RondaElement *ronda_tree_rows_get_chosen(RondaTreeRows *self) {
    return self->chosen;
}

void ronda_tree_rows_focus(RondaTreeRows *self) {
    gtk_widget_grab_focus(line_at(self, self->chosen_index)->row);
}

const char *ronda_tree_rows_get_problem(RondaTreeRows *self) {
    return gtk_widget_get_tooltip_text(line_at(self, self->chosen_index)->problem);
}

static void on_selected(RondaTreeRows *self, GtkListBoxRow *row) {
    if (self->showing || !row)
        return;
    self->chosen_index = gtk_list_box_row_get_index(row);
    self->chosen = line_at(self, self->chosen_index)->part;
    g_signal_emit_by_name(self, "chosen");
}

static void on_activated(RondaTreeRows *self) {
    g_signal_emit_by_name(self, "activated");
}

static void on_more(RondaTreeRows *self) {
    self->limit *= 2;
    panel_queue_refresh(self);
}

/* Dragging. */

static const TreeRow *line_under(RondaTreeRows *self, double y) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
    return row ? line_at(self, gtk_list_box_row_get_index(row)) : NULL;
}

static void unmark_drop(RondaTreeRows *self) {
    if (self->drop_row) {
        gtk_widget_remove_css_class(self->drop_row, "drop-above");
        gtk_widget_remove_css_class(g_steal_pointer(&self->drop_row), "drop-below");
    }
}

/* The upper half of a row means before it. The lower means first in it, or else after it. */
static PartPlace mark_drop(RondaTreeRows *self, GtkGestureDrag *drag, RondaElement **dragged) {
    double start, offset;
    gtk_gesture_drag_get_start_point(drag, NULL, &start);
    gtk_gesture_drag_get_offset(drag, NULL, &offset);
    const TreeRow *from = line_under(self, start);
    const TreeRow *to = line_under(self, start + offset);
    graphene_rect_t bounds;
    unmark_drop(self);
    if (!from || !to || from == to || from == line_at(self, 0) ||
        !gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, 0, (int)offset) ||
        !gtk_widget_compute_bounds(to->row, GTK_WIDGET(self->list), &bounds))
        return (PartPlace){0};
    bool above =
        to != line_at(self, 0) && start + offset < bounds.origin.y + bounds.size.height / 2;
    *dragged = from->part;
    self->drop_row = to->row;
    gtk_widget_add_css_class(to->row, above ? "drop-above" : "drop-below");
    if (above)
        return (PartPlace){to->part->parent, to->part->previous};
    return holds_parts(to->part) ? (PartPlace){to->part} : (PartPlace){to->part->parent, to->part};
}

/* The list gives the keyboard only to a row that was not chosen already. */
static void on_press(RondaTreeRows *self, G_GNUC_UNUSED double x, double y) {
    const TreeRow *line = line_under(self, y);
    if (line && line->part == self->chosen)
        ronda_tree_rows_focus(self);
}

static void on_drag_update(GtkGestureDrag *drag, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                           RondaTreeRows *self) {
    RondaElement *dragged;
    if (mark_drop(self, drag, &dragged).parent)
        gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_drag_end(GtkGestureDrag *drag, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                        RondaTreeRows *self) {
    RondaElement *dragged = NULL;
    PartPlace place = self->drop_row ? mark_drop(self, drag, &dragged) : (PartPlace){0};
    unmark_drop(self);
    if (place.parent)
        g_signal_emit_by_name(self, "dropped", dragged, &place);
}

static void finalize(GObject *object) {
    g_array_unref(RONDA_TREE_ROWS(object)->lines);
    G_OBJECT_CLASS(ronda_tree_rows_parent_class)->finalize(object);
}

static void ronda_tree_rows_class_init(RondaTreeRowsClass *class) {
    GType type = G_TYPE_FROM_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("dropped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_POINTER, G_TYPE_POINTER);
}

static void ronda_tree_rows_init(RondaTreeRows *self) {
    self->lines = g_array_new(FALSE, FALSE, sizeof(TreeRow));
    self->limit = PAGE_SIZE;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    adw_bin_set_child(ADW_BIN(self), box);
    self->list =
        box_add(box, g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE,
                                  "activate-on-single-click", FALSE, NULL));
    widget_set_name(self->list, _("Parts of the Tree"));
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    self->more = box_add(box, gtk_button_new_with_label(_("Show More")));
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(on_more), self);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(unmark_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), GTK_EVENT_CONTROLLER(drag));
}

RondaTreeRows *ronda_tree_rows_new(void) {
    return g_object_new(ronda_tree_rows_get_type(), NULL);
}
