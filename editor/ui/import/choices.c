/* The Import dialog's lists: what the map holds and its fields, each with a choice of what it
 * becomes. */
#include "ui/import/choices.h"

#include "base/i18n.h"
#include "base/number.h"

enum {
    ROW_LIMIT = 150, /* In each list. What was left gives way first. */
    FIELDS = IMPORT_SHELF_COUNT,
    GUESS = 0, /* The first places in a field's list. The settings follow. */
    PROPERTY,
    FIRST_SETTING,
};

struct _RondaImportChoices {
    GtkBox parent_instance;
    AdwPreferencesGroup *groups[FIELDS + 1];
    GHashTable *rows[FIELDS + 1]; /* ChoiceRow, by selector or by a field's name. */
    GArray *settings;             /* RnAttribute, as a field's list has them. */
    gboolean is_showing;          /* The rows are being set, and not by the designer. */
};

typedef struct ChoiceRow {
    RondaImportChoices *choices;
    int group;
    char *subject;
    AdwActionRow *widget;
    GtkDropDown *list;
    GtkWidget *factor_row; /* These two only for a field. */
    GtkSpinButton *factor;
    RnAttribute setting; /* What the field is taken as now. */
    gboolean is_current;
} ChoiceRow;

G_DEFINE_FINAL_TYPE(RondaImportChoices, ronda_import_choices, GTK_TYPE_BOX)

static void free_row(gpointer row) {
    g_free(((ChoiceRow *)row)->subject);
    g_free(row);
}

static void emit(RondaImportChoices *self, char *line) {
    if (!self->is_showing)
        g_signal_emit_by_name(self, "chosen", line);
    g_free(line);
}

static void on_role_chosen(ChoiceRow *row) {
    emit(row->choices, g_strdup_printf("take %s=%s", row->subject,
                                       import_role_word(gtk_drop_down_get_selected(row->list))));
}

static void choose_setting(ChoiceRow *row, RnAttribute setting) {
    emit(row->choices,
         g_strdup_printf(
             "field %s=%s*%s", row->subject, rn_attributes[setting].name,
             rn_number_text(round(gtk_spin_button_get_value(row->factor) * 1e4) / 1e4).text));
}

static void on_setting_chosen(ChoiceRow *row) {
    guint place = gtk_drop_down_get_selected(row->list);
    if (place >= FIRST_SETTING)
        choose_setting(row,
                       g_array_index(row->choices->settings, RnAttribute, place - FIRST_SETTING));
    else
        emit(row->choices,
             g_strdup_printf("field %s=%s", row->subject, place == GUESS ? "guess" : "property"));
}

static void on_factor_changed(ChoiceRow *row) {
    if (row->setting < RN_ATTRIBUTE_COUNT)
        choose_setting(row, row->setting);
}

static AdwActionRow *add_widget(RondaImportChoices *self, int group, const char *title,
                                GtkWidget *control) {
    AdwActionRow *widget = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 2,
                                        "subtitle-lines", 2, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(widget), title);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
    adw_action_row_add_suffix(widget, control);
    adw_preferences_group_add(self->groups[group], GTK_WIDGET(widget));
    return widget;
}

