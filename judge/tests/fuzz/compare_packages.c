/* Fuzzes the package formats' comparisons. The input is an answer, a "|" and an output. */
#include <stdlib.h>

#include "compare/compare.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Verdict compare(const Comparison *comparison, Str answer, Str output) {
    Difference found = compare_streams(comparison, stream_of(&answer), stream_of(&output));
    if (found.answer_offset > (int64_t)answer.size || found.output_offset > (int64_t)output.size)
        abort();
    return found.verdict;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str output = {(const char *)data, size}, answer;
    if (!str_next_piece(&output, '|', &answer)) return 0;
    Comparison comparison;
    for (Str names = STR("wcmp lcmp fcmp ncmp rcmp6 yesno nyesno"), name;
         str_next_word(&names, &name);) {
        if (!compare_testlib_configure(name, &comparison)) abort();
        compare(&comparison, answer, output);
    }
    for (unsigned flags = 0; flags < 8; flags++) {
        comparison =
            (Comparison){&compare_icpc, ORDER_FIXED, flags & 1, flags & 2, flags & 4, 1e-6, 1e-6};
        Verdict verdict = compare(&comparison, answer, output);
        if (verdict != VERDICT_ACCEPTED && verdict != VERDICT_WRONG_ANSWER) abort();
        if (compare(&comparison, answer, answer) != VERDICT_ACCEPTED) abort();
    }
    return 0;
}
