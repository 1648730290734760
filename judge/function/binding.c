/* Decides how a solution runs in a problem that is a function: what is called, or that nothing is.
 */
#include "function/binding.h"

#include <string.h>

Signature binding_method(const Method *method, size_t count) {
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
        Signature own = binding_method(method, wanted->arguments.count);
        bool fits = !own.fault && takes_the_same(&own, wanted);
        if (!best || best->fault || fits) best = completed(arena, own, wanted);
        if (fits) break;
    }
    return best;
}

Signature binding_design(Arena *arena, const Declarations *declarations, const Signature *wanted) {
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

static void bind_design(Arena *arena, const Signature *wanted, Binding *binding) {
    Signature *design = NEW(arena, Signature, 1);
    *design = binding_design(arena, &binding->declarations, wanted);
    /* Only a class has a constructor that need not be written. */
    bool can_construct =
        binding->driver->has_classes || design->calls.items[0].prototype || design->fault;
    if (!words_contain(binding->declarations.classes, wanted->name) || !can_construct) {
        const char *what = binding->driver->has_classes ? "class" : "functions of";
        binding->fault = str_format(arena, "must define the %s %s", what, wanted->name);
        return;
    }
    binding->kind = design->fault ? BINDING_REFUSED : BINDING_CALL;
    binding->signature = design;
    binding->fault = design->fault;
}

/* Functions */

/* A prototype in problem.conf is called as it stands, and the compiler checks it. The function may
 * come from a header, so only a `main` without it makes a program. */
static void bind_prototype(Arena *arena, const Signature *wanted, Binding *binding) {
    Methods methods = binding->declarations.methods;
    bool defined = false;
    for (size_t i = 0; i < methods.count; i++)
        defined |= strcmp(methods.items[i].signature.name, wanted->name) == 0;
    if (!defined) binding->fault = str_format(arena, "must define the function %s", wanted->name);
    if (!defined && binding->declarations.main == MAIN_PRESENT) return;
    binding->kind = BINDING_CALL;
    binding->signature = wanted;
}

/* A reference often has a name of its own, such as `brute`. Without a `main`, and where no
 * problem.conf states the name, its only public method that fits will do. */
static const Signature *find_substitute(Arena *arena, Methods methods, const Signature *wanted) {
    const Signature *found = NULL;
    for (size_t i = 0; i < methods.count; i++) {
        const Method *method = &methods.items[i];
        Signature own = binding_method(method, wanted->arguments.count);
        if (method->hidden || strcmp(method->owner, SOLUTION_CLASS) != 0 || own.fault ||
            !takes_the_same(&own, wanted))
            continue;
        if (found) return NULL;
        found = completed(arena, own, wanted);
    }
    return found;
}

static void bind_method(Arena *arena, const Signature *wanted, Binding *binding) {
    Methods methods = binding->declarations.methods;
    bool has_main = binding->declarations.main != MAIN_NONE;
    const Signature *own = find_method(arena, methods, SOLUTION_CLASS, wanted->name, wanted);
    if (!own && !wanted->stated && !has_main && wanted->arguments.count)
        own = find_substitute(arena, methods, wanted);
    Error error;
    if (own && !own->fault && takes_the_same(own, wanted) && signature_check_answer(own, &error)) {
        binding->kind = BINDING_CALL;
        binding->signature = own;
    } else if (own && own->fault && !has_main) {
        binding->kind = BINDING_REFUSED;
        binding->fault = own->fault;
    } else if (wanted->arguments.count == 0) {
        binding->fault = "must define in class Solution a public method that takes arguments";
    } else {
        binding->fault = str_format(
            arena, "must define %s%s%s",
            binding->driver->has_classes ? "in class Solution the public method " : "the function ",
            signature_text(arena, wanted), own ? " with the problem's types" : "");
    }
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

    if (wanted->fault) {
        binding.kind = BINDING_REFUSED;
        binding.fault = wanted->fault;
    } else if (wanted->calls.count) {
        bind_design(arena, wanted, &binding);
    } else if (wanted->stated && wanted->prototype && !binding.driver->has_classes) {
        bind_prototype(arena, wanted, &binding);
    } else {
        bind_method(arena, wanted, &binding);
    }
    if (binding.kind == BINDING_PROGRAM && binding.declarations.main == MAIN_NONE)
        binding.kind = BINDING_MISSING;
    return binding;
}
