/* Draws a solution's time and memory, case by case, against the limits.
 *
 * Runs often take a thousandth of a limit, so the scale is logarithmic. Where there are more cases
 * than bars, a bar is as high as the highest of its cases, and has the colour of any failure. */
#include <math.h>

#include "report/html_parts.h"

enum { MOST_BARS = 80 };

#define HEADROOM 0.4 /* powers of ten above the limit */

typedef struct {
    const char *title;
    int64_t (*of_case)(const CaseResult *);
    const char *(*text)(Arena *, int64_t);
    int64_t limit;
    int decades; /* powers of ten below the limit */
} Measure;

static int64_t time_of(const CaseResult *one) {
    return one->cpu_us;
}

static int64_t memory_of(const CaseResult *one) {
    return one->memory_bytes;
}

static double percent(const Measure *measure, int64_t value) {
    double level = log10((double)MAX(value, 1) / (double)measure->limit) + measure->decades;
    return 100 * MIN(MAX(level, 0) / (measure->decades + HEADROOM), 1);
}

static void add_bar(Buffer *out, Section section, const Measure *measure, size_t from, size_t to) {
    const CaseResult *cases = section.result->cases.items, *highest = NULL, *failed = NULL;
    for (const CaseResult *one = cases + from; one < cases + to; one++) {
        if (one->verdict == VERDICT_SKIPPED) continue;
        if (!highest || measure->of_case(one) > measure->of_case(highest)) highest = one;
        if (!failed && verdict_is_failure(one->verdict)) failed = one;
    }
    if (!highest) {
        buffer_text(out, "<a class=\"SKIP\" title=\"not run\"></a>");
        return;
    }
    int64_t value = measure->of_case(highest);
    buffer_format(out, "<a class=\"%s\" style=\"height:%.0f%%\"",
                  verdict_code((failed ? failed : highest)->verdict), percent(measure, value));
    if (failed)
        buffer_format(out, " href=\"#r%zuc%td\" tabindex=\"-1\"", section.number, failed - cases);
    markup_wrap(out, " title=\"", highest->name, ": ");
    buffer_text(out, measure->text(out->arena, value));
    if (to - from > 1) buffer_format(out, ", the most of %zu cases", to - from);
    buffer_text(out, "\"></a>");
}

static void add_chart(Buffer *out, Section section, const Measure *measure) {
    size_t count = section.result->cases.count;
    int64_t peak = 0;
    for (size_t i = 0; i < count; i++)
        peak = MAX(peak, measure->of_case(&section.result->cases.items[i]));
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
    for (size_t bar = 0, bars = MIN(count, MOST_BARS); bar < bars; bar++) {
        buffer_byte(out, '\n');
        add_bar(out, section, measure, bar * count / bars, (bar + 1) * count / bars);
    }
    buffer_text(out, "</div></figure>\n");
}

void html_charts(Buffer *out, Section section) {
    const Limits *limits = &section.result->limits;
    const Measure measures[] = {
        {"CPU time", time_of, duration_text, limits->cpu_us, 4},
        {"Memory", memory_of, size_text, limits->memory_bytes, 3},
    };
    if (!result_slowest(section.result)) return;
    buffer_text(out, "<div class=\"pair\">\n");
    for (size_t i = 0; i < COUNT(measures); i++)
        if (measures[i].limit > 0) add_chart(out, section, &measures[i]);
    buffer_text(out, "</div>\n");
}
