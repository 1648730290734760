/* Derives specs from a sample and a statement, which "@" parts. Whatever the statement says, each
 * spec must accept the sample, also after it is printed and read again. It reads the
 * statement as a page too. */
#include <stdlib.h>

#include "input/check.h"
#include "input/parse.h"
#include "input/print.h"
#include "statement/derive.h"
#include "statement/page.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The time should go to the statement. infer.c has the long samples. */
enum { LONGEST_SAMPLE = 80, MOST_SAMPLE_LINES = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const Str all = {(const char *)data, size}, sample = str_before(all, "@");
    if (sample.size > LONGEST_SAMPLE || str_count(sample, '\n') > MOST_SAMPLE_LINES) return 0;
    const SpecEvidence evidence = {
        .samples = &sample, .sample_count = 1, .statement = str_skip(all, sample.size + 1)};
    const Candidates candidates = derive_specs(&arena, &evidence).candidates;
    for (size_t i = 0; i < candidates.count; i++) {
        const InputSpec *spec = &candidates.items[i].spec;
        InputSpec saved;
        Error error;
        if (input_check(&arena, spec, sample).fit != FIT_YES) abort();
        if (!spec_parse(&arena, "input.spec", spec_print(&arena, spec), &saved, &error)) abort();
        if (input_check(&arena, &saved, sample).fit != FIT_YES) abort();
    }
    page_read(&arena, evidence.statement);
    arena_free(&arena);
    return 0;
}
