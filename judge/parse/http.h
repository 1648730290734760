/* Decides what to do with an HTTP request that should carry JSON from a browser extension. */
#ifndef JUDGE_PARSE_HTTP_H
#define JUDGE_PARSE_HTTP_H

#include "base/error.h"

enum { LARGEST_HTTP_HEAD = 16 << 10, LARGEST_HTTP_BODY = 16 << 20 };

typedef enum {
    HTTP_INCOMPLETE = 0,
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_BAD_METHOD = 405,
    HTTP_TIMEOUT = 408,
    HTTP_BODY_TOO_LARGE = 413,
} HttpStatus;

/* Looks at the bytes received so far. HTTP_OK means a whole POST of JSON to a loopback
 * name, that no web page made. Any status above that is a refusal, which the error explains. */
HttpStatus http_read(Str received, Str *body, Error *error);

/* A whole response, with one line of plain text. It grants no web page the right to read it. */
Str http_response(Arena *arena, HttpStatus status, const char *text);

#endif
