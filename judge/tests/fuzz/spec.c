/* Parses any bytes as a spec. One that parses must print as a text that parses to the same, and
 * what it generates must pass its check. The bytes after the first NUL are checked as an input. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "draw/explore.h"
#include "draw/size.h"
#include "input/check.h"
#include "input/evidence.h"
#include "input/parse.h"
#include "input/print.h"

enum { LARGEST_SMALLEST_INPUT = 1000 }; /* a spec that needs more would slow the fuzzer down */
enum { EXPLORED_INPUTS = 12 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_printing(Arena *arena, const InputSpec *spec) {
    const Str printed = spec_print(arena, spec);
    InputSpec again;
    Error error;
    if (!spec_parse(arena, "again", printed, &again, &error)) {
        /* Printing adds operators: 200000 becomes 2*10^5. */
        if (!strstr(error.message, "too much arithmetic")) abort();
    } else if (again.variables.count != spec->variables.count ||
               again.rules.count != spec->rules.count) {
        abort();
    }
}

static void check_exploring(Arena *arena, const InputSpec *spec, Str sample, uint64_t round) {
    Territory territory = {spec, &sample, 1, .first_seed = (int64_t)round + 1};
    clues_add(arena, &territory.clues, sample);
    Explorer *explorer = explorer_open(arena, territory);
    explorer_limit(explorer, LOOSE_WILD);
    const Proposal *next;
    for (size_t i = 0; i < EXPLORED_INPUTS && (next = explorer_peek(explorer, i)); i++)
        if (input_check(arena, spec, next->text).fit > FIT_BREAKS_GUESS) abort();
    explorer_close(explorer);
}

static void check_generating(Arena *arena, const InputSpec *spec, uint64_t round) {
    const Outline outline = outline_make(arena, spec);
    const Domains domains = domains_make(arena, &outline);
    GeneratedInput input;
    Error error;
    if (domains.impossible == NO_VARIABLE &&
        draw_smallest_bytes(arena, &domains) > LARGEST_SMALLEST_INPUT)
        return;
    if (!input_generate(arena, spec, round, plan_for_round(round), &input, &error)) return;
    if (input_check(arena, spec, input.text).fit != FIT_YES) abort();
    input_describe(arena, spec, &input);
    input_exceeded_bounds(arena, spec, input.text, &input.text, 1);
    if (round % 8 == 0) check_exploring(arena, spec, input.text, round);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Str input = {(const char *)data, size}, text = {0};
    InputSpec spec;
    Error error;
    str_next_piece(&input, '\0', &text);
    if (spec_parse(&arena, "input.spec", text, &spec, &error)) {
        check_printing(&arena, &spec);
        check_generating(&arena, &spec, size);
        input_check(&arena, &spec, input);
        spec_unreached_bounds(&arena, &spec, &input, 1);
    }
    arena_free(&arena);
    return 0;
}
