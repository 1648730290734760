/* Reads the command line. */
#include "cli/options.h"

#include <string.h>

const char *const command_names[COMMAND_COUNT] = {"run",    "exec",    "debug",  "new",    "add",
                                                  "listen", "verify",  "stress", "shrink", "spec",
                                                  "gen",    "prepare", "suggest"};

#define IN(name) (1U << COMMAND_##name)
#define FINDING (IN(STRESS) | IN(SUGGEST))
#define SEARCHING (FINDING | IN(SHRINK))
#define JUDGING (IN(RUN) | IN(VERIFY) | IN(PREPARE) | SEARCHING)
#define SPECIFYING (IN(SPEC) | IN(GEN))
#define BY_HAND (IN(EXEC) | IN(DEBUG))
#define ANYWHERE (~0U)

typedef struct Option Option;

typedef struct {
    Arena *arena;
    Options *options;
    char **rest; /* the arguments not yet read, ending in NULL */
    LIST(const Option *) seen;
    const Option *option; /* the one that is being set... */
    const char *value;    /* ...and its value, or NULL */
    Error *error;
} OptionParser;

/* Which of the commands that are shown with a failed case must have an option too. */
typedef enum { REPEAT_NEVER, REPEAT_TO_JUDGE, REPEAT_ALWAYS } Repeat;

struct Option {
    const char *name;
    char letter;
    const char *value; /* what to call its value; NULL if it takes none */
    unsigned commands;
    bool (*set)(OptionParser *);
    size_t field;
    bool takes_attached; /* it needs no value, but takes one after an = */
    const char *help;    /* NULL if another line of the help mentions it */
    int64_t least, most;
    Repeat repeat; /* an override of problem.conf is repeated to judge without saying so */
};

static void *field_of(OptionParser *parser) {
    return (char *)parser->options + parser->option->field;
}

static bool set_flag(OptionParser *parser) {
    *(bool *)field_of(parser) = true;
    return true;
}

static bool set_text(OptionParser *parser) {
    *(const char **)field_of(parser) = parser->value;
    return *parser->value ||
           FAIL(parser->error, "--%s is empty; give it a %s", parser->option->name,
                parser->option->value ? parser->option->value : "value");
}

static bool add_word(OptionParser *parser) {
    words_add(parser->arena, field_of(parser), parser->value);
    return true;
}

static bool set_number(OptionParser *parser) {
    const Option *option = parser->option;
    int64_t *number = field_of(parser);
    if (str_to_integer(str(parser->value), number) && *number >= option->least &&
        *number <= option->most)
        return true;
    return FAIL(parser->error, "--%s \"%s\" is not a whole number from %lld to %lld", option->name,
                parser->value, (long long)option->least, (long long)option->most);
}

static bool set_duration(OptionParser *parser) {
    return duration_parse(str(parser->value), field_of(parser), parser->error) ||
           FAIL(parser->error, "--%s %s", parser->option->name, parser->error->message);
}

/* Its value is checked as a line of problem.conf would be, once there is a problem. */
static bool set_override(OptionParser *parser) {
    Setting setting = {.key = str_replace(parser->arena, str(parser->option->name), "-", "_"),
                       .value = str(parser->value ? parser->value : "yes")};
    PUSH(parser->arena, &parser->options->overrides.settings, setting);
    return setting.value.size || FAIL(parser->error, "--%s is empty; give it a %s",
                                      parser->option->name, parser->option->value);
}

static bool set_shard(OptionParser *parser) {
    Options *options = parser->options;
    Str count = str(parser->value), part;
    if (str_next_piece(&count, '/', &part) && str_to_integer(part, &options->shard) &&
        str_to_integer(count, &options->shard_count) && options->shard >= 1 &&
        options->shard <= options->shard_count)
        return true;
    return FAIL(parser->error, "--shard \"%s\" is not K/N with K from 1 to N; try 1/4",
                parser->value);
}

static bool refuse_choice(OptionParser *parser, Words choices) {
    return FAIL(parser->error, "--%s \"%s\" is not known%s", parser->option->name, parser->value,
                words_suggest(parser->arena, choices, parser->value));
}

static bool set_format(OptionParser *parser) {
    Words names = {0};
    for (const ReportFormat *format = report_formats; format->name; format++) {
        words_add(parser->arena, &names, format->name);
        if (strcmp(format->name, parser->value) != 0) continue;
        parser->options->report_format = format;
        return true;
    }
    return refuse_choice(parser, names);
}

/* `*index` is the value's place among the `names`. */
static bool choose(OptionParser *parser, const char *names, size_t *index) {
    Words choices = words_split(parser->arena, str(names));
    for (*index = 0; *index < choices.count; ++*index)
        if (strcmp(choices.items[*index], parser->value) == 0) return true;
    return refuse_choice(parser, choices);
}

