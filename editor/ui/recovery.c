/* Offering back the work that a crash left in drafts. */
#include "ui/recovery.h"

#include "base/i18n.h"
#include "document/drafts.h"
#include "ui/dialogs.h"
#include "ui/opening.h"

static void offer_first(GtkWindow *window, GPtrArray *drafts);

static void offer_next(GtkWindow *window, gpointer drafts) {
    g_ptr_array_remove_index(drafts, 0);
    offer_first(window, drafts);
}

static void discard(GtkWindow *window, gpointer data) {
    GPtrArray *drafts = data;
    draft_discard(drafts->pdata[0]);
    offer_next(window, drafts);
}

static void restore(GtkWindow *window, gpointer data) {
    GPtrArray *drafts = data;
    g_autoptr(GError) error = NULL;
    RondaDocument *document = draft_restore(drafts->pdata[0], &error);
    offer_next(document ? open_document(window, document) : window, drafts);
    if (!document)
        dialog_show_error(window, _("Could Not Restore the Work"), error);
}

static void offer_first(GtkWindow *window, GPtrArray *drafts) {
    if (drafts->len == 0)
        return;
    const SavedDraft *draft = drafts->pdata[0];
    g_autoptr(GDateTime) local = g_date_time_to_local(draft->time);
    g_autofree char *time = g_date_time_format(local, "%x %R");
    /* Translators: a level's title, and a date with its time. */
    g_autofree char *body =
        g_strdup_printf(_("Ronda stopped before “%s” was saved, and has a draft of it from %s."),
                        draft->title, time);
    const DialogResponse answers[] = {
        {_("_Later"), ADW_RESPONSE_DEFAULT, offer_next},
        {_("_Discard"), ADW_RESPONSE_DESTRUCTIVE, discard},
        {_("_Restore"), ADW_RESPONSE_SUGGESTED, restore},
        {0},
    };
    dialog_ask(window, _("Restore Unsaved Work?"), body, answers, g_ptr_array_ref(drafts),
               (GDestroyNotify)g_ptr_array_unref);
}

void offer_drafts(GtkWindow *window) {
    g_autofree char *folder = drafts_folder();
    g_autoptr(GPtrArray) drafts = drafts_find(folder);
    offer_first(window, drafts);
}
