/* Finds the input spec for a command, and says what the user should know of it. */
#include "cli/input_spec.h"

#include "compile/build.h"
#include "draw/generate.h"
#include "function/signature.h"
#include "stress/probe.h"

bool input_spec_use_saved(Invocation *call, LoadedProblem *loaded) {
    return problem_saved_spec(call->arena, &loaded->problem, &loaded->problem.spec, &call->error);
}

static bool choose(Invocation *call, const LoadedProblem *loaded, Program *solution,
                   ProblemSpec *spec) {
    Program *program = loaded->jury->reference ? loaded->jury->reference : solution;
    if (!program || !spec_choice_is_open(&loaded->problem, spec)) return true;
    return (call->session.arena || command_start_grading(call)) &&
           build_one(&call->session, program, &call->error) &&
           spec_choose(&call->session, loaded->jury, program, spec, &call->error);
}

bool input_spec_find(Invocation *call, LoadedProblem *loaded, Program *solution,
                     ProblemSpec *spec) {
    const Problem *problem = &loaded->problem;
    const Signature *signature = problem->signature;
    if (signature && signature->fault) return FAIL(&call->error, "%s", signature->fault);
    if (!problem_find_spec(call->arena, problem, (Samples){0}, spec, &call->error)) return false;
    if (!spec->spec && signature && signature->calls.count)
        return FAIL(
            &call->error,
            "%s is a design problem, and its signatures do not say which calls are allowed; "
            "write a generator that prints the two lists, and name it with --generator",
            problem->name);
    if (!spec->spec)
        return FAIL(
            &call->error,
            "%s has no case to learn the input's format from; add a sample as NAME.in and NAME.out, "
            "or describe the format in %s",
            problem->name, path_join(call->arena, problem->folder, "input.spec"));
    for (size_t i = 0; i < spec->warnings.count; i++)
        command_note(call, "%s", spec->warnings.items[i]);
    return choose(call, loaded, solution, spec) && spec_is_usable(spec->spec, &call->error);
}
