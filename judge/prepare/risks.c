/* Warns of what may make a site refuse a text that passes here. */
#include "prepare/risks.h"

#include "explain/explain.h"
#include "language/family.h"
#include "language/site.h"

#define MUCH_DEBUG_OUTPUT (16 * KIB)
enum { CLOSE_PERCENT = 80 };

/* Each returns the warning, or NULL. */

static const char *debug_output(Arena *arena, const Result *result) {
    const CaseResult *loudest = NULL;
    for (size_t i = 0; i < result->cases.count; i++)
        if (!loudest || result->cases.items[i].error_bytes > loudest->error_bytes)
            loudest = &result->cases.items[i];
    if (!loudest || loudest->error_bytes <= MUCH_DEBUG_OUTPUT) return NULL;
    return str_format(
        arena,
        "case %s writes %s of debug output; that costs time, and some sites count it as output",
        loudest->name, size_text(arena, loudest->error_bytes));
}

static const char *close_time(Arena *arena, const Result *result) {
    const CaseResult *slowest = result_slowest(result);
    if (result->verdict != VERDICT_ACCEPTED ||
        slowest->cpu_us * 100 < result->limits.cpu_us * CLOSE_PERCENT)
        return NULL;
    return str_format(
        arena, "case %s takes %s, within 20%% of the time limit of %s; the site may be slower",
        slowest->name, duration_text(arena, slowest->cpu_us),
        duration_text(arena, result->limits.cpu_us));
}

static const char *close_memory(Arena *arena, const Result *result) {
    int64_t peak = result_peak_memory(result), limit = result->limits.memory_bytes;
    if (result->verdict != VERDICT_ACCEPTED || peak * 100 < limit * CLOSE_PERCENT) return NULL;
    return str_format(arena, "it uses %s, within 20%% of the memory limit of %s",
                      size_text(arena, peak), size_text(arena, limit));
}

static const char *too_long(Arena *arena, const BuildRequest *request) {
    const Site *site = request->problem->site;
    int64_t size = (int64_t)request->text.size;
    if (!site || site->largest_source_bytes == 0 || size <= site->largest_source_bytes) return NULL;
    return str_format(
        arena, "the text has %lld bytes, and %s takes at most %lld%s", (long long)size, site->title,
        (long long)site->largest_source_bytes,
        request->inlined.count ? "; include only the parts of your library that it uses" : "");
}

static const char *wrong_class(Arena *arena, const Program *program) {
    const BuildRequest *request = program->request;
    const Family *family = family_of(program->language);
    if (!family->find_classes) return NULL;
    return site_refuses_classes(arena, request->problem->site, program->language->name,
                                family->find_classes(arena, request->text, NULL));
}

static const char *live_freopen(Arena *arena, const Program *program) {
    if (!named_files_hint(arena, program)) return NULL;
    return "it calls freopen, and the site uses stdin and stdout; remove it, or put it under #ifdef LOCAL";
}

void risks_note(const Session *session, const Program *program, const Result *result) {
    Arena *arena = session->arena;
    const char *const risks[] = {debug_output(arena, result), close_time(arena, result),
                                 close_memory(arena, result), too_long(arena, program->request),
                                 wrong_class(arena, program), live_freopen(arena, program)};
    for (size_t i = 0; i < COUNT(risks); i++)
        if (risks[i]) words_add_new(arena, session->notes, risks[i]);
}
