/* Closing a level with two guards who take turns at their posts. */
#pragma once

#include "tune/attempts.h"

/* A proof needs laps that repeat together, which no single turn is likely to bring about. */
void tuner_try_relays(Tuner *tuner);
