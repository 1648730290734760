/* Tests the report formats on fixed results. */
#include "report/format.h"

#include "base/unicode.h"
#include "parse/yaml.h"
#include "tests/unit/check.h"

static Str render(Arena *arena, void (*write)(Buffer *, const Report *), const Report *report) {
    Buffer out = {.arena = arena};
    write(&out, report);
    return buffer_str(&out);
}

static size_t occurrences(Str text, const char *part) {
    size_t count = 0;
    for (size_t at; (at = str_find(text, part)) != NOT_FOUND; count++)
        text = str_skip(text, at + 1);
    return count;
}

static bool is_xml_text(Str text) {
    while (text.size) {
        int32_t code = unicode_next(&text);
        if ((code < ' ' && code != '\n' && code != '\t') || code == 0xFFFE || code == 0xFFFF)
            return false;
    }
    return true;
}

/* A report that has `text` in every place where a string can be. */
static Report report_of(Arena *arena, const char *text, size_t focus, bool verifying) {
    Excerpt excerpt = {.text = str(text), .first_line = 1, .focus = focus};
    Evidence *evidence = NEW(arena, Evidence, 1);
    *evidence = (Evidence){excerpt, excerpt, excerpt, true, false, str(text), str(text)};
    Result result = {.problem = text,
                     .title = text,
                     .solution = text,
                     .verdict = VERDICT_WRONG_ANSWER,
                     .detail.message = text,
                     .limits = DEFAULT_LIMITS,
                     .time_origin = text,
                     .expected = verifying ? text : NULL,
                     .unexpected = verifying ? text : NULL};
    PUSH(arena, &result.cases,
         (CaseResult){.name = text,
                      .verdict = VERDICT_WRONG_ANSWER,
                      .detail.message = text,
                      .evidence = evidence,
                      .rerun = text});
    PUSH(arena, &result.scores, (Score){text, 1, 2});
    Report report = {.verifying = verifying, .error.message = text};
    PUSH(arena, &report.results, result);
    PUSH(arena, &report.results, result);
    PUSH(arena, &report.findings, (Finding){text, FINDING_FAULT, {.message = text}});
    words_add(arena, &report.notes, text);
    return report;
}

TEST(markup_lets_no_string_become_markup) {
    static const char *const pieces[] = {"<evil>", "\"evil", "&evil;", "]]>",  "\n",          "\r",
                                         "\x1b",   "\xFF",   "한",     "\xEA", "\xEF\xBF\xBF"};
    for (uint64_t seed = 1; seed <= 200; seed++) {
        uint64_t state = seed;
        Buffer text = {.arena = arena};
        for (size_t left = 1 + check_random(&state, 8); left > 0; left--)
            buffer_text(&text, pieces[check_random(&state, COUNT(pieces))]);
        Report report = report_of(arena, text.data, check_random(&state, text.size + 1), seed % 2);
        for (int html = 0; html < 2; html++) {
            Str out = render(arena, html ? html_report : junit_report, &report);
            CHECK_THAT(is_xml_text(out) && !str_contains(out, "<evil") &&
                           !str_contains(out, "\"evil") && !str_contains(out, "&evil") &&
                           !str_contains(out, "]]>"),
                       "seed %d", (int)seed);
        }
    }
}

