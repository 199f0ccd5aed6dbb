/* One attribute in the inspector, made from its row of the table. */
#include "ui/inspector/field.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "edit/parts.h"
#include "level/parse.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/names.h"
#include "ui/inspector/palette.h"
#include "ui/inspector/paths.h"
#include "ui/panels/chooser.h"
#include "ui/panels/entry.h"
#include "ui/panels/layers.h"
#include "ui/panels/numbers.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"
#include "ui/panels/words.h"

enum {
    CONTROL_WIDTH = 128,
};

struct _RondaField {
    GtkBox parent;
    Subject *subject;
    guint generation; /* Of the subject, when it was last shown. */
    RnAttribute attribute;
    const RnAttributeRow *row;
    bool bare;
    bool showing; /* The control is changing to follow the level. */
    GtkWidget *control;
    GtkWidget *rung;
    GtkWidget *reset;
    GtkWidget *link;    /* To what a reference names; or NULL. */
    GtkWidget *weapons; /* Made when a weapon first outranks it. */
};

G_DEFINE_FINAL_TYPE(RondaField, ronda_field, GTK_TYPE_BOX)

static const struct {
    const char *symbol;
    double step;
} units[] = {
    [RN_UNIT_NONE] = {NULL, 1},
    [RN_UNIT_LENGTH] = {NULL, 1},
    /* Translators: the symbol for seconds. */
    [RN_UNIT_SECONDS] = {N_("s"), 0.1},
    [RN_UNIT_DEGREES] = {"°", 15},
    /* Translators: a second, as in a speed. */
    [RN_UNIT_SPEED] = {N_("/s"), 5},
    [RN_UNIT_TURN_SPEED] = {N_("°/s"), 15},
    [RN_UNIT_FACTOR] = {"×", 0.1},
    [RN_UNIT_PER_SECOND] = {N_("/s"), 1},
    [RN_UNIT_ACCELERATION] = {NULL, 1},
};

static const char new_target[] = "#new"; /* No id has a “#”. */

static RondaLevel *level_of(RondaField *self) {
    return ronda_document_get_level(self->subject->document);
}

/* What names an element or a signal shows its readable name, and takes that as well as its id. */
static Names *names_of(RondaField *self) {
    bool refers = self->row->type == RN_TYPE_REFERENCE ||
                  (self->row->type == RN_TYPE_ID && self->attribute != RN_ID);
    return refers ? ronda_document_get_names(self->subject->document) : NULL;
}

static const char *meant_by(RondaField *self, const char *text) {
    bool may_be_name = strchr(text, ' ') || self->row->target == RN_KIND_NODE;
    const char *id = may_be_name ? id_for_name(names_of(self), text) : NULL;
    return id ? id : text;
}

/* From the control to the level. */

static gboolean apply(gpointer owner, const char *text, GError **error) {
    RondaField *self = owner;
    panel_queue_refresh(self); /* Even if the level stays as it is: "1,50" reads "1.5". */
    if (subject_write(self->subject, self->attribute, meant_by(self, text), error))
        return TRUE;
    /* A cause opens with the attribute's name in the file, which here goes by its label. */
    g_autofree char *name = g_strconcat(self->row->name, " ", NULL);
    g_autoptr(GError) cause = g_steal_pointer(error);
    bool named = g_str_has_prefix(cause->message, name);
    g_set_error(error, cause->domain, cause->code, "%s%s", named ? translate(self->row->label) : "",
                cause->message + (named ? strlen(self->row->name) : 0));
    return FALSE;
}

static void take(gpointer owner, const char *text) {
    g_autoptr(GError) error = NULL;
    if (!apply(owner, text, &error))
        ronda_document_notice(RONDA_FIELD(owner)->subject->document, "%s", error->message);
}

static bool is_in_units(RondaField *self) {
    const GPtrArray *elements = self->subject->elements;
    return elements->len ? is_measure(elements->pdata[0], self->attribute)
                         : rn_is_scaled(self->attribute);
}

