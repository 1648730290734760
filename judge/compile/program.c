/* What to build, and the program that comes of it. */
#include "compile/program.h"

#include "language/site.h"

const char *role_name(Role role) {
    static const char *const names[] = {
        [ROLE_SOLUTION] = "solution",   [ROLE_REFERENCE] = "reference",
        [ROLE_CHECKER] = "checker",     [ROLE_INTERACTOR] = "interactor",
        [ROLE_VALIDATOR] = "validator", [ROLE_GENERATOR] = "generator",
    };
    return names[role];
}

bool role_solves(Role role) {
    return role == ROLE_SOLUTION || role == ROLE_REFERENCE;
}

Program *program_new(Arena *arena, BuildRequest request) {
    if (!request.source.path) return NULL;
    BuildRequest *kept = NEW(arena, BuildRequest, 1);
    Program *program = NEW(arena, Program, 1);
    *kept = request;
    program->request = kept;
    return program;
}

/* A reference is often a brute force. */
static Limits generous_limits(const Problem *problem, Role role) {
    const Limits *limits = &problem->limits;
    int64_t least_us = role == ROLE_REFERENCE ? 60 * SECOND : problem->policy.jury_cpu_us;
    return (Limits){MAX(least_us, 5 * limits->cpu_us), MAX(2 * GIB, 2 * limits->memory_bytes),
                    MAX(LARGEST_LOADED_CASE, limits->output_bytes)};
}

Limits program_limits(const Program *program) {
    const Problem *problem = program->request->problem;
    Role role = program->request->role;
    Limits limits = role == ROLE_SOLUTION ? problem->limits : generous_limits(problem, role);
    if (role_solves(role) && program->language)
        limits = site_limits(problem->site, program->language->name, limits);
    if (role == ROLE_SOLUTION && problem->has_no_extra_time) limits.cpu_us = problem->limits.cpu_us;
    return program->sanitizing ? limits_for_sanitizers(limits) : limits;
}
