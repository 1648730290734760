/* The online judges: their addresses, how they compile, and what they allow each language. */
#ifndef JUDGE_LANGUAGE_SITE_H
#define JUDGE_LANGUAGE_SITE_H

#include "language/source.h"
#include "model/limits.h"

/* The limit becomes `times` x limit + `plus`. Zeroed, it changes nothing. */
typedef struct {
    int times;
    int64_t plus;
} Allowance;

typedef struct {
    const char *language;
    const char *choice;          /* what to pick in the site's menu */
    const char *flags;           /* added to the language's own */
    const char *preferred_flags; /* in place of the language's own, if not NULL */
    const char *run_flags;       /* for {run_flags} in the language's command */
    const char *arguments;       /* for the program itself */
    Allowance time, memory;
    const char *main_class; /* the only one that the site runs, or NULL */
    bool runs_public_class;
    const char *version; /* of its runtime, where no flag can ask for that; or NULL */
    /* What it provides beyond the standard library, between blanks: the start of an #include's
     * path, a package or a crate. */
    const char *libraries;
} SiteLanguage;

/* The address of a problem. In the path, `*` is a piece of its name, `?` is any other piece, and
 * more may follow. Its name is the site's prefix, and the pieces with `joint` between them. */
typedef struct {
    const char *path, *joint;
} SiteAddress;

enum { MOST_SITE_ADDRESSES = 6 };

typedef struct Site {
    const char *name, *title;
    const char *hosts; /* between blanks, the main one first; their subdomains count too */
    const char *prefix;
    SiteAddress addresses[MOST_SITE_ADDRESSES];
    const char *page_marks; /* texts in lower case, between |, that only its pages have */
    bool compares_tokens;   /* it ignores how an output is spaced */
    /* The page to submit on is the problem's, with `problem_path` turned into `submit_path`. */
    const char *problem_path, *submit_path;
    const char *closure; /* what to say before that page, or NULL */

    /* Its profile, up to a row with no language. NULL if we know only its addresses. */
    const SiteLanguage *languages;
    int64_t largest_source_bytes; /* 0 if we do not know */
    bool calls_functions;         /* a solution is a function or a class, and has no main */
    bool has_short_long;          /* it runs on Windows, where `long` has 32 bits */
    bool sanitizes;               /* it runs C and C++ under AddressSanitizer */
} Site;

/* The table ends with a row that has no name. */
extern const Site sites[];

/* What `site = ...` and --site take for "no profile". */
#define SITE_NONE "none"

/* A site with a profile: by name in any letter case; by the address of one of its pages. NULL if
 * there is none. */
const Site *site_named(Str name);
const Site *site_of_url(Str url);
/* Any site, by the text of one of its pages, in lower case. */
const Site *site_of_page(Arena *arena, Str page);
Words site_names(Arena *arena);

typedef struct {
    const Site *site; /* with or without a profile; or NULL */
    Str path;         /* after the host's slash */
    Str query;        /* after the question mark */
} SitePage;

SitePage site_page(Str url);

/* Never NULL: without a site, or a row for the language, it is a row that changes nothing. */
const SiteLanguage *site_language(const Site *site, const char *language);

/* Whether the site has the library of this header or module, such as atcoder/dsu or numpy.fft. */
bool site_provides(const Site *site, const char *language, const char *name);

Limits site_limits(const Site *site, const char *language, Limits limits);

/* Why the site would not start a program with these classes, and the remedy; or NULL. */
const char *site_refuses_classes(Arena *arena, const Site *site, const char *language,
                                 Classes classes);

/* Where to paste a solution of the problem at `url`. Either may be NULL, and so may the result. */
const char *site_submit_page(Arena *arena, const Site *site, const char *url);

#endif