static char *step(gpointer owner, const char *text, double steps) {
    RondaField *self = owner;
    const RnAttributeRow *row = self->row;
    double scale = rn_level_scale(level_of(self));
    double number = rn_built_in(self->attribute, scale);
    if (*text && !number_read(text, &number))
        return NULL;
    bool is_share = row->type == RN_TYPE_NUMBER && row->most <= 1;
    steps *= is_in_units(self) ? unit_step(scale) : 1;
    number += steps * (is_share ? 0.1 : units[row->unit].step);
    return number_text(CLAMP(round(number * 1e6) / 1e6, row->least, row->most));
}

static void on_toggled(RondaField *self) {
    if (!self->showing)
        take(self, gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control)) ? "true" : "false");
}

static void on_reset(RondaField *self) {
    if (RONDA_IS_ENTRY(self->control))
        ronda_entry_revert(RONDA_ENTRY(self->control));
    if (widget_has_keyboard(self->reset))
        ronda_field_focus(self);
    take(self, "");
}

static void on_browse(RondaField *self) {
    choose_path(GTK_WIDGET(self), self->attribute, take);
}

static const char *option_label(RondaField *self, const char *value) {
    const char *label = choice_label(self->attribute, value);
    return label ? label : name_for_id(names_of(self), value);
}

static void list_names(gpointer owner, GMenu *options) {
    RondaField *self = owner;
    g_autoptr(GPtrArray) names = names_for(level_of(self), self->attribute);
    for (guint i = 0; i < names->len; i++)
        chooser_offer(options, names->pdata[i], option_label(self, names->pdata[i]));
    if (!g_menu_model_get_n_items(G_MENU_MODEL(options)))
        g_menu_append(options, _("No names are in use yet"), "chooser.nothing");
}

static void list_options(gpointer owner, GMenu *options) {
    RondaField *self = owner;
    if (self->row->type == RN_TYPE_CHOICE) {
        for (const char *const *choice = self->row->choices; *choice; choice++)
            chooser_offer(options, *choice, option_label(self, *choice));
    } else if (self->row->target == RN_KIND_LAYER) {
        offer_layers(options, level_of(self));
    } else {
        chooser_offer(options, "", _("None"));
        list_names(self, options);
        g_autoptr(GMenu) last = g_menu_new();
        g_autofree char *label = adding_label(rn_kinds[self->row->target].label);
        chooser_offer(last, new_target, label);
        g_menu_append_section(options, NULL, G_MENU_MODEL(last));
    }
}

static void take_option(gpointer owner, const char *value) {
    RondaField *self = owner;
    if (RONDA_IS_ENTRY(self->control))
        ronda_entry_revert(RONDA_ENTRY(self->control));
    if (g_str_equal(value, new_target))
        subject_refer_to_new(self->subject, self->attribute);
    else
        take(self, value);
}

static RnKinds leaf_kinds(gpointer owner) {
    return RONDA_FIELD(owner)->subject->kinds;
}

static void take_leaf(gpointer owner, G_GNUC_UNUSED RnKind kind, const char *name) {
    take_option(owner, name);
    ronda_field_refresh(owner);
    ronda_field_focus(owner);
}

/* From the level to the control. */

static char *value_text(RondaField *self, const Reading *reading) {
    double tried;
    if (reading->trial && rn_type_is_number(self->row->type) &&
        rn_setting_parse(self->attribute, rn_text(reading->trial->input.value), &tried, NULL))
        return number_text(tried);
    if (reading->trial)
        return g_strdup(reading->trial->input.value);
    const RnValue *value = rn_value(reading->source, self->attribute);
    if (reading->mixed || reading->unchanged || (!value && self->row->traits & RN_UNSET))
        return g_strdup("");
    if (rn_type_is_number(self->row->type))
        return number_text(rn_number_in(level_of(self), reading->source, self->attribute));
    if (value)
        return rn_value_write(level_of(self), value);
    return g_strdup(self->row->built_in_text ? self->row->built_in_text : "");
}

