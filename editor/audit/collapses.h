/* Finding the routes that gravity brings down to one spot. */
#pragma once

#include "base/runtime.h"

bool audit_collapses_applies(const RondaLevel *level);
void audit_collapses(RnReport *report, GCancellable *cancellable);
