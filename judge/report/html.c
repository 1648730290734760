/* Writes a report as one web page, which needs no network and no script.
 *
 * From the top: the outcome; an overview, or under `verify` each problem's findings and grid; then
 * a section for each solution. */
#include "report/format.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A result and its place in the report. Its section has the id "rN", and the explanation of its
 * failed case I has "rNcI". Each verdict's code is also a class, which gives its colour. */
typedef struct {
    const Result *result;
    size_t number;
} ResultSection;

static const char *badge(Arena *arena, Verdict verdict) {
    const char *code = verdict_code(verdict);
    return str_format(arena, "<span class=\"badge %s\">%s</span>", code, code);
}

/* ----------------------------------------------------------------------------------------------
 * The web page's style sheet. A verdict is always written out too, so colour is never needed. */

static const char html_style[] =
    /* Colours */
    ":root{color-scheme:light dark;--page:#f5f6f8;--card:#fff;--well:#f5f6f8;--line:#dde1e6;"
    "--ink:#1b2027;--dim:#5b6572;--link:#1257b8;--good:#17753a;--bad:#c0262d;--slow:#975a00;"
    "--crash:#7b3fc4;--ours:#0f6c8c}\n"
    "@media(prefers-color-scheme:dark){:root{--page:#0f1216;--card:#181c22;--well:#11151a;"
    "--line:#2d343d;--ink:#e3e7ec;--dim:#98a2af;--link:#79b4ff;--good:#56c878;--bad:#ff8079;"
    "--slow:#e8b04a;--crash:#c39bff;--ours:#5cc4e8}}\n"
    ".AC,.good{--tone:var(--good)}.WA,.PE,.CE,.bad{--tone:var(--bad)}.RE{--tone:var(--crash)}"
    ".TLE,.MLE,.OLE,.warning{--tone:var(--slow)}.JE{--tone:var(--ours)}.SKIP{--tone:var(--dim)}\n"
    ".AC,.WA,.PE,.CE,.RE,.TLE,.MLE,.OLE,.JE,.SKIP,.good,.bad,.warning"
    "{--tint:color-mix(in srgb,var(--tone) 14%,transparent)}\n"

    /* Page */
    "*{box-sizing:border-box}\n"
    "body{max-width:68rem;margin:0 auto;padding:2rem 1rem 4rem;background:var(--page);"
    "color:var(--ink);font:15px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}\n"
    "h1{margin:0 0 1.25rem;font-size:1.75rem;line-height:1.2;color:var(--tone)}\n"
    "h2{margin:0;font-size:1.1rem}h2 small{font-size:inherit;font-weight:400}\n"
    "p{margin:.25rem 0}a{color:var(--link);text-decoration:none}"
    "a:hover{text-decoration:underline}\n"
    "pre,code{font:13px/1.5 ui-monospace,Menlo,Consolas,monospace}\n"
    "pre{margin:.5rem 0;padding:.5rem .75rem;overflow-x:auto;background:var(--well);"
    "border:1px solid var(--line);border-radius:6px;tab-size:4}\n"
    "section{margin:1rem 0;padding:1rem 1.25rem;background:var(--card);"
    "border:1px solid var(--line);border-radius:10px}\n"
    "small,figcaption,thead,.dim{color:var(--dim)}\n"
    ".badge{display:inline-block;min-width:3.2em;padding:.05em .45em;border-radius:5px;"
    "background:var(--tint);color:var(--tone);font-size:.85em;font-weight:700;text-align:center;"
    "white-space:nowrap}\n"
    ".note{margin:.5rem 0;padding:.4rem .75rem;border-left:3px solid var(--tone);"
    "border-radius:0 6px 6px 0;background:var(--tint);white-space:pre-wrap}\n"

    /* Tables */
    ".scroll{overflow-x:auto}table{width:100%;border-collapse:collapse}\n"
    "th,td{padding:.3rem .5rem;text-align:left;font-weight:400}thead{font-size:.85em}\n"
    ".list tbody tr{border-top:1px solid var(--line)}\n"
    ".list :is(td,th):first-child{width:1%;padding-left:0;white-space:nowrap}\n"
    ".list :is(td,th):nth-child(n+3){text-align:right;white-space:nowrap;"
    "font-variant-numeric:tabular-nums}\n"
    ".grid{width:auto;margin-top:.5rem;border-collapse:separate;border-spacing:2px}\n"
    ".grid thead th{padding:.25rem 0;vertical-align:bottom}\n"
    ".grid thead span{display:block;max-height:11rem;margin:auto;overflow:hidden;"
    "writing-mode:vertical-rl;transform:rotate(180deg);white-space:nowrap;text-overflow:ellipsis}\n"
    ".grid tr>:first-child{position:sticky;left:0;z-index:1;min-width:min(20rem,42vw);"
    "padding-left:0;background:var(--card);font-size:.9em;line-height:1.25}\n"
    ".grid td{min-width:2.1rem;padding:.2rem;border-radius:4px;background:var(--tint);"
    "color:var(--tone);font-size:.72rem;font-weight:700;text-align:center;white-space:nowrap}\n"
    ".grid td a{color:inherit}.grid th small{display:block;color:var(--tone)}\n"

    /* Charts */
    ".pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(18rem,100%),1fr));"
    "gap:0 1.25rem}\n"
    "figure{min-width:0;margin:.5rem 0}figcaption{font-size:.85em}figure pre{margin:.15rem 0 0}\n"
    ".chart{position:relative;display:flex;align-items:flex-end;gap:1px;height:7rem;"
    "margin:.5rem 0 .25rem 3.9rem;border-bottom:1px solid var(--dim)}\n"
    ".chart a{z-index:1;flex:1;max-width:1.75rem;min-height:2px;border-radius:2px 2px 0 0;"
    "background:var(--tone)}.chart .AC{opacity:.65}.chart a:hover{opacity:1}\n"
    ".chart div{position:absolute;left:0;right:0;border-top:1px solid var(--line);"
    "color:var(--dim);font-size:.72rem}\n"
    ".chart span{position:absolute;right:100%;padding-right:.4rem;transform:translateY(-55%);"
    "white-space:nowrap}\n"
    ".chart .limit{z-index:2;border-top:1px dashed var(--ink);color:var(--ink);font-weight:700}\n"

    /* Failures */
    "section>details,.failure{border-top:1px solid var(--line)}"
    "section>details:last-child{margin-bottom:-.5rem}\n"
    "summary{padding:.5rem 0;cursor:pointer}summary::marker{color:var(--dim)}\n"
    "figure pre:not(.lines){white-space:pre-wrap}\n"
    ".lines{padding:.4rem 0}.lines>span{display:block;width:max-content;min-width:100%;"
    "padding-right:.75rem}\n"
    ".lines>span::before{content:attr(data-line);display:inline-block;min-width:3.5em;"
    "padding:0 1em 0 .5em;box-sizing:border-box;color:var(--dim);text-align:right}\n"
    ".lines .here{background:var(--tint)}\n"
    "mark{border-radius:2px;background:var(--tone);color:var(--card)}"
    "mark:empty{padding:0 2px}\n"
    ".rerun{margin:.25rem 0 .75rem}.rerun code{user-select:all}\n"
    "@media(max-width:36rem){body{padding:1.25rem .5rem}section{padding:.75rem}"
    "h1{font-size:1.4rem}.overview :is(td,th):nth-child(n+5){display:none}}\n";

