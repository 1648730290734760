/* Tests which HTTP requests are taken and which are refused. */
#include "parse/http.h"

#include "base/str.h"
#include "tests/unit/check.h"

#define POST "POST / HTTP/1.1\r\n"
#define TYPE "Content-Type: application/json\r\n"
#define REST TYPE "Content-Length: 2\r\n\r\n{}"

TEST(http_takes_json_from_extensions_only) {
    static const struct {
        const char *request;
        HttpStatus status;
    } rows[] = {
        {POST "Host: localhost:10043\r\nOrigin: chrome-extension://abc\r\n" REST, HTTP_OK},
        {POST "host:[::1]:80\r\norigin: moz-extension://a-b\r\n" REST, HTTP_OK},
        {POST "content-type: Application/JSON; charset=utf-8\r\ncontent-length:0\r\n\r\n", HTTP_OK},
        {POST "Origin: https://example.com\r\n" REST, HTTP_FORBIDDEN},
        {POST "Origin: http://chrome-extension:80\r\n" REST, HTTP_FORBIDDEN},
        {POST "Origin: http://localhost:8000\r\n" REST, HTTP_FORBIDDEN},
        {POST "Origin: null\r\n" REST, HTTP_FORBIDDEN},
        {POST "Origin:\r\n" REST, HTTP_FORBIDDEN},
        {POST "Host: localhost.example.com:80\r\n" REST, HTTP_FORBIDDEN},
        {"OPTIONS / HTTP/1.1\r\n" REST, HTTP_BAD_METHOD},
        {"GET / HTTP/1.0\r\n\r\n", HTTP_BAD_METHOD},
        {POST "Content-Type: text/plain; application/json\r\n\r\n", HTTP_BAD_REQUEST},
        {POST "\r\n", HTTP_BAD_REQUEST},
        {POST TYPE "\r\n", HTTP_BAD_REQUEST},
        {POST TYPE "Content-Length: 16777217\r\n\r\n", HTTP_BODY_TOO_LARGE},
        {POST TYPE "Content-Length: -1\r\n\r\n", HTTP_BAD_REQUEST},
        {POST "Content-Length: 3\r\n" REST, HTTP_BAD_REQUEST},
        {POST "Origin : https://example.com\r\n" REST, HTTP_FORBIDDEN},
        {POST TYPE "Content-Length: 3\r\n\r\n{}", HTTP_INCOMPLETE},
        {"hello\n", HTTP_BAD_REQUEST},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        Str body;
        Error error;
        HttpStatus status = http_read(str(rows[i].request), &body, &error);
        CHECK_THAT(status == rows[i].status, "row %zu gave %d", i, (int)status);
    }
}

TEST(http_waits_for_a_whole_head_of_bounded_size) {
    for (uint64_t seed = 1; seed <= 200; seed++) {
        uint64_t state = seed;
        Buffer text = {.arena = arena};
        buffer_text(&text, POST);
        buffer_repeat(&text, "Accept: */*\r\n", check_random(&state, 2000));
        buffer_text(&text, REST);
        size_t size = text.size - 2, cut = check_random(&state, MIN(size, LARGEST_HTTP_HEAD));
        Str body;
        Error error;
        CHECK_THAT(http_read((Str){text.data, cut}, &body, &error) == HTTP_INCOMPLETE, "seed %d",
                   (int)seed);
        HttpStatus status = http_read(buffer_str(&text), &body, &error);
        CHECK_THAT(size > LARGEST_HTTP_HEAD ? status == HTTP_BAD_REQUEST
                                            : status == HTTP_OK && str_is(body, "{}"),
                   "seed %d", (int)seed);
    }
}
