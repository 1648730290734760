/* Tells from the samples' words whether a variable is an integer, a real or a string. */
#include "infer/guess_types.h"

#include "infer/sample.h"
#include "input/data.h"

/* What the words of one variable have been like. */
typedef struct {
    WordSpelling widest;
    size_t longest, whole_digits, decimals;
    bool beyond_binary;
} Spellings;

/* A number this long that is all zeros and ones is likelier a string of bits. */
enum { SHORTEST_BIT_STRING = 5 };

static void note_spellings(Spellings *spellings, const Column *column) {
    for (size_t i = 0; i < column->numbers.count && spellings->widest < SPELLING_DIGITS; i++) {
        const Str word = column_text(column, i);
        const size_t whole = str_before(word, ".").size;
        spellings->widest = MAX(spellings->widest, sample_spelling(word));

        spellings->whole_digits = MAX(spellings->whole_digits, whole);
        if (whole < word.size)
            spellings->decimals = MAX(spellings->decimals, word.size - whole - 1);
        /* 100000 is a round number. */
        if (str_count(word, '1') > 1) spellings->longest = MAX(spellings->longest, word.size);
        spellings->beyond_binary |= str_count(word, '0') + str_count(word, '1') < word.size;
    }
}

static void settle_type(Variable *variable, const Spellings *spellings) {
    const bool is_bits = !spellings->beyond_binary && spellings->longest >= SHORTEST_BIT_STRING;
    if (spellings->widest == SPELLING_INTEGER && !is_bits) variable->type = TYPE_INTEGER;
    if (spellings->widest == SPELLING_REAL &&
        spellings->whole_digits + spellings->decimals <= MOST_REAL_DIGITS) {
        variable->type = TYPE_REAL;
        variable->decimals = (int)spellings->decimals;
    }
}

bool guess_types(InputSpec *spec, const size_t *untyped, size_t untyped_count, const Str *samples,
                 size_t sample_count) {
    Arena arena = {0}, values = {0};
    Spellings *spellings = NEW(&arena, Spellings, untyped_count);
    for (size_t i = 0; i < untyped_count; i++) spec->variables.items[untyped[i]].type = TYPE_STRING;
    bool fits = true;
    for (size_t sample = 0; fits && sample < sample_count; sample++) {
        InputData data;
        Error error;
        fits = input_read(&values, spec, samples[sample], &data, &error);
        for (size_t i = 0; fits && i < untyped_count; i++)
            note_spellings(&spellings[i], &data.columns[untyped[i]]);
        arena_reset(&values);
    }
    for (size_t i = 0; i < untyped_count; i++)
        settle_type(&spec->variables.items[untyped[i]], &spellings[i]);
    arena_free(&values);
    arena_free(&arena);
    return fits;
}