static bool set_color(OptionParser *parser) {
    size_t index;
    if (!choose(parser, "auto always never", &index)) return false;
    parser->options->color = (ColorChoice)index;
    return true;
}

static bool set_size(OptionParser *parser) {
    size_t index;
    if (!choose(parser, "small max", &index)) return false;
    parser->options->size = (SizeChoice)(SIZE_SMALL + index);
    return true;
}

#define FLAG(member) .set = set_flag, .field = offsetof(Options, member)
#define TEXT(member) .set = set_text, .field = offsetof(Options, member)
#define NUMBER(member, from, to)                                                                   \
    .set = set_number, .field = offsetof(Options, member), .least = (from), .most = (to)

/* clang-format off */
static const Option table[] = {
    {"problem", 'p', "NAME|DIR", (JUDGING | SPECIFYING | BY_HAND) & ~IN(VERIFY), TEXT(problem), .repeat = REPEAT_ALWAYS,
     .help = "the problem: in testdata/, a folder or a package"},
    {"case", 'c', "GLOB", (JUDGING | BY_HAND) & ~IN(STRESS), add_word, offsetof(Options, cases),
     .help = "only these cases; may be repeated"},
    {"time-limit", 't', "TIME", JUDGING | IN(NEW), set_override, .help = "such as 2s or 500ms"},
    {"memory-limit", 'm', "SIZE", JUDGING | BY_HAND | IN(NEW), set_override, .help = "such as 256MB; likewise --output-limit"},
    {"output-limit", 0, "SIZE", JUDGING | IN(NEW), .set = set_override},
    {"compare", 0, "MODE", JUDGING | IN(NEW), set_override, .help = "lines, tokens, exact, first-word or first-line"},
    {"tolerance", 0, "ERROR", JUDGING | IN(NEW), set_override, .help = "such as 1e-6; also --ignore-case"},
    {"any-order", 0, NULL, JUDGING | IN(NEW), set_override, .takes_attached = true,
     .help = "of lines or elements; =nested for inner lists too"},
    {"ignore-case", 0, NULL, JUDGING | IN(NEW), .set = set_override},
    {"site", 0, "SITE", JUDGING | BY_HAND | IN(NEW), set_override, .help = "boj, leetcode, codeforces, atcoder or none"},
    {"checker", 0, "FILE", JUDGING, TEXT(overrides.checker), .repeat = REPEAT_TO_JUDGE, .help = "to judge with; see also --interactor, --protocol"},
    {"interactor", 0, "FILE", JUDGING, TEXT(overrides.interactor), .repeat = REPEAT_TO_JUDGE},
    {"protocol", 0, "NAME", JUDGING, .set = set_override},
    {"jobs", 'j', "N", JUDGING | IN(GEN), NUMBER(jobs, 1, 256), .help = "runs at once (default: the cores)"},
    {"fail-fast", 0, NULL, JUDGING, FLAG(fail_fast), .help = "stop a solution at its first failure"},
    {"watch", 0, NULL, IN(RUN) | IN(VERIFY), FLAG(watch), .help = "judge again whenever a file changes"},
    {"shard", 0, "K/N", IN(RUN) | IN(VERIFY), set_shard, .help = "only part K of N of the cases"},
    {"sanitize", 0, NULL, (JUDGING | BY_HAND) & ~IN(PREPARE), FLAG(sanitize), .repeat = REPEAT_TO_JUDGE, .help = "use ASan and UBSan; --local defines LOCAL"},
    {"local", 0, NULL, IN(RUN) | BY_HAND | SEARCHING, FLAG(local), .repeat = REPEAT_TO_JUDGE},
    {"no-explain", 0, NULL, JUDGING | IN(EXEC), FLAG(no_explain), .help = "give no hints; --no-sandbox allows any file"},
    {"no-sandbox", 0, NULL, JUDGING | SPECIFYING | IN(ADD), FLAG(no_sandbox), .repeat = REPEAT_TO_JUDGE},
    {"format", 0, "FORMAT", JUDGING, set_format, .help = "text, json, junit or html"},
    {"color", 0, "WHEN", ANYWHERE, set_color, .help = "auto, always or never"},
    {"verbose", 'v', NULL, ANYWHERE, FLAG(verbose), .help = "every case and failure; -q, --quiet: the least"},
    {"quiet", 'q', NULL, ANYWHERE, FLAG(quiet)},

    {"language", 0, "NAME", (JUDGING & ~IN(VERIFY)) | BY_HAND | IN(NEW) | IN(LISTEN), TEXT(language), .repeat = REPEAT_ALWAYS, .help = "of the solution, such as cpp, pypy or go"},
    {"input", 0, "FILE", IN(ADD) | BY_HAND, TEXT(input), .help = "the input; - is stdin"},
    {"output", 0, "FILE", IN(ADD), TEXT(output), .help = "the right answer; - is stdin"},
    {"any", 0, NULL, IN(ADD), FLAG(any), .help = "no answer: judge only limits and crashes"},
    {"from", 0, "ZIP|FOLDER", IN(ADD), TEXT(from), .help = "add all the cases of a zip, a folder or a package"},
    {"quick", 0, NULL, IN(VERIFY), FLAG(quick), .help = "stop each program once its verdict is settled"},
    {"port", 0, "N", IN(LISTEN), NUMBER(port, 0, 65535), .help = "listen here; 0 takes any free port"},
    {"reference", 0, "FILE", SEARCHING | SPECIFYING | IN(ADD) | IN(VERIFY), TEXT(overrides.reference), .help = "a solution that is right; it may be slow"},
    {"generator", 0, "FILE", SEARCHING | IN(GEN) | IN(VERIFY), TEXT(overrides.generator), .help = "prints an input; its last argument is a seed"},
    {"validator", 0, "FILE", SEARCHING | IN(GEN) | IN(ADD) | IN(VERIFY), TEXT(overrides.validator), .help = "exits 0 or 42 for a valid input"},
    {"statement", 0, "FILE", (JUDGING | SPECIFYING | BY_HAND | IN(NEW)) & ~IN(VERIFY), TEXT(overrides.statement), .repeat = REPEAT_ALWAYS,
     .help = "the problem's page, or a part of it; - is stdin"},
    {"spec", 0, "FILE", SEARCHING | IN(GEN), TEXT(overrides.spec), .help = "use this in place of input.spec"},
    {"size", 0, "small|max", IN(GEN), set_size, .help = "a small input, or one of the full size"},
    {"count", 0, "N", IN(GEN), NUMBER(count, 1, MOST_CASES), .help = "with --save: how many cases to add"},
    {"save", 0, NULL, SPECIFYING, FLAG(keep), .help = "write it into the problem's folder"},
    {"add", 0, "RULE", IN(SPEC), TEXT(rule), .help = "state one rule in input.spec"},
    {"answers", 0, NULL, IN(GEN), FLAG(answers), .help = "let the reference write the missing answers"},
    {"rounds", 0, "N", FINDING, NUMBER(rounds, 1, INT32_MAX), .help = "stop after this many"},
    {"duration", 0, "TIME", SEARCHING, set_duration, offsetof(Options, duration_us),
     .help = "stop after this long (default: 10s)"},
    {"seed", 0, "N", FINDING | IN(GEN), NUMBER(seed, 0, INT64_MAX / 2), .help = "the first seed (default: 1)"},
    {"save", 0, "CASE", SEARCHING, TEXT(save), .help = "save the small input under this name"},
    {"no-save", 0, NULL, SEARCHING, FLAG(no_save), .help = "only show it"},
    {"no-shrink", 0, NULL, FINDING, FLAG(no_shrink), .help = "keep the input as it was found"},
    {"force", 0, NULL, IN(ADD) | SEARCHING | IN(SPEC), FLAG(force), .help = "replace what has that name"},
    {"force", 0, NULL, IN(PREPARE), FLAG(force), .help = "print the text whatever the verdict"},
    {"help", 'h', NULL, ANYWHERE, FLAG(help)},
    {"version", 0, NULL, ANYWHERE, FLAG(version)},
};
/* clang-format on */

