/* Carries values from a worker to the judge.
 *
 * One function describes a structure for both ends: on a sending wire each call reads its value,
 * and on a receiving wire it fills the value in. Only numbers and copies of texts can cross, so a
 * pointer into a worker's memory never reaches the judge. */
#ifndef JUDGE_OS_WIRE_H
#define JUDGE_OS_WIRE_H

#include "base/hash.h"
#include "base/str.h"
#include "model/verdict.h"

typedef struct {
    Buffer *sent; /* NULL on a receiving wire */
    Str received; /* what has not been taken yet */
    Arena *arena; /* for the texts that are taken */
} Wire;

/* A number, an enum or a bool. The multiplication keeps pointers and structures from compiling. */
#define WIRE_NUMBER(wire, number)                                                                  \
    wire_bytes(wire, &(number), sizeof(number) + 0 * sizeof(1 * (number)))

void wire_bytes(Wire *wire, void *bytes, size_t size);
void wire_hash(Wire *wire, Hash *hash);
void wire_str(Wire *wire, Str *text);          /* it arrives as a C string too */
void wire_text(Wire *wire, const char **text); /* an empty one arrives as NULL */
void wire_words(Wire *wire, Words *words);
void wire_failure(Wire *wire, Failure *failure);

#endif
