/* Finds the classes and functions that a solution's source declares, without compiling it. */
#include "function/declarations.h"

#include <string.h>

/* ----------------------------------------------------------------------------------------------
 * Works out which value a type stands for, from the words that a source writes it with. */

/* Aliases may name each other, so both the depth and the size of their expansion need an end. */
enum { DEEPEST_ALIAS = 8, LONGEST_EXPANSION = 4096 };

static const char *const c_numbers[ELEMENT_COUNT] = {
    [ELEMENT_VOID] = "void",
    [ELEMENT_INT] = "int,signed,signed int,int32_t",
    [ELEMENT_UNSIGNED] = "unsigned,unsigned int,uint32_t",
    [ELEMENT_LONG] = "long,long int",
    [ELEMENT_LONG_LONG] = "long long,long long int,int64_t",
    [ELEMENT_UNSIGNED_LONG] =
        "unsigned long,unsigned long int,unsigned long long,unsigned long long int,uint64_t,size_t",
    [ELEMENT_DOUBLE] = "double",
    [ELEMENT_BOOL] = "bool,_Bool",
    [ELEMENT_CHAR] = "char",
};

static bool find_element(const char *const spellings[ELEMENT_COUNT], Str words, Element *element) {
    for (*element = 0; *element < ELEMENT_COUNT; ++*element)
        for (Str rest = str(spellings[*element]), one; str_next_piece(&rest, ',', &one);)
            if (str_equal(one, words)) return true;
    *element = ELEMENT_VOID;
    return false;
}

bool declarations_read_type(Arena *arena, const TypeNames *names, Str type, Shape *shape) {
    Buffer words = {.arena = arena};
    shape->dimensions = 0;
    for (Str token; (token = source_take_token(&type)).size;) {
        const char *word = str_copy(arena, token);
        if (str_has_word(str(names->containers), word))
            shape->dimensions++;
        else if (!str_has_word(str(names->ignored), word))
            buffer_format(&words, "%s%s", words.size ? " " : "", word);
    }
    return find_element(names->elements, buffer_str(&words), &shape->element) ||
           (names->has_c_numbers && find_element(c_numbers, buffer_str(&words), &shape->element));
}

/* `using NAME = MEANING;`, `typedef MEANING NAME;` or `#define NAME MEANING`. Anything else has no
 * meaning. */
static TypeAlias read_alias(Str keyword, Str rest) {
    TypeAlias alias = {0};
    if (str_is(keyword, "using")) {
        alias.name = source_take_token(&rest);
        if (source_take_if(&rest, "=")) alias.meaning = str_before(rest, ";");
    } else if (str_is(keyword, "typedef")) {
        Str statement = str_before(rest, ";");
        alias.name = source_last_token(statement);
        if (!str_contains(statement, "{") && alias.name.size)
            alias.meaning = str_slice(statement, 0, (size_t)(alias.name.data - statement.data));
    } else if (str_is(keyword, "define")) {
        alias.name = source_take_token(&rest);
        if (!str_starts(rest, "(")) alias.meaning = str_before(rest, "\n");
    }
    return alias;
}

static TypeAliases find_aliases(Arena *arena, Str masked) {
    TypeAliases aliases = {0};
    for (Str token; (token = source_take_token(&masked)).size;) {
        TypeAlias alias = read_alias(token, masked);
        Element element;
        /* `#define int long long` is usually undone again around the method that the site calls. */
        if (str_trim(alias.meaning).size && !find_element(c_numbers, alias.name, &element))
            PUSH(arena, &aliases, alias);
    }
    return aliases;
}

static void add_expanded(Buffer *out, TypeAliases aliases, Str text, int depth) {
    for (Str token, previous = {0};
         (token = source_take_token(&text)).size && out->size < LONGEST_EXPANSION;
         previous = token) {
        size_t i = 0;
        while (i < aliases.count && !str_equal(aliases.items[i].name, token)) i++;
        if (i < aliases.count && depth < DEEPEST_ALIAS && !str_is(previous, "struct")) {
            add_expanded(out, aliases, aliases.items[i].meaning, depth + 1);
            continue;
        }
        if (source_is_name(token) && source_is_name(source_last_token(buffer_str(out))))
            buffer_byte(out, ' ');
        buffer_add(out, token);
    }
}

Str declarations_expand_aliases(Arena *arena, TypeAliases aliases, Str text) {
    Buffer out = {.arena = arena};
    add_expanded(&out, aliases, text, 0);
    return buffer_str(&out);
}

/* ----------------------------------------------------------------------------------------------
 * Finds the classes and functions in C, C++ and Java source, by its brackets. */

enum { LONGEST_SHOWN_TYPE = 80 };

const char *declarations_refuse_type(Arena *arena, const char *function, const char *name,
                                     Str type) {
    return str_format(
        arena,
        "%s%s in %s has the type `%.*s`, which is not supported; judge can pass "
        "numbers, booleans, characters, strings, ListNode, TreeNode and lists of them",
        name ? "" : "the result", name ? name : "", function,
        STR_ARGS(str_slice(str_trim(type), 0, LONGEST_SHOWN_TYPE)));
}