/* What stands in a control that has no value to show. */
static const char *blank_text(RondaField *self, const Reading *reading) {
    if (reading->mixed)
        return _("Mixed");
    if (reading->unchanged && self->subject->kinds == RN_BIT(RN_KIND_WEAPON))
        /* Translators: a weapon leaves a setting as the enemy who carries it has it. */
        return _("Its Bearer’s");
    if (reading->unchanged)
        return _("Unchanged");
    if (self->attribute == RN_WHO)
        return _("Every Enemy");
    if (self->attribute == RN_ORDER_TIME)
        return _("No Limit");
    if (self->bare)
        return translate(self->row->label);
    if (self->row->type == RN_TYPE_REFERENCE && self->row->target == RN_KIND_LAYER)
        return _("Base Layer");
    return self->row->type == RN_TYPE_BOX ? _("Automatic") : _("None");
}

/* The field is about other elements now. What it refused for the old ones must not go unsaid. */
static void drop_typing(RondaField *self) {
    const char *cause = ronda_entry_get_cause(RONDA_ENTRY(self->control));
    if (cause)
        ronda_document_notice(self->subject->document, "%s", cause);
    ronda_entry_revert(RONDA_ENTRY(self->control));
}

static void show_value(RondaField *self, const Reading *reading) {
    g_autofree char *text = value_text(self, reading);
    const char *blank = blank_text(self, reading);
    if (GTK_IS_CHECK_BUTTON(self->control)) {
        self->showing = true;
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->control), *text == '1');
        gtk_check_button_set_inconsistent(GTK_CHECK_BUTTON(self->control),
                                          reading->mixed || reading->unchanged);
        self->showing = false;
    } else if (RONDA_IS_CHOOSER(self->control)) {
        ronda_chooser_show(RONDA_CHOOSER(self->control), reading->mixed ? NULL : text,
                           *text ? option_label(self, text) : blank);
    } else {
        if (self->generation != self->subject->generation)
            drop_typing(self);
        ronda_entry_show(RONDA_ENTRY(self->control), name_for_id(names_of(self), text));
        if (g_strcmp0(gtk_entry_get_placeholder_text(GTK_ENTRY(self->control)), blank) != 0)
            gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), blank);
    }
}

static char *rung_text(RondaField *self, const Reading *reading) {
    if (reading->trial) {
        g_autofree char *time = clock_text(reading->trial->tick);
        /* Translators: a setting that was changed during play. %s is a time, such as 0:07.35. */
        return g_strdup_printf(_("from %s on"), time);
    }
    if (!reading->one_rung)
        return g_strdup(_("inherited"));
    if (!reading->source)
        return g_strdup(_("built in"));
    if (reading->source->kind == RN_KIND_DEFAULTS)
        return g_strdup(_("from the defaults"));
    /* Translators: %s is an enemy type. */
    return g_strdup_printf(
        _("from “%s”"),
        name_of(ronda_document_get_names(self->subject->document), reading->source));
}

/* Ways to the settings of other elements. A shared file's are edited there. */

static RondaElement *editable(RondaField *self, RnKind kind, const char *id) {
    RondaElement *element = rn_level_find(level_of(self), kind, id);
    return element && !rn_is_shared(level_of(self), element) ? element : NULL;
}

static RondaElement *target_of(RondaField *self, const Reading *reading) {
    const char *id =
        reading->trial ? reading->trial->input.value : rn_string(reading->source, self->attribute);
    return reading->mixed ? NULL : editable(self, self->row->target, id);
}

static void lead_to(RondaField *self, RondaElement *element, RnAttribute attribute) {
    GtkWidget *inspector = gtk_widget_get_ancestor(GTK_WIDGET(self), ronda_inspector_get_type());
    if (element)
        ronda_inspector_lead_to(RONDA_INSPECTOR(inspector), element, attribute);
}

static void on_link(RondaField *self) {
    Reading reading = subject_read(self->subject, self->attribute);
    lead_to(self, target_of(self, &reading), RN_ID);
}

