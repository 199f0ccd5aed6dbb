/* The editor as a whole: its command line, its settings and its windows, one for each level. */
#pragma once

#include <adwaita.h>

#define RONDA_TYPE_APPLICATION (ronda_application_get_type())
G_DECLARE_FINAL_TYPE(RondaApplication, ronda_application, RONDA, APPLICATION, AdwApplication)

RondaApplication *ronda_application_new(void);
