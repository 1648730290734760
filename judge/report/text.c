/* Writes results as text for people, piece by piece as they come. */
#include "report/format.h"

#include <stdlib.h>

#include "base/unicode.h"

static size_t width_of(const char *safe) {
    return unicode_width(str(safe));
}

/* The width of a column that must hold this text too. */
static size_t widened(size_t width, const char *safe) {
    size_t own = width_of(safe);
    return MAX(width, own);
}

/* ----------------------------------------------------------------------------------------------
 * Chooses which of a solution's cases to list, and writes them as a table. */

enum { MOST_ROWS = 100, MOST_FAILED_ROWS = 20, MOST_BRIEF_ROWS = 3 };
enum { WIDEST_ROW = 82, WIDEST_NAME = 36, FIGURE = 9, SHARE = 5 };
/* Besides its rows, a solution takes a title, headings, an empty line and a line of the summary. */
enum { SCREEN_LINES = 24, LINES_BESIDES_ROWS = 4 };

typedef LIST(const CaseResult *) Rows;

static void write_remark(const Page *page, const char *text) {
    buffer_text(page->out, "  ");
    page_write(page, INK_FAINT, text);
    page_end_line(page);
}

static void write_share(const Page *page, const char *figure, int64_t used, int64_t limit) {
    int64_t percent = used * 100 / MAX(limit, 1);
    Ink ink = used > limit ? INK_BAD : percent >= 80 ? INK_WARNING : INK_PLAIN;
    page_right(page, ink, figure, FIGURE);
    page_right(page, ink == INK_PLAIN ? INK_FAINT : ink,
               str_format(page->out->arena, "%d%%", (int)MIN(percent, 999)), SHARE);
}

static void write_row(const Page *page, const Result *result, const CaseResult *one,
                      size_t name_width) {
    Arena *arena = page->out->arena;
    buffer_text(page->out, "  ");
    page_verdict(page, one->verdict);
    buffer_text(page->out, " ");
    page_left(page, INK_PLAIN, page_fit(page, page_safe(page, one->name), name_width), name_width);
    if (one->verdict != VERDICT_SKIPPED) {
        write_share(page, duration_text(arena, one->cpu_us), one->cpu_us, result->limits.cpu_us);
        page_right(page, INK_FAINT, duration_text(arena, one->wall_us), FIGURE + 1);
        buffer_text(page->out, " ");
        write_share(page, size_text(arena, one->memory_bytes), one->memory_bytes,
                    result->limits.memory_bytes);
    }
    if (one->unchecked) page_write(page, INK_WARNING, "  answer not checked");
    page_end_line(page);
}

static void write_rows(const Page *page, const Result *result, Rows rows, const char *heading) {
    if (rows.count == 0) return;
    size_t name_width = width_of(heading);
    for (size_t i = 0; i < rows.count; i++)
        name_width = widened(name_width, page_safe(page, rows.items[i]->name));
    size_t spare = page->columns > WIDEST_ROW ? page->columns - WIDEST_ROW : 0;
    if (page->verbosity != DETAIL_VERBOSE) name_width = MIN(name_width, WIDEST_NAME + spare);

    buffer_text(page->out, "       ");
    page_left(page, INK_FAINT, heading, name_width);
    page_right(page, INK_FAINT, "cpu", FIGURE);
    page_right(page, INK_FAINT, "wall", SHARE + FIGURE + 1);
    page_right(page, INK_FAINT, "memory", FIGURE + 1);
    page_end_line(page);
    for (size_t i = 0; i < rows.count; i++) write_row(page, result, rows.items[i], name_width);
}

