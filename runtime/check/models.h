/* The problem of a model that cannot be used. Its detail names the file and the cause. */
#pragma once

#include "check/check.h"

extern const RnProblemType rn_missing_model;
