/* Finds the samples in a problem's page.
 *
 * A sample is what follows an input's heading and an output's. In Markdown and HTML, each part is
 * a block with a clear end. In a browser's copy it ends at the next heading, or where the words
 * show that an explanation begins. */
#include "statement/samples.h"

#include <string.h>

#include "statement/pattern.h"
#include "statement/plain.h"

enum { LONGEST_HEADING = 80, MOST_SAMPLES = 100 };

typedef enum {
    LINE_TEXT,
    LINE_FENCE,
    LINE_BUTTON,
    LINE_EXAMPLES,
    LINE_INPUT,
    LINE_OUTPUT,
    LINE_BOTH, /* the head of a table */
    LINE_END,  /* any other heading, or what a site puts below the problem */
} LineKind;

typedef enum {
    STYLE_BARE,   /* it may as well head a section of the statement */
    STYLE_CLOSED, /* an explanation has a heading of its own */
    STYLE_OPEN,   /* an explanation may follow with none */
    STYLE_KOREAN, /* the same, but outputs are often English sentences there */
} HeadingStyle;

/* clang-format off */
#define NUMBERED " (#? K)? (copy|복사)*"
#define HEADINGS_OF(kind, english, korean, japanese, chinese, russian) \
    {kind, STYLE_BARE, english "|" korean "|" chinese "|" russian}, \
    {kind, STYLE_CLOSED, english " (#? K|copy)|" russian " скопировать"}, \
    {kind, STYLE_KOREAN, "예제 " korean NUMBERED}, \
    {kind, STYLE_OPEN, "((sample|example) " english "|" english " example|" japanese "|样例" chinese "|" chinese "样例)" NUMBERED}
/* clang-format on */

static const struct {
    LineKind kind;
    HeadingStyle style;
    const char *pattern;
} HEADINGS[] = {
    HEADINGS_OF(LINE_INPUT, "input", "입력", "入力例", "输入", "входные данные"),
    HEADINGS_OF(LINE_OUTPUT, "output", "출력", "出力例", "输出", "выходные данные"),
    {LINE_BOTH, STYLE_OPEN, "sample input K? \\|? sample output K?"},
    {LINE_BUTTON, .pattern = "copy|복사|скопировать"},
    {LINE_EXAMPLES, .pattern = "(examples?|samples?( tests?)?|예제|примеры?|示例)" NUMBERED},
    {LINE_END, .pattern =
                   "notes?|hints?|(sample )?explanations?( K)?|constraints|follow up|scoring|"
                   "힌트|노트|출처|примечание|解释|提示|language|source code|言語|hide|"
                   "_ (problems( i+)?|algorithms|techniques|queries)|dynamic programming|"
                   "sorting and searching|mathematics|geometry|bitwise operations"},
};

typedef struct {
    Str text;
    LineKind kind;
    HeadingStyle style;
    Str data;   /* after a heading's colon */
    Str number; /* in a heading */
} PageLine;

typedef struct {
    Arena *arena;
    LIST(PageLine) lines; /* the last is a LINE_END */
    size_t at;
    bool lists_inputs_first;
    bool doubles_formulas; /* each comes first with a sign to a line, in italic letters */
} SampleReader;

/* ---- Lines. */

static Str without_marks(Str text, const char *marks) {
    while (text.size && strchr(marks, text.data[0])) text = str_skip(text, 1);
    while (text.size && strchr(marks, text.data[text.size - 1])) text.size--;
    return text;
}

static PageLine classify(Arena *arena, Str text) {
    PageLine line = {text, .kind = str_starts(text, "Codeforces (c)") ? LINE_END : LINE_TEXT};
    const char *colon = str_find(text, "：") < str_find(text, ":") ? "：" : ":";
    Str title = without_marks(str_before(text, colon), "#*_|- \t");
    if (title.size == 0 || title.size > LONGEST_HEADING || is_digit(title.data[0])) return line;
    Symbols symbols = symbols_of_text(arena, title);
    /* A word of a sample, such as "note" or "HIDE", is seldom in title case. */
    bool is_title = !is_letter(title.data[0]) ||
                    (title.data[0] < 'a' && title.size > 1 && title.data[1] >= 'a');
    for (size_t i = 0; i < COUNT(HEADINGS) && symbols.count; i++) {
        LineKind kind = HEADINGS[i].kind;
        if ((is_title || (kind != LINE_END && kind != LINE_BUTTON)) &&
            pattern_match(HEADINGS[i].pattern, symbols, 0) == symbols.count)
            line = (PageLine){text, kind, HEADINGS[i].style,
                              without_marks(str_after(text, colon), "*` \t"), title};
    }
    while (line.number.size && !is_digit(line.number.data[0]))
        line.number = str_skip(line.number, 1);
    return line;
}

