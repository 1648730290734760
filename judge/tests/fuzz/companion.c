/* Fuzzes Competitive Companion's payload: any that is taken must give a valid problem. */
#include <stdlib.h>

#include "listen/companion.h"
#include "problem/conf.h"
#include "problem/workspace.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    ImportedProblem imported;
    Problem problem = {0};
    Error error;
    if (companion_read(&arena, (Str){(const char *)data, size}, &imported, &error) &&
        !(workspace_check_problem_name(imported.name, &error) &&
          conf_parse(&arena, "problem.conf", imported.conf, &problem, &error)))
        abort();
    arena_free(&arena);
    return 0;
}
