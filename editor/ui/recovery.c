/* Offering back the work that a crash left in drafts. */
#include "ui/recovery.h"

#include "base/i18n.h"
#include "document/drafts.h"
#include "ui/dialogs.h"
#include "ui/opening.h"

static void discard(GtkWindow *window G_GNUC_UNUSED, gpointer data) {
    const GPtrArray *drafts = data;
    for (guint i = 0; i < drafts->len; i++)
        draft_discard(drafts->pdata[i]);
}

/* The newest comes last, and so is in front. */
static void restore(GtkWindow *window, gpointer data) {
    const GPtrArray *drafts = data;
    for (guint i = drafts->len; i-- > 0;) {
        g_autoptr(GError) error = NULL;
        RondaDocument *document = draft_restore(drafts->pdata[i], &error);
        if (document)
            open_document(window, document);
        else
            dialog_show_error(window, _("Could Not Restore the Work"), error);
    }
}

static char *time_of(const SavedDraft *draft) {
    g_autoptr(GDateTime) local = g_date_time_to_local(draft->time);
    return g_date_time_format(local, "%x %R");
}

static char *describe_one(const SavedDraft *draft) {
    g_autofree char *time = time_of(draft);
    /* Translators: a level's title, and a date with its time. */
    return g_strdup_printf(_("Ronda stopped before “%s” was saved, and has a draft of it from %s."),
                           draft->title, time);
}

static char *describe_several(const GPtrArray *drafts) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < drafts->len; i++) {
        const SavedDraft *draft = drafts->pdata[i];
        g_autofree char *time = time_of(draft);
        g_ptr_array_add(lines, g_strdup_printf("%s (%s)", draft->title, time));
    }
    return dialog_list(_("Ronda stopped before these levels were saved, and has a draft of each:"),
                       lines);
}

void offer_drafts(GtkWindow *window) {
    g_autofree char *folder = drafts_folder();
    g_autoptr(GPtrArray) drafts = drafts_find(folder);
    if (drafts->len == 0)
        return;
    gboolean several = drafts->len > 1;
    g_autofree char *body = several ? describe_several(drafts) : describe_one(drafts->pdata[0]);
    const DialogResponse answers[] = {
        {_("_Later")},
        {several ? _("_Discard All") : _("_Discard"), ADW_RESPONSE_DESTRUCTIVE, discard},
        {several ? _("_Restore All") : _("_Restore"), ADW_RESPONSE_SUGGESTED, restore},
        {0},
    };
    dialog_ask(window, _("Restore Unsaved Work?"), body, answers, g_ptr_array_ref(drafts),
               (GDestroyNotify)g_ptr_array_unref);
}