/* A fence such as ```input1 is a heading too. */
static void read_lines(SampleReader *reader, Str page) {
    Arena *arena = reader->arena;
    for (Str text; str_next_line(&page, &text);) {
        bool is_fence = str_starts(str_trim(text), FENCE);
        PageLine line = classify(arena, is_fence ? str_before(str_after(text, FENCE), "|") : text);
        if (!is_fence || line.style == STYLE_CLOSED) PUSH(arena, &reader->lines, line);
        if (is_fence) PUSH(arena, &reader->lines, (PageLine){text, .kind = LINE_FENCE});
    }
    PUSH(arena, &reader->lines, (PageLine){.kind = LINE_END});
}

static const PageLine *line_here(const SampleReader *reader) {
    return &reader->lines.items[reader->at];
}

static bool is_blank(const PageLine *line) {
    return line->kind == LINE_TEXT && str_trim(line->text).size == 0;
}

/* ---- Blocks: the lines of one input or output. */

typedef struct {
    const PageLine *lines;
    size_t count;
    Str first; /* the data on the heading's line, which comes before those */
    bool is_fenced;
} SampleBlock;

static SampleBlock first_lines(SampleBlock block, size_t count) {
    for (block.count = count; block.count && is_blank(&block.lines[block.count - 1]);)
        block.count--;
    return block;
}

static SampleBlock take_block(SampleReader *reader, Str first) {
    size_t last = reader->lines.count - 1;
    while (is_blank(line_here(reader)) || line_here(reader)->kind == LINE_BUTTON) reader->at++;
    SampleBlock block = {.first = first,
                         .is_fenced = !first.size && line_here(reader)->kind == LINE_FENCE};
    reader->at += block.is_fenced;
    for (block.lines = line_here(reader); reader->at < last; reader->at++, block.count++) {
        LineKind kind = line_here(reader)->kind;
        if (block.is_fenced ? kind == LINE_FENCE : kind > LINE_BUTTON || kind == LINE_FENCE) break;
    }
    block.is_fenced &= reader->at < last;
    reader->at += block.is_fenced;
    return block.is_fenced ? block : first_lines(block, block.count);
}

static Str text_of(Arena *arena, SampleBlock block) {
    Buffer text = {.arena = arena};
    if (block.first.size) buffer_format(&text, "%.*s\n", STR_ARGS(block.first));
    for (size_t i = 0; i < block.count; i++)
        buffer_format(&text, "%.*s\n", STR_ARGS(block.lines[i].text));
    Str whole = buffer_str(&text);
    if (!str_contains(block.first, "\\[")) return whole;
    return str(str_replace(arena, str(str_replace(arena, whole, "\\[", "[")), "\\]", "]"));
}

/* ---- Where an output ends, if nothing marks that. */

static bool is_ascii(Str text) {
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] & 0x80) return false;
    return true;
}

static bool has_letter(Str text) {
    for (size_t i = 0; i < text.size; i++)
        if (is_letter(text.data[i])) return true;
    return false;
}

/* A line that ends in a space goes on with a formula. */
static bool is_sentence(Arena *arena, Str text) {
    static const char COMMON[] = "the is are we you for in of to and if this there it by can has "
                                 "have be with that when after from on as let note all will";
    size_t words = 0, common = 0;
    for (Str rest = text, word; str_next_word(&rest, &word);) {
        words += word.size > 1 && is_letter(word.data[0]) && word.data[1] >= 'a';
        common += str_has_word(str(COMMON), str_lower(arena, word));
    }
    bool is_capital = words && text.data[0] >= 'A' && text.data[0] <= 'Z';
    return (common && str_contains(text, " ")) || (is_capital && str_ends(text, " ")) ||
           (words > 1 && strchr(".:, ", text.data[text.size - 1]));
}

