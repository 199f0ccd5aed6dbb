/* The document as an object: its life, its report, and its signals and properties. */
#include "document/backdrops.h"
#include "document/private.h"
#include "document/saving.h"

enum {
    PROPERTY_MODIFIED = 1,
    PROPERTY_CAN_UNDO,
    PROPERTY_CAN_REDO,
    PROPERTY_PATH,
    PROPERTY_TITLE,
    PROPERTY_COUNT,
};

static GParamSpec *properties[PROPERTY_COUNT];

G_DEFINE_FINAL_TYPE(RondaDocument, ronda_document, G_TYPE_OBJECT)

static void dispose(GObject *object) {
    ronda_document_close(RONDA_DOCUMENT(object));
    G_OBJECT_CLASS(ronda_document_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
    RondaDocument *self = RONDA_DOCUMENT(object);
    document_forget_includes(self);
    rn_report_free(&self->report);
    meshes_free(self->meshes);
    history_clear(&self->history);
    journal_clear(&self->journal);
    g_ptr_array_unref(self->selection);
    g_ptr_array_unref(self->announced.selection);
    g_array_unref(self->flags);
    g_bytes_unref(self->watch.known);
    g_bytes_unref(self->watch.base);
    g_free(self->announced.title);
    g_free(self->layer);
    g_free(self->path);
    g_free(self->name);
    G_OBJECT_CLASS(ronda_document_parent_class)->finalize(object);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *property) {
    RondaDocument *self = RONDA_DOCUMENT(object);
    switch (id) {
    case PROPERTY_MODIFIED:
        g_value_set_boolean(value, ronda_document_is_modified(self));
        break;
    case PROPERTY_CAN_UNDO:
        g_value_set_boolean(value, ronda_document_get_undo_label(self) != NULL);
        break;
    case PROPERTY_CAN_REDO:
        g_value_set_boolean(value, ronda_document_get_redo_label(self) != NULL);
        break;
    case PROPERTY_PATH:
        g_value_set_string(value, self->path);
        break;
    case PROPERTY_TITLE:
        g_value_set_string(value, ronda_document_get_title(self));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, property);
    }
}

static void add_signal(const char *name, GType argument) {
    g_signal_new(name, RONDA_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 argument != G_TYPE_NONE, argument);
}

static void ronda_document_class_init(RondaDocumentClass *class) {
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    object_class->get_property = get_property;

    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROPERTY_MODIFIED] = g_param_spec_boolean("modified", NULL, NULL, FALSE, flags);
    properties[PROPERTY_CAN_UNDO] = g_param_spec_boolean("can-undo", NULL, NULL, FALSE, flags);
    properties[PROPERTY_CAN_REDO] = g_param_spec_boolean("can-redo", NULL, NULL, FALSE, flags);
    properties[PROPERTY_PATH] = g_param_spec_string("path", NULL, NULL, NULL, flags);
    properties[PROPERTY_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
    g_object_class_install_properties(object_class, PROPERTY_COUNT, properties);

    add_signal("changed", G_TYPE_NONE);
    add_signal("selection-changed", G_TYPE_NONE);
    add_signal("view-changed", G_TYPE_NONE);
    add_signal("reveal", G_TYPE_POINTER);
    add_signal("notice", G_TYPE_STRING);
    add_signal("conflict", G_TYPE_NONE);
    add_signal("audited", G_TYPE_NONE);
    add_signal("baking", G_TYPE_NONE);
    add_signal("baked", G_TYPE_NONE);
}

static void ronda_document_init(RondaDocument *self) {
    history_init(&self->history);
    self->meshes = meshes_new();
    self->selection = g_ptr_array_new();
    self->announced.selection = g_ptr_array_ref(self->selection);
    self->flags = g_array_new(FALSE, TRUE, sizeof(guint8));
}

