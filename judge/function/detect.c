/* Reads a problem's signature from a solution and some cases, where no problem.conf states one. */
#include "function/detect.h"

#include <string.h>

#include "function/binding.h"

typedef struct {
    Arena *arena;
    const Declarations *declarations;
    const Clues *clues;
} MethodSearch;

bool detect_looks_copied(Str start) {
    start = value_skip_blanks(start);
    if (example_take_heading(&start, HEADING_INPUT) || str_starts(start, "[") ||
        str_starts(start, "{"))
        return true;
    return source_is_name(source_take_token(&start)) && source_take_if(&start, "=");
}

static const Signature *kept(const MethodSearch *search, Signature signature) {
    Signature *copy = NEW(search->arena, Signature, 1);
    *copy = signature;
    return copy;
}

static const Signature *refused(const MethodSearch *search, const char *fault) {
    return kept(search, (Signature){.name = SOLUTION_CLASS, .fault = fault});
}

/* Design problems */

static void add_asked_calls(Arena *arena, Arguments example, Signature *asked) {
    Str names = value_inside(example.items[0].value), lists = value_inside(example.items[1].value);
    Value name, list, item;
    while (value_next(&names, &name) && value_next(&lists, &list)) {
        if (signature_find_call(asked, value_inside(name))) continue;
        Signature call = {.name = str_copy(arena, value_inside(name))};
        for (Str rest = value_inside(list); value_next(&rest, &item);)
            if (item.kind != VALUE_NULL)
                PUSH(arena, &call.arguments, (Shape){.element = ELEMENT_ANY});
        PUSH(arena, &asked->calls, call);
    }
}

/* With no case to name it, the class is the last one, since it uses those before it. */
static const char *guess_class(const MethodSearch *search) {
    Words classes = search->declarations->classes;
    if (search->clues->has_cases || search->declarations->main != MAIN_NONE || classes.count == 0 ||
        words_contain(classes, SOLUTION_CLASS))
        return NULL;
    return classes.items[classes.count - 1];
}

/* The calls that the examples make, with the number of arguments of each. */
static Signature asked_design(const MethodSearch *search) {
    Signature asked = {.name = search->clues->name ? search->clues->name : guess_class(search)};
    for (size_t i = 0; i < search->clues->examples.count; i++) {
        Arguments example = search->clues->examples.items[i];
        if (example_is_design(example)) add_asked_calls(search->arena, example, &asked);
    }
    if (asked.calls.count) asked.name = asked.calls.items[0].name;
    return asked;
}

static const Signature *detect_design(const MethodSearch *search, const Signature *asked) {
    Signature design = binding_design(search->arena, search->declarations, asked);
    for (size_t i = 0; i < design.calls.count && !design.fault; i++)
        if (signature_find_call(asked, str(design.calls.items[i].name)))
            design.fault = design.calls.items[i].fault;
    return kept(search, design);
}

/* What speaks for a method */

/* Its signature for the first example that it takes, or else for the first of all. */
static Signature signature_of(const MethodSearch *search, const Method *method) {
    for (size_t i = 0; i < search->clues->examples.count; i++) {
        size_t count = search->clues->examples.items[i].count;
        Signature signature = binding_method(method, count);
        if (signature.arguments.count == count) return signature;
    }
    return binding_method(method, 0);
}

static bool has_the_count(const MethodSearch *search, const Method *method) {
    size_t count = signature_of(search, method).arguments.count;
    for (size_t i = 0; i < search->clues->examples.count; i++)
        if (search->clues->examples.items[i].count == count) return true;
    return false;
}

static bool has_the_names(const MethodSearch *search, const Method *method) {
    Signature signature = signature_of(search, method);
    for (size_t i = 0; i < search->clues->examples.count; i++) {
        Arguments given = search->clues->examples.items[i];
        size_t same = 0;
        while (same < MIN(given.count, signature.arguments.count) &&
               str_is(given.items[same].name, signature.arguments.items[same].name))
            same++;
        if (same == given.count && same == signature.arguments.count) return true;
    }
    return false;
}

static bool has_the_types(const MethodSearch *search, const Method *method) {
    Signature signature = signature_of(search, method);
    for (size_t i = 0; i < search->clues->examples.count; i++) {
        Arena scratch = {0};
        bool takes = signature_takes(&scratch, &signature, search->clues->examples.items[i]);
        arena_free(&scratch);
        if (takes) return true;
    }
    return false;
}

