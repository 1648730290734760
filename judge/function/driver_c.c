/* Reads the functions of a solution in C, and writes the program that calls them.
 *
 * In order: what the site supplies, the run-time support and main, the solution, and the calls. All
 * but the calls come before the solution so that its macros cannot touch them. */
#include "function/driver.h"

#include <string.h>

#include "function/prototype.h"

/* A solution may add `const` to, or take it from, any of this many pointers. */
enum { MOST_VARIED_POINTERS = 8 };

/* Reading. For a class LRUCache the site asks for `LRUCache* lRUCacheCreate(int capacity)`,
 * `int lRUCacheGet(LRUCache* obj, int key)` and `void lRUCacheFree(LRUCache* obj)`. */

/* The class that this is the constructor of, or nothing. */
static Str class_created_by(const Definition *definition) {
    Str type = source_last_token(str_before(definition->result, "*"));
    bool creates = str_equal_folded(str_slice(definition->name, 0, type.size), type) &&
                   str_is(str_skip(definition->name, type.size), "Create");
    return creates ? type : STR("");
}

/* The class that this is a method of, or NULL. */
static const char *class_of(const Definition *definition, Words classes) {
    Str object = str_before(definition->parameters, ",");
    for (size_t i = 0; i < classes.count; i++) {
        Str name = str(classes.items[i]);
        if (str_equal_folded(str_slice(definition->name, 0, name.size), name) &&
            source_has_word(object, name.data))
            return name.data;
    }
    return NULL;
}

static Method read_function(Arena *arena, TypeAliases aliases, Words designs,
                            Definition definition) {
    Method method = {.owner = class_of(&definition, designs), .body = definition.body};
    Str name = definition.name, created = class_created_by(&definition), object;
    if (created.size) {
        method.owner = str_copy(arena, created);
        name = created;
        definition.result = STR("void");
    } else if (method.owner) {
        name = str_skip(name, strlen(method.owner));
        declarations_next_parameter(&definition.parameters, &object);
    } else {
        method.owner = SOLUTION_CLASS;
    }
    const char *text = str_format(
        arena, "%s %.*s(%s)", declarations_expand_aliases(arena, aliases, definition.result).data,
        STR_ARGS(definition.name),
        declarations_expand_aliases(arena, aliases, definition.parameters).data);
    Error error;
    if (!prototype_parse(arena, str(text), &method.signature, &error))
        method.signature.fault =
            str_format(arena, "%.*s: %s", STR_ARGS(definition.name), error.message);
    method.signature.name = str_copy(arena, name);
    return method;
}

static Declarations declare(Arena *arena, Str source) {
    Declarations declarations;
    Definitions definitions = declarations_scan(arena, source, false, &declarations);
    declarations.classes = (Words){0};
    for (size_t i = 0; i < definitions.count; i++) {
        Str created = class_created_by(&definitions.items[i]);
        if (created.size) words_add(arena, &declarations.classes, str_copy(arena, created));
    }
    for (size_t i = 0; i < definitions.count; i++)
        if (!definitions.items[i].owner)
            PUSH(arena, &declarations.methods,
                 read_function(arena, declarations.aliases, declarations.classes,
                               definitions.items[i]));
    return declarations;
}

/* Writing */

/* Each element's name in judge_c.h, and the member of judge_as that holds one. */
static const struct {
    const char *name, *member;
} elements[ELEMENT_COUNT] = {
    [ELEMENT_VOID] = {"JUDGE_VOID", NULL},
    [ELEMENT_INT] = {"JUDGE_INT", "judge_int"},
    [ELEMENT_UNSIGNED] = {"JUDGE_UNSIGNED", "judge_unsigned"},
    [ELEMENT_LONG] = {"JUDGE_LONG", "judge_long"},
    [ELEMENT_LONG_LONG] = {"JUDGE_LONG_LONG", "judge_long_long"},
    [ELEMENT_UNSIGNED_LONG] = {"JUDGE_UNSIGNED_LONG", "judge_unsigned_long"},
    [ELEMENT_DOUBLE] = {"JUDGE_DOUBLE", "judge_double"},
    [ELEMENT_BOOL] = {"JUDGE_BOOL", "judge_bool"},
    [ELEMENT_CHAR] = {"JUDGE_CHAR", "judge_char"},
    [ELEMENT_STRING] = {"JUDGE_STRING", "judge_pointer"},
    [ELEMENT_LIST] = {"JUDGE_LIST", "judge_pointer"},
    [ELEMENT_TREE] = {"JUDGE_TREE", "judge_pointer"},
};