RondaDocument *ronda_document_new(RondaLevel *level) {
    RondaDocument *self = g_object_new(RONDA_TYPE_DOCUMENT, NULL);
    journal_init(&self->journal, level ? level : level_new());
    document_settle(self);
    return self;
}

static void announce_property(RondaDocument *self, guint id, gboolean *announced, gboolean now) {
    if (*announced == now)
        return;
    *announced = now;
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

static void announce_properties(RondaDocument *self) {
    announce_property(self, PROPERTY_MODIFIED, &self->announced.modified,
                      ronda_document_is_modified(self));
    announce_property(self, PROPERTY_CAN_UNDO, &self->announced.can_undo,
                      ronda_document_get_undo_label(self) != NULL);
    announce_property(self, PROPERTY_CAN_REDO, &self->announced.can_redo,
                      ronda_document_get_redo_label(self) != NULL);
    if (g_strcmp0(self->announced.title, ronda_document_get_title(self)) != 0) {
        g_free(self->announced.title);
        self->announced.title = g_strdup(ronda_document_get_title(self));
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROPERTY_TITLE]);
    }
}

/* Each thing is noted as announced before its signal, since a handler may edit in its turn. */
void ronda_document_publish(RondaDocument *self) {
    journal_sweep(&self->journal);
    document_follow_includes(self);
    document_follow_floors(self);
    document_prune_selection(self);
    if (self->announced.revision != self->journal.revision) {
        self->announced.revision = self->journal.revision;
        g_signal_emit_by_name(self, "changed");
    }
    if (self->announced.selection != self->selection) {
        g_ptr_array_unref(self->announced.selection);
        self->announced.selection = g_ptr_array_ref(self->selection);
        g_signal_emit_by_name(self, "selection-changed");
    }
    announce_properties(self);
}

void document_settle(RondaDocument *self) {
    if (!ronda_document_in_step(self))
        ronda_document_publish(self);
}

void document_set_flag(RondaDocument *self, const RondaElement *element, Flag flag, gboolean on) {
    if ((guint)element->serial >= self->flags->len)
        g_array_set_size(self->flags, (guint)self->journal.level->serial_count);
    guint8 *flags = &g_array_index(self->flags, guint8, element->serial);
    *flags = on ? *flags | flag : *flags & ~flag;
}

RondaLevel *ronda_document_get_level(RondaDocument *self) {
    return self->journal.level;
}

const RnReport *ronda_document_get_report(RondaDocument *self) {
    if (self->checked_at == self->journal.revision)
        return &self->report;
    auditing_withdraw(self);
    guint count;
    RondaElement *const *moved = ronda_document_get_touched(self, self->checked_at, &count);
    if (moved && self->journal.reshaped_at <= self->checked_at) {
        rn_check_moved(&self->report, moved, (int32_t)count);
    } else {
        document_lend_meshes(self);
        rn_check(&self->report, self->journal.level);
        check_backdrops(&self->report, self->path);
    }
    document_excuse_links(self);
    auditing_present(self);
    self->checked_at = self->journal.revision;
    return &self->report;
}

const RnGraph *ronda_document_get_graph(RondaDocument *self) {
    return &ronda_document_get_report(self)->graph;
}

guint64 ronda_document_get_revision(RondaDocument *self) {
    return self->journal.revision;
}

RondaElement *const *ronda_document_get_touched(RondaDocument *self, guint64 since, guint *count) {
    const GPtrArray *touched = self->journal.touched;
    gboolean listed = self->journal.revision - since <= touched->len;
    *count = listed ? (guint)(self->journal.revision - since) : 0;
    return listed ? (RondaElement *const *)touched->pdata + (touched->len - *count) : NULL;
}

gboolean ronda_document_holds(RondaDocument *self, const RondaElement *element) {
    return journal_holds(&self->journal, element);
}

void ronda_document_reveal(RondaDocument *self, RnBox box) {
    g_signal_emit_by_name(self, "reveal", &box);
}

void ronda_document_notice(RondaDocument *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit_by_name(self, "notice", text);
}
