/* Decides what to do with an HTTP request that should carry JSON from a browser extension.
 *
 * Any page that the user visits can make the browser send a request to localhost. Three things
 * give it away, and each is enough: its Origin; a Host that is the page's own name, pointed at
 * 127.0.0.1; and its content type, since a page may send JSON only after asking with OPTIONS. */
#include "parse/http.h"

#include <string.h>

#define REFUSE(status, error, ...) (error_set(error, __VA_ARGS__), status)

static bool is_loopback(Str host) {
    Str name = str_before(host, ":");
    return str_equal_folded(name, STR("localhost")) || str_is(name, "127.0.0.1") ||
           str_starts(host, "[::1]");
}

/* chrome-extension://ID, moz-extension://ID, safari-web-extension://ID */
static bool is_extension(Str origin) {
    return str_ends(str_before(origin, ":"), "-extension") && str_contains(origin, ":");
}

/* `*body` is all that has come after the head, and is cut to its length. */
static HttpStatus judge_fields(Str method, Str lines, Str *body, Error *error) {
    Str type = {0};
    int64_t length = -1;
    for (Str line; str_next_line(&lines, &line);) {
        Str name = str_trim(str_before(line, ":")), value = str_trim(str_after(line, ":"));
        if (str_equal_folded(name, STR("Origin")) && !is_extension(value))
            return REFUSE(HTTP_FORBIDDEN, error, "it comes from a web page, not from an extension");
        if (str_equal_folded(name, STR("Host")) && !is_loopback(value))
            return REFUSE(HTTP_FORBIDDEN, error, "it is addressed to a host other than localhost");
        if (str_equal_folded(name, STR("Content-Type"))) type = str_trim(str_before(value, ";"));
        if (str_equal_folded(name, STR("Content-Length")) &&
            (length >= 0 || !str_to_integer(value, &length)))
            return REFUSE(HTTP_BAD_REQUEST, error, "its Content-Length is not one size");
    }
    if (!str_is(method, "POST"))
        return REFUSE(HTTP_BAD_METHOD, error,
                      "it is not a POST; open a problem and press Competitive Companion's button");
    if (!str_equal_folded(type, STR("application/json")))
        return REFUSE(HTTP_BAD_REQUEST, error, "its Content-Type is not application/json");
    if (length < 0) return REFUSE(HTTP_BAD_REQUEST, error, "it has no Content-Length");
    if (length > LARGEST_HTTP_BODY)
        return REFUSE(HTTP_BODY_TOO_LARGE, error, "it is larger than %d MB",
                      LARGEST_HTTP_BODY >> 20);
    *body = str_slice(*body, 0, (size_t)length);
    return body->size < (size_t)length ? HTTP_INCOMPLETE : HTTP_OK;
}

HttpStatus http_read(Str received, Str *body, Error *error) {
    Str start = str_slice(received, 0, LARGEST_HTTP_HEAD);
    size_t line_end = str_find(start, "\n"), end = str_find(start, "\r\n\r\n");
    Str first = str_slice(start, 0, line_end);
    if (line_end != NOT_FOUND && !str_ends(first, " HTTP/1.1\r") && !str_ends(first, " HTTP/1.0\r"))
        return REFUSE(HTTP_BAD_REQUEST, error, "it is not HTTP/1.1");
    if (end == NOT_FOUND && start.size < LARGEST_HTTP_HEAD) return HTTP_INCOMPLETE;
    if (end == NOT_FOUND)
        return REFUSE(HTTP_BAD_REQUEST, error, "its head is larger than %d KB",
                      LARGEST_HTTP_HEAD >> 10);

    *body = str_skip(received, end + 4);
    return judge_fields(str_before(first, " "), str_slice(start, line_end + 1, end), body, error);
}

Str http_response(Arena *arena, HttpStatus status, const char *text) {
    return str(str_format(arena,
                          "HTTP/1.1 %d %s\r\n"
                          "Allow: POST\r\n"
                          "Connection: close\r\n"
                          "Content-Type: text/plain; charset=utf-8\r\n"
                          "X-Content-Type-Options: nosniff\r\n"
                          "Content-Length: %zu\r\n\r\n%s\n",
                          (int)status, status == HTTP_OK ? "OK" : "Refused", strlen(text) + 1,
                          text));
}