/* Value 0 is the result, and the arguments follow. */
static const Shape *shape_of(const Signature *call, size_t value) {
    return value ? &call->arguments.items[value - 1] : &call->result;
}

static bool uses(const Signature *signature, Element element) {
    for (size_t i = 0; i < driver_call_count(signature); i++) {
        const Signature *call = driver_call(signature, i);
        for (size_t value = 0; !call->fault && value <= call->arguments.count; value++)
            if (shape_of(call, value)->element == element) return true;
    }
    return false;
}

/* The site's node types are there only if the signature needs them, which leaves the names free
 * otherwise. A second definition is an error on the site too; the compiler's note about the first
 * one shows this "file name". */
static void add_nodes(Buffer *out, const Signature *signature) {
    buffer_text(out, "#line 1 \"<the site defines this struct; remove yours>\"\n");
    if (uses(signature, ELEMENT_LIST))
        buffer_text(out, "struct ListNode { int val; struct ListNode *next; };\n"
                         "#define JUDGE_LIST_NODE ListNode\n");
    if (uses(signature, ELEMENT_TREE))
        buffer_text(out, "struct TreeNode { int val; struct TreeNode *left, *right; };\n"
                         "#define JUDGE_TREE_NODE TreeNode\n");
}

/* If `type` is a pointer, takes the next bit of `*choices`, which says whether to change the
 * constness of what it points to. */
static const char *vary(Arena *arena, CType type, unsigned *choices) {
    if (type.stars) {
        type.constants ^= (*choices & 1) << (type.stars - 1);
        *choices >>= 1;
    }
    return prototype_type_text(arena, type);
}

