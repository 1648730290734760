/* Fuzzes the reading of HTTP requests. */
#include <stdlib.h>

#include "parse/http.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str body;
    Error error;
    if (http_read((Str){(const char *)data, size}, &body, &error) == HTTP_OK &&
        (body.size > size || body.size > LARGEST_HTTP_BODY))
        abort();
    return 0;
}
