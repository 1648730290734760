/* Works out a problem's input spec from all that is known: its samples and its statement. */
#include "statement/derive.h"

#include "statement/apply.h"
#include "statement/bind.h"
#include "statement/prose.h"
#include "statement/types.h"

/* How far a layout that the statement gives, and the samples fit, is ahead of any inferred one. */
enum { LEAD_OF_BLOCK = 1000, LEAD_OF_PROSE = 30 };

typedef LIST(Str) Samples;

static void add_stated_layout(Arena *arena, const Statement *statement, Samples samples,
                              Candidates *candidates) {
    Candidate stated = {.cost = candidates->items[0].cost -
                                (statement->block ? LEAD_OF_BLOCK : LEAD_OF_PROSE)};
    bool fits = statement->block && types_for_layout(arena, statement->block, samples.items,
                                                     samples.count, &stated.spec);
    for (unsigned reading = 0; !statement->block && !fits && reading < READING_COUNT; reading++) {
        InputSpec layout;
        fits = prose_layout(arena, statement, reading, &layout) &&
               types_for_layout(arena, &layout, samples.items, samples.count, &stated.spec);
    }
    if (fits) PUSH(arena, candidates, stated);
}

/* Moves the candidate at `at` to its place among those before it, which are in order of cost. */
static void insert_by_cost(Candidate *candidates, size_t at) {
    Candidate candidate = candidates[at];
    for (; at > 0 && candidates[at - 1].cost > candidate.cost; at--)
        candidates[at] = candidates[at - 1];
    candidates[at] = candidate;
}

static void apply_statement(Arena *arena, const SpecEvidence *evidence, DerivedSpecs *derived) {
    Candidates *candidates = &derived->candidates;
    Samples samples = {0};
    for (size_t i = 0; i < evidence->sample_count; i++)
        if (str_trim(evidence->samples[i]).size) PUSH(arena, &samples, evidence->samples[i]);

    const InputSpec *first = &candidates->items[0].spec;
    Words names = first->arguments ? bind_argument_names(arena, first) : (Words){0};
    Statement statement = statement_read(arena, evidence->statement, names);
    if (!first->arguments) add_stated_layout(arena, &statement, samples, candidates);

    for (size_t i = 0; i < candidates->count; i++) {
        Candidate *candidate = &candidates->items[i];
        Words warnings =
            statement_apply(arena, &statement, samples.items, samples.count, candidate);
        if (i == 0 || candidate->cost < candidates->items[0].cost) derived->warnings = warnings;
        insert_by_cost(candidates->items, i);
    }
    const char *path = evidence->statement_path ? evidence->statement_path : "statement";
    for (size_t i = 0; i < derived->warnings.count; i++)
        derived->warnings.items[i] = str_format(arena, "%s: %s", path, derived->warnings.items[i]);
}

DerivedSpecs derive_specs(Arena *arena, const SpecEvidence *evidence) {
    DerivedSpecs derived = {.candidates = infer_specs(arena, evidence->samples,
                                                      evidence->sample_count, evidence->signature)};
    bool has_statement = evidence->statement_path || evidence->statement.size;
    if (derived.candidates.count && has_statement) apply_statement(arena, evidence, &derived);
    infer_note_choices(arena, derived.candidates);
    return derived;
}
