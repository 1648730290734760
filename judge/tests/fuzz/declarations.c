/* Fuzzes each driver with an input, on the first line, and a solution to read and to call. */
#include "function/binding.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Str source = {(const char *)data, size}, input = {0};
    Clues clues = {0};
    Arguments example;
    Error error;
    if (str_next_line(&source, &input) && example_read_arguments(&arena, input, &example, &error))
        PUSH(&arena, &clues.examples, example);
    Languages languages = language_defaults(&arena);
    for (size_t i = 0; i < languages.count; i++) {
        const Driver *driver = driver_of(&languages.items[i]);
        if (!driver) continue;
        Declarations declarations = driver->declare(&arena, source);
        const Signature *signature = detect_signature(&arena, &declarations, &clues);
        Binding binding = binding_find(&arena, &languages.items[i], source, signature);
        if (binding.kind == BINDING_CALL || binding.kind == BINDING_MISSING)
            driver->write(&arena, &(DriverRequest){binding.signature, &declarations, source, "a"});
        Str canonical;
        if (signature) signature_read_arguments(&arena, signature, input, &canonical, &error);
    }
    arena_free(&arena);
    return 0;
}
