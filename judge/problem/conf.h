/* Reads problem.conf, and the options that override it. */
#ifndef JUDGE_PROBLEM_CONF_H
#define JUDGE_PROBLEM_CONF_H

#include "model/problem.h"
#include "parse/ini.h"

/* The version of the problem folder's layout that we read and write. */
enum { CONF_FORMAT = 1 };

/* Applies the clean text of a problem.conf. */
bool conf_parse(Arena *arena, const char *file, Str text, Problem *problem, Error *error);

/* Applies settings from the command line. Errors name the option. */
bool conf_override(Arena *arena, Settings overrides, Problem *problem, Error *error);

/* Applies a setting, unless the user has chosen that key or one that it does not go with. */
bool conf_suggest(Arena *arena, const Setting *setting, Problem *problem);

/* With it comes its way to compare, unless the problem has its own. `site` may be NULL. */
void conf_set_site(Problem *problem, const struct Site *site);

#endif