/* ----------------------------------------------------------------------------------------------
 * Draws a solution's time and memory, case by case, against the limits.
 *
 * Runs often take a thousandth of a limit, so the scale is logarithmic. Where there are more cases
 * than bars, a bar shows the highest of its failed cases, or else the highest of all. */

enum { MOST_BARS = 80 };

#define HEADROOM 0.4 /* powers of ten above the limit */

typedef struct {
    const char *title;
    bool is_time; /* and not memory */
    const char *(*text)(Arena *, int64_t);
    int64_t limit;
    int decades; /* powers of ten below the limit */
} Measure;

static int64_t amount(const Measure *measure, const CaseResult *one) {
    return measure->is_time ? one->cpu_us : one->memory_bytes;
}

static double percent(const Measure *measure, int64_t value) {
    double level = log10((double)MAX(value, 1) / (double)measure->limit) + measure->decades;
    return 100 * MIN(MAX(level, 0) / (measure->decades + HEADROOM), 1);
}

static void add_bar(Buffer *out, ResultSection section, const Measure *measure, size_t from,
                    size_t to) {
    const CaseResult *cases = section.result->cases.items, *shown = &cases[from];
    for (const CaseResult *one = shown; one < cases + to; one++) {
        int worse = verdict_is_failure(one->verdict) - verdict_is_failure(shown->verdict);
        if (worse > 0 || (worse == 0 && amount(measure, one) > amount(measure, shown))) shown = one;
    }
    int64_t value = amount(measure, shown);
    buffer_format(out, "\n<a class=\"%s\" style=\"height:%.0f%%\"", verdict_code(shown->verdict),
                  percent(measure, value));
    if (verdict_is_failure(shown->verdict))
        buffer_format(out, " href=\"#r%zuc%td\" tabindex=\"-1\"", section.number, shown - cases);
    buffer_format(out, " title=\"%s: %s\"></a>", markup_line(out->arena, shown->name),
                  shown->verdict == VERDICT_SKIPPED ? "not run" : measure->text(out->arena, value));
}

