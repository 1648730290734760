/* Finds a language's driver, and holds what the drivers share. */
#include "function/driver.h"

#include "base/embedded.h"

const Driver *driver_of(const Language *language) {
    static const struct {
        const char *extension;
        const Driver *driver;
    } rows[] = {
        {"c", &driver_c},       {"cpp", &driver_cpp},     {"java", &driver_java},
        {"py", &driver_python}, {"pypy", &driver_python},
    };
    /* By extension too, so that a user's own row for one of these languages has a driver. */
    for (size_t i = 0; language && i < COUNT(rows); i++)
        if (str_is(str(language->name), rows[i].extension) ||
            str_has_word(str(language->extensions), rows[i].extension))
            return rows[i].driver;
    return NULL;
}

void driver_add_support(Arena *arena, DriverFiles *files, const char *name) {
    Str text = embedded_file(str_format(arena, "function/support/%s", name));
    PUSH(arena, &files->files, (DriverFile){name, text});
}

size_t driver_call_count(const Signature *signature) {
    return signature ? MAX(signature->calls.count, 1) : 0;
}

const Signature *driver_call(const Signature *signature, size_t index) {
    return signature->calls.count ? &signature->calls.items[index] : signature;
}

size_t driver_shown_value(const Signature *signature, const Signature *call) {
    return call == signature && signature_answer(call) != &call->result;
}

bool driver_supplies(const DriverRequest *request, const char *class_name) {
    return source_has_word(request->source, class_name) &&
           !words_contain(request->declarations->classes, class_name);
}

void driver_add_main(Buffer *out, const Signature *signature) {
    buffer_format(out,
                  "static void judge_call(const char *);\nstatic void judge_finish(void);\n"
                  "int main(void) { judge_serve(%s, judge_call, judge_finish); }\n",
                  signature && signature->calls.count ? "true" : "false");
}

void driver_include_solution(Buffer *out, const char *path) {
    buffer_format(out, "#define main judge_unused_main\n#include \"%s\"\n", path);
}