TEST(html_marks_the_difference) {
    static const struct {
        const char *text;
        size_t focus;
        const char *shown;
    } rows[] = {
        {"a\n12 345 6\n", 7, "class=\"here\" data-line=\"2\">12 <mark>345</mark> 6"},
        {"0000000000001\n", 12, "000000000000<mark>1</mark>"},
        {"[1]  x\n", 3, "[1]<mark>  </mark>x"},
        {"1\n", 1, "1<mark></mark>"},
        {"1\n", 2, "here\">(end)"},
        {"", 0, "(empty)"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        Report report = report_of(arena, rows[i].text, rows[i].focus, false);
        CHECK_CONTAINS(render(arena, html_report, &report).data, rows[i].shown);
    }
}

TEST(html_sums_up_many_cases_and_hides_no_failure) {
    Result result = {.problem = "p", .limits = DEFAULT_LIMITS, .expected = "WA"};
    for (int i = 0; i < 2000; i++)
        PUSH(arena, &result.cases,
             (CaseResult){.name = str_format(arena, "case%d", i),
                          .verdict = i == 1234 ? VERDICT_WRONG_ANSWER : VERDICT_ACCEPTED,
                          .cpu_us = i == 77 ? SECOND : MILLISECOND});
    Report report = {.verifying = true};
    PUSH(arena, &report.results, result);
    Str page = render(arena, html_report, &report);
    CHECK(occurrences(page, "scope=\"col\"") == 2 && str_contains(page, "<b>1999 ×</b> case0"));
    CHECK(occurrences(page, "style=\"height:") == 160 && str_contains(page, "case77: 1 s"));
    CHECK(occurrences(page, "<a class=\"WA\"") == 2 && str_contains(page, "id=\"r0c1234\""));
}

/* Hostile strings in a wrong answer, beside every other way for a solution to end. */
static Report varied_report(Arena *arena, bool verifying) {
    Report report = report_of(arena, "<b a=\"1\">&\x1b\xFF\n]]> 한", 15, verifying);
    Result *mixed = &report.results.items[1];
    *mixed = (Result){.problem = "sum",
                      .solution = "solutions/sum.c",
                      .verdict = VERDICT_TIME_LIMIT,
                      .limits = DEFAULT_LIMITS,
                      .expected = verifying ? "TLE" : NULL};
    Result broken = *mixed;
    const CaseResult cases[] = {
        {.name = "small", .verdict = VERDICT_ACCEPTED, .cpu_us = 600, .memory_bytes = MIB},
        {.name = "large",
         .verdict = VERDICT_TIME_LIMIT,
         .cpu_us = 2100 * MILLISECOND,
         .memory_bytes = 100 * MIB,
         .detail.message = "stopped after 2.1 s\nIt had printed nothing."},
        {.name = "odd", .verdict = VERDICT_JUDGE_ERROR, .detail.message = "the checker crashed"},
        {.name = "last", .verdict = VERDICT_SKIPPED},
    };
    for (size_t i = 0; i < COUNT(cases); i++) PUSH(arena, &mixed->cases, cases[i]);
    broken.solution = "solutions/sum.broken.c";
    broken.verdict = VERDICT_COMPILE_ERROR;
    broken.detail.message = "sum.broken.c:1:1: error: expected '<'";
    broken.unexpected = verifying ? "it does not compile" : NULL;
    PUSH(arena, &report.results, broken);
    report.findings.count = verifying;
    if (verifying) report.error = (Failure){0};
    return report;
}

static void write_text(Buffer *out, const Report *report) {
    Page page = {.out = out, .columns = 80, .verbosity = DETAIL_USUAL};
    if (report->verifying) {
        text_verification(&page, "testdata/sum", report);
        text_verification_summary(&page, report);
        return;
    }
    for (size_t i = 0; i < report->results.count; i++)
        text_result(&page, &report->results.items[i]);
    text_summary(&page, report);
}

TEST(any_bytes_give_valid_json_and_harmless_text) {
    for (int byte = 1; byte < 256; byte++) {
        Report report = report_of(arena, str_format(arena, "a%cb\xC2%c", byte, byte), 1, byte % 2);
        Str json = render(arena, json_report, &report), text = render(arena, write_text, &report);
        Yaml root;
        Error error;
        CHECK_THAT(yaml_parse(arena, "f", json, &root, &error) && is_xml_text(json) &&
                       is_xml_text(text),
                   "byte %d", byte);
    }
}

TEST(reports_match_their_saved_files) {
    for (int verifying = 0; verifying < 2; verifying++) {
        Report report = varied_report(arena, verifying);
        const char *command = verifying ? "verify" : "run";
        Str page = render(arena, html_report, &report);
        check_golden(arena, str_format(arena, "%s.txt", command),
                     render(arena, write_text, &report));
        check_golden(arena, str_format(arena, "%s.json", command),
                     render(arena, json_report, &report));
        check_golden(arena, str_format(arena, "%s.junit.xml", command),
                     render(arena, junit_report, &report));
        check_golden(arena, str_format(arena, "%s.body.html", command),
                     str_skip(page, str_find(page, "<body>")));
    }
}