static int nesting(char c, const char *opening, const char *closing) {
    return c ? (strchr(opening, c) != NULL) - (strchr(closing, c) != NULL) : 0;
}

/* Takes the text up to the first of `stops` that is in none of these brackets, and that byte. */
static Str take_through(Str *rest, const char *stops, const char *opening, const char *closing) {
    size_t size = 0;
    for (int64_t depth = 0; size < rest->size && (depth > 0 || !strchr(stops, rest->data[size]));
         size++)
        depth += nesting(rest->data[size], opening, closing);
    Str taken = str_slice(*rest, 0, size);
    *rest = str_skip(*rest, size + 1);
    return taken;
}

Str declarations_take_bracketed(Str *rest) {
    return take_through(rest, ")]}", "([{", ")]}");
}

bool declarations_next_parameter(Str *rest, Str *parameter) {
    *parameter = str_trim(take_through(rest, ",", "([{<", ")]}>"));
    return parameter->size > 0;
}

typedef struct {
    Arena *arena;
    Str code;
    const char *conditional; /* for each byte of `code`: whether it is under an #if */
    bool closed;
    Declarations *declarations;
    Definitions definitions;
} Scan;

/* Blanks the preprocessor's lines, and whatever is under an `#if 0`. */
static void drop_directives(Scan *scan, Str masked) {
    char *code = str_copy(scan->arena, masked),
         *conditional = NEW(scan->arena, char, masked.size + 1);
    size_t depth = 0, dead_depth = 0;
    bool continued = false;
    for (Str rest = masked, line; str_next_line(&rest, &line);) {
        Str words = line;
        bool directive = continued || source_take_if(&words, "#");
        Str name = directive && !continued ? source_take_token(&words) : STR("");
        if (str_starts(name, "if")) depth++;
        if (str_is(name, "if") && !dead_depth && str_is(str_trim(words), "0")) dead_depth = depth;
        if ((str_starts(name, "el") || str_is(name, "endif")) && depth == dead_depth)
            dead_depth = 0;
        if (str_is(name, "endif") && depth) depth--;
        continued = directive && str_ends(str_trim(line), "\\");
        size_t at = (size_t)(line.data - masked.data);
        if (directive || dead_depth) memset(code + at, ' ', line.size);
        memset(conditional + at, depth > 0, line.size);
    }
    scan->code = (Str){code, masked.size};
    scan->conditional = conditional;
}

/* Takes what follows a function's parameters. False if no body follows. */
static bool take_body(Str *rest, Definition *definition) {
    bool initializers = false;
    for (Str token, previous = {0}; (token = source_take_token(rest)).size; previous = token) {
        if (str_is(token, ";")) return false;
        if (str_is(token, ">") && str_is(previous, "-") && !initializers)
            definition->result = str_before(str_before(*rest, "{"), ";");
        initializers |= str_is(token, ":") && !previous.size;
        if (nesting(token.data[0], "([{", "") == 0) continue;
        definition->body = declarations_take_bracketed(rest);
        if (str_is(token, "{") && !(initializers && source_is_name(previous))) return true;
        token = STR(")");
    }
    return false;
}

static void scan_scope(Scan *scan, Str rest, const char *owner, bool hidden);

/* `rest` follows the word `class` or `struct`. False if that only names a type. */
static bool take_class(Scan *scan, Str *rest, Str keyword, const char *owner) {
    Str after = *rest, name = source_take_token(&after), token = name;
    while (token.size && !str_is(token, "{")) {
        if (strchr("(;=*", token.data[0])) return false;
        token = source_take_token(&after);
    }
    Str body = declarations_take_bracketed(&after);
    *rest = after;
    scan->declarations->unclosed |= body.data + body.size == scan->code.data + scan->code.size;
    if (owner || !source_is_name(name)) return true;
    const char *copy = str_copy(scan->arena, name);
    if (!scan->conditional[name.data - scan->code.data] || str_is(name, SOLUTION_CLASS))
        words_add(scan->arena, &scan->declarations->classes, copy);
    scan_scope(scan, body, copy, scan->closed && str_is(keyword, "class"));
    return true;
}

/* `head` is all that stands before the opening parenthesis, which has been taken. */
static void take_function(Scan *scan, Str *rest, Str head, const char *owner, bool hidden) {
    Definition definition = {.owner = owner, .name = source_last_token(head)};
    definition.parameters = declarations_take_bracketed(rest);
    if (!definition.name.size || str_is(definition.name, "__attribute__")) return;
    definition.result = str_slice(head, 0, (size_t)(definition.name.data - head.data));
    definition.hidden = hidden || source_has_word(head, "private");
    bool special = source_has_word(head, "operator") || str_contains(head, "~") ||
                   !source_is_name(definition.name);
    /* A method may be declared in its class, and defined after it. */
    if ((take_body(rest, &definition) || owner) && !special)
        PUSH(scan->arena, &scan->definitions, definition);
}

