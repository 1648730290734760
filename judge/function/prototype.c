/* Reads a C prototype, and works out which values its parameters carry. */
#include "function/prototype.h"

#include "function/declarations.h"

enum { MOST_STARS = 3 }; /* a table of strings */

#define EXAMPLE "write it as the site does: int search(int* nums, int numsSize, int target)"

static const TypeNames type_names = {
    .elements = {[ELEMENT_LIST] = "struct ListNode", [ELEMENT_TREE] = "struct TreeNode"},
    .has_c_numbers = true,
};

const char *prototype_type_text(Arena *arena, CType type) {
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s%s", type.constants & 1 ? "const " : "", type.words);
    for (int star = 1; star <= type.stars; star++)
        buffer_text(&text, type.constants >> star & 1 ? "* const" : "*");
    return text.data;
}

/* The prototype as C sees it */

static bool unexpected(Arena *arena, Str rest, const char *wanted, Error *error) {
    return FAIL(error, "the signature has %s where %s should be; " EXAMPLE,
                error_describe_start(arena, str_trim(rest)), wanted);
}

/* Reads a type and a name, such as `const char* s` or `int nums[]`. */
static bool parse_declaration(Arena *arena, Str *rest, Parameter *declared, Error *error) {
    Buffer words = {.arena = arena};
    CType type = {0};
    Str name = {0}; /* the latest word; it is part of the type if anything follows it */
    for (Str after = *rest, token; type.stars <= MOST_STARS; *rest = after) {
        token = source_take_token(&after);
        if (!source_is_name(token) && !str_is(token, "*")) break;
        if (str_is(token, "static") || str_is(token, "inline") || str_is(token, "restrict"))
            continue;
        if (name.size) buffer_format(&words, "%s%.*s", words.size ? " " : "", STR_ARGS(name));
        name = (Str){0};
        if (str_is(token, "const"))
            type.constants |= 1U << type.stars;
        else if (str_is(token, "*"))
            type.stars++;
        else
            name = token;
    }
    if (source_take_if(rest, "[")) {
        if (!source_take_if(rest, "]")) return unexpected(arena, *rest, "`]`", error);
        type.stars++;
    }
    if (type.stars > MOST_STARS)
        return FAIL(error, "the signature has an array of more than two dimensions, which is not "
                           "supported");
    if (!name.size || !words.size) return unexpected(arena, *rest, "a type and a name", error);
    type.constants &= (1U << type.stars) - 1; /* the last one is no part of a function's type */
    Shape shape;
    if (!declarations_read_type(arena, &type_names, buffer_str(&words), &shape))
        return FAIL(
            error,
            "the signature's type \"%.80s\" is not supported; use int, long long, double, bool, "
            "char, strings, struct ListNode*, struct TreeNode* or arrays of them",
            words.data);
    type.words = words.data;
    type.base = shape.element;
    *declared = (Parameter){.name = str_copy(arena, name), .type = type};
    return true;
}

static bool parse_parameters(Arena *arena, Str *rest, Prototype *prototype, Error *error) {
    Str after = *rest;
    source_take_if(&after, "void");
    if (source_take_if(&after, ")")) {
        *rest = after;
        return true;
    }
    do {
        Parameter declared;
        if (prototype->parameters.count == MOST_PARAMETERS)
            return FAIL(error, "the signature has more than %d parameters", MOST_PARAMETERS);
        if (!parse_declaration(arena, rest, &declared, error)) return false;
        PUSH(arena, &prototype->parameters, declared);
    } while (source_take_if(rest, ","));
    return source_take_if(rest, ")") || unexpected(arena, *rest, "`,` or `)`", error);
}

static bool parse_prototype(Arena *arena, Str rest, Prototype *prototype, Error *error) {
    Parameter declared;
    if (!parse_declaration(arena, &rest, &declared, error)) return false;
    *prototype = (Prototype){.name = declared.name, .returns = declared.type};
    if (!source_take_if(&rest, "(")) return unexpected(arena, rest, "`(`", error);
    if (!parse_parameters(arena, &rest, prototype, error)) return false;
    if (source_take_if(&rest, "{")) source_take_if(&rest, "}");
    source_take_if(&rest, ";");
    return !str_trim(rest).size || unexpected(arena, rest, "the end", error);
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
    const char *text = prototype_type_text(arena, type);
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

bool prototype_parse(Arena *arena, Str text, Signature *signature, Error *error) {
    Str code = source_mask(arena, text);
    for (size_t i = 0; i < code.size; i++)
        if (code.data[i] & 0x80) return unexpected(arena, str_skip(code, i), "plain ASCII", error);
    Prototype *prototype = NEW(arena, Prototype, 1);
    if (!parse_prototype(arena, code, prototype, error)) return false;
    *signature = (Signature){.name = prototype->name, .prototype = prototype};
    return find_shapes(arena, prototype, signature, error);
}

bool prototype_parse_stated(Arena *arena, Str text, Signature *signature, Error *error) {
    if (!prototype_parse(arena, text, signature, error)) return false;
    signature->stated = true;
    if (signature->arguments.count == 0)
        return FAIL(error, "the signature has no arguments, so no case could give it an input");
    return signature_check_answer(signature, error) ||
           FAIL(error, "the function %s", error->message);
}
