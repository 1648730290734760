/* Reads the classes of a solution in Python, and writes the script that calls one. */
#include <string.h>

#include "base/embedded.h"
#include "function/driver.h"

/* ----------------------------------------------------------------------------------------------
 * Finds the classes and methods in Python source, by its indentation. */

static const TypeNames type_names = {
    .containers = "List list Sequence Iterable",
    .ignored = "[ ] ' \" | . typing Optional None",
    .elements = {[ELEMENT_LONG_LONG] = "int,long",
                 [ELEMENT_DOUBLE] = "float",
                 [ELEMENT_BOOL] = "bool",
                 [ELEMENT_STRING] = "str",
                 [ELEMENT_LIST] = "ListNode",
                 [ELEMENT_TREE] = "TreeNode",
                 [ELEMENT_ANY] = ",Any,object"}, /* the first is empty, as in a bare `list` */
};

typedef struct {
    Arena *arena;
    Str source;
    Str code; /* the same, masked */
} Script;

/* The source's own text at a piece of the code. */
static Str unmasked(const Script *script, Str piece) {
    size_t at = (size_t)(piece.data - script->code.data);
    return str_slice(script->source, at, at + piece.size);
}

static size_t indentation(Str line) {
    return (size_t)(str_trim(line).data - line.data);
}

/* Takes a statement, with the lines that are indented under it. */
static bool next_block(Str *rest, Str *block) {
    Str first, line;
    do {
        if (!str_next_line(rest, &first)) return false;
    } while (!str_trim(first).size);
    *block = first;
    for (Str after = *rest; str_next_line(&after, &line); *rest = after) {
        if (str_trim(line).size && indentation(line) <= indentation(first)) break;
        block->size = (size_t)(line.data + line.size - first.data);
    }
    return true;
}

static Str under_first_line(Str block) {
    return str_skip(block, str_before(block, "\n").size);
}

/* Whether `code` has `object.attribute`. An empty object stands for any. */
static bool uses_attribute(Arena *arena, Str code, const char *object, const char *attribute) {
    const char *text = str_format(arena, "%s.%s", object, attribute);
    if (*object) return source_has_word(code, text);
    for (size_t at = 0; (at = source_find_word(code, attribute, at + 1)) != NOT_FOUND;)
        if (code.data[at - 1] == '.' && !str_ends(str_slice(code, 0, at), "self.")) return true;
    return false;
}

/* Types without hints */

/* The rest of the docstring's line that starts with `label`. */
static Str documented(const Script *script, Str body, const char *label) {
    return str_trim(str_before(str_after(unmasked(script, body), label), "\n"));
}

/* A list of numbers may stand for nodes. Only what the source does with it can tell. */
static Element element_by_use(const Script *script, Str body, const char *name) {
    Arena *arena = script->arena;
    bool trees = uses_attribute(arena, script->code, "", "left");
    bool lists = uses_attribute(arena, script->code, "", "next");
    bool node = uses_attribute(arena, body, name, "val");
    if (uses_attribute(arena, body, name, "left") || uses_attribute(arena, body, name, "right") ||
        (trees && (node || str_starts(str(name), "root"))))
        return ELEMENT_TREE;
    if (uses_attribute(arena, body, name, "next") ||
        (lists && (node || str_starts(str(name), "head"))))
        return ELEMENT_LIST;
    return ELEMENT_ANY;
}

static bool returns_value(Str body) {
    for (Str block; next_block(&body, &block);) {
        Str line = str_before(block, "\n"), words = line;
        if (source_take_if(&words, "def") || source_take_if(&words, "class")) continue;
        size_t at = source_find_word(line, "return", 0);
        Str value = at == NOT_FOUND ? STR("") : str_trim(str_skip(line, at + strlen("return")));
        if ((value.size && !str_is(value, "None")) || source_has_word(line, "yield") ||
            returns_value(under_first_line(block)))
            return true;
    }
    return false;
}

/* Methods */

/* The hint in a piece of code, with what its quotes hold. */
static Str hint_at(const Script *script, Str piece) {
    return str_trim(str_before(unmasked(script, piece), "#"));
}

