/* What the parts of the ICPC reader share. icpc.c reads problem.yaml, then calls each in turn. */
#ifndef JUDGE_PROBLEM_FORMATS_ICPC_PARTS_H
#define JUDGE_PROBLEM_FORMATS_ICPC_PARTS_H

#include "problem/formats/package.h"

typedef LIST(struct IcpcNode *) IcpcNodes;

/* A folder of cases, or one case. */
typedef struct IcpcNode {
    const char *name; /* its path below data/; "" for data/ itself */
    bool is_group;
    size_t case_index; /* of a case, in the problem */
    Yaml settings;     /* from its own file; zeroed if it has none */
    const struct IcpcNode *parent;
    IcpcNodes members; /* in judging order */
} IcpcNode;

typedef struct {
    Package *package;
    Yaml metadata;         /* problem.yaml */
    bool legacy;           /* the format version */
    bool draft;            /* 2023-07, which changed while packages were written in it */
    bool scored;           /* the problem's type */
    bool custom;           /* it has an output validator of its own, or should have */
    bool validator_scores; /* `validation: custom score` */
    Words validator_flags; /* from problem.yaml, in front of every group's */
    IcpcNode data;
    Scoring *scoring; /* while it is being read */
} Icpc;

/* The value of `key` at `node`, or else at the nearest group above it. `legacy_key` is its
 * older spelling, or NULL. */
const Yaml *icpc_inherited(const IcpcNode *node, const char *key, const char *legacy_key);

/* programs.c */
/* A folder's entries, less those whose names the format does not allow. */
Entries icpc_list(Package *package, const char *folder);
void icpc_find_validators(Icpc *icpc);
void icpc_find_submissions(const Icpc *icpc);

void icpc_find_cases(Icpc *icpc);   /* cases.c */
void icpc_read_scoring(Icpc *icpc); /* scoring.c */

#endif