static void write_in_order(const Page *page, const Result *result) {
    Arena *arena = page->out->arena;
    bool verbose = page->verbosity == DETAIL_VERBOSE;
    bool only_failures = !verbose && (result->cases.count > MOST_ROWS || page->sharing_screen);
    Rows rows = {0};
    for (size_t i = 0; i < result->cases.count; i++) {
        const CaseResult *one = &result->cases.items[i];
        bool is_listed = only_failures
                             ? verdict_is_failure(one->verdict) && rows.count < MOST_FAILED_ROWS
                             : verbose || one->verdict != VERDICT_SKIPPED;
        if (is_listed) PUSH(arena, &rows, one);
    }
    write_rows(page, result, rows, "case");

    size_t hidden = result->cases.count - rows.count;
    if (hidden == 0) return;
    bool all_skipped = hidden == result_count(result, VERDICT_SKIPPED);
    write_remark(page,
                 str_format(arena, "%zu %scase%s %s", hidden, rows.count ? "more " : "",
                            plural(hidden), all_skipped ? "not run" : "not listed; -v lists all"));
}

static int slowest_first(const void *left, const void *right) {
    const CaseResult *a = *(const CaseResult *const *)left, *b = *(const CaseResult *const *)right;
    if (a->cpu_us != b->cpu_us) return a->cpu_us < b->cpu_us ? 1 : -1;
    return (a > b) - (a < b);
}

static void write_slowest(const Page *page, const Result *result) {
    Arena *arena = page->out->arena;
    size_t lines = MAX(SCREEN_LINES / page->sharing_screen, LINES_BESIDES_ROWS + 1);
    size_t most = MIN(lines - LINES_BESIDES_ROWS, MOST_BRIEF_ROWS);
    Rows rows = {0};
    for (size_t i = 0; i < result->cases.count; i++) PUSH(arena, &rows, &result->cases.items[i]);
    const char *heading = "case";
    if (rows.count > most) {
        qsort(rows.items, rows.count, sizeof(const CaseResult *), slowest_first);
        heading = str_format(arena, "slowest of %zu cases (-v lists all)", rows.count);
        rows.count = most;
    }
    write_rows(page, result, rows, heading);
}

/* The cases that are worth listing, against their limits. */
static void write_table(const Page *page, const Result *result) {
    if (page->sharing_screen && page->verbosity != DETAIL_VERBOSE && !result_first_failure(result))
        write_slowest(page, result);
    else
        write_in_order(page, result);
}

/* ----------------------------------------------------------------------------------------------
 * Writes everything about one failed case: the cause, the input, and expected beside actual. */

enum { INDENT = 4, NARROWEST_COLUMN = 16, CONTEXT_BEFORE_FOCUS = 12, MARGIN = 5 };

/* An excerpt whose lines are made safe and cut to fit. */
typedef struct {
    ExcerptLines lines;
    size_t focus, digits, width;
    int64_t left_out; /* bytes of the whole text that it does not show */
} ExcerptColumn;

/* Blanks show as dots where they would otherwise go unseen. */
static const char *visible(const Page *page, Str text, bool ends_line) {
    Buffer out = {.arena = page->out->arena};
    size_t size = text.size;
    while (ends_line && size && text.data[size - 1] == ' ') size--;
    unicode_show(&out, str_slice(text, 0, size));
    buffer_repeat(&out, "·", text.size - size);
    return buffer_str(&out).data;
}

static void fit_line(const Page *page, ExcerptLine *line, size_t columns) {
    const char *before = visible(page, line->before, line->marked.size == 0);
    const char *marked = visible(page, line->marked, true);
    if (width_of(before) + MIN(width_of(marked), CONTEXT_BEFORE_FOCUS) + 1 > columns) {
        Str kept = str(before);
        while (unicode_width(kept) > MIN(CONTEXT_BEFORE_FOCUS, columns / 2)) unicode_next(&kept);
        before = str_format(page->out->arena, "…%s", kept.data);
    }
    size_t room = columns - width_of(before);
    line->before = str(before);
    line->marked = str(page_fit(page, marked, room));
    room -= unicode_width(line->marked);
    line->after = str(room ? page_fit(page, visible(page, line->after, true), room) : "");
}

