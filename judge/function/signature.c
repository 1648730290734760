/* Answers questions about a function's signature, and checks a case's values against it. */
#include "function/signature.h"

#include <stdlib.h>

Element element_written_as(Element element) {
    if (element != ELEMENT_VOID && element <= ELEMENT_DOUBLE) return ELEMENT_DOUBLE;
    return element == ELEMENT_CHAR ? ELEMENT_STRING : element;
}

bool shape_is_node(const Shape *shape) {
    return shape->element == ELEMENT_LIST || shape->element == ELEMENT_TREE;
}

bool signature_takes_nodes(const Signature *signature) {
    for (size_t i = 0; i < signature->arguments.count; i++)
        if (shape_is_node(&signature->arguments.items[i])) return true;
    return false;
}

const Shape *signature_answer(const Signature *signature) {
    bool in_place = signature->result.element == ELEMENT_VOID && signature->arguments.count;
    return in_place ? &signature->arguments.items[0] : &signature->result;
}

bool signature_check_answer(const Signature *signature, Error *error) {
    const Shape *answer = signature_answer(signature);
    bool changeable = answer->dimensions || shape_is_node(answer) ||
                      answer->element == ELEMENT_STRING || answer->element == ELEMENT_ANY;
    return answer == &signature->result || changeable ||
           FAIL(error,
                "%s returns nothing and cannot change \"%s\", so it gives no answer; a void "
                "function must change its first argument",
                signature->name, answer->name);
}

static bool may_be_real(const Shape *shape) {
    return shape->element == ELEMENT_DOUBLE || shape->element == ELEMENT_ANY;
}

bool signature_returns_real(const Signature *signature) {
    for (size_t i = 0; i < signature->calls.count; i++)
        if (may_be_real(&signature->calls.items[i].result)) return true;
    return may_be_real(signature_answer(signature));
}

const Signature *signature_find_call(const Signature *design, Str name) {
    for (size_t i = 0; i < design->calls.count; i++)
        if (str_is(name, design->calls.items[i].name)) return &design->calls.items[i];
    /* In C, the call "get" is a function whose name ends in "Get". */
    for (size_t i = 1; i < design->calls.count; i++)
        if (str_equal_folded(name, str(design->calls.items[i].name)))
            return &design->calls.items[i];
    return NULL;
}