static void add_chart(Buffer *out, ResultSection section, const Measure *measure) {
    if (measure->limit <= 0) return;
    size_t count = section.result->cases.count;
    int64_t peak = 0;
    for (size_t i = 0; i < count; i++)
        peak = MAX(peak, amount(measure, &section.result->cases.items[i]));
    const char *summary =
        str_format(out->arena, "%s: up to %s of %s", measure->title,
                   measure->text(out->arena, peak), measure->text(out->arena, measure->limit));
    buffer_format(out, "<figure><figcaption>%s · log scale</figcaption>\n", summary);
    buffer_format(out, "<div class=\"chart\" role=\"img\" aria-label=\"%s\">", summary);
    int64_t level = measure->limit;
    for (int i = 0; i < measure->decades; i++, level /= 10)
        buffer_format(out, "<div%s style=\"bottom:%.0f%%\"><span>%s</span></div>",
                      i ? "" : " class=\"limit\"", percent(measure, level),
                      measure->text(out->arena, level));
    for (size_t bar = 0, bars = MIN(count, MOST_BARS); bar < bars; bar++)
        add_bar(out, section, measure, bar * count / bars, (bar + 1) * count / bars);
    buffer_text(out, "</div></figure>\n");
}

static void html_charts(Buffer *out, ResultSection section) {
    const Limits *limits = &section.result->limits;
    buffer_text(out, "<div class=\"pair\">\n");
    add_chart(out, section, &(Measure){"CPU time", true, duration_text, limits->cpu_us, 4});
    add_chart(out, section, &(Measure){"Memory", false, size_text, limits->memory_bytes, 3});
    buffer_text(out, "</div>\n");
}

/* ----------------------------------------------------------------------------------------------
 * Shows why cases failed: the explanation, and the texts with their first difference marked. */

enum { OPEN_FAILURES = 2, LISTED_FAILURES = 10 };