/* Adds the option to `words`, as it could be typed. `value` may be NULL. */
static void spell(Arena *arena, const Option *option, const char *value, Words *words) {
    if (option->takes_attached && value) {
        words_format(arena, words, "--%s=%s", option->name, value);
        return;
    }
    words_add(arena, words,
              option->letter ? str_format(arena, "-%c", option->letter)
                             : str_format(arena, "--%s", option->name));
    if (value) words_add(arena, words, value);
}

/* `attached` is the value that was written in the same word, or NULL. */
static bool apply(OptionParser *parser, const Option *option, const char *attached) {
    Error *error = parser->error;
    Arena *arena = parser->arena;
    const char *value = attached;
    if (!option->value && attached && !option->takes_attached)
        return FAIL(error, "--%s takes no value", option->name);
    if (option->value && !attached) {
        if (!*parser->rest)
            return FAIL(error, "--%s needs a value, as in --%s %s", option->name, option->name,
                        option->value);
        value = *parser->rest++;
    }
    PUSH(arena, &parser->seen, option);
    if (option->repeat != REPEAT_NEVER || option->set == set_override)
        spell(arena, option, value, &parser->options->repeated);
    if (option->repeat == REPEAT_ALWAYS)
        spell(arena, option, value, &parser->options->repeated_by_hand);
    parser->option = option;
    parser->value = value;
    return option->set(parser);
}

