/* Tries a finished solution on a few full-size inputs, and warns if it fails on one. */
#include "stress/short_search.h"

#include "input/evidence.h"
#include "stress/summary.h"

#define DURATION (3 * SECOND)

bool short_search_run(const Session *session, const Jury *jury, Program *solution, Program *checked,
                      Error *error) {
    Arena *arena = session->arena;
    const Problem *problem = jury->problem;
    StressRun stress = {.session = session,
                        .jury = *jury,
                        .solution = solution,
                        .checked = checked,
                        .first_seed = 1,
                        .duration_us = DURATION};
    Error unusable;
    stress.jury.reference = NULL;
    if (!problem->spec_path && !problem->statement_path) return true;
    if (!problem_find_spec(arena, problem, (Samples){0}, &stress.spec, &unusable) ||
        (stress.spec.spec && !spec_is_usable(stress.spec.spec, &unusable))) {
        stress_note(&stress, "not checked: full-size inputs, since %s", unusable.message);
        return true;
    }
    if (!stress.spec.spec || !spec_has_stated_sizes(stress.spec.spec)) return true;

    SearchResult search;
    if (!search_run(&stress, SEARCH_LIMITS, &search, error)) return false;
    const Round *last = &search.hunt.last;
    if (!round_is_failure(last)) return true;
    Words guesses = input_guesses(arena, stress.spec.spec, last->input, stress.spec.samples.items,
                                  stress.spec.samples.count);
    stress_note(&stress, "a full-size input (%s) gives %s: %s\n%s`judge stress %s` shows more",
                search.hunt.description, summary_name_of(last), last->outcome.result.detail.message,
                guesses.count ? str_format(arena, "the input rests on guesses: %s\n",
                                           words_join(arena, guesses, "; "))
                              : "",
                shell_quote(arena, solution->request->source.path));
    return true;
}