/* `tone` is the class that colours the difference, or NULL to mark none. */
static void add_excerpt(Buffer *out, const char *label, const Excerpt *excerpt, const char *tone) {
    Arena *arena = out->arena;
    if (!excerpt->first_line) return;
    buffer_format(out, "<figure><figcaption>%s</figcaption><pre class=\"lines%s%s\">", label,
                  tone ? " " : "", tone ? tone : "");
    ExcerptLines lines = excerpt_lines(arena, excerpt, tone != NULL);
    for (size_t i = 0; i < lines.count; i++) {
        ExcerptLine line = lines.items[i];
        buffer_format(out, "<span class=\"%s%s\"", line.number ? "" : "dim ",
                      line.focused ? "here" : "");
        if (line.number) buffer_format(out, " data-line=\"%" PRId64 "\"", line.number);
        buffer_format(out, ">%s", markup_lines(arena, line.before));
        if (line.number && line.focused)
            buffer_format(out, "<mark>%s</mark>", markup_lines(arena, line.marked));
        buffer_format(out, "%s\n</span>", markup_lines(arena, line.after));
    }
    buffer_text(out, "</pre></figure>\n");
}

static void add_block(Buffer *out, const char *label, Str text) {
    if (text.size)
        buffer_format(out, "<figure><figcaption>%s</figcaption><pre>\n%s</pre></figure>\n", label,
                      markup_lines(out->arena, text));
}

static void add_evidence(Buffer *out, const Evidence *evidence) {
    add_excerpt(out, "Input", &evidence->input, NULL);
    buffer_text(out, "<div class=\"pair\">\n");
    add_excerpt(out, "Expected", &evidence->expected, evidence->located ? "good" : NULL);
    add_excerpt(out, evidence->expected.first_line ? "Actual" : "Output", &evidence->actual,
                evidence->located ? "bad" : NULL);
    buffer_text(out, "</div>\n");
    add_block(out, "End of the conversation (&gt; is the solution)", evidence->conversation);
    add_block(out, "Standard error", evidence->errors);
}

static void add_failure(Buffer *out, ResultSection section, size_t index, bool open) {
    Arena *arena = out->arena;
    const CaseResult *one = &section.result->cases.items[index];
    Str explanation = str(failure_text(arena, &one->detail)),
        headline = str(verdict_name(one->verdict));
    if (explanation.size) str_next_line(&explanation, &headline);

    buffer_format(out, "<details class=\"failure\"%s><summary>%s <b>%s</b> <span class=\"dim\">%s",
                  open ? " open" : "", badge(arena, one->verdict), markup_line(arena, one->name),
                  markup_lines(arena, headline));
    /* A link to something inside a closed <details> opens it. */
    buffer_format(out, "</span></summary>\n<div id=\"r%zuc%zu\">\n", section.number, index);
    add_block(out, "Explanation", explanation);
    if (one->evidence) add_evidence(out, one->evidence);
    if (one->rerun)
        buffer_format(out, "<p class=\"rerun\"><small>Rerun</small> <code>%s</code></p>\n",
                      markup_line(arena, one->rerun));
    buffer_text(out, "</div></details>\n");
}

static void html_failures(Buffer *out, ResultSection section) {
    const Result *result = section.result;
    bool intended = result->expected && !result->unexpected;
    size_t listed = intended ? 1 : LISTED_FAILURES, shown = 0;
    size_t total = result->cases.count - result_count(result, VERDICT_ACCEPTED) -
                   result_count(result, VERDICT_SKIPPED);
    for (size_t i = 0; i < result->cases.count; i++) {
        if (!verdict_is_failure(result->cases.items[i].verdict)) continue;
        if (shown == listed)
            buffer_format(out, "<details><summary>%zu more failure%s</summary>\n", total - shown,
                          plural(total - shown));
        add_failure(out, section, i, !intended && shown < OPEN_FAILURES);
        shown++;
    }
    if (shown > listed) buffer_text(out, "</details>\n");
}

/* ----------------------------------------------------------------------------------------------
 * Lays out a problem's programs against its cases, to show which case catches which program.
 *
 * Thousands of columns tell nobody anything, so past MOST_SINGLE_COLUMNS the cases on which every
 * program gets the same verdict share one. */

enum { MOST_SINGLE_COLUMNS = 40 };

typedef struct {
    size_t index;         /* of its first case */
    size_t cases;         /* that it stands for */
    const char *verdicts; /* a letter for each program */
} GridColumn;