/* Takes `token` and what goes with it, if that ends a declaration or can be no part of one. */
static bool take_other(Scan *scan, Str *rest, Str token, const char *owner) {
    if (str_is(token, "class") || str_is(token, "struct"))
        return take_class(scan, rest, token, owner);
    if (str_is(token, "@")) {
        source_take_token(rest);
        if (source_take_if(rest, "(")) declarations_take_bracketed(rest);
    } else if (str_is(token, "{") || (str_is(token, "[") && str_starts(*rest, "["))) {
        declarations_take_bracketed(rest);
    } else if (str_is(token, "=")) {
        take_through(rest, ";", "([{", ")]}");
    } else {
        return str_is(token, ";");
    }
    return true;
}

static void scan_scope(Scan *scan, Str rest, const char *owner, bool hidden) {
    Str start = rest;
    int64_t angles = 0; /* as in `template <class T>` and `function<int(int)> f;` */
    for (Str token; (token = source_take_token(&rest)).size;) {
        Str head = str_slice(start, 0, (size_t)(token.data - start.data));
        angles = str_is(token, ";") ? 0 : MAX(angles + nesting(token.data[0], "<", ">"), 0);
        if (angles) continue;
        if (str_is(token, "operator")) {
            rest = str_skip(rest, str_before(rest, "(").size);
        } else if (str_is(token, "(")) {
            take_function(scan, &rest, head, owner, hidden);
            start = rest;
        } else if (str_has_word(STR("public private protected"), str_copy(scan->arena, token)) &&
                   source_take_if(&rest, ":")) {
            hidden = !str_is(token, "public");
            start = rest;
        } else if (take_other(scan, &rest, token, owner)) {
            start = rest;
        }
    }
}

static MainPresence find_main(Arena *arena, Str text, Str masked) {
    if (source_find_call(masked, "main") != NOT_FOUND) return MAIN_PRESENT;
    Includes includes = source_c_includes(arena, text);
    for (size_t i = 0; i < includes.count; i++)
        if (includes.items[i].kind != INCLUDE_ANGLED) return MAIN_POSSIBLE;
    return MAIN_NONE;
}

Definitions declarations_scan(Arena *arena, Str text, bool closed, Declarations *declarations) {
    Str masked = source_mask(arena, text);
    *declarations = (Declarations){.main = find_main(arena, text, masked),
                                   .aliases = find_aliases(arena, masked)};
    Scan scan = {.arena = arena, .closed = closed, .declarations = declarations};
    drop_directives(&scan, masked);
    scan_scope(&scan, scan.code, NULL, false);
    return scan.definitions;
}

/* ----------------------------------------------------------------------------------------------
 * Reads the methods of classes in C++ and Java, where a parameter is a type and then a name. */

void declarations_split(Arena *arena, Str parameter, Str *type, Str *name) {
    Str front = str_trim(parameter);
    while (str_ends(front, "[") || str_ends(front, "]"))
        front = str_trim(str_slice(front, 0, front.size - 1));
    *name = source_last_token(front);
    *type =
        str(str_format(arena, "%.*s%.*s", STR_ARGS(str_slice(front, 0, front.size - name->size)),
                       STR_ARGS(str_skip(str_trim(parameter), front.size))));
    if (type->size && source_is_name(*name)) return;
    *type = parameter;
    *name = (Str){0};
}

static Method read_method(Arena *arena, const TypeNames *names, TypeAliases aliases,
                          const Definition *definition) {
    Method method = {
        .owner = definition->owner, .hidden = definition->hidden, .body = definition->body};
    Signature *signature = &method.signature;
    signature->name = str_copy(arena, definition->name);
    Str result = declarations_expand_aliases(arena, aliases, definition->result);
    bool constructs = str_is(definition->name, definition->owner);
    if (!constructs && !declarations_read_type(arena, names, result, &signature->result))
        signature->fault = declarations_refuse_type(arena, signature->name, NULL, result);

    for (Str rest = definition->parameters, one; declarations_next_parameter(&rest, &one);) {
        if (str_is(one, "void")) continue;
        method.optional += str_contains(one, "=");
        Str type, name;
        declarations_split(arena, str_before(one, "="), &type, &name);
        type = declarations_expand_aliases(arena, aliases, type);
        Shape shape = {.name = name.size ? str_copy(arena, name) : "_", .spelling = type.data};
        if (!declarations_read_type(arena, names, type, &shape) || shape.element == ELEMENT_ANY)
            signature->fault = declarations_refuse_type(arena, signature->name, shape.name, type);
        PUSH(arena, &signature->arguments, shape);
    }
    return method;
}

Declarations declarations_of_classes(Arena *arena, Str source, const TypeNames *names,
                                     bool closed) {
    Declarations declarations;
    Definitions definitions = declarations_scan(arena, source, closed, &declarations);
    for (size_t i = 0; i < definitions.count; i++)
        if (definitions.items[i].owner)
            PUSH(arena, &declarations.methods,
                 read_method(arena, names, declarations.aliases, &definitions.items[i]));
    return declarations;
}