/* A copy breaks a formula into lines, and has a line with no width after each subscript. */
static bool starts_formula(SampleBlock block, size_t at) {
    Str text = block.lines[at].text,
        below = at + 2 < block.count ? block.lines[at + 2].text : STR("");
    for (const char *sign = "=,(["; *sign; sign++)
        if (str_count(text, *sign) && !str_count(block.lines[0].text, *sign)) return true;
    return str_is(below, ZERO_WIDTH_SPACE) || str_is(below, "\t") ||
           (str_ends(text, " ") && str_starts(below, " ") && !str_starts(block.lines[0].text, " "));
}

/* A function's result is one value. It ends when its brackets close, and only words follow. */
static bool cut_after_value(SampleBlock *block) {
    size_t count = 0, opened = str_count(block->first, '['), closed = str_count(block->first, ']');
    for (; count < block->count && (opened > closed || (!count && !block->first.size)); count++) {
        opened += str_count(block->lines[count].text, '[');
        closed += str_count(block->lines[count].text, ']');
    }
    Str next = count < block->count ? str_trim(block->lines[count].text) : STR("");
    *block = first_lines(*block, count);
    return next.size == 0 || has_letter(next) || !is_ascii(next);
}

/* Returns false if the end is unclear. */
static bool cut_explanation(const SampleReader *reader, HeadingStyle style, SampleBlock *block) {
    if (block->first.size || (block->count && str_starts(block->lines[0].text, "[null")))
        return cut_after_value(block);
    if (block->count == 0 || style == STYLE_CLOSED) return block->count > 0;
    Str first = block->lines[0].text;
    bool has_sentences = is_sentence(reader->arena, first), is_open = style == STYLE_OPEN;
    bool may_explain = is_open || (style == STYLE_BARE ? !has_sentences : !has_letter(first));
    /* That may be the explanation of an empty output. */
    if (is_open && has_sentences && str_count(first, ' ') > 3 && str_ends(first, ".")) return false;
    if (!is_ascii(first)) return block->count == 1 && !is_open;
    for (size_t i = 1; i < block->count; i++) {
        Str text = block->lines[i].text;
        bool is_foreign = !is_ascii(text);
        if (!is_foreign && !(is_open && starts_formula(*block, i)) &&
            !(may_explain && is_sentence(reader->arena, text)))
            continue;
        *block = first_lines(*block, i);
        /* If it starts in the middle of a formula, the lines before it may be a part of that. */
        bool starts_with_word =
            is_sentence(reader->arena, text)
                ? is_letter(text.data[0])
                : text.data[0] & 0x80 && text.data[0] != '\xf0' && text.data[0] != '\xe2';
        bool is_midway = strchr(" .,", text.data[0]) || str_starts(text, ZERO_WIDTH_SPACE) ||
                         (reader->doubles_formulas && !starts_with_word);
        return !is_midway && (is_foreign || (is_open && !has_sentences));
    }
    return true;
}

/* A copy of a table has the input and the output with nothing between them, or with a tab. */
static bool split_table(SampleReader *reader, AnswerShape shape, SampleBlock *input,
                        SampleBlock *answer) {
    if (input->is_fenced) {
        *answer = take_block(reader, STR(""));
        return answer->is_fenced;
    }
    int64_t size = input->count == 2 || shape == ANSWER_ONE_LINE;
    if (!size && shape == ANSWER_LINE_PER_TEST && input->count)
        str_to_integer(str_trim(input->lines[0].text), &size);
    for (size_t i = 0; i < input->count; i++) {
        Str text = input->lines[i].text;
        if (str_is(text, "\t")) size = (int64_t)(input->count - i - 1);
        if (str_contains(str_trim(text), "\t") || str_contains(str_trim(text), "    ") ||
            (i + 1 == input->count && is_sentence(reader->arena, text)))
            return false;
    }
    if (size <= 0 || size >= (int64_t)input->count) return false;
    size_t start = input->count - (size_t)size;
    while (is_blank(&input->lines[start])) start++;
    *answer = (SampleBlock){input->lines + start, .count = input->count - start};
    *input = first_lines(*input, start);
    return true;
}

