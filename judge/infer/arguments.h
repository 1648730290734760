/* Finds the layout of samples that are the arguments of a function. */
#ifndef JUDGE_INFER_ARGUMENTS_H
#define JUDGE_INFER_ARGUMENTS_H

#include "function/signature.h"
#include "infer/sample.h"

/* Whether all samples are written as only arguments are: with names, quotes or lists. */
bool infer_are_arguments(SampleTexts samples);

/* The candidates have names and types, but no guessed rules yet, and they may not fit. `signature`
 * may be NULL. */
Candidates infer_arguments(Arena *arena, SampleTexts samples, const Signature *signature);

#endif
