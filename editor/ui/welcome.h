/* The page of a window with no level: ways to begin, the examples and the recent files. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(RondaWelcome, ronda_welcome, RONDA, WELCOME, AdwBin)

/* It works through its window's actions. */
GtkWidget *ronda_welcome_new(void);
