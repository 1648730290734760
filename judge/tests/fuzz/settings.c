/* Fuzzes problem.conf, languages.conf, and the names of case files. */
#include <stdlib.h>

#include "base/clean.h"
#include "compare/compare.h"
#include "language/language.h"
#include "problem/cases.h"
#include "problem/conf.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error;
    Str text = clean_text(&arena, (Str){(const char *)data, size});
    Problem problem = {.limits = DEFAULT_LIMITS, .comparison = {.rule = &compare_lines}};
    if (conf_parse(&arena, "conf", text, &problem, &error) && problem.limits.cpu_us <= 0) abort();
    Languages languages = language_defaults(&arena);
    if (language_configure(&arena, &languages, "conf", text, &error))
        for (size_t i = 0; i < languages.count; i++)
            language_expand(&arena, languages.items[i].run, &(Command){0});
    naming_classify(&arena, str_copy(&arena, str_trim(str_slice(text, 0, 255))));
    arena_free(&arena);
    return 0;
}
