/* Narrows a wrong answer down to one test, where an input holds many. */
#include "explain/which_test.h"

#include "compare/excerpt.h"
#include "input/outline.h"
#include "input/read.h"
#include "os/fs.h"
#include "problem/input_spec.h"

/* Finding the layout of a larger input would delay the report. */
#define LARGEST_SPLIT (256 * KIB)

/* Some lines of a text, from 1. `end` is the first that is not among them. */
typedef struct {
    int64_t first, end;
} LineRange;

static Str lines_in(Str text, LineRange range) {
    Str rest = text, from = {0}, line;
    for (int64_t number = 1; number < range.end; number++) {
        if (number == range.first) from = rest;
        if (!str_next_line(&rest, &line)) break;
    }
    return str_slice(from, 0, from.size - rest.size);
}

/* ---- The answer. */

static bool is_lead_word(Str word) {
    return str_equal_folded(word, STR("yes")) || str_equal_folded(word, STR("no")) ||
           str_is(word, "Case");
}

/* The line on which each test's answer starts: every line, or every line with "Case", YES or NO.
 * Empty unless that gives `tests` of them, and leaves no line before the first. */
static Numbers answer_starts(Arena *arena, Str answer, int64_t tests) {
    Numbers all = {0}, leads = {0};
    int64_t number = 1;
    for (Str line, word; str_next_line(&answer, &line); number++) {
        if (!str_next_word(&line, &word)) continue;
        PUSH(arena, &all, number);
        if (is_lead_word(word)) PUSH(arena, &leads, number);
    }
    if ((int64_t)all.count == tests) return all;
    return (int64_t)leads.count == tests && leads.items[0] == all.items[0] ? leads : (Numbers){0};
}

/* Leaves the lines of `range`. If its end is not known, the next test's lead word shows it. */
static void cut_excerpt(Excerpt *excerpt, LineRange range) {
    int64_t first = MAX(range.first, excerpt->first_line), focus = excerpt_focus_line(excerpt);
    int64_t end = excerpt->first_line;
    for (Str rest = excerpt->text, line, word; end != range.end && str_next_line(&rest, &line);
         end++)
        if (end > focus && !range.end && str_next_word(&line, &word) && is_lead_word(word)) break;
    Str kept = lines_in(
        excerpt->text, (LineRange){first - excerpt->first_line + 1, end - excerpt->first_line + 1});
    if (kept.size == 0) kept = str_skip(excerpt->text, excerpt->text.size);
    excerpt->focus -= (size_t)(kept.data - excerpt->text.data);
    excerpt->continues &=
        end != range.end && kept.data + kept.size == excerpt->text.data + excerpt->text.size;
    excerpt->text = kept;
    excerpt->first_line = first;
}

/* ---- The input. */

/* A row of one line is a test only if the statement says so. It may as well be a query. */
static const Step *tests_of(const Outline *outline, Str statement) {
    Steps steps = outline->input->body;
    if (steps.count != 2 || steps.items[1]->kind != STEP_REPEAT) return NULL;
    bool is_stated = words_occur_in(
        WORDS("test case", "testcase", "Test case", "테스트 케이스", "テストケース"), statement);
    return steps.items[1]->holds_tests || is_stated ? steps.items[1] : NULL;
}

/* No lines unless the input is `count` tests after that number, and each starts with a value. */
static LineRange input_lines(Arena *arena, const Problem *problem, Str input, size_t test,
                             size_t count) {
    ProblemSpec found;
    InputData data;
    Error unknown;
    if (!problem_find_spec(arena, problem, (Samples){&input, 1, 1}, &found, &unknown) ||
        !found.spec || !input_read(arena, found.spec, input, &data, &unknown))
        return (LineRange){0};
    Outline outline = outline_make(arena, found.spec);
    const Step *tests = tests_of(&outline, problem->statement);
    const Node *line = tests ? tests->node->body.items[0] : NULL;
    const Item *first = line && line->items.count ? line->items.items : NULL;
    if (!first || first->word || first->count || outline.sites[first->variable].unwritten ||
        data.columns[first->variable].numbers.count != count)
        return (LineRange){0};
    size_t end = input_line_of(found.spec, input, first->variable, test + 1);
    return (LineRange){(int64_t)input_line_of(found.spec, input, first->variable, test),
                       end ? (int64_t)end : INT64_MAX};
}

void which_test_narrow(const Session *session, const Problem *problem, const Case *one,
                       CaseResult *failure) {
    Arena *arena = session->arena;
    const Evidence *whole = failure->evidence;
    Str input, answer;
    Error too_large;
    int64_t tests;
    if (failure->verdict != VERDICT_WRONG_ANSWER || !whole || !whole->located || !one->answer ||
        problem->comparison.order != ORDER_FIXED || problem->signature ||
        !fs_read_text(arena, one->input, LARGEST_SPLIT, &input, &too_large) ||
        !fs_read_text(arena, one->answer, LARGEST_SPLIT, &answer, &too_large) ||
        !str_to_integer(str_trim(str_before(input, "\n")), &tests) || tests < 2)
        return;
    Numbers starts = answer_starts(arena, answer, tests);
    int64_t line = excerpt_focus_line(&whole->expected);
    if (starts.count == 0 || line != excerpt_focus_line(&whole->actual) ||
        whole->expected.focus == whole->expected.text.size)
        return;
    size_t test = 0;
    while (test + 1 < starts.count && starts.items[test + 1] <= line) test++;
    LineRange lines = input_lines(arena, problem, input, test, starts.count);
    if (lines.first == 0) return;

    Evidence *evidence = NEW(arena, Evidence, 1);
    Str own = lines_in(input, lines);
    bool is_one_line = (int64_t)str_count(str_trim(answer), '\n') + 1 == tests;
    *evidence = *whole;
    evidence->is_one_test = true;
    if (!session->verbose || whole->input.continues) {
        evidence->input =
            excerpt_whole(arena, stream_of(&own), (int64_t)own.size, session->verbose);
        evidence->input.first_line = lines.first;
    }
    LineRange part = {starts.items[test], is_one_line ? line + 1 : 0};
    cut_excerpt(&evidence->expected, part);
    cut_excerpt(&evidence->actual, part);
    failure->evidence = evidence;
    failure->detail.message = str_format(arena, "test %zu of %lld, %s", test + 1, (long long)tests,
                                         failure->detail.message);
}