typedef LIST(GridColumn) Columns;

/* A problem's results list its cases in one order, as far as they got. */
static Verdict verdict_at(const Result *result, size_t index) {
    return index < result->cases.count ? result->cases.items[index].verdict : VERDICT_SKIPPED;
}

static Columns make_columns(Arena *arena, const Result *results, size_t count, size_t cases) {
    Columns columns = {0};
    char *verdicts = NEW(arena, char, count + 1);
    for (size_t i = 0; i < cases; i++) {
        for (size_t row = 0; row < count; row++)
            verdicts[row] = (char)('a' + verdict_at(&results[row], i));
        size_t at = cases > MOST_SINGLE_COLUMNS ? 0 : i;
        while (at < columns.count && strcmp(columns.items[at].verdicts, verdicts) != 0) at++;
        if (at == columns.count)
            PUSH(arena, &columns, (GridColumn){i, 0, str_copy(arena, str(verdicts))});
        columns.items[at].cases++;
    }
    return columns;
}

static void add_row(Buffer *out, ResultSection section, Columns columns) {
    const Result *result = section.result;
    const char *tone = result->unexpected                   ? "bad"
                       : result->verdict == VERDICT_SKIPPED ? "SKIP"
                                                            : "good";
    buffer_format(out, "<tr><th scope=\"row\"><a href=\"#r%zu\">%s</a>", section.number,
                  markup_line(out->arena, program_text(out->arena, result)));
    buffer_format(out, "<small class=\"%s\">%s %s expected %s</small></th>", tone,
                  verdict_code(result->verdict), result->unexpected ? "✗" : "·",
                  markup_line(out->arena, result->expected));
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

/* Programs by cases, for `count` results of one problem, from `first` on. */
static void html_grid(Buffer *out, ResultSection first, size_t count) {
    const Result *results = first.result, *fullest = results;
    for (size_t row = 0; row < count; row++)
        if (results[row].cases.count > fullest->cases.count) fullest = &results[row];
    Columns columns = make_columns(out->arena, results, count, fullest->cases.count);

    buffer_text(out, "<div class=\"scroll\"><table class=\"grid\">\n<thead><tr><th></th>");
    for (size_t i = 0; i < columns.count; i++) {
        const char *name =
            markup_line(out->arena, fullest->cases.items[columns.items[i].index].name);
        buffer_format(out, "<th scope=\"col\" title=\"%s\"><span>", name);
        if (columns.items[i].cases > 1) buffer_format(out, "<b>%zu ×</b> ", columns.items[i].cases);
        buffer_format(out, "%s</span></th>", name);
    }
    buffer_text(out, "</tr></thead>\n<tbody>\n");
    for (size_t row = 0; row < count; row++)
        add_row(out, (ResultSection){&results[row], first.number + row}, columns);
    buffer_text(out, "</tbody></table></div>\n");
    if (columns.count < fullest->cases.count)
        buffer_format(out,
                      "<p><small>Of the %zu cases, those with the same verdicts share a column, "
                      "named after the first.</small></p>\n",
                      fullest->cases.count);
}

/* ----------------------------------------------------------------------------------------------
 * Puts the page together. */

typedef struct {
    const char *text, *tone;
} Headline;

static void add_note(Buffer *out, const char *tone, const char *text) {
    buffer_format(out, "<p class=\"note %s\">%s</p>\n", tone,
                  markup_lines(out->arena, str_trim(str(text))));
}

static Headline headline_of(Arena *arena, const Report *report) {
    size_t judged = 0, good = 0, faults = report_data_faults(report);
    for (size_t i = 0; i < report->results.count; i++) {
        const Result *result = &report->results.items[i];
        if (result->verdict == VERDICT_SKIPPED) continue;
        judged++;
        good += report->verifying ? !result->unexpected && result->verdict != VERDICT_JUDGE_ERROR
                                  : result->verdict == VERDICT_ACCEPTED;
    }
    if (report->error.message && !judged) return (Headline){"Could not judge", "JE"};
    if (!judged && !faults) return (Headline){"No solution was judged", "SKIP"};

    const char *text = str_format(arena, "%zu of %zu %s%s %s", good, judged,
                                  report->verifying ? "program" : "solution", plural(judged),
                                  report->verifying ? "as expected" : "accepted");
    if (faults)
        text = str_format(arena, "%s, %zu fault%s in the data", text, faults, plural(faults));
    if (report->error.message)
        return (Headline){str_format(arena, "%s, with a judge error", text), "JE"};
    return (Headline){text, good == judged && !faults ? "good" : "bad"};
}

static void add_head(Buffer *out, const Report *report) {
    Headline headline = headline_of(out->arena, report);
    buffer_format(out,
                  "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\""
                  " content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<title>judge: %s</title>\n<style>\n%s</style>\n</head>\n<body>\n"
                  "<p class=\"dim\"><code>judge %s</code></p>\n<h1 class=\"%s\">%s</h1>\n",
                  headline.text, html_style, report->verifying ? "verify" : "run", headline.tone,
                  headline.text);
    if (report->error.message) add_note(out, "JE", failure_text(out->arena, &report->error));
    for (size_t i = 0; i < report->notes.count; i++)
        add_note(out, "warning", report->notes.items[i]);
}

/* Ends a row with its time and memory, if anything ran. */
static void add_costs(Buffer *out, bool ran, int64_t cpu_us, int64_t memory_bytes) {
    buffer_format(out, "<td>%s</td><td>%s</td></tr>\n",
                  ran ? duration_text(out->arena, cpu_us) : "",
                  ran ? size_text(out->arena, memory_bytes) : "");
}

static void add_overview(Buffer *out, const Report *report) {
    buffer_text(out, "<section><table class=\"list overview\">\n<thead><tr><th>Verdict</th>"
                     "<th>Solution</th><th>Passed</th><th>Time</th><th>Memory</th></tr></thead>\n"
                     "<tbody>\n");
    for (size_t i = 0; i < report->results.count; i++) {
        const Result *result = &report->results.items[i];
        const CaseResult *slowest = result_slowest(result);
        buffer_format(out, "<tr><td>%s</td><td><a href=\"#r%zu\">%s</a></td><td>%s</td>",
                      badge(out->arena, result->verdict), i,
                      markup_line(out->arena, result->solution),
                      slowest ? passed_text(out->arena, result, "/", "") : "");
        add_costs(out, slowest, slowest ? slowest->cpu_us : 0, result_peak_memory(result));
    }
    buffer_text(out, "</tbody></table></section>\n");
}

static void add_cases(Buffer *out, ResultSection section) {
    const Result *result = section.result;
    buffer_format(out,
                  "<details><summary>%s%zu case%s</summary><table class=\"list cases\">\n<thead>"
                  "<tr><th>Verdict</th><th>Case</th><th>Time</th><th>Memory</th></tr></thead>\n"
                  "<tbody>\n",
                  result->cases.count > 1 ? "All " : "", result->cases.count,
                  plural(result->cases.count));
    for (size_t i = 0; i < result->cases.count; i++) {
        const CaseResult *one = &result->cases.items[i];
        const char *name = markup_line(out->arena, one->name);
        if (verdict_is_failure(one->verdict))
            name = str_format(out->arena, "<a href=\"#r%zuc%zu\">%s</a>", section.number, i, name);
        buffer_format(out, "<tr><td>%s</td><td>%s</td>", badge(out->arena, one->verdict), name);
        add_costs(out, one->verdict != VERDICT_SKIPPED, one->cpu_us, one->memory_bytes);
    }
    buffer_text(out, "</tbody></table></details>\n");
}

static void add_scores(Buffer *out, const Result *result) {
    for (size_t i = 0; i < result->scores.count; i++) {
        const Score *score = &result->scores.items[i];
        buffer_format(out, "%s%s <b>%.10g</b>", i ? " · " : "<p>",
                      score->name ? markup_line(out->arena, score->name) : "Score", score->points);
        if (score->most >= 0) buffer_format(out, "/%.10g", score->most);
    }
    if (result->scores.count) buffer_text(out, "</p>\n");
}

static void add_fact(Buffer *out, const char *label, const char *fact) {
    if (fact) buffer_format(out, " · %s%s", label, markup_line(out->arena, fact));
}

static void add_solution(Buffer *out, ResultSection section) {
    const Result *result = section.result;
    buffer_format(out, "<section id=\"r%zu\">\n<h2>%s %s</h2>\n<p class=\"dim\">%s", section.number,
                  badge(out->arena, result->verdict), markup_line(out->arena, result->solution),
                  markup_line(out->arena, result->problem));
    add_fact(out, "", result->title);
    add_fact(out, "", verdict_name(result->verdict));
    if (result_slowest(result))
        add_fact(out, "", passed_text(out->arena, result, " of ", " passed"));
    add_fact(out, "expected ", result->expected);
    add_fact(out, "time limit ", result->time_origin);
    add_fact(out, "from the page: ", result->from_page);
    buffer_text(out, "</p>\n");

    add_scores(out, result);
    if (result->unexpected)
        add_note(out, "bad",
                 str_format(out->arena, "Expected %s, but %s", str(result->expected).data,
                            result->unexpected));
    if (str(result->detail.message).size)
        buffer_format(out, "<pre>\n%s</pre>\n",
                      markup_lines(out->arena, str(failure_text(out->arena, &result->detail))));
    if (result_slowest(result)) {
        html_charts(out, section);
        html_failures(out, section);
        add_cases(out, section);
    }
    buffer_text(out, "</section>\n");
}

static void add_problem(Buffer *out, const Report *report, const char *problem) {
    static const char *const tones[] = {
        [FINDING_GOOD] = "good", [FINDING_WARNING] = "warning", [FINDING_FAULT] = "bad"};
    static const char *const signs[] = {
        [FINDING_GOOD] = "✓", [FINDING_WARNING] = "Warning:", [FINDING_FAULT] = "Fault:"};
    const Result *results = report->results.items;
    size_t first = 0, end;
    while (first < report->results.count && !str_is(str(results[first].problem), problem)) first++;
    for (end = first; end < report->results.count && str_is(str(results[end].problem), problem);)
        end++;

    buffer_format(out, "<section>\n<h2>%s", markup_line(out->arena, problem));
    if (first < end && results[first].title)
        buffer_format(out, " <small>%s</small>", markup_line(out->arena, results[first].title));
    buffer_text(out, "</h2>\n");
    for (size_t i = 0; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        if (str_is(str(finding->problem), problem))
            add_note(out, tones[finding->kind],
                     str_format(out->arena, "%s %s", signs[finding->kind],
                                str(failure_text(out->arena, &finding->detail)).data));
    }
    if (first < end) html_grid(out, (ResultSection){&results[first], first}, end - first);
    buffer_text(out, "</section>\n");
}

static void add_problems(Buffer *out, const Report *report) {
    Words problems = {0};
    for (size_t i = 0; i < report->findings.count; i++)
        words_add_new(out->arena, &problems, str(report->findings.items[i].problem).data);
    for (size_t i = 0; i < report->results.count; i++)
        words_add_new(out->arena, &problems, str(report->results.items[i].problem).data);
    for (size_t i = 0; i < problems.count; i++) add_problem(out, report, problems.items[i]);
}

void html_report(Buffer *out, const Report *report) {
    add_head(out, report);
    if (report->verifying)
        add_problems(out, report);
    else if (report->results.count > 1)
        add_overview(out, report);
    for (size_t i = 0; i < report->results.count; i++)
        add_solution(out, (ResultSection){&report->results.items[i], i});
    buffer_text(out, "</body>\n</html>\n");
}
