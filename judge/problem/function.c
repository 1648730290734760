/* Finds out whether a problem is a function, where its problem.conf does not say. */
#include "problem/function.h"

#include <string.h>

#include "base/bounds.h"
#include "function/binding.h"
#include "function/compare_values.h"
#include "function/driver.h"
#include "language/site.h"
#include "os/fs.h"

#define REAL_RESULT_TOLERANCE 1e-5 /* LeetCode shows five decimals */
#define LARGEST_EXAMPLE MIB

/* A few cases are enough to choose a method, and one mistyped case must not decide. */
enum { MOST_EXAMPLES = 4, EXAMPLE_START_BYTES = 128 };

void function_adopt(const Signature *signature, Problem *problem) {
    Comparison *comparison = &problem->comparison;
    problem->signature = signature;
    if (words_contain(problem->chosen_keys, "compare")) return;
    comparison->rule = signature->calls.count ? &compare_call_results
                       : signature_answer(signature)->element == ELEMENT_TREE ? &compare_trees
                                                                              : &compare_values;
    if (comparison->tolerant || !signature_returns_real(signature)) return;
    comparison->tolerant = true;
    comparison->absolute_tolerance = REAL_RESULT_TOLERANCE;
    comparison->relative_tolerance = REAL_RESULT_TOLERANCE;
}

static void add_example(Arena *arena, const char *path, bool only_if_copied, Clues *clues) {
    char room[EXAMPLE_START_BYTES];
    if (!path || fs_kind(path) != FILE_REGULAR) return;
    if (only_if_copied && !detect_looks_copied(fs_read_start(path, room, sizeof room))) return;
    Str text;
    Arguments example;
    if (!fs_read_text(arena, path, LARGEST_EXAMPLE, &text, &(Error){0})) return;
    clues->headed |= example_take_heading(&text, HEADING_INPUT);
    if (example_read_arguments(arena, text, &example, &(Error){0}) && example.count)
        PUSH(arena, &clues->examples, example);
}

static bool is_usable(const Signature *signature) {
    return signature && !signature->fault && (signature->arguments.count || signature->calls.count);
}

static bool is_typed(const Signature *signature) {
    for (size_t i = 0; i < signature->arguments.count; i++)
        if (signature->arguments.items[i].element == ELEMENT_ANY) return false;
    return true;
}

static bool is_better(const Signature *found, const Signature *known) {
    if (!found || !known) return found != NULL;
    if (!is_usable(found) || !is_usable(known)) return is_usable(found);
    return is_typed(found) && strcmp(found->name, known->name) == 0;
}

static bool may_learn(const Problem *problem) {
    const Signature *known = problem->signature;
    return !problem->policy.whole_programs && !problem->interactive && !problem->raw &&
           !problem->input_file && !problem->output_file && !(is_usable(known) && is_typed(known));
}

void function_learn(Arena *arena, const Languages *languages, Source source, const char *input,
                    Problem *problem) {
    if (!source.path || !may_learn(problem) || fs_kind(source.path) != FILE_REGULAR) return;
    const Language *language = source.language ? language_named(languages, source.language)
                                               : language_of_file(languages, source.path);
    const Driver *driver = driver_of(language);
    Declarations declarations = {.main = MAIN_UNAVOIDABLE};
    Str text = {0};
    if (fs_read_text(arena, source.path, LARGEST_SOURCE_FILE, &text, &(Error){0}) && driver)
        declarations = driver->declare(arena, text);

    Arena cases = {0};
    Clues clues = {.name = problem->function_name, .has_cases = input || problem->cases.count};
    bool lacks_main = !driver && binding_lacks_main(arena, language, text);
    bool is_for_functions = lacks_main && problem->site && problem->site->calls_functions;
    bool only_if_copied = declarations.main != MAIN_NONE && !clues.name && !is_for_functions;
    add_example(&cases, input, only_if_copied, &clues);
    for (size_t i = 0; i < MIN(problem->cases.count, MOST_EXAMPLES); i++)
        add_example(&cases, problem->cases.items[i].input, only_if_copied, &clues);
    if (lacks_main && !clues.name && clues.examples.count)
        clues.name = "the function"; /* so that its build is refused */
    const Signature *found = detect_signature(arena, &declarations, &clues);
    arena_free(&cases);
    if (is_better(found, problem->signature)) function_adopt(found, problem);
}
