/* Reads the functions of a solution in C, and writes the program that calls them.
 *
 * In order: what the site supplies, the run-time support and main, the solution, and the calls. All
 * but the calls come before the solution so that its macros cannot touch them. */
#include "function/driver.h"

#include <string.h>

/* ----------------------------------------------------------------------------------------------
 * Reads a C prototype in LeetCode's manner, where sizes are parameters of their own, and works out
 * which values its parameters carry. */

/* A type as C writes it. */
typedef struct {
    const char *words; /* "long long" */
    Element base;      /* never ELEMENT_STRING */
    int stars;
    unsigned constants; /* bit i: `const` stands after i stars */
} CType;

/* One parameter, and which part of which value it carries. */
typedef struct {
    const char *name;
    CType type;
    enum { PART_VALUE, PART_SIZE, PART_COLUMN_SIZES } part;
    size_t value; /* 0 for the result, and 1 for the first argument */
} Parameter;

typedef struct Prototype {
    const char *name;
    CType returns;
    LIST(Parameter) parameters;
} Prototype;

enum { MOST_STARS = 3 }; /* a table of strings */

#define EXAMPLE "write it as the site does: int search(int* nums, int numsSize, int target)"

static const TypeNames type_names = {
    .elements = {[ELEMENT_LIST] = "struct ListNode", [ELEMENT_TREE] = "struct TreeNode"},
    .has_c_numbers = true,
};

/* "const char*" */
static const char *type_text(Arena *arena, CType type) {
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s%s", type.constants & 1 ? "const " : "", type.words);
    for (int star = 1; star <= type.stars; star++)
        buffer_text(&text, type.constants >> star & 1 ? "* const" : "*");
    return text.data;
}

/* The prototype as C sees it */

/* Reads a type and a name, such as `const char* s` or `int nums[]`. */
static bool parse_declaration(Arena *arena, Str text, Parameter *declared, Error *error) {
    Str spelling, name;
    declarations_split(arena, text, &spelling, &name);
    if (!name.size)
        return FAIL(error, "the signature has %s where a type and a name should be; " EXAMPLE,
                    error_describe_start(arena, str_trim(text)));
    Words words = {0};
    CType type = {0};
    for (Str token; (token = source_take_token(&spelling)).size && type.stars <= MOST_STARS;) {
        const char *word = str_copy(arena, token);
        if (str_is(token, "const"))
            type.constants |= 1U << type.stars;
        else if (str_is(token, "*") || str_is(token, "["))
            type.stars++;
        else if (!str_has_word(STR("] static inline restrict"), word))
            words_add(arena, &words, word);
    }
    if (type.stars > MOST_STARS)
        return FAIL(error, "the signature has an array of more than two dimensions, which is not "
                           "supported");
    type.constants &= (1U << type.stars) - 1; /* the last one is no part of a function's type */
    type.words = words_join(arena, words, " ");
    Shape shape;
    if (!declarations_read_type(arena, &type_names, str(type.words), &shape))
        return FAIL(
            error,
            "the signature's type \"%.80s\" is not supported; use int, long long, double, bool, "
            "char, strings, struct ListNode*, struct TreeNode* or arrays of them",
            type.words);
    type.base = shape.element;
    *declared = (Parameter){.name = str_copy(arena, name), .type = type};
    return true;
}

static bool parse_prototype(Arena *arena, Str code, Prototype *prototype, Error *error) {
    Parameter declared;
    if (!parse_declaration(arena, str_before(code, "("), &declared, error)) return false;
    *prototype = (Prototype){.name = declared.name, .returns = declared.type};
    Str rest = str_after(code, "("), parameters = str_trim(str_before(rest, ")"));
    if (!str_contains(rest, ")"))
        return FAIL(error, "the signature lacks a `(` or a `)`; " EXAMPLE);
    for (Str one; !str_is(parameters, "void") && str_next_piece(&parameters, ',', &one);) {
        if (prototype->parameters.count == MOST_PARAMETERS)
            return FAIL(error, "the signature has more than %d parameters", MOST_PARAMETERS);
        if (!parse_declaration(arena, one, &declared, error)) return false;
        PUSH(arena, &prototype->parameters, declared);
    }
    rest = str_after(rest, ")");
    if (source_take_if(&rest, "{")) source_take_if(&rest, "}");
    source_take_if(&rest, ";");
    return !str_trim(rest).size ||
           FAIL(error, "the signature has %s where the end should be; " EXAMPLE,
                error_describe_start(arena, str_trim(rest)));
}

