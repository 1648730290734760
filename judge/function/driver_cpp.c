/* Reads the classes of a solution in C++, and writes the program that calls one.
 *
 * All but the calls come before the solution so that its macros cannot touch them. */
#include <string.h>

#include "base/bounds.h"
#include "function/driver.h"

static const TypeNames type_names = {
    .containers = "vector",
    .ignored = "< > & : std const struct static inline constexpr virtual",
    .elements = {[ELEMENT_STRING] = "string",
                 [ELEMENT_LIST] = "ListNode *",
                 [ELEMENT_TREE] = "TreeNode *",
                 [ELEMENT_ANY] = "auto"},
    .has_c_numbers = true,
};

static Declarations declare(Arena *arena, Str source) {
    return declarations_of_classes(arena, source, &type_names, true);
}

/* The site's compiler takes `[&](this auto&& self, ...) {...}`, and GCC before 14 does not. The
 * result has the same lines, with each such lambda in judge_recursive() and without its `this`. */
static void add_with_wrapped_lambdas(Buffer *out, Str source, Str code, int depth) {
    size_t copied = 0;
    for (Str rest = code, token;
         depth < DEEPEST_NESTING && (token = source_take_token(&rest)).size;) {
        Str after = str_skip(rest, str_is(token, "[") ? str_before(rest, "]").size + 1 : 0);
        if (!str_is(token, "[") || !source_take_if(&after, "(") || !source_take_if(&after, "this"))
            continue;
        rest = after;
        if (!source_is_name(source_take_token(&rest))) continue; /* as in `calls[i](this, 1)` */
        declarations_take_bracketed(&rest);
        rest = str_skip(rest, str_before(rest, "{").size + 1);
        declarations_take_bracketed(&rest);

        size_t start = (size_t)(token.data - code.data), inside = (size_t)(after.data - code.data);
        size_t end = code.size - rest.size;
        buffer_format(out, "%.*sjudge_recursive(%.*s", STR_ARGS(str_slice(source, copied, start)),
                      STR_ARGS(str_slice(source, start, inside - strlen("this"))));
        add_with_wrapped_lambdas(out, str_slice(source, inside, end), str_slice(code, inside, end),
                                 depth + 1);
        buffer_byte(out, ')');
        copied = end;
    }
    buffer_add(out, str_skip(source, copied));
}

/* GCC lets `main` go without its type, but not under the name that the driver gives it. */
static Str with_typed_main(Arena *arena, Str source) {
    Str code = source_mask(arena, source);
    size_t at = source_find_call(code, "main");
    Str before = str_trim(str_slice(code, 0, at));
    if (at == NOT_FOUND || !(str_ends(before, ";") || str_ends(before, "}") ||
                             str_starts(str_after_last(before, "\n"), "#")))
        return source;
    return str(str_format(arena, "%.*sint %.*s", STR_ARGS(str_slice(source, 0, at)),
                          STR_ARGS(str_skip(source, at))));
}

static const char *class_name(const Signature *signature) {
    if (!signature) return "char"; /* nothing is called, so any type will do */
    return signature->calls.count ? signature->name : SOLUTION_CLASS;
}

/* The object is on the heap, since solutions keep large arrays in it. */
static void add_call(Buffer *out, const Signature *signature, size_t index) {
    const Signature *call = driver_call(signature, index);
    buffer_format(out, "    if (strcmp(judge_name, \"%s\") == 0) {\n", index ? call->name : "");
    Words variables = {0};
    for (size_t i = 0; i < call->arguments.count; i++) {
        const char *variable = str_format(out->arena, "judge_%zu", i + 1);
        words_add(out->arena, &variables, variable);
        buffer_format(
            out,
            "        judge_variable<%s> %s{};\n        judge_values::judge_read_argument(%s);\n",
            call->arguments.items[i].spelling, variable, variable);
    }
    const char *arguments = words_join(out->arena, variables, ", ");
    bool constructs = call != signature && index == 0;
    if (index == 0)
        buffer_format(out, "        judge_object = new %s(%s);\n", class_name(signature),
                      constructs ? arguments : "");
    const char *called = str_format(out->arena, "judge_object->%s(%s)", call->name, arguments);
    if (call->result.element == ELEMENT_VOID && !constructs)
        buffer_format(out, "        %s;\n", called);
    if (call->result.element != ELEMENT_VOID)
        buffer_format(out, "        judge_values::judge_print_result(%s);\n", called);
    else if (driver_shown_value(signature, call))
        buffer_text(out, "        judge_values::judge_print_result(judge_1);\n");
    else
        buffer_text(out, "        judge_values::judge_print_nothing();\n");
    for (size_t i = 0; call == signature && !shape_is_node(&call->result) && i < variables.count;
         i++)
        if (shape_is_node(&call->arguments.items[i]))
            buffer_format(out,
                          "        if (getenv(\"%s\")) judge_values::judge_print_result(%s);\n",
                          DRIVER_WALKS_NODES, variables.items[i]);
    buffer_text(out, "        return;\n    }\n");
}

static void add_calls(Buffer *out, const Signature *signature) {
    buffer_format(out, "static %s *judge_object;\n", class_name(signature));
    buffer_text(out, "static void judge_call(const char *judge_name) {\n");
    for (size_t i = 0; i < driver_call_count(signature); i++)
        if (!driver_call(signature, i)->fault) add_call(out, signature, i);
    buffer_text(out, "    judge_refuse_call(judge_name);\n}\n"
                     "static void judge_finish() { delete judge_object; }\n");
}

static DriverFiles write_files(Arena *arena, const DriverRequest *request) {
    const Signature *signature = request->signature;
    /* Around a class that was left open, the calls would draw errors that hide the real one. */
    bool calls = !request->declarations->unclosed;
    Buffer out = {.arena = arena};
    buffer_text(&out, "#include <bits/stdc++.h>\n");
    if (driver_supplies(request, "ListNode")) buffer_text(&out, "#include \"list_node.hpp\"\n");
    if (driver_supplies(request, "TreeNode")) buffer_text(&out, "#include \"tree_node.hpp\"\n");
    Buffer adapted = {.arena = arena};
    Str source = with_typed_main(arena, request->source);
    add_with_wrapped_lambdas(&adapted, source, source_mask(arena, source), 0);
    if (source_has_word(buffer_str(&adapted), "judge_recursive"))
        buffer_text(&out, "#include \"recursive.hpp\"\n");
    if (calls) {
        buffer_text(&out, "#include \"judge_cpp.hpp\"\n");
        driver_add_main(&out, signature);
    }
    buffer_text(&out, DRIVER_OWN_LINES "using namespace std;\n");
    driver_include_solution(&out, request->path);
    if (calls) add_calls(&out, signature);

    static const char *const support[] = {"judge_cpp.hpp", "judge_io.h", "list_node.hpp",
                                          "tree_node.hpp", "recursive.hpp"};
    DriverFiles files = {0};
    if (adapted.size != request->source.size) files.solution = buffer_str(&adapted);
    PUSH(arena, &files.files, (DriverFile){"judge_driver.cpp", buffer_str(&out)});
    for (size_t i = 0; i < COUNT(support); i++) driver_add_support(arena, &files, support[i]);
    return files;
}

const Driver driver_cpp = {
    .has_classes = true,
    .declare = declare,
    .write = write_files,
    .template = "// Replace this with the text of the site's editor.\n"
                "class Solution {\npublic:\n    int solve(vector<int>& nums) {\n"
                "        return 0;\n    }\n};\n",
};
