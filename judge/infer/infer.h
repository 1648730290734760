/* Works out from sample inputs what a problem's input spec may be. */
#ifndef JUDGE_INFER_INFER_H
#define JUDGE_INFER_INFER_H

#include "function/signature.h"
#include "infer/sample.h"

enum { MOST_CANDIDATES = 6 };

/* Returns the specs that fit the samples, the likeliest first. Each has a different layout, and its
 * variables are numbered in reading order. Blank samples are ignored; if there is no other, there
 * is no candidate. Samples that are a function's arguments are recognised as such. `signature`
 * gives their names and types, and may be NULL. Large samples are fine: the work is bounded. */
Candidates infer_specs(Arena *arena, const Str *samples, size_t sample_count,
                       const Signature *signature);

/* The cheapest first. Those of the same cost keep their order. */
void candidates_sort(Candidates candidates);

/* Adds a note to the first candidate for each other one that is nearly as likely. Call it last,
 * once the candidates have their final names and order. */
void infer_note_choices(Arena *arena, Candidates candidates);

/* ---- guess.c guesses the rules of a spec from the values in its samples. */

/* Appends guessed rules, all of which hold in every sample that fits the layout. They give each
 * number and length a range, unless a rule such as a graph implies one, and each string an
 * alphabet, and they keep whatever else the samples show. Of the rules that are there, it looks
 * only at those of the form `|s| = n`. If the short samples come first, few wrong rules are tried
 * on the long ones. */
void guess_rules(Arena *arena, InputSpec *spec, SampleTexts samples);

/* ---- arguments.c finds the layout of samples that are the arguments of a function. */

/* Returns false if there is no `signature`, and some sample is not written as only arguments are:
 * with names, quotes or lists. The candidates have names and types, but no guessed rules yet, and
 * they may not fit. */
bool infer_arguments(Arena *arena, SampleTexts samples, const Signature *signature,
                     Candidates *candidates);

#endif