/* The prototype as the site means it */

static bool is_int(const Parameter *parameter, int stars) {
    return parameter->type.base == ELEMENT_INT && parameter->type.stars == stars;
}

/* Design problems call it retSize. */
static bool is_return_size(const Parameter *parameter) {
    Str name = str(parameter->name);
    return is_int(parameter, 1) &&
           (str_equal_folded(name, STR("returnSize")) || str_equal_folded(name, STR("retSize")));
}

static bool names_columns(Arena *arena, const Parameter *parameter) {
    Str name = str(str_lower(arena, str(parameter->name)));
    return str_contains(name, "colsize") || str_contains(name, "columnsize");
}

/* How many of a type's stars make dimensions. A string's star is counted: it may be a row. */
static int array_stars(CType type) {
    return type.stars - (type.base == ELEMENT_LIST || type.base == ELEMENT_TREE);
}

/* Whether a value of `type` that comes with `sizes` size parameters is one that we know. */
static bool make_shape(const char *name, CType type, int sizes, Shape *shape) {
    bool strings = type.base == ELEMENT_CHAR && type.stars == sizes + 1;
    *shape = (Shape){name, strings ? ELEMENT_STRING : type.base, sizes, NULL};
    return strings || (array_stars(type) == sizes && (type.base != ELEMENT_VOID || !sizes));
}

/* Says why make_shape failed. `size` and `columns` are the parameters that would go with it. */
static bool refuse_shape(Arena *arena, const char *name, CType type, const char *size,
                         const char *columns, Error *error) {
    const char *text = type_text(arena, type);
    int dimensions = array_stars(type) - (type.base == ELEMENT_CHAR);
    if (type.base == ELEMENT_VOID || dimensions < 1 || dimensions > 2)
        return FAIL(error, "the signature's \"%s %s\" is not supported with these parameters", text,
                    name);
    return FAIL(error, "the signature's \"%s %s\" needs its size: \"%s%s%s\"", text, name, size,
                dimensions == 2 ? ", " : "", dimensions == 2 ? columns : "");
}

/* How many of the parameters after `array` give its sizes. */
static int count_sizes(Arena *arena, const Parameter *array, size_t following) {
    if (!following || array_stars(array->type) < 1 || !is_int(&array[1], 0)) return 0;
    if (array->type.base == ELEMENT_CHAR && array->type.stars == 1) {
        /* Only the name tells (char* s, int sSize) from (char* s, int maxSize). */
        return str_equal_folded(str(array[1].name), str(str_format(arena, "%sSize", array->name)));
    }
    if (following < 2 || array_stars(array->type) < 2 || !is_int(&array[2], 1)) return 1;
    return names_columns(arena, &array[2]) ? 2 : 1;
}

/* Adds the argument that starts at parameter `*at`, and moves on to its last parameter. */
static bool add_argument(Arena *arena, Prototype *prototype, Signature *signature, size_t *at,
                         Error *error) {
    Parameter *first = &prototype->parameters.items[*at];
    int sizes = count_sizes(arena, first, prototype->parameters.count - *at - 1);
    Shape shape;
    if (!make_shape(first->name, first->type, sizes, &shape) || shape.element == ELEMENT_VOID)
        return refuse_shape(arena, first->name, first->type,
                            str_format(arena, "int %sSize", first->name),
                            str_format(arena, "int* %sColSize", first->name), error);
    for (int i = 0; i <= sizes; i++) {
        first[i].part = i == 0 ? PART_VALUE : i == 1 ? PART_SIZE : PART_COLUMN_SIZES;
        first[i].value = signature->arguments.count + 1;
    }
    PUSH(arena, &signature->arguments, shape);
    *at += (size_t)sizes;
    return true;
}