const char *signature_text(Arena *arena, const Signature *signature) {
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s(", signature->name);
    for (size_t i = 0; i < signature->arguments.count; i++)
        buffer_format(&text, "%s%s", i ? ", " : "", signature->arguments.items[i].name);
    buffer_byte(&text, ')');
    return text.data;
}

/* ----------------------------------------------------------------------------------------------
 * Checks a case's values against a signature, and rewrites its input as a compact value a line. */

/* Older statements show a 32-bit argument as its bits. */
enum { BINARY_DIGITS = 32 };

typedef struct {
    Arena *arena;
    const char *subject; /* the name of what is being checked */
    Buffer out;
    Str fault; /* where a check failed */
    Error *error;
} ValueCheck;

static bool expected(ValueCheck *checker, const char *what, Value found) {
    checker->fault = found.text;
    return FAIL(checker->error, "expected %s for %s, found %s", what, checker->subject,
                error_describe_start(checker->arena, found.text));
}

static bool keep_if(ValueCheck *checker, bool fits, const char *what, Value value) {
    if (!fits) return expected(checker, what, value);
    value_write(&checker->out, value);
    return true;
}

static bool check_integer(ValueCheck *checker, Element element, Value value) {
    static const struct {
        const char *most[2]; /* above 0 and below it; as digits, which need not fit an int64_t */
        const char *what;
    } ranges[ELEMENT_COUNT] = {
        [ELEMENT_INT] = {{"2147483647", "2147483648"}, "an integer that fits an int"},
        [ELEMENT_UNSIGNED] = {{"4294967295", "0"}, "an integer that fits an unsigned int"},
        [ELEMENT_LONG_LONG] = {{"9223372036854775807", "9223372036854775808"},
                               "an integer that fits 64 bits"},
        [ELEMENT_UNSIGNED_LONG] = {{"18446744073709551615", "0"},
                                   "an unsigned integer that fits 64 bits"},
    };
    if (element == ELEMENT_LONG) element = ELEMENT_LONG_LONG;
    if (value.text.size == BINARY_DIGITS &&
        str_count(value.text, '0') + str_count(value.text, '1') == BINARY_DIGITS) {
        long long bits = strtoll(str_copy(checker->arena, value.text), NULL, 2);
        buffer_format(&checker->out, "%lld", element == ELEMENT_INT ? (int32_t)bits : bits);
        return true;
    }
    size_t start = checker->out.size;
    if (!keep_if(checker, value.kind == VALUE_INTEGER, ranges[element].what, value)) return false;
    bool negative = checker->out.data[start] == '-';
    const char *digits = checker->out.data + start + negative;
    return natural_compare(digits, ranges[element].most[negative]) <= 0 ||
           expected(checker, ranges[element].what, value);
}

static bool check_text(ValueCheck *checker, Element element, Value value) {
    const char *what =
        element == ELEMENT_CHAR ? "one ASCII character in quotes" : "a string in quotes";
    if (value.kind != VALUE_STRING) return expected(checker, what, value);
    size_t count = 0;
    int32_t code = 0;
    for (Str rest = value_inside(value); rest.size; count++) {
        code = value_take_character(&rest);
        if (code == 0) return expected(checker, "a character that a C string can hold", value);
    }
    return keep_if(checker, element == ELEMENT_STRING || (count == 1 && code < 0x80), what, value);
}

/* Level by level: each node is followed, in turn, by its two children or nulls in their place. */
static bool check_tree(ValueCheck *checker, Value tree) {
    buffer_byte(&checker->out, '[');
    size_t index = 0, places = 1, kept = checker->out.size; /* nulls at the end are dropped */
    Value node;
    for (Str rest = value_inside(tree); value_next(&rest, &node); index++) {
        if (index) buffer_byte(&checker->out, ',');
        if (node.kind == VALUE_NULL) {
            value_write(&checker->out, node);
            continue;
        }
        checker->fault = node.text;
        if (index >= places)
            return FAIL(checker->error, "this node of %s has no parent; a null has no children",
                        checker->subject);
        if (!check_integer(checker, ELEMENT_INT, node)) return false;
        places += 2;
        kept = checker->out.size;
    }
    buffer_resize(&checker->out, kept);
    buffer_byte(&checker->out, ']');
    return true;
}

static bool check_value(ValueCheck *checker, Element element, int dimensions, Value value);

static bool check_list(ValueCheck *checker, Element element, int dimensions, Value list) {
    if (list.kind != VALUE_LIST) return expected(checker, "`[`", list);
    buffer_byte(&checker->out, '[');
    size_t start = checker->out.size;
    Value item;
    for (Str rest = value_inside(list); value_next(&rest, &item);) {
        if (checker->out.size > start) buffer_byte(&checker->out, ',');
        if (!check_value(checker, element, dimensions - 1, item)) return false;
    }
    buffer_byte(&checker->out, ']');
    return true;
}

static bool check_value(ValueCheck *checker, Element element, int dimensions, Value value) {
    if (dimensions > 0) return check_list(checker, element, dimensions, value);
    switch (element) {
    case ELEMENT_DOUBLE:
        return keep_if(checker, value.kind == VALUE_INTEGER || value.kind == VALUE_REAL, "a number",
                       value);
    case ELEMENT_BOOL: return keep_if(checker, value.kind == VALUE_BOOL, "true or false", value);
    case ELEMENT_CHAR:
    case ELEMENT_STRING: return check_text(checker, element, value);
    case ELEMENT_LIST:
        return value.kind == VALUE_LIST ? check_list(checker, ELEMENT_INT, 1, value)
                                        : expected(checker, "a whole list of nodes", value);
    case ELEMENT_TREE:
        return value.kind == VALUE_LIST ? check_tree(checker, value)
                                        : expected(checker, "a whole tree of nodes", value);
    case ELEMENT_VOID:
    case ELEMENT_ANY:
        return value.kind == VALUE_LIST
                   ? check_list(checker, ELEMENT_ANY, 1, value)
                   : keep_if(checker, value.kind != VALUE_WORD, "a value", value);
    default: return check_integer(checker, element, value);
    }
}

static bool check_shape(ValueCheck *checker, const Shape *shape, Value value) {
    checker->subject = shape->name;
    return check_value(checker, shape->element, shape->dimensions, value);
}

/* Arguments */

/* A statement does not always use the prototype's names, so any will do except another argument's,
 * which shows that the order is wrong. A solution may name its parameters as it likes. */
static bool check_name(ValueCheck *checker, const Signature *signature, size_t index, Str name) {
    const Shape *shapes = signature->arguments.items;
    if (!signature->stated || str_is(name, shapes[index].name)) return true;
    checker->fault = name;
    for (size_t i = 0; i < signature->arguments.count; i++)
        if (str_is(name, shapes[i].name))
            return FAIL(checker->error, "expected %s before %.*s; keep the signature's order",
                        shapes[index].name, STR_ARGS(name));
    return true;
}

/* `end` is where a missing argument would stand. */
static bool check_arguments(ValueCheck *checker, const Signature *signature, Arguments given,
                            Str end, char separator) {
    size_t count = signature->arguments.count;
    for (size_t i = 0; i < MIN(count, given.count); i++) {
        if (i) buffer_byte(&checker->out, separator);
        if (!check_name(checker, signature, i, given.items[i].name) ||
            !check_shape(checker, &signature->arguments.items[i], given.items[i].value))
            return false;
    }
    if (given.count == count) return true;
    const char *call = signature_text(checker->arena, signature);
    checker->fault = end;
    if (given.count < count)
        return FAIL(checker->error, "there is no value for %s, which %s takes",
                    signature->arguments.items[given.count].name, call);
    const Argument *extra = &given.items[count];
    checker->fault = extra->name.size ? extra->name : extra->value.text;
    return FAIL(checker->error, "found %s after the last argument of %s",
                error_describe_start(checker->arena, checker->fault), call);
}

static bool check_call(ValueCheck *checker, const Signature *design, size_t index, Value name,
                       Value list) {
    Str called = value_string(checker->arena, name);
    const Signature *call = signature_find_call(design, called);
    checker->fault = name.text;
    if (!call)
        return FAIL(checker->error, "the class %s has no public method %s", design->name,
                    error_describe_start(checker->arena, called));
    if (call->fault) return FAIL(checker->error, "%s", call->fault);
    if ((index == 0) != (call == design->calls.items))
        return FAIL(checker->error, "the first call, and no other, must be \"%s\"", design->name);

    Arguments given = {0};
    Value value;
    for (Str rest = value_inside(list); value_next(&rest, &value);)
        if (value.kind != VALUE_NULL || call->arguments.count) /* [null] also means "nothing" */
            PUSH(checker->arena, &given, (Argument){.value = value});
    buffer_text(&checker->out, index ? ",[" : "[");
    if (!check_arguments(checker, call, given, str_skip(list.text, list.text.size - 1), ','))
        return false;
    buffer_byte(&checker->out, ']');
    return true;
}

static bool check_calls(ValueCheck *checker, const Signature *design, Arguments given, Str end) {
    checker->fault = given.count ? given.items[0].value.text : end;
    if (!example_lists_calls(given))
        return FAIL(checker->error,
                    "expected two lists: the names of the calls, as in [\"%s\", ...], and then a "
                    "list of arguments for each call",
                    design->name);
    Values names = value_items(checker->arena, given.items[0].value);
    Values lists = value_items(checker->arena, given.items[1].value);
    if (names.count != lists.count)
        return FAIL(checker->error, "there are %zu calls, but %zu lists of arguments", names.count,
                    lists.count);
    value_write(&checker->out, given.items[0].value);
    buffer_text(&checker->out, "\n[");
    for (size_t i = 0; i < names.count; i++)
        if (!check_call(checker, design, i, names.items[i], lists.items[i])) return false;
    buffer_byte(&checker->out, ']');
    return true;
}

bool signature_takes(const Signature *signature, Arguments arguments) {
    Arena scratch = {0};
    ValueCheck checker = {.arena = &scratch, .out = {.arena = &scratch}, .error = &(Error){0}};
    bool takes =
        !signature->fault && check_arguments(&checker, signature, arguments, STR(""), '\n');
    arena_free(&scratch);
    return takes;
}

bool signature_read_arguments(Arena *arena, const Signature *signature, Str input, Str *canonical,
                              Error *error) {
    Arguments given;
    if (signature->fault) return FAIL(error, "%s", signature->fault);
    if (!example_read_arguments(arena, input, &given, error)) return false;
    size_t end = input.size;
    while (end && is_space(input.data[end - 1])) end--;

    ValueCheck checker = {.arena = arena, .out = {.arena = arena}, .error = error};
    buffer_reserve(&checker.out, input.size + 1);
    bool fits = signature->calls.count
                    ? check_calls(&checker, signature, given, str_skip(input, end))
                    : check_arguments(&checker, signature, given, str_skip(input, end), '\n');
    if (!fits) {
        error_place_at(error, input, (size_t)(checker.fault.data - input.data));
        return false;
    }
    buffer_byte(&checker.out, '\n');
    *canonical = buffer_str(&checker.out);
    return true;
}

bool signature_check_result(Arena *arena, const Signature *signature, Str answer, Error *error) {
    Value value;
    if (!example_read_answer(arena, answer, &value, error)) return false;
    /* An answer that is too large for the result's type shows a fault of the solution, which chose
     * the type. Only the kind of thing is checked. */
    Shape shape = *signature_answer(signature);
    shape.element = element_written_as(shape.element);
    if (signature->calls.count) shape = (Shape){.element = ELEMENT_ANY, .dimensions = 1};
    shape.name = str_format(arena, "the result of %s", signature->name);
    ValueCheck checker = {.arena = arena, .out = {.arena = arena}, .error = error};
    if (check_shape(&checker, &shape, value)) return true;
    error_place_at(error, answer, (size_t)(checker.fault.data - answer.data));
    return false;
}