/* The prototype of `name`, with the changes that `choices` picks. */
static const char *varied(Arena *arena, const Prototype *prototype, const char *name,
                          unsigned choices) {
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s %s(", vary(arena, prototype->returns, &choices), name);
    for (size_t i = 0; i < prototype->parameters.count; i++) {
        const Parameter *parameter = &prototype->parameters.items[i];
        buffer_format(&text, "%s%s", i ? ", " : "", vary(arena, parameter->type, &choices));
    }
    buffer_byte(&text, ')');
    return text.data;
}

/* Names each type that the function may have, and returns how many there are. */
static unsigned add_function_types(Buffer *out, const Prototype *prototype) {
    unsigned pointers = prototype->returns.stars > 0;
    for (size_t i = 0; i < prototype->parameters.count; i++)
        pointers += prototype->parameters.items[i].type.stars > 0;
    unsigned count = 1U << MIN(pointers, MOST_VARIED_POINTERS);
    for (unsigned i = 0; i < count; i++) {
        const char *name = str_format(out->arena, "judge_type_%u", i);
        buffer_format(out, "typedef %s;\n", varied(out->arena, prototype, name, i));
    }
    return count;
}

static void add_type_check(Buffer *out, const Prototype *prototype, unsigned types) {
    buffer_format(out, "enum { judge_fits = _Generic(&%s,", prototype->name);
    for (unsigned i = 0; i < types; i++) buffer_format(out, " judge_type_%u *: 1,", i);
    buffer_format(out, " default: 0) };\n_Static_assert(judge_fits, \"%s %s\");\n",
                  DRIVER_TYPE_ASSERTION, varied(out->arena, prototype, prototype->name, 0));
}

static const char *member_of(const Shape *shape) {
    return shape->dimensions ? "judge_pointer" : elements[shape->element].member;
}

static void add_parameter(Buffer *out, const Signature *call, const Parameter *parameter) {
    buffer_format(out, "%sjudge_values[%zu].", parameter->value ? "" : "(void *)&",
                  parameter->value);
    if (parameter->part == PART_VALUE)
        buffer_format(out, "judge_as.%s", member_of(shape_of(call, parameter->value)));
    else
        buffer_text(out, parameter->part == PART_SIZE ? "judge_size" : "judge_columns");
}

static void add_call(Buffer *out, const Signature *signature, size_t index) {
    const Signature *call = driver_call(signature, index);
    const Prototype *prototype = call->prototype;
    buffer_format(out, "    if (judge_is_named(judge_name, \"%s\")) {\n", index ? call->name : "");
    buffer_text(out, "        struct judge_value judge_values[] = {");
    for (size_t value = 0; value <= call->arguments.count; value++)
        buffer_format(out, "JUDGE_VALUE(%s, %d), ", elements[shape_of(call, value)->element].name,
                      shape_of(call, value)->dimensions);
    buffer_format(out, "};\n        judge_read_arguments(judge_values, %zu);\n        ",
                  call->arguments.count);
    if (call != signature && index == 0) buffer_text(out, "judge_object = ");
    if (call->result.element != ELEMENT_VOID)
        buffer_format(out, "judge_values[0].judge_as.%s = %s", member_of(&call->result),
                      prototype->returns.stars ? "(void *)" : "");
    buffer_format(out, "%s(%s", prototype->name, index ? "judge_object" : "");
    for (size_t i = 0; i < prototype->parameters.count; i++) {
        if (i || index) buffer_text(out, ", ");
        add_parameter(out, call, &prototype->parameters.items[i]);
    }
    buffer_format(out,
                  ");\n        judge_print_result(&judge_values[%zu]);\n        return;\n    }\n",
                  driver_shown_value(signature, call));
}

static void add_calls(Buffer *out, const Signature *signature) {
    buffer_text(out, "static void judge_call(const char *judge_name) {\n");
    for (size_t i = 0; i < driver_call_count(signature); i++)
        if (!driver_call(signature, i)->fault) add_call(out, signature, i);
    buffer_text(out, "    judge_refuse_call(judge_name);\n}\nstatic void judge_finish(void) {\n");
    const Signature *destructor = signature ? signature_find_call(signature, STR("Free")) : NULL;
    if (destructor && !destructor->fault && destructor->arguments.count == 0)
        buffer_format(out, "    %s(judge_object);\n", destructor->prototype->name);
    buffer_text(out, "}\n");
}

static DriverFiles write_files(Arena *arena, const DriverRequest *request) {
    const Signature *signature = request->signature;
    bool stated = signature && signature->stated;
    Buffer out = {.arena = arena};
    add_nodes(&out, signature);
    buffer_text(&out, DRIVER_OWN_LINES "#include \"judge_c.h\"\n");
    driver_add_main(&out, signature);
    unsigned types = stated ? add_function_types(&out, signature->prototype) : 0;
    /* dup2 is the one function of the support's that no header of the site's has claimed. */
    buffer_text(&out, "#define dup2 judge_other_dup2\n");
    driver_include_solution(&out, request->path);
    /* Inside a function that was left open, this is the first error, and its place says why. */
    buffer_text(&out, "#line 1 \"<the end of the solution; is a } missing?>\"\n"
                      "static void judge_finish(void);\n" DRIVER_OWN_LINES);
    if (stated) add_type_check(&out, signature->prototype, types);
    add_calls(&out, signature);

    DriverFiles files = {0};
    PUSH(arena, &files.files, (DriverFile){"judge_driver.c", buffer_str(&out)});
    driver_add_support(arena, &files, "judge_c.h");
    driver_add_support(arena, &files, "judge_io.h");
    return files;
}

const Driver driver_c = {
    .declare = declare,
    .write = write_files,
    .template = "/* Replace this with the text of the site's editor. */\n"
                "int solve(int* nums, int numsSize) {\n    return 0;\n}\n",
};
