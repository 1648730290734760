/* Fuzzes a prototype, on the first line, and its arguments, whose canonical form must be stable. */
#include <stdlib.h>

#include "function/driver.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Str input = {(const char *)data, size}, prototype, once, twice;
    Signature signature;
    Error error;
    if (str_next_line(&input, &prototype) &&
        driver_read_signature(&arena, prototype, &signature, &error) &&
        signature_read_arguments(&arena, &signature, input, &once, &error) &&
        !(signature_read_arguments(&arena, &signature, once, &twice, &error) &&
          str_equal(once, twice)))
        abort();
    arena_free(&arena);
    return 0;
}