static gboolean on_weapon_link(RondaField *self, const char *id) {
    lead_to(self, editable(self, RN_KIND_WEAPON, id), self->attribute);
    return GDK_EVENT_STOP;
}

static void append_weapon(RondaField *self, GString *markup, const RondaElement *weapon) {
    const char *id = rn_string(weapon, RN_ID);
    const char *title = name_of(ronda_document_get_names(self->subject->document), weapon);
    g_autofree char *name = editable(self, RN_KIND_WEAPON, id)
                                ? g_markup_printf_escaped("<a href='%s'>%s</a>", id, title)
                                : g_markup_escape_text(title, -1);
    g_autofree char *text = value_text(self, &(Reading){.source = weapon});
    g_autofree char *value =
        g_markup_escape_text(self->row->type != RN_TYPE_FLAG ? option_label(self, text)
                             : *text == '1'                  ? _("On")
                                                             : _("Off"),
                             -1);
    g_string_append(markup, markup->len ? ", " : "");
    /* Translators: a setting's value, and the weapon that gives it: “200 with rifle”. */
    g_string_append_printf(markup, _("%s with %s"), value, name);
}

static void show_weapons(RondaField *self, const Reading *reading) {
    gtk_widget_set_sensitive(self->control, !reading->outranked);
    if (reading->weapons[0] && !self->weapons) {
        self->weapons = box_add(self, paragraph_new("", "weapons"));
        g_signal_connect_swapped(self->weapons, "activate-link", G_CALLBACK(on_weapon_link), self);
    }
    if (!self->weapons)
        return;
    g_autoptr(GString) markup = g_string_new("");
    for (RondaElement *const *weapon = reading->weapons; *weapon; weapon++)
        append_weapon(self, markup, *weapon);
    if (!g_str_equal(markup->str, gtk_label_get_label(GTK_LABEL(self->weapons))))
        gtk_label_set_markup(GTK_LABEL(self->weapons), markup->str);
    gtk_widget_set_visible(self->weapons, markup->len > 0);
}

void ronda_field_refresh(RondaField *self) {
    Reading reading = subject_read(self->subject, self->attribute);
    show_value(self, &reading);
    self->generation = self->subject->generation;
    widget_set_class(self->control, "unstated", !reading.stated);
    if (self->link)
        gtk_widget_set_visible(self->link, target_of(self, &reading) != NULL);
    if (self->bare)
        return;
    show_weapons(self, &reading);
    bool is_setting = self->row->traits & RN_SETTING;
    bool has_rung = reading.trial ||
                    (is_setting && !reading.stated && !reading.unchanged && !reading.outranked);
    g_autofree char *rung = has_rung ? rung_text(self, &reading) : g_strdup("");
    gtk_label_set_label(GTK_LABEL(self->rung), rung);
    gtk_widget_set_visible(self->rung, has_rung);
    bool has_fallback = is_setting || (RONDA_IS_ENTRY(self->control) &&
                                       !rn_type_is_text(self->row->type) && !reading.required);
    gtk_widget_set_visible(self->reset, reading.stated && has_fallback);
}

gboolean ronda_field_focus(RondaField *self) {
    gboolean focused = gtk_widget_grab_focus(self->control) ||
                       gtk_widget_child_focus(self->control, GTK_DIR_TAB_FORWARD);
    if (self->attribute == RN_LEAF &&
        g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->control)), RN_GAME_LEAF_PREFIX))
        gtk_editable_set_position(GTK_EDITABLE(self->control), -1); /* For the rest of the name. */
    if (focused)
        widget_scroll_to(self);
    return focused;
}

/* Building. */

static GtkWidget *names_menu_new(RondaField *self, const char *name) {
    /* Translators: %s is a field, such as “Faction”. */
    g_autofree char *menu_name = g_strdup_printf(_("Names in Use: %s"), name);
    return ronda_chooser_new_menu(menu_name, list_names, take_option, self);
}