/* A method without parameters may be a test of the solution's, so its calls do not count. */
static bool is_candidate(const Method *method) {
    const Signature *signature = &method->signature;
    bool unread = signature->fault && !signature->result.element; /* a C prototype that failed */
    return strcmp(method->owner, SOLUTION_CLASS) == 0 && (signature->arguments.count || unread) &&
           strcmp(signature->name, "main") != 0 && strcmp(signature->name, SOLUTION_CLASS) != 0;
}

static bool calls(const Method *caller, const Method *called) {
    return source_find_call(caller->body, called->signature.name) != NOT_FOUND;
}

/* Two methods that call each other are both still in question. */
static bool is_not_called(const MethodSearch *search, const Method *method) {
    Methods methods = search->declarations->methods;
    for (const Method *other = methods.items; other < methods.items + methods.count; other++)
        if (is_candidate(other) && calls(other, method) && !calls(method, other)) return false;
    return true;
}

/* As a comparator is, by its name alone. */
static bool is_not_mentioned(const MethodSearch *search, const Method *method) {
    Methods methods = search->declarations->methods;
    for (const Method *other = methods.items; other < methods.items + methods.count; other++)
        if (other->body.data != method->body.data && is_candidate(other) &&
            source_has_word(other->body, method->signature.name))
            return false;
    return true;
}

static bool is_public(const MethodSearch *search, const Method *method) {
    (void)search;
    return !method->hidden;
}

/* This comes before the count, or a helper would be chosen where a case shows an extra value. */
static bool may_be_the_entry(const MethodSearch *search, const Method *method) {
    return is_not_called(search, method) || has_the_names(search, method);
}

/* Each test in turn removes the methods that fail it, unless they all do. */
static Methods narrow(const MethodSearch *search, Methods methods) {
    static bool (*const tests[])(const MethodSearch *, const Method *) = {
        is_public,     may_be_the_entry, has_the_count,    is_not_called,
        has_the_names, has_the_types,    is_not_mentioned,
    };
    for (size_t test = 0; test < COUNT(tests) && methods.count > 1; test++) {
        Methods passed = {0};
        for (size_t i = 0; i < methods.count; i++)
            if (tests[test](search, &methods.items[i]))
                PUSH(search->arena, &passed, methods.items[i]);
        if (passed.count) methods = passed;
    }
    return methods;
}

/* Functions */

static const char *list_methods(const MethodSearch *search, Methods methods) {
    Words texts = {0};
    for (size_t i = 0; i < methods.count; i++)
        words_add(search->arena, &texts,
                  signature_text(search->arena, &methods.items[i].signature));
    return words_join(search->arena, texts, ", ");
}

static const char *describe_other_input(const MethodSearch *search, const Signature *signature) {
    Arena *arena = search->arena;
    Arguments given = search->clues->examples.items[0];
    Words names = {0};
    for (size_t i = 0; i < given.count; i++)
        if (given.items[i].name.size)
            words_add(arena, &names, str_copy(arena, given.items[i].name));
    return str_format(
        arena, "%s takes %zu argument%s, but the cases give %zu%s%s; %s",
        signature_text(arena, signature), signature->arguments.count,
        plural(signature->arguments.count), given.count, names.count ? ": " : "",
        words_join(arena, names, ", "),
        given.count > signature->arguments.count
            ? "if the site builds the arguments or a hidden function from these, judge cannot"
            : "copy all of the input");
}

/* The statement's constraints use the names that its examples do, whatever the solution's are. */
static void use_names_of_examples(const MethodSearch *search, Signature *signature) {
    size_t count = signature->arguments.count;
    Shape *shapes = NEW(search->arena, Shape, count);
    for (size_t i = 0; i < count; i++) shapes[i] = signature->arguments.items[i];
    signature->arguments.items = shapes;
    for (size_t i = 0; i < search->clues->examples.count; i++) {
        Arguments given = search->clues->examples.items[i];
        for (size_t j = 0; j < count && given.count == count; j++)
            if (given.items[j].name.size)
                shapes[j].name = str_copy(search->arena, given.items[j].name);
    }
}

static const Signature *take_method(const MethodSearch *search, const Method *method) {
    Signature signature = signature_of(search, method);
    Error error;
    if (!signature.fault && method->hidden)
        signature.fault =
            str_format(search->arena, "%s is private; make it public", signature.name);
    if (!signature.fault && search->clues->examples.count && !has_the_count(search, method))
        signature.fault = describe_other_input(search, &signature);
    if (!signature.fault && !signature_check_answer(&signature, &error))
        signature.fault = str_copy(search->arena, str(error.message));
    if (!signature.fault) signature.fault = method->doubt;
    use_names_of_examples(search, &signature);
    return kept(search, signature);
}