/* ---- Samples. */

typedef enum { SAMPLE_NONE, SAMPLE_UNCLEAR, SAMPLE_CLEAR } SampleState;

/* Moves on to the next output, or to that of the same number if other inputs come first. Returns
 * whether they do. */
static bool find_output(SampleReader *reader, const PageLine *input) {
    bool skips = false;
    for (size_t at = reader->at; at < reader->lines.count; at++) {
        const PageLine *line = &reader->lines.items[at];
        skips |= line->kind == LINE_INPUT;
        if (line->kind != LINE_OUTPUT ||
            ((skips || reader->lists_inputs_first) &&
             !(input->number.size && str_equal(line->number, input->number))))
            continue;
        reader->at = at;
        reader->lists_inputs_first |= skips;
        break;
    }
    return skips;
}

/* Reads on from the heading of an input, which has been passed. */
static SampleState take_sample(SampleReader *reader, const PageLine *heading, AnswerShape shape,
                               PageSample *sample) {
    Arena *arena = reader->arena;
    SampleBlock input = take_block(reader, heading->data), answer = {0};
    bool is_clear, is_bare = heading->style == STYLE_BARE;
    if (heading->kind == LINE_BOTH) {
        is_clear = split_table(reader, shape, &input, &answer);
    } else {
        size_t after_input = reader->at;
        bool skips_inputs = input.is_fenced && find_output(reader, heading);
        const PageLine *second = line_here(reader);
        if (second->kind != LINE_OUTPUT) return is_bare ? SAMPLE_NONE : SAMPLE_UNCLEAR;
        reader->at++;
        bool has_button = is_bare && line_here(reader)->kind == LINE_BUTTON;
        answer = take_block(reader, second->data);
        if (skips_inputs) reader->at = after_input;
        if (is_bare && !has_button && !answer.is_fenced && input.count && answer.count &&
            is_sentence(arena, input.lines[0].text) && is_sentence(arena, answer.lines[0].text))
            return SAMPLE_NONE; /* they are sections of the statement after all */
        if (answer.is_fenced && !input.is_fenced && !input.count && !input.first.size) {
            input = answer; /* the two headings of a table come before its two blocks */
            is_clear = split_table(reader, shape, &input, &answer);
        } else {
            is_clear =
                answer.is_fenced ||
                (line_here(reader)->kind != LINE_OUTPUT &&
                 cut_explanation(reader, has_button ? STYLE_CLOSED : second->style, &answer));
        }
    }
    sample->input = text_of(arena, input);
    sample->answer = text_of(arena, answer);
    return is_clear ? SAMPLE_CLEAR : SAMPLE_UNCLEAR;
}

PageSamples samples_read(Arena *arena, Str page, AnswerShape shape, Words *notes) {
    SampleReader reader = {.arena = arena,
                           .doubles_formulas = str_contains(page, "\n\xf0\x9d\x91")};
    PageSamples samples = {0};
    read_lines(&reader, str(str_replace(arena, page, "\u00a0", " ")));
    bool in_examples = false;
    for (size_t number = 1, tried = 0;
         reader.at + 1 < reader.lines.count && tried < MOST_SAMPLES;) {
        const PageLine *line = &reader.lines.items[reader.at++];
        in_examples |= line->kind == LINE_EXAMPLES;
        bool is_sample = in_examples || line->style != STYLE_BARE ||
                         line_here(&reader)->kind == LINE_BUTTON ||
                         (str_contains(line->data, " = ") && !is_sentence(arena, line->data));
        if ((line->kind != LINE_INPUT && line->kind != LINE_BOTH) || !is_sample) continue;
        PageSample sample = {.number = number};
        tried++;
        SampleState state = take_sample(&reader, line, shape, &sample);
        if (state == SAMPLE_CLEAR) PUSH(arena, &samples, sample);
        if (state == SAMPLE_UNCLEAR)
            words_format(arena, notes,
                         "left out: sample %zu, since the page does not show where its input or "
                         "its output ends; add it with `judge add`",
                         number);
        number += state != SAMPLE_NONE;
    }
    return samples;
}
