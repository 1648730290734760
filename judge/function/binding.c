/* Decides what to call: the problem's signature, as a solution and some cases show it, and then how
 * each solution runs in that problem. */
#include "function/binding.h"

#include <string.h>

/* ----------------------------------------------------------------------------------------------
 * Decides how a solution runs in a problem that is a function: what is called, if anything. */

/* The method's signature for a call with `count` arguments, as far as its defaults allow that. */
static Signature signature_for_call(const Method *method, size_t count) {
    Signature signature = method->signature;
    size_t most = signature.arguments.count;
    signature.arguments.count = MIN(MAX(count, most - method->optional), most);
    return signature;
}

static bool takes_the_same(const Signature *own, const Signature *wanted) {
    if (own->arguments.count != wanted->arguments.count) return false;
    for (size_t i = 0; i < own->arguments.count; i++) {
        const Shape *a = &own->arguments.items[i], *b = &wanted->arguments.items[i];
        if (a->element != ELEMENT_ANY && b->element != ELEMENT_ANY &&
            (element_written_as(a->element) != element_written_as(b->element) ||
             a->dimensions != b->dimensions))
            return false;
    }
    return true;
}

/* What a solution leaves open, the problem settles. */
static const Signature *completed(Arena *arena, Signature own, const Signature *wanted) {
    Signature *signature = NEW(arena, Signature, 1);
    *signature = own;
    signature->arguments.items = NEW(arena, Shape, own.arguments.count);
    for (size_t i = 0; i < own.arguments.count; i++) {
        bool open = i < wanted->arguments.count && own.arguments.items[i].element == ELEMENT_ANY;
        signature->arguments.items[i] = open ? wanted->arguments.items[i] : own.arguments.items[i];
    }
    if (own.result.element == ELEMENT_ANY && wanted->result.element != ELEMENT_VOID)
        signature->result = wanted->result;
    return signature;
}

/* Design problems */

/* The best public method of this name, or NULL. `wanted` may be NULL too. */
static const Signature *find_method(Arena *arena, Methods methods, const char *owner,
                                    const char *name, const Signature *wanted) {
    static const Signature unknown = {0};
    if (!wanted) wanted = &unknown;
    const Signature *best = NULL;
    for (size_t i = 0; i < methods.count; i++) {
        const Method *method = &methods.items[i];
        if (method->hidden || strcmp(method->owner, owner) != 0 ||
            strcmp(method->signature.name, name) != 0)
            continue;
        Signature own = signature_for_call(method, wanted->arguments.count);
        bool fits = !own.fault && takes_the_same(&own, wanted);
        if (!best || best->fault || fits) best = completed(arena, own, wanted);
        if (fits) break;
    }
    return best;
}

/* The class that `wanted` names. Where it has several methods of one name, `wanted` picks one. */
static Signature design_of(Arena *arena, const Declarations *declarations,
                           const Signature *wanted) {
    Methods methods = declarations->methods;
    Signature design = {.name = wanted->name};
    const Signature *constructor = find_method(arena, methods, design.name, design.name,
                                               signature_find_call(wanted, str(design.name)));
    PUSH(arena, &design.calls, constructor ? *constructor : (Signature){.name = design.name});
    design.fault = design.calls.items[0].fault;

    Words seen = {0};
    words_add(arena, &seen, design.name);
    for (size_t i = 0; i < methods.count; i++) {
        const char *name = methods.items[i].signature.name;
        if (words_contain(seen, name)) continue;
        words_add(arena, &seen, name);
        const Signature *asked = signature_find_call(wanted, str(name));
        const Signature *call = find_method(arena, methods, design.name, name, asked);
        /* A helper's TreeNode may be a type of the solution's own, which we cannot build. */
        if (call && (asked || !(signature_takes_nodes(call) || shape_is_node(&call->result))))
            PUSH(arena, &design.calls, *call);
    }
    return design;
}

/* This and the two that follow give the solution's own signature. If it lacks one, they say what it
 * must define. */
static const Signature *bind_design(Arena *arena, const Signature *wanted, Binding *binding) {
    Signature *design = NEW(arena, Signature, 1);
    *design = design_of(arena, &binding->declarations, wanted);
    /* Only a class has a constructor that need not be written. */
    bool can_construct =
        binding->driver->has_classes || design->calls.items[0].prototype || design->fault;
    if (words_contain(binding->declarations.classes, wanted->name) && can_construct) return design;
    binding->fault =
        str_format(arena, "must define the %s %s",
                   binding->driver->has_classes ? "class" : "functions of", wanted->name);
    return NULL;
}

/* Functions */

