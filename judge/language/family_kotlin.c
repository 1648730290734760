/* Kotlin, for the JVM. The compiler finds the main class itself. */
#include "language/family.h"

const Family family_kotlin = {
    .name = "kotlin",
    .id = FAMILY_KOTLIN,
    .read_trace = trace_read_jvm,
    .reads_marked_text = true,
};