static GtkWidget *build_entry(RondaField *self, const char *name) {
    bool is_number = rn_type_is_number(self->row->type);
    self->control = GTK_WIDGET(ronda_entry_new(name, apply, is_number ? step : NULL, self));
    GtkWidget *suffix = NULL;
    if (self->row->type == RN_TYPE_PATH)
        suffix = icon_button_new("document-open-symbolic", _("Choose a File"),
                                 G_CALLBACK(on_browse), self);
    else if (self->attribute == RN_LEAF)
        suffix = GTK_WIDGET(palette_new(_("Choose a Leaf"),
                                        gtk_image_new_from_icon_name("pan-down-symbolic"),
                                        leaf_kinds, take_leaf, self));
    else if (attribute_offers_names(self->attribute))
        suffix = names_menu_new(self, name);
    else if (is_number && units[self->row->unit].symbol)
        suffix = label_new(_(units[self->row->unit].symbol), "unit");
    return suffix ? ronda_entry_wrap(RONDA_ENTRY(self->control), suffix) : self->control;
}

static GtkWidget *build_chooser(RondaField *self, const char *name) {
    self->control = GTK_WIDGET(ronda_chooser_new(name, list_options, take_option, self));
    if (self->row->type != RN_TYPE_REFERENCE || self->row->target == RN_KIND_LAYER)
        return self->control;
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "hexpand", self->bare, "spacing", 2, NULL);
    gtk_widget_set_hexpand(box_add(box, self->control), TRUE);
    /* Translators: %s is a kind of element, such as “Weapon”. */
    g_autofree char *link_name =
        g_strdup_printf(_("Go to Its Settings: %s"), translate(rn_kinds[self->row->target].label));
    self->link =
        box_add(box, icon_button_new("go-next-symbolic", link_name, G_CALLBACK(on_link), self));
    return box;
}

static GtkWidget *build_control(RondaField *self, const char *name) {
    RnType type = self->row->type;
    if (type == RN_TYPE_FLAG) {
        self->control = gtk_check_button_new();
        widget_set_name(self->control, name);
        g_signal_connect_swapped(self->control, "toggled", G_CALLBACK(on_toggled), self);
        return self->control;
    }
    /* Nodes are too many for a menu. */
    if (type == RN_TYPE_CHOICE || (type == RN_TYPE_REFERENCE && self->row->target != RN_KIND_NODE))
        return build_chooser(self, name);
    return build_entry(self, name);
}

static GtkWidget *build_line(RondaField *self, const char *name, GtkWidget *control) {
    bool is_long = self->row->type == RN_TYPE_TEXT || self->row->type == RN_TYPE_PATH;
    GtkWidget *line =
        gtk_box_new(is_long ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *words =
        box_add(line, g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL));
    box_add(words, g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
    self->rung = box_add(words, label_new("", "rung"));

    /* Translators: %s is a setting, such as “Speed”. */
    g_autofree char *reset_name = g_strdup_printf(_("Reset: %s"), name);
    self->reset = box_add(
        line, icon_button_new("edit-undo-symbolic", reset_name, G_CALLBACK(on_reset), self));
    gtk_widget_add_css_class(self->reset, "quiet");
    gtk_widget_set_size_request(box_add(line, control), CONTROL_WIDTH, -1);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    return line;
}

static void ronda_field_class_init(RondaFieldClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "field");
}

static void ronda_field_init(RondaField *self) {
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

RondaField *ronda_field_new(Subject *subject, RnAttribute attribute, bool bare) {
    RondaField *self = g_object_new(ronda_field_get_type(), "hexpand", bare, NULL);
    self->subject = subject;
    self->attribute = attribute;
    self->row = &rn_attributes[attribute];
    self->bare = bare;
    const char *name = translate(self->row->label);
    const char *description = translate(self->row->description);
    GtkWidget *control = build_control(self, name);
    box_add(self, bare ? control : build_line(self, name, control));
    if (RONDA_IS_ENTRY(self->control))
        box_add(self, ronda_entry_new_cause_label(RONDA_ENTRY(self->control)));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), description);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->control),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    return self;
}
