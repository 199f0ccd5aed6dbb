/* Every edit that a designer can make. Each is a function on a document and one undo step, or part
 * of the step that its caller has begun. One that refuses changes nothing, and its error is a
 * translated sentence for the designer. */
#pragma once

#include "edit/add.h"
#include "edit/arrange.h"
#include "edit/attackers.h"
#include "edit/clipboard.h"
#include "edit/delete.h"
#include "edit/doorways.h"
#include "edit/encounters.h"
#include "edit/fixes.h"
#include "edit/floors.h"
#include "edit/furnish.h"
#include "edit/ids.h"
#include "edit/links.h"
#include "edit/refresh.h"
#include "edit/routes.h"
#include "edit/shapes.h"
#include "edit/timing.h"
#include "edit/trees.h"
#include "edit/types.h"
#include "edit/values.h"
#include "edit/waves.h"
#include "edit/wiring.h"
