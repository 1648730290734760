/* Reads from an executable how much static memory it declares. */
#ifndef JUDGE_COMPILE_ELF_H
#define JUDGE_COMPILE_ELF_H

#include "base/str.h"

enum { ELF_START_BYTES = 4096 }; /* enough to hold the table of segments */

/* The size of its writable segments; 0 unless it is 64-bit little-endian ELF. */
int64_t elf_static_bytes(Str start);

#endif
