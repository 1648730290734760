/* Lays out a problem's programs against its cases, to show which case catches which program.
 *
 * Thousands of columns tell nobody anything, so past MOST_SINGLE_COLUMNS the cases on which every
 * program gets the same verdict share one. */
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "report/html_parts.h"

enum { MOST_SINGLE_COLUMNS = 40 };

typedef struct {
    size_t index;         /* of its first case */
    size_t cases;         /* that it stands for */
    const char *verdicts; /* a letter for each program */
} Column;

typedef LIST(Column) Columns;

/* A problem's results list its cases in one order, as far as they got. */
static Verdict verdict_at(const Result *result, size_t index) {
    return index < result->cases.count ? result->cases.items[index].verdict : VERDICT_SKIPPED;
}

static int by_index(const void *a, const void *b) {
    const Column *x = a, *y = b;
    return (x->index > y->index) - (x->index < y->index);
}

static int by_verdicts(const void *a, const void *b) {
    int order = strcmp(((const Column *)a)->verdicts, ((const Column *)b)->verdicts);
    return order ? order : by_index(a, b);
}

static void merge_alike(Columns *columns) {
    Column *items = columns->items;
    size_t kept = 0;
    qsort(items, columns->count, sizeof *items, by_verdicts);
    for (size_t i = 0; i < columns->count; i++) {
        if (kept && strcmp(items[kept - 1].verdicts, items[i].verdicts) == 0)
            items[kept - 1].cases++;
        else
            items[kept++] = items[i];
    }
    columns->count = kept;
    qsort(items, kept, sizeof *items, by_index);
}

static Columns make_columns(Arena *arena, const Result *results, size_t count, size_t cases) {
    Columns columns = {NEW(arena, Column, cases), cases, cases};
    for (size_t i = 0; i < cases; i++) {
        char *verdicts = NEW(arena, char, count + 1);
        for (size_t row = 0; row < count; row++)
            verdicts[row] = (char)('a' + verdict_at(&results[row], i));
        columns.items[i] = (Column){i, 1, verdicts};
    }
    if (cases > MOST_SINGLE_COLUMNS) merge_alike(&columns);
    return columns;
}

/* "wrong_answer/greedy.c": the rest of the path is the same for all. */
static const char *short_name(Arena *arena, const char *solution) {
    const char *path = str(solution).data;
    return path_join(arena, path_name(path_folder(arena, path)), path_name(path));
}

static void add_row(Buffer *out, Section section, Columns columns) {
    const Result *result = section.result;
    buffer_format(out, "<tr><th scope=\"row\"><a href=\"#r%zu\">", section.number);
    markup_wrap(out, "", short_name(out->arena, result->solution), "</a>");
    buffer_format(out, "<small class=\"%s\">%s",
                  result->unexpected                   ? "bad"
                  : result->verdict == VERDICT_SKIPPED ? "SKIP"
                                                       : "good",
                  verdict_code(result->verdict));
    markup_wrap(out, result->unexpected ? " ✗ expected " : " · expected ", result->expected,
                "</small></th>");
    for (size_t i = 0; i < columns.count; i++) {
        Verdict verdict = verdict_at(result, columns.items[i].index);
        const char *code = verdict_code(verdict);
        buffer_format(out, "<td class=\"%s\">", code);
        if (verdict_is_failure(verdict))
            buffer_format(out, "<a href=\"#r%zuc%zu\">%s</a>", section.number,
                          columns.items[i].index, code);
        else
            buffer_text(out, verdict == VERDICT_ACCEPTED ? "✓" : "–");
        buffer_text(out, "</td>");
    }
    buffer_text(out, "</tr>\n");
}

void html_grid(Buffer *out, Section first, size_t count) {
    const Result *results = first.result, *fullest = results;
    for (size_t row = 0; row < count; row++)
        if (results[row].cases.count > fullest->cases.count) fullest = &results[row];
    Columns columns = make_columns(out->arena, results, count, fullest->cases.count);

    buffer_text(out, "<div class=\"scroll\"><table class=\"grid\">\n<thead><tr><th></th>");
    for (size_t i = 0; i < columns.count; i++) {
        const char *name = fullest->cases.items[columns.items[i].index].name;
        markup_wrap(out, "<th scope=\"col\" title=\"", name, "\"><span>");
        if (columns.items[i].cases > 1) buffer_format(out, "<b>%zu ×</b> ", columns.items[i].cases);
        markup_wrap(out, "", name, "</span></th>");
    }
    buffer_text(out, "</tr></thead>\n<tbody>\n");
    for (size_t row = 0; row < count; row++)
        add_row(out, (Section){&results[row], first.number + row}, columns);
    buffer_text(out, "</tbody></table></div>\n");
    if (columns.count < fullest->cases.count)
        buffer_format(out,
                      "<p><small>Of the %zu cases, those with the same verdicts share a column, "
                      "named after the first.</small></p>\n",
                      fullest->cases.count);
}