static ChoiceRow *add_row(RondaImportChoices *self, int group, const char *subject,
                          const char *title, GtkStringList *items) {
    GtkWidget *list = gtk_drop_down_new(
        G_LIST_MODEL(items), gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    ChoiceRow *row = g_new(ChoiceRow, 1);
    *row = (ChoiceRow){self, group, g_strdup(subject), add_widget(self, group, title, list),
                       GTK_DROP_DOWN(list)};
    g_signal_connect_swapped(list, "notify::selected",
                             G_CALLBACK(group == FIELDS ? on_setting_chosen : on_role_chosen), row);
    g_hash_table_insert(self->rows[group], row->subject, row);
    return row;
}

/* A list's first item asks for the guess, and says what that came to while it stands. */
static void set_choice(ChoiceRow *row, guint place, const char *outcome) {
    GtkStringList *items = GTK_STRING_LIST(gtk_drop_down_get_model(row->list));
    g_autofree char *first = place == GUESS ? g_strdup_printf(_("%s (guess)"), outcome)
                                            : g_strdup(import_role_label(IMPORT_UNDECIDED));
    if (!g_str_equal(gtk_string_list_get_string(items, GUESS), first))
        gtk_string_list_splice(items, GUESS, 1, (const char *[]){first, NULL});
    gtk_drop_down_set_selected(row->list, place);
    row->is_current = TRUE;
}

static void show_holding(RondaImportChoices *self, const ImportHolding *holding) {
    ChoiceRow *row = g_hash_table_lookup(self->rows[holding->shelf], holding->selector);
    if (!row) {
        GtkStringList *roles = gtk_string_list_new(NULL);
        for (ImportRole role = 0; role < IMPORT_ROLE_COUNT; role++)
            gtk_string_list_append(roles, import_role_label(role));
        row = add_row(self, holding->shelf, holding->selector, holding->name, roles);
        /* A count such as 11 is narrower than an ellipsis, of which GTK warns. */
        adw_action_row_set_subtitle_lines(row->widget, 0);
    }
    g_autofree char *outcome = import_holding_outcome(holding);
    bool is_mixed = true;
    for (ImportRole role = 0; role < IMPORT_ROLE_COUNT; role++)
        is_mixed &= holding->became[role] < holding->count;
    bool is_as_chosen = !holding->chosen || holding->became[holding->chosen] == holding->count;
    g_autofree char *count =
        g_strdup_printf(is_mixed || !is_as_chosen ? "%d: %s" : "%d", holding->count, outcome);
    adw_action_row_set_subtitle(row->widget, count);
    set_choice(row, holding->chosen, is_mixed ? _("Mixed") : outcome);
}

static ChoiceRow *add_field_row(RondaImportChoices *self, const ImportField *field) {
    GtkStringList *items = gtk_string_list_new((const char *[]){"", _("Property"), NULL});
    for (guint i = 0; i < self->settings->len; i++)
        gtk_string_list_append(
            items, _(rn_attributes[g_array_index(self->settings, RnAttribute, i)].label));
    ChoiceRow *row = add_row(self, FIELDS, field->name, field->name, items);
    gtk_drop_down_set_enable_search(row->list, TRUE);
    GtkWidget *factor = gtk_spin_button_new_with_range(-1e6, 1e6, 1);
    row->factor = GTK_SPIN_BUTTON(factor);
    gtk_spin_button_set_digits(row->factor, 4);
    gtk_editable_set_width_chars(GTK_EDITABLE(factor), 8);
    g_autofree char *title = g_strdup_printf(_("Multiply %s By"), field->name);
    row->factor_row = GTK_WIDGET(add_widget(self, FIELDS, title, factor));
    g_signal_connect_swapped(factor, "value-changed", G_CALLBACK(on_factor_changed), row);
    return row;
}

static void show_field(RondaImportChoices *self, const ImportField *field) {
    ChoiceRow *row = g_hash_table_lookup(self->rows[FIELDS], field->name);
    row = row ? row : add_field_row(self, field);
    row->setting = field->setting;
    gboolean is_setting = field->setting < RN_ATTRIBUTE_COUNT;
    guint place = field->is_chosen ? PROPERTY : GUESS;
    for (guint i = 0; field->is_chosen && i < self->settings->len; i++)
        place = g_array_index(self->settings, RnAttribute, i) == field->setting ? FIRST_SETTING + i
                                                                                : place;
    g_autofree char *count = g_strdup_printf(_("%d, such as “%s”"), field->count, field->example);
    adw_action_row_set_subtitle(row->widget, count);
    gtk_widget_set_visible(row->factor_row,
                           is_setting && rn_attributes[field->setting].type != RN_TYPE_FLAG);
    gtk_spin_button_set_value(row->factor, field->factor);
    set_choice(row, place, is_setting ? _(rn_attributes[field->setting].label) : _("Property"));
}

static gboolean drop_if_stale(gpointer subject G_GNUC_UNUSED, gpointer value,
                              gpointer data G_GNUC_UNUSED) {
    ChoiceRow *row = value;
    gboolean is_stale = !row->is_current;
    row->is_current = FALSE;
    AdwPreferencesGroup *group = row->choices->groups[row->group];
    if (is_stale && row->factor_row)
        adw_preferences_group_remove(group, row->factor_row);
    if (is_stale)
        adw_preferences_group_remove(group, GTK_WIDGET(row->widget));
    return is_stale;
}

static bool was_left(const ImportHolding *holding) {
    return !holding->chosen && !holding->is_doubted &&
           holding->became[IMPORT_NOTHING] == holding->count;
}

void ronda_import_choices_show(RondaImportChoices *self, const Import *import) {
    int counts[FIELDS + 1] = {[FIELDS] = (int)import->fields->len};
    self->is_showing = TRUE;
    for (int left = 0; left < 2; left++)
        for (guint i = 0; i < import->holdings->len; i++) {
            const ImportHolding *holding = import->holdings->pdata[i];
            if (was_left(holding) == left && counts[holding->shelf]++ < ROW_LIMIT)
                show_holding(self, holding);
        }
    for (guint i = 0; i < MIN(import->fields->len, ROW_LIMIT); i++)
        show_field(self, import->fields->pdata[i]);
    for (int group = 0; group <= FIELDS; group++) {
        g_hash_table_foreach_remove(self->rows[group], drop_if_stale, NULL);
        g_autofree char *cut =
            g_strdup_printf(_("The first %d of %d are listed."), ROW_LIMIT, counts[group]);
        adw_preferences_group_set_description(self->groups[group],
                                              counts[group] > ROW_LIMIT ? cut : NULL);
        gtk_widget_set_visible(GTK_WIDGET(self->groups[group]), counts[group] > 0);
    }
    self->is_showing = FALSE;
}

static void dispose(GObject *object) {
    RONDA_IMPORT_CHOICES(object)->is_showing = TRUE;
    G_OBJECT_CLASS(ronda_import_choices_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
    RondaImportChoices *self = RONDA_IMPORT_CHOICES(object);
    for (int group = 0; group <= FIELDS; group++)
        g_hash_table_unref(self->rows[group]);
    g_array_unref(self->settings);
    G_OBJECT_CLASS(ronda_import_choices_parent_class)->finalize(object);
}

static void ronda_import_choices_class_init(RondaImportChoicesClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("chosen", RONDA_TYPE_IMPORT_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ronda_import_choices_init(RondaImportChoices *self) {
    static const int order[] = {IMPORT_CLASSES, IMPORT_VALUES, IMPORT_TILES, IMPORT_LAYERS, FIELDS};
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);
    for (int i = 0; i < RN_COUNT(order); i++) {
        int group = order[i];
        const char *title = group == FIELDS ? _("Fields") : import_shelf_label(group);
        self->groups[group] =
            g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, "visible", FALSE, NULL);
        self->rows[group] = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_row);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->groups[group]));
    }
    self->settings = g_array_new(FALSE, FALSE, sizeof(RnAttribute));
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (import_is_setting(attribute))
            g_array_append_val(self->settings, attribute);
}