static ExcerptColumn lay_out(const Page *page, const Excerpt *excerpt, bool located,
                             size_t columns) {
    ExcerptColumn column = {.lines = excerpt_lines(page->out->arena, excerpt, located),
                            .left_out = excerpt->whole_bytes};
    bool cut = excerpt->first_line > 1 || excerpt->continues || excerpt->shortened;
    for (int64_t last = excerpt->first_line + (int64_t)str_count(excerpt->text, '\n'); last;
         last /= 10)
        column.digits++;
    columns = MAX(columns, NARROWEST_COLUMN + column.digits + MARGIN) - column.digits - MARGIN;
    for (size_t i = 0; i < column.lines.count; i++) {
        ExcerptLine *line = &column.lines.items[i];
        fit_line(page, line, columns);
        Str shown = str(str_format(page->out->arena, "%s%s%s", line->before.data, line->marked.data,
                                   line->after.data));
        if (line->focused) column.focus = i;
        if (line->number) column.left_out -= (int64_t)shown.size + 1;
        cut |= str_contains(shown, "…");
        column.width = MAX(column.width, column.digits + MARGIN + unicode_width(shown));
    }
    if (!cut || column.left_out <= 1) column.left_out = 0;
    return column;
}

/* Writes line `row` of a column, or blanks if it has none, in exactly `width` columns. */
static void write_cell(const Page *page, const ExcerptColumn *column, size_t row, Ink ink,
                       size_t width) {
    if (row >= column->lines.count) {
        page_left(page, INK_PLAIN, "", width);
        return;
    }
    const ExcerptLine *line = &column->lines.items[row];
    const char *number =
        line->number ? str_format(page->out->arena, "%lld", (long long)line->number) : "";
    page_write(page, ink, line->focused ? ">" : " ");
    page_right(page, INK_FAINT, number, column->digits + 1);
    page_write(page, INK_FAINT, " │ ");
    buffer_add(page->out, line->before);
    page_write(page, ink, line->marked.data);
    size_t used =
        column->digits + MARGIN + unicode_width(line->before) + unicode_width(line->marked);
    page_left(page, line->number ? INK_PLAIN : INK_FAINT, line->after.data,
              width > used ? width - used : 0);
}

static void write_left_out(const Page *page, int64_t bytes, const char *what, const char *where,
                           const char *how) {
    Arena *arena = page->out->arena;
    if (bytes <= 0) return;
    write_remark(page, str_format(arena, "not shown: %s of %s%s%s", size_text(arena, bytes), what,
                                  where ? how : "", page_safe(page, where)));
}

/* Returns how many bytes it leaves out. */
static int64_t write_excerpt(const Page *page, const char *heading, const Excerpt *excerpt,
                             size_t columns) {
    if (excerpt->first_line == 0) return 0;
    ExcerptColumn column = lay_out(page, excerpt, false, columns);
    write_remark(page, heading);
    for (size_t row = 0; row < column.lines.count; row++) {
        buffer_text(page->out, "  ");
        write_cell(page, &column, row, INK_PLAIN, 0);
        page_end_line(page);
    }
    return column.left_out;
}

static void write_side_by_side(const Page *page, const CaseResult *one) {
    const Evidence *evidence = one->evidence;
    size_t half = (page->columns - 5) / 2;
    ExcerptColumn left = lay_out(page, &evidence->expected, evidence->located, half);
    ExcerptColumn right = lay_out(page, &evidence->actual, evidence->located, half);
    size_t width = MAX(left.width, NARROWEST_COLUMN) + 3, focus = MAX(left.focus, right.focus);
    buffer_text(page->out, "  ");
    page_left(page, INK_FAINT, "expected", width);
    page_write(page, INK_FAINT, "actual");
    page_end_line(page);
    /* The two lines that differ share a row. Above a column's start, the index wraps round. */
    size_t rows = focus + MAX(left.lines.count - left.focus, right.lines.count - right.focus);
    for (size_t row = 0; row < rows; row++) {
        buffer_text(page->out, "  ");
        write_cell(page, &left, row + left.focus - focus, INK_GOOD, width);
        write_cell(page, &right, row + right.focus - focus, INK_BAD, 0);
        page_end_line(page);
    }
    if (evidence->is_one_test) return;
    write_left_out(page, left.left_out, "the answer", one->answer_path, "; see ");
    write_left_out(page, right.left_out, "the output", one->by_hand, "; run ");
}

