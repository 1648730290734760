/* Reads the classes of a solution in Java, and writes the class that calls one. */
#include "function/driver.h"

/* These go in front of the first line, so that every line keeps its number. */
#define IMPORTS                                                                                    \
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "                 \
    "import java.util.regex.*; import java.util.concurrent.*; "                                    \
    "import java.util.concurrent.atomic.*; import java.math.*; import java.io.*; "

static const TypeNames type_names = {
    .containers = "[ List ArrayList LinkedList",
    .ignored = "] < > . java util public protected private static final synchronized",
    .elements = {[ELEMENT_VOID] = "void",
                 [ELEMENT_INT] = "int,Integer",
                 [ELEMENT_LONG_LONG] = "long,Long",
                 [ELEMENT_DOUBLE] = "double,Double",
                 [ELEMENT_BOOL] = "boolean,Boolean",
                 [ELEMENT_CHAR] = "char,Character",
                 [ELEMENT_STRING] = "String",
                 [ELEMENT_LIST] = "ListNode",
                 [ELEMENT_TREE] = "TreeNode"},
};

static Declarations declare(Arena *arena, Str source) {
    return declarations_of_classes(arena, source, &type_names, false);
}

/* The driver lies in no package, and supplies javafx.util.Pair under its short name. */
static Str adapt_solution(Arena *arena, Str source) {
    char *text = str_copy(arena, source);
    Str masked = source_mask(arena, source);
    for (Str rest = str_before(masked, "{"), statement; str_next_piece(&rest, ';', &statement);) {
        Str words = statement;
        if (!source_take_if(&words, "package") &&
            !(source_take_if(&words, "import") && source_take_if(&words, "javafx")))
            continue;
        char *start = text + (statement.data - masked.data);
        for (char *c = start; c <= start + statement.size && *c; c++)
            if (*c != '\n') *c = ' ';
    }
    return str(str_format(arena, IMPORTS "%s", text));
}

/* "List[]" for `java.util.List<Integer>[]`, as Class.getSimpleName says it. */
static const char *erased(Arena *arena, const char *type) {
    Str name = str_before(str(type), "<");
    source_take_if(&name, "final");
    if (str_contains(name, ".")) name = str_after_last(name, ".");
    return str_format(arena, "%.*s%s", STR_ARGS(str_trim(name)),
                      str_after_last(str(type), ">").data);
}

/* "twoSum(int[],int)" */
static void add_call(Buffer *out, const Signature *call) {
    buffer_format(out, ",\n            \"%s(", call->name);
    for (size_t i = 0; i < call->arguments.count; i++)
        buffer_format(out, "%s%s", i ? "," : "",
                      erased(out->arena, call->arguments.items[i].spelling));
    buffer_text(out, ")\"");
}

static DriverFiles write_files(Arena *arena, const DriverRequest *request) {
    const Signature *signature = request->signature;
    Buffer out = {.arena = arena};
    buffer_text(&out, "final class JudgeMain {\n"
                      "    public static void main(String[] args) throws Throwable {\n");
    if (signature) {
        bool design = signature->calls.count > 0;
        buffer_format(&out, "        JudgeDriver.%s(%s.class", design ? "serveDesign" : "serve",
                      design ? signature->name : SOLUTION_CLASS);
        for (size_t i = 0; i < driver_call_count(signature); i++)
            if (!driver_call(signature, i)->fault) add_call(&out, driver_call(signature, i));
        buffer_text(&out, ");\n");
    }
    buffer_text(&out, "    }\n}\n");

    static const char *const supplied[] = {"ListNode", "TreeNode", "Pair"};
    DriverFiles files = {.link = DRIVER_JOINS_SOLUTION,
                         .main_class = "JudgeMain",
                         .solution = adapt_solution(arena, request->source)};
    PUSH(arena, &files.files, (DriverFile){"JudgeMain.java", buffer_str(&out)});
    driver_add_support(arena, &files, "JudgeDriver.java");
    for (size_t i = 0; i < COUNT(supplied); i++)
        if (driver_supplies(request, supplied[i]))
            driver_add_support(arena, &files, str_format(arena, "%s.java", supplied[i]));
    return files;
}

const Driver driver_java = {
    .has_classes = true,
    .declare = declare,
    .write = write_files,
    .template = "// Replace this with the text of the site's editor.\n"
                "class Solution {\n    public int solve(int[] nums) {\n        return 0;\n"
                "    }\n}\n",
};
