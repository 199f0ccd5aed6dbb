/* Trials: settings that the designer changes during play. */
#include "play/trials.h"

#include "base/i18n.h"
#include "level/parse.h"
#include "play/private.h"
#include "world/tweaks.h"

gboolean ronda_playback_takes_trial(RondaPlayback *self, Trial trial) {
    return rn_kind_is_tweakable(trial.kind) && rn_is_tweakable(trial.setting) &&
           ronda_playback_is_active(self) && ronda_playback_is_lively(self);
}

gboolean ronda_playback_try(RondaPlayback *self, Trial trial, const char *text, GError **error) {
    g_autofree char *value = g_strstrip(g_strdelimit(g_strdup(text), ",", '.'));
    RondaError cause;
    double number;
    if (!rn_setting_parse(trial.setting, rn_text(value), &number, &cause)) {
        set_runtime_error(error, &cause, NULL);
        return FALSE;
    }
    RondaInput input = {.type = RONDA_INPUT_SET,
                        .kind = rn_kinds[trial.kind].name,
                        .name = trial.id,
                        .setting = rn_attributes[trial.setting].name,
                        .value = value};
    recording_add(self->recording, self->tick + 1, &input, 0);
    self->unsaved = TRUE;
    playback_forget_future(self);
    g_signal_emit_by_name(self, "changed");
    return TRUE;
}

void ronda_playback_try_everywhere(RondaPlayback *self, RnAttribute setting, const char *text) {
    static const RnKind kinds[] = {RN_KIND_ENEMY_TYPE, RN_KIND_NODE};
    ronda_playback_try(self, (Trial){RN_KIND_DEFAULTS, NULL, setting}, text, NULL);
    for (int i = 0; i < RN_COUNT(kinds); i++)
        RN_EACH (element, ronda_document_get_level(self->document), kinds[i])
            if (rn_value(element, setting))
                ronda_playback_try(self, (Trial){kinds[i], rn_string(element, RN_ID), setting},
                                   text, NULL);
}

/* A setting of one enemy has no place in a level. */
gboolean is_trial(const RondaInput *input, const Trial *trial) {
    if (input->type != RONDA_INPUT_SET || !input->kind || !*input->kind)
        return FALSE;
    return !trial || (g_str_equal(input->kind, rn_kinds[trial->kind].name) &&
                      g_strcmp0(input->name, trial->id) == 0 &&
                      g_str_equal(input->setting, rn_attributes[trial->setting].name));
}

static const RecordedInput *find_last(RondaPlayback *self, const Trial *trial) {
    for (guint i = self->recording->inputs->len; i-- > 0;)
        if (is_trial(&recording_at(self->recording, i)->input, trial))
            return recording_at(self->recording, i);
    return NULL;
}

const RecordedInput *ronda_playback_find_trial(RondaPlayback *self, Trial trial) {
    return find_last(self, &trial);
}

gboolean ronda_playback_has_trials(RondaPlayback *self) {
    return find_last(self, NULL) != NULL;
}

gboolean ronda_playback_has_unsaved_trials(RondaPlayback *self) {
    return self->unsaved && ronda_playback_has_trials(self);
}

static void drop(RondaPlayback *self, const Trial *trial) {
    if (!find_last(self, trial))
        return;
    for (guint i = self->recording->inputs->len; i-- > 0;)
        if (is_trial(&recording_at(self->recording, i)->input, trial))
            g_array_remove_index(self->recording->inputs, i);
    playback_world_discard(self);
    g_signal_emit_by_name(self, "changed");
    g_signal_emit_by_name(self, "ticked");
}

void ronda_playback_drop_trial(RondaPlayback *self, Trial trial) {
    drop(self, &trial);
}

void ronda_playback_drop_trials(RondaPlayback *self) {
    drop(self, NULL);
}

static void keep(RondaDocument *document, const RondaInput *input) {
    const RondaLevel *level = ronda_document_get_level(document);
    RnKind kind = rn_kind_named(input->kind);
    RondaElement *element = kind == RN_KIND_DEFAULTS ? rn_level_first(level, kind)
                                                     : rn_level_find(level, kind, input->name);
    if (!element && kind == RN_KIND_DEFAULTS)
        element = ronda_document_add(document, kind, NULL, NULL);
    if (element && ronda_document_holds(document, element))
        ronda_document_set_text(document, element, rn_attribute_named(kind, input->setting),
                                input->value, NULL);
}

void ronda_playback_keep_trials(RondaPlayback *self) {
    ronda_document_begin(self->document, _("Keep Settings"));
    for (guint i = 0; i < self->recording->inputs->len; i++)
        if (is_trial(&recording_at(self->recording, i)->input, NULL))
            keep(self->document, &recording_at(self->recording, i)->input);
    ronda_document_commit(self->document);
    drop(self, NULL);
}