/* Returns how many bytes it shows. */
static int64_t write_stream(const Page *page, const char *heading, Str text) {
    int64_t shown = 0;
    if (text.size) write_remark(page, heading);
    for (Str line; str_next_line(&text, &line);) {
        buffer_repeat(page->out, " ", INDENT + 2);
        page_write(page, INK_FAINT, "│ ");
        buffer_text(page->out, page_fit(page, visible(page, line, false), 2 * page->columns));
        page_end_line(page);
        shown += (int64_t)unicode_fit(line, 2 * page->columns).size + 1;
    }
    return shown;
}

static void write_command(const Page *page, const char *label, const char *command) {
    if (!command) return;
    page_write(page, INK_FAINT, label);
    page_lines(page, command, 0);
}

void text_failure(const Page *page, const CaseResult *failure) {
    page_write(page, page_ink_of(failure->verdict), verdict_code(failure->verdict));
    buffer_text(page->out, " on ");
    page_write(page, INK_BOLD, page_safe(page, failure->name));
    if (failure->detail.message) buffer_text(page->out, ": ");
    page_lines(page, failure_text(page->out->arena, &failure->detail), 2);
    text_evidence(page, failure);
}

void text_evidence(const Page *page, const CaseResult *failure) {
    const int64_t last_line_end = 2; /* of stderr, which trimming drops */
    const Evidence *evidence = failure->evidence;
    if (evidence) {
        /* An input that is all there is not cut to fit: the terminal wraps its lines. */
        bool is_whole = !evidence->input.continues && !evidence->input.shortened;
        int64_t left_out =
            write_excerpt(page, "input", &evidence->input, is_whole ? SIZE_MAX : page->columns - 2);
        if (!is_whole) write_left_out(page, left_out, "the input", failure->input_path, "; see ");
        if (evidence->expected.first_line)
            write_side_by_side(page, failure);
        else
            write_left_out(page,
                           write_excerpt(page, "output", &evidence->actual, page->columns - 2),
                           "the output", failure->by_hand, "; run ");
        write_stream(page, "end of the conversation (> solution, < interactor)",
                     evidence->conversation);
        left_out = failure->error_bytes - write_stream(page, "stderr", evidence->errors);
        if (evidence->errors.size && left_out > last_line_end)
            write_left_out(page, left_out, "stderr", failure->by_hand, "; run ");
    }
    write_command(page, "  rerun: ", failure->rerun);
    write_command(page, "  find the line: ", failure->suggest);
}

/* ----------------------------------------------------------------------------------------------
 * Writes what became of one solution, and the closing summary. */

enum { FAILURES_IN_FULL = 3 };

static const char *points_text(Arena *arena, const Score *score) {
    return score->most < 0 ? str_format(arena, "%.10g", score->points)
                           : str_format(arena, "%.10g of %.10g", score->points, score->most);
}

static void write_scores(const Page *page, const Result *result) {
    for (size_t i = 1; i < result->scores.count; i++) {
        const Score *score = &result->scores.items[i];
        buffer_format(page->out, "  %s: %s\n", page_safe(page, score->name),
                      points_text(page->out->arena, score));
    }
}

static void write_failures(const Page *page, const Result *result) {
    size_t room = page->verbosity == DETAIL_VERBOSE ? SIZE_MAX
                  : page->verbosity == DETAIL_QUIET ? 1
                                                    : FAILURES_IN_FULL;
    Words faults = {0}; /* of the judge's own; one is often the same for every case */
    for (size_t i = 0; i < result->cases.count && room > 0; i++) {
        const CaseResult *one = &result->cases.items[i];
        const char *message = str(one->detail.message).data;
        bool is_fault = one->verdict == VERDICT_JUDGE_ERROR && !one->detail.explanations.count;
        if ((!verdict_is_failure(one->verdict) && !one->evidence) ||
            (is_fault && words_contain(faults, message)))
            continue;
        if (is_fault) words_add(page->out->arena, &faults, message);
        page_end_line(page);
        text_failure(page, one);
        room--;
    }
}