static void add_parameter(const Script *script, Method *method, Str parameter) {
    Arena *arena = script->arena;
    Str name = source_take_token(&parameter);
    if (!source_is_name(name) || str_is(name, "self") || str_is(name, "cls")) return;
    Shape shape = {.name = str_copy(arena, name)};
    Str type = source_take_if(&parameter, ":")
                   ? hint_at(script, str_before(parameter, "="))
                   : documented(script, method->body, str_format(arena, ":type %s:", shape.name));
    method->optional += str_contains(parameter, "=");
    if (!declarations_read_type(arena, &type_names, type, &shape))
        method->signature.fault =
            declarations_refuse_type(arena, method->signature.name, shape.name, type);
    if (!type.size) shape.element = element_by_use(script, method->body, shape.name);
    PUSH(arena, &method->signature.arguments, shape);
}

/* Python does not hold a method to the result that it declares, so no hint is refused. */
static Shape read_result(const Script *script, Str hint, Str body) {
    Shape shape = {0};
    Str type = hint.size ? hint : documented(script, body, ":rtype:"), first = type;
    bool nothing = source_take_if(&first, "None") || source_take_if(&first, "void");
    if (type.size ? nothing && !str_contains(type, "|") : !returns_value(body)) return shape;
    if (!declarations_read_type(script->arena, &type_names, type, &shape))
        shape = (Shape){.element = ELEMENT_ANY};
    return shape;
}

static const char *find_doubt(const Script *script, const Signature *signature) {
    bool unsettled = false;
    for (size_t i = 0; i < signature->arguments.count; i++)
        unsettled |= signature->arguments.items[i].element == ELEMENT_ANY;
    if (!unsettled || signature_takes_nodes(signature) ||
        !uses_attribute(script->arena, script->code, "", "val") ||
        uses_attribute(script->arena, script->code, "self", "val"))
        return NULL;
    return str_format(script->arena,
                      "%s uses nodes, and the values do not show which arguments are nodes; add "
                      "type hints, as in `head: ListNode`",
                      signature->name);
}

/* `rest` follows the word `def`. */
static Method read_method(const Script *script, const char *owner, Str rest) {
    Str name = source_take_token(&rest);
    Method method = {.owner = owner, .hidden = str_starts(name, "_")};
    method.signature.name = str_copy(script->arena, name);
    source_take_if(&rest, "(");
    Str parameters = declarations_take_bracketed(&rest), hint = str_before(rest, ":");
    method.body = str_skip(rest, hint.size + 1);
    for (Str one; declarations_next_parameter(&parameters, &one);)
        add_parameter(script, &method, one);
    bool hinted = source_take_if(&hint, "-") && source_take_if(&hint, ">");
    method.signature.result =
        read_result(script, hinted ? hint_at(script, hint) : STR(""), method.body);
    method.doubt = find_doubt(script, &method.signature);
    if (str_is(name, "__init__")) {
        method.signature.name = owner;
        method.hidden = false;
    }
    return method;
}

/* A later definition replaces an earlier one. An empty name stands for every method. */
static void forget(Methods *methods, const char *owner, const char *name) {
    size_t kept = 0;
    for (size_t i = 0; i < methods->count; i++) {
        const Method *method = &methods->items[i];
        if (strcmp(method->owner, owner) != 0 ||
            (*name && strcmp(method->signature.name, name) != 0))
            methods->items[kept++] = *method;
    }
    methods->count = kept;
}

/* `rest` follows the word `class`. */
static void read_class(const Script *script, Str rest, Declarations *declarations) {
    const char *owner = str_copy(script->arena, source_take_token(&rest));
    words_add_new(script->arena, &declarations->classes, owner);
    forget(&declarations->methods, owner, "");
    rest = under_first_line(rest);
    for (Str block; next_block(&rest, &block);) {
        if (!source_take_if(&block, "def")) continue;
        Method method = read_method(script, owner, block);
        forget(&declarations->methods, owner, method.signature.name);
        PUSH(script->arena, &declarations->methods, method);
    }
}

/* A method or a parameter may be named `input` too. */
static bool calls_input(Str code) {
    for (size_t at; (at = source_find_call(code, "input")) != NOT_FOUND;) {
        Str before = str_trim(str_slice(code, 0, at));
        if (!str_ends(before, ".") && !str_ends(before, "def")) return true;
        code = str_skip(code, at + strlen("input"));
    }
    return false;
}

static bool reads_input(Str code) {
    return calls_input(code) || source_has_word(code, "stdin") ||
           source_has_word(code, "fileinput") || str_contains(code, "open(0") ||
           str_contains(code, "os.read(");
}