static bool find_shapes(Arena *arena, Prototype *prototype, Signature *signature, Error *error) {
    bool has_size = false, has_columns = false;
    for (size_t at = 0; at < prototype->parameters.count; at++) {
        Parameter *parameter = &prototype->parameters.items[at];
        if (!has_size && is_return_size(parameter)) {
            parameter->part = PART_SIZE;
            has_size = true;
        } else if (!has_columns && is_int(parameter, 2) && names_columns(arena, parameter)) {
            parameter->part = PART_COLUMN_SIZES;
            has_columns = true;
        } else if (!add_argument(arena, prototype, signature, &at, error)) {
            return false;
        }
    }
    if (!make_shape(signature->name, prototype->returns, has_size + has_columns,
                    &signature->result) ||
        (has_columns && !has_size))
        return refuse_shape(arena, signature->name, prototype->returns, "int* returnSize",
                            "int** returnColumnSizes", error);
    return true;
}

/* Takes any prototype that has only the site's types, with or without a `{` or `;`. */
static bool read_prototype(Arena *arena, Str text, Signature *signature, Error *error) {
    Str code = source_mask(arena, text);
    for (size_t i = 0; i < code.size; i++)
        if (code.data[i] & 0x80)
            return FAIL(error, "the signature has %s; write it in plain ASCII",
                        error_describe_start(arena, str_skip(code, i)));
    Prototype *prototype = NEW(arena, Prototype, 1);
    if (!parse_prototype(arena, code, prototype, error)) return false;
    *signature = (Signature){.name = prototype->name, .prototype = prototype};
    return find_shapes(arena, prototype, signature, error);
}

bool driver_read_signature(Arena *arena, Str text, Signature *signature, Error *error) {
    if (!read_prototype(arena, text, signature, error)) return false;
    signature->stated = true;
    if (signature->arguments.count == 0)
        return FAIL(error, "the signature has no arguments, so no case could give it an input");
    return signature_check_answer(signature, error) ||
           FAIL(error, "the function %s", error->message);
}

/* ----------------------------------------------------------------------------------------------
 * Reads a solution's functions. For a class Cache the site asks for `Cache* cacheCreate(int size)`,
 * `int cacheGet(Cache* obj, int key)` and `void cacheFree(Cache* obj)`. */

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
    if (!read_prototype(arena, str(text), &method.signature, &error))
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

/* ----------------------------------------------------------------------------------------------
 * Writes the program that calls them. */

/* A solution may add `const` to, or take it from, any of this many pointers. */
enum { MOST_VARIED_POINTERS = 8 };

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
    return type_text(arena, type);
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

/* Names each type that the function may have, and returns the code that asserts that it has one. */
static const char *add_function_types(Buffer *out, const Prototype *prototype) {
    unsigned pointers = prototype->returns.stars > 0;
    for (size_t i = 0; i < prototype->parameters.count; i++)
        pointers += prototype->parameters.items[i].type.stars > 0;
    Buffer check = {.arena = out->arena};
    buffer_format(&check, "enum { judge_fits = _Generic(&%s,", prototype->name);
    for (unsigned i = 0; i < 1U << MIN(pointers, MOST_VARIED_POINTERS); i++) {
        const char *name = str_format(out->arena, "judge_type_%u", i);
        buffer_format(out, "typedef %s;\n", varied(out->arena, prototype, name, i));
        buffer_format(&check, " %s *: 1,", name);
    }
    buffer_format(&check, " default: 0) };\n_Static_assert(judge_fits, \"%s %s\");\n",
                  DRIVER_TYPE_ASSERTION, varied(out->arena, prototype, prototype->name, 0));
    return check.data;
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
    const char *type_check = stated ? add_function_types(&out, signature->prototype) : "";
    /* dup2 is the one function of the support's that no header of the site's has claimed. */
    buffer_text(&out, "#define dup2 judge_other_dup2\n");
    driver_include_solution(&out, request->path);
    /* Inside a function that was left open, this is the first error, and its place says why. */
    buffer_text(&out, "#line 1 \"<the end of the solution; is a } missing?>\"\n"
                      "static void judge_finish(void);\n" DRIVER_OWN_LINES);
    buffer_text(&out, type_check);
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
