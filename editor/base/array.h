/* The runtime's typed arrays, on an allocator that never fails. Free their items with g_free. */
#pragma once

#include "base/runtime.h"

#define array_reserve(array, count) ((void)rn_reserve(&glib_allocator, array, count))
#define array_push(array, ...) ((void)rn_push(&glib_allocator, array, __VA_ARGS__))
