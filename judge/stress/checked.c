/* Gives a search the build of the solution that has sanitizers. */
#include "stress/checked.h"

#include "compile/build.h"
#include "os/fs.h"

/* A quick build may run 30 times as long as the usual one. After a longer run than this, it would
 * not reach the end of its input in the time that it gets. */
#define LONGEST_QUICK_RUN_US (CHECKED_CPU_US / 30)

Program *checked_program(Arena *arena, const Program *plain, bool quick) {
    BuildRequest request = *plain->request;
    if (request.sanitizing) return NULL;
    request.sanitizing = SANITIZE_STRICTLY;
    request.quick = quick;
    return program_new(arena, request);
}

/* A program that reads the clock or the system's randomness may rightly differ between runs. */
static bool is_repeatable(Arena *arena, const Program *program) {
    static const char *const calls[] = {
        "time",         "clock",         "now",     "getpid",
        "gettimeofday", "clock_gettime", "__rdtsc", "__builtin_ia32_rdtsc",
        "getrandom",    "arc4random"};
    for (size_t i = 0; i < program->files.count; i++) {
        Str text;
        Error unreadable;
        if (!fs_read(arena, program->files.items[i], LARGEST_SOURCE_FILE, &text, &unreadable))
            return false;
        Str code = source_mask(arena, text);
        if (str_contains(code, "random_device")) return false;
        for (size_t j = 0; j < COUNT(calls); j++)
            if (source_find_call(code, calls[j]) != NOT_FOUND) return false;
    }
    return true;
}

bool checked_join(const StressRun *stress, RoundRules *rules, Error *error) {
    const Program *solution = stress->solution;
    bool quick = stress->quick_checked && stress->tally.time.amount <= LONGEST_QUICK_RUN_US;
    Program *checked = quick ? stress->quick_checked : stress->checked;
    if (!checked || !solution->language || !solution->language->sanitizer_flags) return true;
    if (!build_one(stress->session, checked, error)) return false;
    if (checked->status != BUILD_READY) {
        stress_note(
            stress,
            "overflows and wrong indexes are not checked, since %s cannot be built with sanitizers here",
            solution->request->source.path);
        return true;
    }
    rules->checked = checked;
    rules->compares_builds = language_family(solution->language)->undefined_behaviour &&
                             is_repeatable(stress->session->arena, solution);
    return true;
}
