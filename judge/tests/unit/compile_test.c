/* Tests of what is read out of a compiler's words, and out of a source's imports. */
#include "compile/dependencies.h"
#include "compile/diagnostics.h"
#include "language/language.h"
#include "tests/unit/check.h"

TEST(rules_for_make_give_their_prerequisites) {
    static const struct {
        const char *printed, *files, *variables;
    } rows[] = {
        {"out: a.c b.h \\\n c.h\n", "a.c|b.h|c.h", ""},
        {"a\\ long\\ target: \\\n a.c\nout: b.c a.c\n", "a.c|b.c", ""},
        {"out: a\\ b\\#c$$d:e.h\n", "a b#c$d:e.h", ""},
        {"out: \\\n  crt1.o \\\n  libc.a\n\ncrt1.o:\n\nlibc.a:\n", "crt1.o|libc.a", ""},
        {"out: a.rs\n\na.rs:\n\n# env-dep:SET=a: b\n# env-dep:UNSET\n", "a.rs", "SET|UNSET"},
        {"words from a wrapper\n", "", ""},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        MakeRules rules = dependencies_read_rules(arena, str(rows[i].printed));
        CHECK_TEXT(words_join(arena, rules.files, "|"), rows[i].files);
        CHECK_TEXT(words_join(arena, rules.variables, "|"), rows[i].variables);
    }
}

TEST(warnings_keep_their_source_lines_and_lose_the_noise) {
    BundledFile file = {.path = "a.c"};
    Bundle bundle = {.main = &file};
    Str said = STR("a.c: In function 'main':\n"
                   "a.c:1:2: warning: ignoring scanf [-Wunused-result]\n"
                   "a.c:2:3: warning: no return [-Wreturn-type]\n    2 | }\n      | ^\n"
                   "a.c:3:4: warning: unused [-Wunused-variable]\nint x;\n    ^\n"
                   "a.c:3:1: note: here\n");
    CHECK_TEXT(words_join(arena, diagnostics_choose_warnings(arena, &bundle, said, false), "|"),
               "a.c:2:3: warning: no return [-Wreturn-type]\n    2 | }\n      | ^");
    Words asked_for = diagnostics_choose_warnings(arena, &bundle, said, true);
    if (CHECK(asked_for.count == 2))
        CHECK_TEXT(asked_for.items[1],
                   "a.c:3:4: warning: unused [-Wunused-variable]\nint x;\n    ^");
}

TEST(imports_give_the_files_that_they_may_stand_for) {
    static const struct {
        const char *source, *files;
    } rows[] = {
        {"import a as b, c # d", "a.py c.py"},
        {"x = 1; import a", "a.py"},
        {"try: import a\nexcept: pass", "a.py"},
        {"from a.b import (\n  c as d,\n  e)", "a/b.py a/b/c.py a/b/e.py"},
        {"from . import a\nfrom ..b import *", "./a.py ./../b.py"},
        {"# import a\nprint('import b')", ""},
    };
    Languages languages = language_defaults(arena);
    const Family *python = language_family(language_named(&languages, "python"));
    for (size_t i = 0; i < COUNT(rows); i++) {
        Includes includes = python->find_includes(arena, str(rows[i].source));
        Words files = {0};
        for (size_t j = 0; j < includes.count; j++)
            if (!str_ends(str(includes.items[j].name), "__init__.py"))
                words_add(arena, &files, includes.items[j].name);
        CHECK_TEXT(words_join(arena, files, " "), rows[i].files);
    }
}
