/* Splits a sample input into lines, and tells numbers from other words. */
#include "infer/sample.h"

#include <stdlib.h>
#include <string.h>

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