/* A source that can run by itself stays a program, unless the cases are plainly a statement's. A C
 * file has no class to show what it is, so it needs more from the cases. */
static bool is_function(const MethodSearch *search, Methods chosen) {
    const Clues *clues = search->clues;
    bool runs = search->declarations->main != MAIN_NONE;
    bool has_class = words_contain(search->declarations->classes, SOLUTION_CLASS);
    if (clues->name || (!runs && (has_class || clues->headed))) return true;
    for (size_t i = 0; i < chosen.count; i++) {
        bool fits = has_the_types(search, &chosen.items[i]);
        bool named = has_the_names(search, &chosen.items[i]);
        if (!runs && (fits || named || !clues->has_cases)) return true;
        if ((has_class && named) || (clues->headed && (fits || named))) return true;
    }
    return false;
}

/* For a whole program in a problem that names its function. It gets one JSON value a line. */
static const Signature *from_examples_alone(const MethodSearch *search) {
    const Clues *clues = search->clues;
    if (!clues->name || clues->examples.count == 0) return NULL;
    Signature signature = {.name = clues->name, .result.element = ELEMENT_ANY};
    for (size_t i = 0; i < clues->examples.items[0].count; i++) {
        Str name = clues->examples.items[0].items[i].name;
        PUSH(search->arena, &signature.arguments,
             (Shape){.name = name.size ? str_copy(search->arena, name) : "_",
                     .element = ELEMENT_ANY});
    }
    return kept(search, signature);
}

static const Signature *refuse_none(const MethodSearch *search, Methods all) {
    const char *name = search->clues->name;
    if (name)
        return refused(search,
                       str_format(search->arena,
                                  "problem.conf has `function = %s`, but the solution has %s", name,
                                  all.count ? list_methods(search, all) : "no such method"));
    Methods methods = search->declarations->methods;
    for (size_t i = 0; i < methods.count; i++) {
        const Method *method = &methods.items[i];
        if (strcmp(method->owner, SOLUTION_CLASS) == 0 && search->clues->examples.count)
            return refused(search, describe_other_input(search, &method->signature));
    }
    if (words_contain(search->declarations->classes, SOLUTION_CLASS))
        return kept(search, (Signature){.name = ""}); /* it may not parse: building it will tell */
    return refused(search, "there is no class Solution, and the cases are not the two lists of a "
                           "design problem, so it is not known how the site calls this solution");
}

const Signature *detect_signature(Arena *arena, const Declarations *declarations,
                                  const Clues *clues) {
    MethodSearch search = {arena, declarations, clues};
    if (declarations->main == MAIN_UNAVOIDABLE) return from_examples_alone(&search);
    if (declarations->main != MAIN_NONE && !clues->name && clues->examples.count == 0) return NULL;
    Signature asked = asked_design(&search);
    if (asked.name && words_contain(declarations->classes, asked.name) &&
        (asked.calls.count || strcmp(asked.name, SOLUTION_CLASS) != 0))
        return detect_design(&search, &asked);

    Methods all = {0}, named = {0};
    for (size_t i = 0; i < declarations->methods.count; i++) {
        const Method *method = &declarations->methods.items[i];
        if (!is_candidate(method)) continue;
        PUSH(arena, &all, *method);
        if (!clues->name || strcmp(clues->name, method->signature.name) == 0)
            PUSH(arena, &named, *method);
    }
    Methods chosen = narrow(&search, named);
    /* The class may be misspelled, or the source may not parse. Building it will tell. */
    if (asked.calls.count && declarations->main == MAIN_NONE &&
        !(chosen.count && has_the_types(&search, chosen.items)))
        return kept(&search, asked);
    if (!is_function(&search, chosen)) return NULL;
    if (chosen.count == 0 && declarations->main != MAIN_NONE) return from_examples_alone(&search);
    if (chosen.count == 0) return refuse_none(&search, all);
    if (chosen.count == 1) return take_method(&search, chosen.items);
    return refused(&search,
                   str_format(arena,
                              "any of these could be the function to call: %s; name one "
                              "in problem.conf, as in `function = %s`",
                              list_methods(&search, chosen), chosen.items[0].signature.name));
}