void text_result(const Page *page, const Result *result) {
    Arena *arena = page->out->arena;
    const char *origin = result->time_origin;
    bool quiet = page->verbosity == DETAIL_QUIET;
    if (result->verdict == VERDICT_SKIPPED || (quiet && result->verdict == VERDICT_ACCEPTED))
        return;
    page_write(page, INK_BOLD, page_safe(page, result->solution));
    if (result->title) buffer_format(page->out, "  %s", page_safe(page, result->title));
    buffer_text(page->out, "  ");
    page_write(page, INK_FAINT,
               str_format(arena, "%s%s, %s", duration_text(arena, result->limits.cpu_us),
                          origin ? str_format(arena, " (%s)", page_safe(page, origin)) : "",
                          size_text(arena, result->limits.memory_bytes)));
    if (result->from_page)
        page_write(page, INK_FAINT, str_format(arena, "  from the page: %s", result->from_page));
    page_end_line(page);
    if (result->detail.message) {
        buffer_text(page->out, "  ");
        page_verdict(page, result->verdict);
        buffer_text(page->out, " ");
        page_lines(page, failure_text(arena, &result->detail), 7);
    } else if (!quiet) {
        write_table(page, result);
        write_scores(page, result);
    }
    write_failures(page, result);
    page_end_line(page);
}

static void write_outcome(const Page *page, const Result *result) {
    Arena *arena = page->out->arena;
    const CaseResult *slowest = result_slowest(result), *failure = result_first_failure(result);
    if (!slowest) {
        bool skipped = result->verdict == VERDICT_SKIPPED;
        buffer_text(page->out, skipped ? page_safe(page, result->detail.message)
                                       : verdict_name(result->verdict));
        return;
    }
    buffer_text(page->out, passed_text(arena, result, "/", " passed"));
    if (result->scores.count)
        buffer_format(page->out, ", score %s", points_text(arena, result->scores.items));
    if (failure) buffer_format(page->out, ", first failure %s", page_safe(page, failure->name));
    page_write(page, INK_FAINT,
               str_format(arena, ", %s, slowest %s (%s)",
                          size_text(arena, result_peak_memory(result)),
                          duration_text(arena, slowest->cpu_us), page_safe(page, slowest->name)));
}

void text_summary(const Page *page, const Report *report) {
    size_t width = 0;
    for (size_t i = 0; i < report->results.count; i++)
        width = widened(width, page_safe(page, report->results.items[i].solution));
    for (size_t i = 0; i < report->results.count; i++) {
        const Result *result = &report->results.items[i];
        page_verdict(page, result->verdict);
        buffer_text(page->out, " ");
        page_left(page, INK_BOLD, page_safe(page, result->solution), width + 2);
        write_outcome(page, result);
        page_end_line(page);
    }
}

/* ----------------------------------------------------------------------------------------------
 * Writes what verify found: facts about the data, and which cases catch which program. */

enum { LABEL = 6 };

static void write_label(const Page *page, Ink ink, const char *label) {
    buffer_text(page->out, "  ");
    page_left(page, ink, label, LABEL);
}

static void write_finding(const Page *page, const Finding *finding) {
    static const struct {
        Ink ink;
        const char *label;
    } kinds[] = {[FINDING_GOOD] = {INK_GOOD, "ok"},
                 [FINDING_WARNING] = {INK_WARNING, "note"},
                 [FINDING_FAULT] = {INK_BAD, "FAIL"}};
    if (finding->kind == FINDING_GOOD && page->verbosity == DETAIL_QUIET) return;
    write_label(page, kinds[finding->kind].ink, kinds[finding->kind].label);
    page_lines(page, failure_text(page->out->arena, &finding->detail), LABEL + 2);
}

static const char *short_name(const Page *page, const Result *result) {
    return page_safe(page, program_text(page->out->arena, result));
}

