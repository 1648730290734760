/* Java and Kotlin, on the JVM: classes and stack traces. */
#include "language/family.h"

static bool opens_type(Str token) {
    return str_is(token, "class") || str_is(token, "interface") || str_is(token, "enum") ||
           str_is(token, "record");
}

static Classes find_classes(Arena *arena, Str text, const char *stem) {
    text = str(str_replace(arena, text, "\\\n", " \n")); /* Java joins no lines */
    Classes classes = {0};
    Str rest = source_mask(arena, text), package = {0}, type = {0}, previous = {0};
    bool public = false;
    int depth = 0;
    for (Str token; (token = source_take_token(&rest)).size; previous = token) {
        depth += str_is(token, "{") - str_is(token, "}");
        if (depth == 0 && str_is(token, "package") && str_next_piece(&rest, ';', &package))
            package = str_trim(package);
        if (depth == 0 && str_is(token, "public")) public = true;
        if (depth == 0 && opens_type(token)) {
            type = source_take_token(&rest);
            if (public) classes.file_class = str_copy(arena, type);
            public = false;
        }
        /* Of several classes with a main method, the public one, Main or the file's namesake is
         * meant. */
        if (depth == 1 && str_is(previous, "void") && str_is(token, "main") &&
            (!classes.main_class || str_is(type, "Main") || str_equal(type, str(stem)) ||
             str_equal(type, str(classes.file_class))))
            classes.main_class = str_format(arena, "%.*s%s%.*s", STR_ARGS(package),
                                            package.size ? "." : "", STR_ARGS(type));
    }
    return classes;
}

const Family family_java = {
    .name = "java",
    .id = FAMILY_JAVA,
    .debug_flags = "-g",
    .read_trace = trace_read_jvm,
    .find_classes = find_classes,
    .empty_program = "class Probe {}\n",
    .local_run_flag = "-DLOCAL=true",
    .library_variable = "CLASSPATH",
    .compiles_libraries = true,
};

/* Kotlin's compiler finds the main class itself. */
const Family family_kotlin = {
    .name = "kotlin",
    .id = FAMILY_KOTLIN,
    .read_trace = trace_read_jvm,
    .reads_marked_text = true,
};