static bool parse_long(OptionParser *parser, const char *word) {
    const char *equals = strchr(word, '=');
    const char *name = str_copy(parser->arena, (Str){word, strcspn(word, "=")});
    Words names = {0};
    const Option *found = NULL;
    for (size_t i = 0; i < COUNT(table); i++) { /* two commands may give one name two meanings */
        bool is_better = !found || !(found->commands & 1U << parser->options->command);
        if (is_better && strcmp(table[i].name, name + 2) == 0) found = &table[i];
        words_format(parser->arena, &names, "--%s", table[i].name);
    }
    if (found) return apply(parser, found, equals ? equals + 1 : NULL);
    const char *nearest = words_nearest(names, name);
    return nearest ? FAIL(parser->error, "unknown option %s; did you mean %s?", name, nearest)
                   : FAIL(parser->error, "unknown option %s; see judge --help", name);
}

static bool parse_letters(OptionParser *parser, const char *word) {
    for (const char *letter = word + 1; *letter; letter++) {
        const Option *option = table;
        while (option < table + COUNT(table) && option->letter != *letter) option++;
        if (option == table + COUNT(table))
            return FAIL(parser->error, "unknown option %s; see judge --help", word);
        if (option->value) return apply(parser, option, letter[1] ? letter + 1 : NULL);
        if (!apply(parser, option, NULL)) return false;
    }
    return true;
}

/* The first plain word is a command, unless it holds a `.` or `/` and so can only be a target. */
static bool parse_word(OptionParser *parser, const char *word) {
    Options *options = parser->options;
    if (BY_HAND & 1U << options->command && options->arguments.count) {
        words_add(parser->arena, &options->passed_on, word);
        return true;
    }
    if (options->command_given || options->arguments.count || strpbrk(word, "./")) {
        words_add(parser->arena, &options->arguments, word);
        return true;
    }
    if (strcmp(word, "help") == 0) {
        options->help = true;
        return true;
    }
    Words names = {0};
    for (int i = 0; i < COMMAND_COUNT; i++) {
        words_add(parser->arena, &names, command_names[i]);
        if (strcmp(command_names[i], word) != 0) continue;
        options->command = (CommandName)i;
        options->command_given = true;
        return true;
    }
    const char *nearest = words_nearest(names, word);
    return nearest
               ? FAIL(parser->error, "unknown command \"%s\"; did you mean \"%s\"?", word, nearest)
               : FAIL(parser->error,
                      "unknown command \"%s\"; to judge a problem, use `judge run %s`", word,
                      shell_quote(parser->arena, word));
}

static bool check_command(const OptionParser *parser, Error *error) {
    const Options *options = parser->options;
    const char *command = command_names[options->command];
    for (size_t i = 0; i < parser->seen.count; i++)
        if (!(parser->seen.items[i]->commands & 1U << options->command))
            return FAIL(error, "judge %s has no --%s; see judge %s --help", command,
                        parser->seen.items[i]->name, command);
    return !options->save || !options->no_save ||
           FAIL(error, "--save and --no-save cannot be used together; remove one");
}

bool options_parse(Arena *arena, int argc, char **argv, Options *options, Error *error) {
    *options = (Options){.program = argc ? argv[0] : "judge",
                         .report_format = &report_formats[0],
                         .jobs = -1,
                         .rounds = -1,
                         .seed = -1,
                         .port = -1,
                         .duration_us = -1};
    OptionParser parser = {.arena = arena, .options = options, .rest = argv + MIN(argc, 1)};
    bool ok = true, plain = false;
    for (Error later = {0}; *parser.rest;) {
        const char *word = *parser.rest++;
        parser.error = ok ? error : &later;
        if (plain || word[0] != '-' || !word[1] || is_digit(word[1]))
            ok &= parse_word(&parser, word);
        else if (strcmp(word, "--") == 0)
            plain = true;
        else
            ok &= word[1] == '-' ? parse_long(&parser, word) : parse_letters(&parser, word);
    }
    return ok && (options->help || check_command(&parser, error));
}

void options_describe(Buffer *out, CommandName command) {
    for (size_t i = 0; i < COUNT(table); i++) {
        const Option *option = &table[i];
        if (!option->help || !(option->commands & 1U << command) ||
            (command != COMMAND_RUN && option->commands & IN(RUN)))
            continue;
        const char *letter = option->letter ? str_format(out->arena, "-%c,", option->letter) : "";
        const char *name = str_format(out->arena, "--%s %s", option->name, str(option->value).data);
        buffer_format(out, "  %-3s %-20s %s\n", letter, name, option->help);
    }
}