/* A prototype in problem.conf is called as it stands, and the compiler checks it. The function may
 * come from a header, so only a `main` without it makes a program. */
static const Signature *bind_prototype(Arena *arena, const Signature *wanted, Binding *binding) {
    Methods methods = binding->declarations.methods;
    for (size_t i = 0; i < methods.count; i++)
        if (strcmp(methods.items[i].signature.name, wanted->name) == 0) return wanted;
    binding->fault = str_format(arena, "must define the function %s", wanted->name);
    return binding->declarations.main == MAIN_PRESENT ? NULL : wanted;
}

/* A reference often has a name of its own, such as `brute`. Without a `main`, and where no
 * problem.conf states the name, its only public method that fits will do. */
static const Signature *find_substitute(Arena *arena, Methods methods, const Signature *wanted) {
    const Signature *found = NULL;
    for (size_t i = 0; i < methods.count; i++) {
        const Method *method = &methods.items[i];
        Signature own = signature_for_call(method, wanted->arguments.count);
        if (method->hidden || strcmp(method->owner, SOLUTION_CLASS) != 0 || own.fault ||
            !takes_the_same(&own, wanted))
            continue;
        if (found) return NULL;
        found = completed(arena, own, wanted);
    }
    return found;
}

static const Signature *bind_method(Arena *arena, const Signature *wanted, Binding *binding) {
    Methods methods = binding->declarations.methods;
    bool has_main = binding->declarations.main != MAIN_NONE;
    const Signature *own = find_method(arena, methods, SOLUTION_CLASS, wanted->name, wanted);
    if (!own && !wanted->stated && !has_main && wanted->arguments.count)
        own = find_substitute(arena, methods, wanted);
    if (own &&
        (own->fault ? !has_main
                    : takes_the_same(own, wanted) && signature_check_answer(own, &(Error){0})))
        return own;
    const char *what =
        binding->driver->has_classes ? "in class Solution the public method " : "the function ";
    binding->fault =
        wanted->arguments.count == 0
            ? "must define in class Solution a public method that takes arguments"
            : str_format(arena, "must define %s%s%s", what, signature_text(arena, wanted),
                         own ? " with the problem's types" : "");
    return NULL;
}

bool binding_lacks_main(Arena *arena, const Language *language, Str source) {
    FamilyId family = language_family(language)->id;
    if (family == FAMILY_JAVASCRIPT)
        return !words_occur_in(WORDS("stdin", "readFileSync", "readline", "readSync"), source);
    return family != FAMILY_OTHER &&
           source_find_call(source_mask(arena, source), "main") == NOT_FOUND;
}

Binding binding_find(Arena *arena, const Language *language, Str source, const Signature *wanted) {
    Binding binding = {.kind = BINDING_PROGRAM, .driver = driver_of(language)};
    if (wanted && !binding.driver && binding_lacks_main(arena, language, source)) {
        binding.kind = BINDING_REFUSED;
        binding.fault = str_format(
            arena,
            "a function in %s is not supported; judge calls those in C, C++, Python and Java",
            language->name);
    }
    if (!wanted || !binding.driver) return binding;
    binding.declarations = binding.driver->declare(arena, source);
    if (binding.declarations.main == MAIN_UNAVOIDABLE) return binding;

    bool is_prototype = wanted->stated && wanted->prototype && !binding.driver->has_classes;
    const Signature *own = wanted->fault         ? wanted
                           : wanted->calls.count ? bind_design(arena, wanted, &binding)
                           : is_prototype        ? bind_prototype(arena, wanted, &binding)
                                                 : bind_method(arena, wanted, &binding);
    if (own)
        binding.kind = own->fault ? BINDING_REFUSED : BINDING_CALL;
    else if (binding.declarations.main == MAIN_NONE)
        binding.kind = BINDING_MISSING;
    if (binding.kind == BINDING_REFUSED) binding.fault = own->fault;
    if (binding.kind == BINDING_CALL) binding.signature = own;
    return binding;
}

/* ----------------------------------------------------------------------------------------------
 * Reads a problem's signature from a solution and some cases, where no problem.conf states one. */

bool detect_looks_copied(Str start) {
    start = value_skip_blanks(start);
    if (example_take_heading(&start, HEADING_INPUT) || str_starts(start, "[") ||
        str_starts(start, "{"))
        return true;
    return source_is_name(source_take_token(&start)) && source_take_if(&start, "=");
}

