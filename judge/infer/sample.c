/* Splits a sample input into lines, and tells numbers from other words. */
#include "infer/sample.h"

#include <stdlib.h>
#include <string.h>

#include "input/read.h"

static size_t count_digits(Str text) {
    size_t count = 0;
    while (count < text.size && is_digit(text.data[count])) count++;
    return count;
}

WordSpelling sample_spelling(Str word) {
    const bool negative = word.size > 0 && word.data[0] == '-';
    const Str digits = str_skip(word, negative);
    const size_t whole = count_digits(digits);
    if (whole == 0) return SPELLING_OTHER;
    const bool padded = whole > 1 && digits.data[0] == '0';
    if (whole == digits.size) {
        int64_t value;
        if (!padded && str_to_integer(word, &value)) return SPELLING_INTEGER;
        return SPELLING_DIGITS;
    }
    const size_t decimals = count_digits(str_skip(digits, whole + 1));
    if (padded || digits.data[whole] != '.' || decimals == 0 || whole + 1 + decimals < digits.size)
        return SPELLING_OTHER;
    return decimals <= MOST_DECIMALS && whole + decimals <= MOST_REAL_DIGITS ? SPELLING_REAL
                                                                             : SPELLING_DIGITS;
}

bool sample_looks_like_mark(Str text) {
    static const char *const marks[] = {"0",   "-1",   "0.0",  "0.00", "-1.0",      "#",
                                        "*",   "***",  ".",    "$",    "=",         "eof",
                                        "eoi", "stop", "quit", "end",  "endofinput"};
    for (Str word; str_next_word(&text, &word);) {
        bool known = false;
        for (size_t i = 0; i < COUNT(marks); i++) known |= str_equal_folded(word, str(marks[i]));
        if (!known) return false;
    }
    return true;
}

static SampleLine measure_line(Str text, Str line) {
    SampleLine measured = {.start = (uint32_t)(line.data - text.data), .size = (uint32_t)line.size};
    for (Str word; str_next_word(&line, &word); measured.width++)
        if (sample_spelling(word) == SPELLING_OTHER)
            measured.letters |= (uint16_t)(1U << MIN(measured.width, MARKED_WORDS - 1U));
    return measured;
}

SplitSample sample_split(Arena *arena, Str text) {
    text = str_slice(text, 0, UINT32_MAX);
    SplitSample sample = {.text = text, .lines = NEW(arena, SampleLine, str_count(text, '\n') + 1)};
    bool after_blank = false;
    for (Str rest = text, line; str_next_line(&rest, &line);) {
        line = str_trim(line);
        if (line.size > 0) {
            sample.lines[sample.count] = measure_line(text, line);
            sample.lines[sample.count].after_blank = after_blank && sample.count > 0;
            sample.count++;
        }
        after_blank = line.size == 0;
    }
    for (size_t i = sample.count; i-- > 0;) {
        SampleLine *line = &sample.lines[i];
        const bool continues = i + 1 < sample.count && line[1].width == line->width &&
                               line[1].letters == line->letters;
        line->run = continues ? line[1].run + 1 : 1;
    }
    return sample;
}

Str sample_line(const SplitSample *sample, size_t line) {
    return (Str){sample->text.data + sample->lines[line].start, sample->lines[line].size};
}

Str sample_last_word(const SplitSample *sample, size_t line) {
    const Str text = sample_line(sample, line);
    size_t start = text.size;
    while (start > 0 && !is_space(text.data[start - 1])) start--;
    return str_skip(text, start);
}

/* Ties are broken by the bytes, since qsort is not stable and every machine must agree. */
static int compare_texts(const void *left, const void *right) {
    const Str *a = left, *b = right;
    if (a->size != b->size) return a->size < b->size ? -1 : 1;
    return memcmp(a->data, b->data, a->size);
}

SampleTexts sample_sort(Arena *arena, const Str *texts, size_t count) {
    SampleTexts sorted = {0};
    for (size_t i = 0; i < count; i++)
        if (str_trim(texts[i]).size > 0) PUSH(arena, &sorted, texts[i]);
    if (sorted.count) qsort(sorted.items, sorted.count, sizeof(Str), compare_texts);
    return sorted;
}

/* ---- Tells from the samples' words whether a variable is an integer, a real or a string. */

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

bool guess_types(InputSpec *spec, Indexes untyped, SampleTexts samples) {
    Arena arena = {0}, values = {0};
    Spellings *spellings = NEW(&arena, Spellings, untyped.count);
    for (size_t i = 0; i < untyped.count; i++)
        spec->variables.items[untyped.items[i]].type = TYPE_STRING;
    bool fits = true;
    for (size_t sample = 0; fits && sample < samples.count; sample++) {
        InputData data;
        Error error;
        fits = input_read(&values, spec, samples.items[sample], &data, &error);
        for (size_t i = 0; fits && i < untyped.count; i++)
            note_spellings(&spellings[i], &data.columns[untyped.items[i]]);
        arena_reset(&values);
    }
    for (size_t i = 0; i < untyped.count; i++)
        settle_type(&spec->variables.items[untyped.items[i]], &spellings[i]);
    arena_free(&values);
    arena_free(&arena);
    return fits;
}