/* `input = sys.stdin.readline` reads nothing yet. */
static bool reads_at_once(Str statement) {
    return reads_input(statement) && str_contains(statement, "(") &&
           !source_has_word(statement, "lambda");
}

/* Types come from hints, or else from a docstring's `:type root: TreeNode`, or else from how the
 * method uses a parameter. What none of them settles is ELEMENT_ANY. */
static Declarations declare(Arena *arena, Str source) {
    Script script = {arena, source, source_mask_python(arena, source)};
    Declarations declarations = {0};
    bool guarded = false, reads_when_loaded = false, acts = false;
    for (Str rest = script.code, block; next_block(&rest, &block);) {
        if (source_take_if(&block, "class")) {
            read_class(&script, block, &declarations);
        } else if (source_has_word(str_before(block, "\n"), "__name__")) {
            guarded = true;
        } else {
            acts |= source_has_word(block, "print") || source_has_word(block, "stdout") ||
                    source_find_call(block, SOLUTION_CLASS) != NOT_FOUND;
            reads_when_loaded |= !source_take_if(&block, "def") && reads_at_once(block);
        }
    }
    if (guarded || acts || declarations.classes.count == 0) declarations.main = MAIN_PRESENT;
    if (reads_when_loaded || (!guarded && reads_input(script.code)))
        declarations.main = MAIN_UNAVOIDABLE;
    return declarations;
}

/* ----------------------------------------------------------------------------------------------
 * Writes the script that calls a solution in Python: the run-time support, and a table of calls. */

/* The kinds that judge_driver.py treats specially. */
static const char *const kinds[ELEMENT_COUNT] = {
    [ELEMENT_VOID] = "void",     [ELEMENT_DOUBLE] = "real", [ELEMENT_BOOL] = "bool",
    [ELEMENT_LIST] = "list",     [ELEMENT_TREE] = "tree",   [ELEMENT_INT] = "int",
    [ELEMENT_LONG_LONG] = "int",
};

static void add_shape(Buffer *out, Shape shape) {
    const char *kind = kinds[shape.element];
    buffer_format(out, "(\"%s\", %d), ", kind ? kind : "any", shape.dimensions);
}

/* Where there are nodes, a None that no hint explains is the empty list or tree. */
static bool uses_nodes(const DriverRequest *request, const Signature *call) {
    if (signature_takes_nodes(call)) return true;
    return call == request->signature &&
           (source_find_call(request->source, "ListNode") != NOT_FOUND ||
            source_find_call(request->source, "TreeNode") != NOT_FOUND);
}

static void add_call(Buffer *out, const DriverRequest *request, const Signature *call) {
    buffer_format(out, "    \"%s\": Call([", call->name);
    for (size_t i = 0; i < call->arguments.count; i++) add_shape(out, call->arguments.items[i]);
    buffer_text(out, "], ");
    if (call->result.element == ELEMENT_ANY && uses_nodes(request, call))
        buffer_text(out, "(\"any nodes\", 0), ");
    else
        add_shape(out, call->result);
    buffer_format(out, "%s),\n", driver_shown_value(request->signature, call) ? "True" : "False");
}

static DriverFiles write_files(Arena *arena, const DriverRequest *request) {
    const Signature *signature = request->signature;
    Buffer out = {.arena = arena};
    buffer_add(&out, embedded_file("function/support/judge_driver.py"));
    if (signature) {
        buffer_text(&out, "Driver(os.path.join(os.path.dirname(__file__), os.fsdecode(b\"");
        for (const char *c = request->path; *c; c++)
            buffer_format(&out, "\\x%02x", (unsigned char)*c);
        buffer_text(&out, "\")), {\n");
        for (size_t i = 0; i < driver_call_count(signature); i++)
            if (!driver_call(signature, i)->fault)
                add_call(&out, request, driver_call(signature, i));
        buffer_format(&out, "}).%s(\"%s\")\n", signature->calls.count ? "serve_design" : "serve",
                      signature->name);
    }
    DriverFiles files = {.link = DRIVER_LOADS_SOLUTION};
    PUSH(arena, &files.files, (DriverFile){"judge_driver.py", buffer_str(&out)});
    return files;
}

const Driver driver_python = {
    .has_classes = true,
    .declare = declare,
    .write = write_files,
    .template = "# Replace this with the text of the site's editor.\n"
                "class Solution:\n    def solve(self, nums: List[int]) -> int:\n        return 0\n",
};