static const char *catching_cases(const Page *page, const Result *result) {
    Arena *arena = page->out->arena;
    Words names = {0};
    for (size_t i = 0; i < result->cases.count; i++) {
        const CaseResult *one = &result->cases.items[i];
        if (!verdict_is_failure(one->verdict)) continue;
        const char *name = page_safe(page, one->name);
        if (one->verdict != result->verdict)
            name = str_format(arena, "%s (%s)", name, verdict_code(one->verdict));
        words_add(arena, &names, name);
    }
    return str_format(arena, "caught by %s",
                      page->verbosity == DETAIL_VERBOSE ? words_join(arena, names, ", ")
                                                        : words_join_some(arena, names));
}

static void write_program(const Page *page, const Result *result, size_t width) {
    Arena *arena = page->out->arena;
    const CaseResult *slowest = result_slowest(result);
    bool skipped = result->verdict == VERDICT_SKIPPED;
    if (!result->unexpected && !skipped && page->verbosity == DETAIL_QUIET) return;
    if (result->unexpected)
        write_label(page, INK_BAD, "FAIL");
    else
        write_label(page, skipped ? INK_WARNING : INK_GOOD, skipped ? "skip" : "ok");
    page_left(page, INK_PLAIN, skipped ? "" : verdict_code(result->verdict), 4);
    page_left(page, INK_PLAIN, short_name(page, result), width + 2);
    if (result->scores.count)
        buffer_format(page->out, "score %s, ", points_text(arena, result->scores.items));
    if (result->unexpected)
        buffer_format(page->out, "expected %s, but %s", page_safe(page, result->expected),
                      page_safe(page, result->unexpected));
    else if (result_first_failure(result))
        page_write(page, INK_FAINT, catching_cases(page, result));
    else if (slowest)
        page_write(page, INK_FAINT,
                   str_format(arena, "slowest %s (%s)", duration_text(arena, slowest->cpu_us),
                              page_safe(page, slowest->name)));
    if (result->detail.message && !skipped) buffer_format(page->out, "\n%*s", LABEL + 2, "");
    page_lines(page, failure_text(arena, &result->detail), LABEL + 2);
}

void text_verification(const Page *page, const char *problem, const Report *part) {
    size_t width = 0;
    page_write(page, INK_BOLD, page_safe(page, problem));
    page_end_line(page);
    for (size_t i = 0; i < part->results.count; i++)
        width = widened(width, short_name(page, &part->results.items[i]));
    for (size_t i = 0; i < part->results.count; i++)
        write_program(page, &part->results.items[i], width);
    for (size_t i = 0; i < part->findings.count; i++) write_finding(page, &part->findings.items[i]);
    for (size_t i = 0; i < part->results.count; i++) {
        const Result *result = &part->results.items[i];
        if (!result->unexpected || !result_first_failure(result)) continue;
        buffer_format(page->out, "\n%s: ", short_name(page, result));
        text_failure(page, result_first_failure(result));
    }
    page_end_line(page);
}

void text_verification_summary(const Page *page, const Report *report) {
    Arena *arena = page->out->arena;
    size_t faults = report_data_faults(report), skipped = 0, programs = report->results.count;
    for (size_t i = 0; i < programs; i++) {
        faults += report->results.items[i].unexpected != NULL;
        skipped += report->results.items[i].verdict == VERDICT_SKIPPED;
    }
    if (report->incomplete) page_write(page, INK_WARNING, "incomplete, ");
    if (faults)
        page_write(page, INK_BAD,
                   str_format(arena, "%zu thing%s not as expected", faults, plural(faults)));
    else if (report->incomplete)
        page_write(page, INK_WARNING, "nothing unexpected so far");
    else
        page_write(page, INK_GOOD, "all as expected");
    buffer_format(page->out, ": %zu program%s judged", programs - skipped,
                  plural(programs - skipped));
    if (skipped) buffer_format(page->out, ", %zu skipped", skipped);
    page_end_line(page);
}
