/* A problem together with its own programs. */
#include "grade/jury.h"

#include "compile/build.h"

static Program *helper(Arena *arena, const Problem *problem, Source source, Role role) {
    return program_new(arena, (BuildRequest){.problem = problem, .source = source, .role = role});
}

static Programs helpers(Arena *arena, const Problem *problem, Sources sources, Role role) {
    Programs programs = {0};
    for (size_t i = 0; i < sources.count; i++)
        PUSH(arena, &programs, helper(arena, problem, sources.items[i], role));
    return programs;
}

Jury *jury_of(Arena *arena, const Problem *problem) {
    Jury *jury = NEW(arena, Jury, 1);
    *jury = (Jury){
        .problem = problem,
        .checkers = helpers(arena, problem, problem->checkers, ROLE_CHECKER),
        .validators = helpers(arena, problem, problem->validators, ROLE_VALIDATOR),
        .other_generators = helpers(arena, problem, problem->other_generators, ROLE_GENERATOR),
        .named_generators = helpers(arena, problem, problem->named_generators, ROLE_GENERATOR),
        .interactor = helper(arena, problem, problem->interactor, ROLE_INTERACTOR),
        .reference = helper(arena, problem, problem->reference, ROLE_REFERENCE),
        .generator = helper(arena, problem, problem->generator, ROLE_GENERATOR)};
    return jury;
}

void jury_list_graders(Arena *arena, const Jury *jury, Cases cases, Programs *programs) {
    PUSH_ALL(arena, programs, jury->checkers);
    PUSH(arena, programs, jury->interactor);
    bool generated = false, unanswered = false;
    for (size_t i = 0; i < cases.count; i++) {
        const Case *one = &cases.items[i];
        generated = generated || (one->recipe && one->command.count == 0);
        unanswered = unanswered || !one->answer;
    }
    if (generated) PUSH(arena, programs, jury->generator);
    if (unanswered && jury->problem->policy.reference_gives_answers)
        PUSH(arena, programs, jury->reference);
}

void jury_list_generators(Arena *arena, const Jury *jury, Programs *programs) {
    PUSH(arena, programs, jury->generator);
    PUSH_ALL(arena, programs, jury->other_generators);
}

void jury_list_validators(Arena *arena, const Jury *jury, Programs *programs) {
    PUSH_ALL(arena, programs, jury->validators);
}

Programs jury_examiners(Arena *arena, const Jury *jury, bool with_reference) {
    Programs programs = {0};
    jury_list_validators(arena, jury, &programs);
    if (with_reference && jury->reference) PUSH(arena, &programs, jury->reference);
    return programs;
}

bool jury_may_skip(const Program *program) {
    const BuildRequest *request = program->request;
    return program->status == BUILD_UNAVAILABLE && request->role == ROLE_VALIDATOR &&
           request->problem->policy.validators_optional;
}

bool jury_check_graders(const Jury *jury, Error *error) {
    const Problem *problem = jury->problem;
    if (problem->interactive && !jury->interactor)
        return FAIL(error, "%s is interactive, but has no interactor; name one with --interactor",
                    problem->folder);
    if (problem->missing_checker && !jury->checkers.count && !jury->interactor)
        return FAIL(error, "%s", problem->missing_checker);
    if (!build_check_all(jury->checkers, error)) return false;
    return !jury->interactor || build_check(jury->interactor, error);
}
