/* Why something could not be done, in words for the user: place, fault and remedy. */
#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, const char *format, ...) {
    Error next;
    va_list values;
    va_start(values, format);
    vsnprintf(next.message, sizeof next.message, format, values);
    va_end(values);
    *error = next;
}

void error_set_errno(Error *error, const char *format, ...) {
    const char *reason = strerror(errno);
    Error action;
    va_list values;
    va_start(values, format);
    vsnprintf(action.message, sizeof action.message, format, values);
    va_end(values);
    error_set(error, "%s: %s", action.message, reason);
}