static Signature refused(const char *fault) {
    return (Signature){.name = SOLUTION_CLASS, .fault = fault};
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

/* The calls that the examples make, with the number of arguments of each. */
static Signature asked_design(Arena *arena, const Declarations *declarations, const Clues *clues) {
    Signature asked = {.name = clues->name};
    Words classes = declarations->classes;
    /* With no case to name it, the class is the last one, since it uses those before it. */
    if (!asked.name && !clues->has_cases && declarations->main == MAIN_NONE && classes.count &&
        !words_contain(classes, SOLUTION_CLASS))
        asked.name = classes.items[classes.count - 1];
    for (size_t i = 0; i < clues->examples.count; i++)
        if (example_is_design(clues->examples.items[i]))
            add_asked_calls(arena, clues->examples.items[i], &asked);
    if (asked.calls.count) asked.name = asked.calls.items[0].name;
    return asked;
}

static Signature detect_design(Arena *arena, const Declarations *declarations,
                               const Signature *asked) {
    Signature design = design_of(arena, declarations, asked);
    for (size_t i = 0; i < design.calls.count && !design.fault; i++)
        if (signature_find_call(asked, str(design.calls.items[i].name)))
            design.fault = design.calls.items[i].fault;
    return design;
}

/* What speaks for a method. Each of these outweighs all that come before it. */
enum {
    NOT_MENTIONED = 1 << 0, /* by its name alone, as a comparator is */
    HAS_THE_TYPES = 1 << 1, /* of some example */
    HAS_THE_NAMES = 1 << 2,
    NOT_CALLED = 1 << 3,
    HAS_THE_COUNT = 1 << 4,
    /* Above the count, or a helper would be chosen where a case shows an extra value. */
    MAY_BE_THE_ENTRY = 1 << 5,
    IS_PUBLIC = 1 << 6,
};

/* Its signature for the first example that it takes, or else with the fewest arguments. */
static Signature signature_of(const Clues *clues, const Method *method) {
    for (size_t i = 0; i < clues->examples.count; i++) {
        Signature signature = signature_for_call(method, clues->examples.items[i].count);
        if (signature.arguments.count == clues->examples.items[i].count) return signature;
    }
    return signature_for_call(method, 0);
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

/* `all` are the methods that are in question. */
static unsigned merits_of(const Clues *clues, Methods all, const Method *method) {
    unsigned merits = NOT_MENTIONED | NOT_CALLED | (method->hidden ? 0 : IS_PUBLIC);
    Signature signature = signature_of(clues, method);
    for (size_t i = 0; i < clues->examples.count; i++) {
        Arguments given = clues->examples.items[i];
        if (given.count != signature.arguments.count) continue;
        size_t same = 0;
        while (same < given.count &&
               str_is(given.items[same].name, signature.arguments.items[same].name))
            same++;
        merits |= HAS_THE_COUNT | (same == given.count ? HAS_THE_NAMES : 0);
        if (signature_takes(&signature, given)) merits |= HAS_THE_TYPES;
    }
    for (const Method *other = all.items; other < all.items + all.count; other++) {
        if (other == method || !source_has_word(other->body, signature.name)) continue;
        merits &= ~(unsigned)NOT_MENTIONED;
        /* Two methods that call each other are both still in question. */
        if (calls(other, method) && !calls(method, other)) merits &= ~(unsigned)NOT_CALLED;
    }
    if (merits & (NOT_CALLED | HAS_THE_NAMES)) merits |= MAY_BE_THE_ENTRY;
    return merits;
}

/* The methods with the most merits, and those merits. */
static Methods best_of(Arena *arena, const Clues *clues, Methods all, unsigned *most) {
    Methods best = {0};
    *most = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (clues->name && strcmp(clues->name, all.items[i].signature.name) != 0) continue;
        unsigned merits = merits_of(clues, all, &all.items[i]);
        if (merits < *most) continue;
        if (merits > *most) best.count = 0;
        *most = merits;
        PUSH(arena, &best, all.items[i]);
    }
    return best;
}

/* Functions */

static const char *list_methods(Arena *arena, Methods methods) {
    Words texts = {0};
    for (size_t i = 0; i < methods.count; i++)
        words_add(arena, &texts, signature_text(arena, &methods.items[i].signature));
    return words_join(arena, texts, ", ");
}

static const char *describe_other_input(Arena *arena, Arguments given, const Signature *signature) {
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
static void use_names_of_examples(Arena *arena, const Clues *clues, Signature *signature) {
    size_t count = signature->arguments.count;
    Shape *shapes = NEW(arena, Shape, count);
    for (size_t i = 0; i < count; i++) shapes[i] = signature->arguments.items[i];
    signature->arguments.items = shapes;
    for (size_t i = 0; i < clues->examples.count; i++) {
        Arguments given = clues->examples.items[i];
        for (size_t j = 0; j < count && given.count == count; j++)
            if (given.items[j].name.size) shapes[j].name = str_copy(arena, given.items[j].name);
    }
}

static Signature take_method(Arena *arena, const Clues *clues, const Method *method,
                             unsigned merits) {
    Signature signature = signature_of(clues, method);
    Error error;
    if (signature.fault) return signature;
    if (method->hidden)
        signature.fault = str_format(arena, "%s is private; make it public", signature.name);
    else if (clues->examples.count && !(merits & HAS_THE_COUNT))
        signature.fault = describe_other_input(arena, clues->examples.items[0], &signature);
    else
        signature.fault = signature_check_answer(&signature, &error)
                              ? method->doubt
                              : str_copy(arena, str(error.message));
    use_names_of_examples(arena, clues, &signature);
    return signature;
}

/* A source that can run by itself stays a program, unless the cases are plainly a statement's. A C
 * file has no class to show what it is, so it needs more from the cases. */
static bool is_function(const Declarations *declarations, const Clues *clues, Methods best,
                        unsigned merits) {
    bool has_class = words_contain(declarations->classes, SOLUTION_CLASS);
    bool fits = merits & (HAS_THE_TYPES | HAS_THE_NAMES);
    if (clues->name) return true;
    if (declarations->main == MAIN_NONE)
        return has_class || clues->headed || fits || (best.count && !clues->has_cases);
    return (has_class && (merits & HAS_THE_NAMES)) || (clues->headed && fits);
}

/* For a whole program in a problem that names its function. It gets one JSON value a line. */
static Signature from_examples_alone(Arena *arena, const Clues *clues) {
    if (!clues->name || clues->examples.count == 0) return (Signature){0};
    Signature signature = {.name = clues->name, .result.element = ELEMENT_ANY};
    while (signature.arguments.count < clues->examples.items[0].count)
        PUSH(arena, &signature.arguments, (Shape){.name = "_", .element = ELEMENT_ANY});
    use_names_of_examples(arena, clues, &signature);
    return signature;
}

static Signature refuse_none(Arena *arena, const Declarations *declarations, const Clues *clues,
                             Methods all) {
    if (clues->name)
        return refused(
            str_format(arena, "problem.conf has `function = %s`, but the solution has %s",
                       clues->name, all.count ? list_methods(arena, all) : "no such method"));
    for (size_t i = 0; i < declarations->methods.count && clues->examples.count; i++) {
        const Method *method = &declarations->methods.items[i];
        if (strcmp(method->owner, SOLUTION_CLASS) == 0)
            return refused(
                describe_other_input(arena, clues->examples.items[0], &method->signature));
    }
    if (words_contain(declarations->classes, SOLUTION_CLASS))
        return (Signature){.name = ""}; /* it may not parse: building it will tell */
    return refused("there is no class Solution, and the cases are not the two lists of a "
                   "design problem, so it is not known how the site calls this solution");
}

/* An ordinary program gives a signature with no name. */
static Signature detect(Arena *arena, const Declarations *declarations, const Clues *clues) {
    bool runs = declarations->main != MAIN_NONE;
    if (declarations->main == MAIN_UNAVOIDABLE || (runs && !clues->name && !clues->examples.count))
        return from_examples_alone(arena, clues);
    Signature asked = asked_design(arena, declarations, clues);
    if (asked.name && words_contain(declarations->classes, asked.name) &&
        (asked.calls.count || strcmp(asked.name, SOLUTION_CLASS) != 0))
        return detect_design(arena, declarations, &asked);

    Methods all = {0};
    for (size_t i = 0; i < declarations->methods.count; i++)
        if (is_candidate(&declarations->methods.items[i]))
            PUSH(arena, &all, declarations->methods.items[i]);
    unsigned merits;
    Methods best = best_of(arena, clues, all, &merits);
    /* The class may be misspelled, or the source may not parse. Building it will tell. */
    if (asked.calls.count && !runs && !(merits & HAS_THE_TYPES)) return asked;
    if (!is_function(declarations, clues, best, merits)) return (Signature){0};
    if (best.count == 0)
        return runs ? from_examples_alone(arena, clues)
                    : refuse_none(arena, declarations, clues, all);
    if (best.count == 1) return take_method(arena, clues, best.items, merits);
    return refused(str_format(arena,
                              "any of these could be the function to call: %s; name one "
                              "in problem.conf, as in `function = %s`",
                              list_methods(arena, best), best.items[0].signature.name));
}

const Signature *detect_signature(Arena *arena, const Declarations *declarations,
                                  const Clues *clues) {
    Signature *signature = NEW(arena, Signature, 1);
    *signature = detect(arena, declarations, clues);
    return signature->name ? signature : NULL;
}
