/* Shrinks any bytes against an oracle that answers by a hash, and checks the result. */
#include <stdlib.h>

#include "base/hash.h"
#include "infer/infer.h"
#include "shrink/shrink.h"

enum { MOST_TRIES = 200 };

typedef struct {
    Arena *arena;
    Str failing; /* the last input that was said to fail */
    size_t tried;
    unsigned rarity;
} Session;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static OracleReply first_failing(void *context, const ShrinkTries *tries, size_t *index) {
    Session *session = context;
    Arena scratch = {0};
    OracleReply reply = ORACLE_NONE;
    for (size_t i = 0; i < tries->count && reply == ORACLE_NONE; i++) {
        arena_reset(&scratch);
        const Str text = tries->make(tries->context, i, &scratch);
        Hash hash = {0};
        hash_add(&hash, text);
        if (++session->tried > MOST_TRIES) {
            reply = ORACLE_STOPPED;
        } else if (text.size && hash.low % session->rarity == 0) {
            session->failing = (Str){str_copy(session->arena, text), text.size};
            *index = i;
            reply = ORACLE_FOUND;
        }
    }
    arena_free(&scratch);
    return reply;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    Arena arena = {0};
    const Str input = {(const char *)data + 1, size - 1};
    Session session = {.arena = &arena, .failing = input, .rarity = 1U + data[0] / 2};
    const Oracle oracle = {
        .first_failing = first_failing, .context = &session, .validated = data[0] % 2};
    const Candidates inferred = infer_specs(&arena, &input, 1, NULL);
    InputSpecs specs = {0};
    for (size_t i = 0; i < inferred.count; i++) PUSH(&arena, &specs, &inferred.items[i].spec);
    const Str result = shrink_input(&arena, input, specs, &oracle);
    if (result.size > input.size) abort();
    if (!str_equal(result, session.failing) && !str_equal(result, input)) abort();
    arena_free(&arena);
    return 0;
}
