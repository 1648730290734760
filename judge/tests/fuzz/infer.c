/* Infers specs from any bytes, in which "|" parts the samples. Each spec must accept each sample,
 * also after it is printed and read again. */
#include <stdlib.h>

#include "infer/infer.h"
#include "input/check.h"
#include "input/parse.h"
#include "input/print.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    LIST(Str) samples = {0};
    for (Str rest = {(const char *)data, size}, sample; str_next_piece(&rest, '|', &sample);)
        if (str_trim(sample).size > 0) PUSH(&arena, &samples, sample);
    const Candidates candidates = infer_specs(&arena, samples.items, samples.count, NULL);
    infer_note_choices(&arena, candidates);
    for (size_t i = 0; i < candidates.count; i++) {
        const InputSpec *spec = &candidates.items[i].spec;
        InputSpec saved;
        Error error;
        if (!spec_parse(&arena, "input.spec", spec_print(&arena, spec), &saved, &error)) abort();
        for (size_t j = 0; j < samples.count; j++) {
            if (input_check(&arena, spec, samples.items[j]).fit != FIT_YES) abort();
            if (input_check(&arena, &saved, samples.items[j]).fit != FIT_YES) abort();
        }
    }
    arena_free(&arena);
    return 0;
}
