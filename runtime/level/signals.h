/* The attributes that name a signal, and which end of the signal each stands for. */
#pragma once

#include "level/table.h"

typedef enum RnSignalRole {
    RN_NO_SIGNAL = 0,
    RN_SENDS = 1 << 0,
    RN_HEARS = 1 << 1,
} RnSignalRole;

static inline RnSignalRole rn_signal_role(RnAttribute attribute) {
    switch (attribute) {
    case RN_ON_ENTER:
    case RN_ON_LEAVE:
    case RN_ON_REACH:
    case RN_ON_NOTICE:
    case RN_ON_FALL:
    case RN_ON_CLEAR:
    case RN_LEAF_SIGNAL:
        return RN_SENDS;
    case RN_OPEN_ON:
    case RN_SHUT_ON:
    case RN_LIGHT_ON:
    case RN_DOUSE_ON:
    case RN_ON_SIGNAL:
    case RN_CUE_SIGNAL:
    case RN_WAKE_ON:
        return RN_HEARS;
    default:
        return RN_NO_SIGNAL;
    }
}
