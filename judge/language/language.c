/* How each language is compiled and run: built-in rows, which a languages.conf may change. */
#include "language/language.h"

#include <string.h>

#include "base/bounds.h"
#include "base/path.h"
#include "parse/ini.h"

/* ----------------------------------------------------------------------------------------------
 * The table of built-in languages. */

#define SANITIZERS "-g1 -O1 -fsanitize=address,undefined -fno-omit-frame-pointer"
/* Reading it as text finds bytes that do not fit its encoding, even in a comment. */
#define CHECK_PYTHON_SYNTAX                                                                        \
    "{compiler} -c \"import sys; del sys.path[0]; import tokenize, traceback\n"                    \
    "path = sys.argv[1]\n"                                                                         \
    "try:\n"                                                                                       \
    "    compile(open(path, 'rb').read(), path, 'exec', 0, True)\n"                                \
    "    getattr(tokenize, 'open', open)(path).read()\n"                                           \
    "except (SyntaxError, ValueError) as e:\n"                                                     \
    "    said = traceback.format_exception_only(type(e), e)\n"                                     \
    "    place = [max(getattr(e, key, 1) or 1, 1) for key in ('lineno', 'offset')]\n"              \
    "    sys.exit('%s:%d:%d: ' % (path, place[0], place[1]) + said[-1] + ''.join(said[1:-1]))\n"   \
    "\" {main}"

/* PyPy sizes its nursery, and so its whole heap, by the processor's cache. 4 MB is what it takes
 * where it knows no cache. The row of Python needs this too, for PYTHON=pypy3. */
#define PYTHON_ENVIRONMENT                                                                         \
    "PYTHONUTF8=1 PYTHONHASHSEED=0 PYTHONUSERBASE={home}/.local PYPY_GC_NURSERY=4MB"
#define PYTHON_TEMPLATE                                                                            \
    "import sys\n\n\ndef main() -> None:\n    data = sys.stdin.read().split()\n\n\nmain()\n"
/* The fields that the rows of all Pythons share. */
#define ANY_PYTHON                                                                                 \
    .family = &family_python, .locate = "-c \"import sys; print(sys.executable)\"",                \
    .compile = CHECK_PYTHON_SYNTAX, .self_contained = "yes",                                       \
    .run = "{compiler} {flags} {run_flags} -B {main}", .out_of_memory = "\nMemoryError"

/* A small young generation leaves nearly all of the heap for one large array. The small spaces for
 * code and classes let it start under a `ulimit -v`. */
#define RUN_JVM                                                                                    \
    "java -Xmx{memory}m -Xss128m -XX:+UseSerialGC -XX:NewRatio=9 -XX:-UsePerfData "                \
    "-XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m -Djava.io.tmpdir=. "           \
    "-Dfile.encoding=UTF-8 {run_flags}"
#define QUICK_JVM                                                                                  \
    "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:ReservedCodeCacheSize=64m"

/* Of two rows with the same extension, the later one has it. */
static const Language built_in[] = {
    {
        .name = "c",
        .extensions = "c",
        .family = &family_c,
        .compiler = "cc",
        .compiler_variable = "CC",
        .flags = "-O2",
        .flags_variable = "CFLAGS",
        .preferred_flags = "-std=gnu17|-std=gnu11 -pthread " OLD_C_FLAGS,
        .speed_flags = "-static",
        .sanitizer_flags = SANITIZERS,
        .compile = "{compiler} {flags} -o {executable} {sources} -lm",
        .run = "{executable}",
        .template = "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n",
    },
    {
        .name = "cpp",
        .extensions = "cpp cc cxx c++ C",
        .aliases = "cppgmp",
        .family = &family_c,
        .compiler = "c++",
        .compiler_variable = "CXX",
        .flags = "-O2",
        .flags_variable = "CXXFLAGS",
        .preferred_flags = "-std=gnu++23|-std=gnu++20|-std=gnu++17 -pthread",
        .speed_flags = "-static -fuse-ld=lld|-fuse-ld=gold",
        .sanitizer_flags = SANITIZERS
        " -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
        .precompiled_header = "bits/stdc++.h",
        .compile = "{compiler} {flags} -o {executable} {sources}",
        .run = "{executable}",
        .out_of_memory = "std::bad_alloc",
        .template = "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n"
                    "    cin.tie(nullptr)->sync_with_stdio(false);\n}\n",
    },
    {
        .name = "pypy",
        .extensions = "py pypy",
        .aliases = "pypy3",
        .variant_of = "python",
        .replaceable = true,
        .compiler = "pypy3",
        .compiler_variable = "PYPY",
        .environment = PYTHON_ENVIRONMENT,
        ANY_PYTHON,
        .template = "#!/usr/bin/env pypy3\n" PYTHON_TEMPLATE,
    },
    {
        .name = "python",
        .extensions = "py py3",
        .aliases = "python3 pypy3 python3numpy",
        .compiler = "python3",
        .compiler_variable = "PYTHON",
        .environment = PYTHON_ENVIRONMENT,
        ANY_PYTHON,
        .template = PYTHON_TEMPLATE,
    },
    {
        .name = "python2",
        .extensions = "py2",
        .aliases = "pypy2",
        .compiler = "python2",
        ANY_PYTHON,
    },
    {
        .name = "java",
        .extensions = "java",
        .family = &family_java,
        .compiler = "javac",
        .flags = "-encoding UTF-8",
        .compile = "{compiler} " QUICK_JVM
                   " -J-XX:CompressedClassSpaceSize=64m {flags} -d {folder} {sources}",
        .self_contained = "yes",
        .run = RUN_JVM " -cp {class_path} {main}",
        .runtime_memory = "192MB",
        .out_of_memory = "java.lang.OutOfMemoryError",
        .template = "import java.io.*;\nimport java.util.*;\n\npublic class Main {\n"
                    "    public static void main(String[] args) throws IOException {\n"
                    "        BufferedReader in = new BufferedReader(new "
                    "InputStreamReader(System.in));\n    }\n}\n",
    },
    {
        .name = "rust",
        .extensions = "rs",
        .family = &family_rust,
        .compiler = "rustc",
        .compiler_variable = "RUSTC",
        .version = "--version",
        .flags = "-O",
        .flags_variable = "RUSTFLAGS",
        .preferred_flags = "--edition=2021",
        .sanitizer_flags = "-g -C overflow-checks=on",
        .compile = "{compiler} {flags} --crate-name main -o {executable} {main}",
        .run = "{executable}",
        .out_of_memory = "memory allocation of ",
        .template = "use std::io::Read;\n\nfn main() {\n    let mut input = String::new();\n"
                    "    std::io::stdin().read_to_string(&mut input).unwrap();\n}\n",
    },
    {
        .name = "go",
        .extensions = "go",
        .aliases = "golang",
        .family = &family_go,
        .replaceable = true,
        .compiler = "go",
        .compiler_variable = "GO",
        .version = "version",
        .compile = "{compiler} build {flags} -o {executable} {sources}",
        .self_contained = "yes",
        .run = "{executable}",
        .out_of_memory = "runtime: out of memory",
        .template = "package main\n\nimport (\n\t\"bufio\"\n\t\"fmt\"\n\t\"os\"\n)\n\n"
                    "func main() {\n\tin := bufio.NewReader(os.Stdin)\n"
                    "\tout := bufio.NewWriter(os.Stdout)\n\tdefer out.Flush()\n\n"
                    "\tvar n int\n\tfmt.Fscan(in, &n)\n}\n",
    },
    {
        .name = "javascript",
        .extensions = "js cjs mjs",
        .aliases = "node nodejs",
        .family = &family_javascript,
        .replaceable = true,
        .compiler = "node",
        .compiler_variable = "NODE",
        .locate = "-p process.execPath",
        .compile = "{compiler} {flags} --check {main}",
        .self_contained = "yes",
        .run = "{compiler} --max-old-space-size={memory} {run_flags} {flags} {main}",
        .out_of_memory = "JavaScript heap out of memory",
        .template =
            "const data = require(\"fs\").readFileSync(0, \"utf8\").trim().split(/\\s+/);\n",
    },
    {
        .name = "kotlin",
        .extensions = "kt",
        .family = &family_kotlin,
        .replaceable = true,
        .compiler = "kotlinc",
        .compiler_variable = "KOTLINC",
        .compile =
            "{compiler} " QUICK_JVM " {flags} -include-runtime -d {executable}.jar {sources}",
        .self_contained = "yes",
        .run = RUN_JVM " -jar {executable}.jar",
        .runtime_memory = "192MB",
        .out_of_memory = "java.lang.OutOfMemoryError",
        .template = "fun main() {\n    val input = System.`in`.bufferedReader()\n}\n",
    },
};

Languages language_defaults(Arena *arena) {
    Languages languages = {0};
    for (size_t i = 0; i < COUNT(built_in); i++) PUSH(arena, &languages, built_in[i]);
    return languages;
}

/* ----------------------------------------------------------------------------------------------
 * Finds languages, applies a languages.conf to them, and fills in their commands. */

#define KEY(field)                                                                                 \
    { #field, offsetof(Language, field) }
static const struct {
    const char *name;
    size_t offset;
} keys[] = {
    KEY(extensions),      KEY(aliases),
    KEY(compiler),        KEY(compiler_variable),
    KEY(locate),          KEY(version),
    KEY(flags),           KEY(flags_variable),
    KEY(preferred_flags), KEY(speed_flags),
    KEY(sanitizer_flags), KEY(precompiled_header),
    KEY(compile),         KEY(run),
    KEY(environment),     KEY(runtime_memory),
    KEY(out_of_memory),   KEY(self_contained),
};

static const char *placeholder_names[] = {
    "{compiler}", "{flags}",  "{sources}", "{main}",       "{executable}",
    "{folder}",   "{memory}", "{home}",    "{class_path}", "{run_flags}",
};

static bool lists(const char *list, const char *name) {
    for (Str rest = str(list), word; str_next_word(&rest, &word);)
        if (str_is(str_skip(word, word.data[0] == '.'), name)) return true;
    return false;
}

/* Later rows win, so that a user's language can take an extension over. */
static const Language *by_extension(const Languages *languages, const char *extension) {
    for (size_t i = languages->count; i-- > 0;)
        if (lists(languages->items[i].extensions, extension)) return &languages->items[i];
    return NULL;
}

const Language *language_named(const Languages *languages, const char *name) {
    for (size_t i = 0; i < languages->count; i++) {
        const Language *language = &languages->items[i];
        if (strcmp(language->name, name) == 0 || lists(language->aliases, name)) return language;
    }
    return by_extension(languages, name);
}

const Language *language_of_file(const Languages *languages, const char *path) {
    return by_extension(languages, path_extension(path));
}

const Language *language_variant(const Languages *languages, const Language *language,
                                 Str command) {
    for (size_t i = 0; i < languages->count; i++) {
        const Language *row = &languages->items[i];
        if (str_is(str(row->variant_of), language->name) && row->compiler &&
            str_starts(command, path_name(row->compiler)))
            return row;
    }
    return NULL;
}

const char *language_extension(Arena *arena, const Language *language) {
    Str rest = str(language->extensions), word;
    str_next_word(&rest, &word);
    return str_copy(arena, str_skip(word, str_starts(word, ".")));
}

static bool check_placeholders(Arena *arena, Str value, Error *error) {
    Words known = {.items = placeholder_names, .count = COUNT(placeholder_names)};
    for (size_t open; (open = str_find(value, "{")) != NOT_FOUND;) {
        size_t close = open + 1;
        while (close < value.size && is_letter(value.data[close])) close++;
        const char *name = str_copy(arena, str_slice(value, open, close + 1));
        if (close > open + 1 && str_ends(str(name), "}") && !words_contain(known, name))
            return FAIL(error, "unknown placeholder %s%s", name, words_suggest(arena, known, name));
        value = str_skip(value, close);
    }
    return true;
}

/* A relative folder starts from the one that holds .judge/. A later file's folders come first. */
static void add_library(Arena *arena, Language *language, const char *file, Str value) {
    const char *workspace = path_folder(arena, path_folder(arena, file));
    Words folders = words_split(arena, value);
    for (size_t i = 0; i < folders.count; i++)
        if (folders.items[i][0] != '~')
            folders.items[i] = path_join(arena, workspace, folders.items[i]);
    words_add_all(arena, &folders, language->library);
    language->library = folders;
}

static bool apply(Arena *arena, Language *language, const char *file, const Setting *setting,
                  Error *error) {
    Words names = WORDS("library", "family");
    int64_t bytes;
    if (strcmp(setting->key, "library") == 0) {
        add_library(arena, language, file, setting->value);
        return true;
    }
    if (strcmp(setting->key, "family") == 0) {
        language->family = language_family_named(arena, setting->value);
        return true;
    }
    if (strcmp(setting->key, "self_contained") == 0 && !str_is(setting->value, "yes") &&
        !str_is(setting->value, "no"))
        return FAIL(error, "self_contained must be yes or no");
    if (!check_placeholders(arena, setting->value, error)) return false;
    if (strcmp(setting->key, "runtime_memory") == 0 && setting->value.size &&
        !size_parse(setting->value, &bytes, error))
        return false;
    for (size_t i = 0; i < COUNT(keys); i++) {
        words_add(arena, &names, keys[i].name);
        if (strcmp(keys[i].name, setting->key) != 0) continue;
        const char *value = setting->value.size ? setting->value.data : NULL;
        memcpy((char *)language + keys[i].offset, &value, sizeof value);
        return true;
    }
    return FAIL(error, "unknown key \"%s\"%s", setting->key,
                words_suggest(arena, names, setting->key));
}

static Language *find_or_add(Arena *arena, Languages *languages, const char *name) {
    if (strcmp(name, "c++") == 0) name = "cpp";
    for (size_t i = 0; i < languages->count; i++)
        if (strcmp(languages->items[i].name, name) == 0) return &languages->items[i];
    PUSH(arena, languages, (Language){.name = name});
    return &languages->items[languages->count - 1];
}

/* A replaceable row that is given extensions goes last, as a new row would, and so wins them. */
static void make_way_for_users_row(Languages *languages, Language *row, Settings settings) {
    Language moved = *row, *last = &languages->items[languages->count - 1];
    for (size_t i = 0; i < settings.count; i++)
        if (strcmp(settings.items[i].section, row->name) == 0 &&
            strcmp(settings.items[i].key, "run") == 0)
            moved = (Language){.name = row->name, .family = row->family};
    memmove(row, row + 1, (size_t)(last - row) * sizeof *row);
    *last = moved;
}

bool language_configure(Arena *arena, Languages *languages, const char *file, Str text,
                        Error *error) {
    Settings settings;
    if (!ini_parse(arena, file, text, &settings, error)) return false;
    for (size_t i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        if (!setting->section[0])
            return FAIL(error, "%s:%d: which language is this for? Put a line like [cpp] above it",
                        file, setting->line);
        Language *row = find_or_add(arena, languages, setting->section);
        /* What held for the old command may not for a new one. */
        if (strcmp(setting->key, "compile") == 0) row->self_contained = NULL;
        if (strcmp(setting->key, "extensions") == 0 && row->replaceable)
            make_way_for_users_row(languages, row, settings);
    }
    for (size_t i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        if (!apply(arena, find_or_add(arena, languages, setting->section), file, setting, error))
            return FAIL(error, "%s:%d: %s", file, setting->line, error->message);
    }
    for (size_t i = 0; i < settings.count; i++) {
        const Language *language = find_or_add(arena, languages, settings.items[i].section);
        if (!language->extensions || words_split(arena, str(language->run)).count == 0)
            return FAIL(error, "%s:%d: [%s] needs both `extensions = ...` and `run = ...`", file,
                        settings.items[i].line, language->name);
    }
    return true;
}

/* The index of the placeholder that `text` starts with, or NOT_FOUND. */
static size_t placeholder_at(Str text) {
    for (size_t i = 0; i < COUNT(placeholder_names); i++)
        if (str_starts(text, placeholder_names[i])) return i;
    return NOT_FOUND;
}

static Words one_word(Arena *arena, const char *word) {
    Words words = {0};
    if (word) words_add(arena, &words, word);
    return words;
}

Words language_expand(Arena *arena, const char *pattern, const Command *command) {
    const char *memory = str_format(arena, "%lld", (long long)(command->memory_bytes / MIB));
    Words class_path = one_word(arena, command->folder);
    words_add_all(arena, &class_path, command->libraries);
    const Words values[COUNT(placeholder_names)] = {
        command->compiler,
        command->flags,
        command->sources,
        one_word(arena, command->main),
        one_word(arena, command->executable),
        one_word(arena, command->folder),
        one_word(arena, memory),
        one_word(arena, command->home),
        one_word(arena, words_join(arena, class_path, ":")),
        command->run_flags,
    };
    Words patterns = words_split(arena, str(pattern)), words = {0};
    for (size_t i = 0; i < patterns.count; i++) {
        Str rest = str(patterns.items[i]);
        size_t found = placeholder_at(rest);
        if (found != NOT_FOUND && str_is(rest, placeholder_names[found])) {
            words_add_all(arena, &words, values[found]);
            continue;
        }
        Buffer word = {.arena = arena};
        while (rest.size) {
            found = placeholder_at(rest);
            bool literal = found == NOT_FOUND;
            buffer_add(&word, literal ? str_slice(rest, 0, 1)
                                      : str(words_join(arena, values[found], " ")));
            rest = str_skip(rest, literal ? 1 : strlen(placeholder_names[found]));
        }
        words_add(arena, &words, buffer_str(&word).data);
    }
    return words;
}

const Family *language_family_named(Arena *arena, Str name) {
    if (name.size == 0) return NULL;
    for (size_t i = 0; i < COUNT(built_in); i++)
        if (str_is(name, built_in[i].family->name)) return built_in[i].family;
    Family *group = NEW(arena, Family, 1);
    *group = (Family){.name = str_copy(arena, name), .reads_marked_text = true};
    return group;
}

const Family *language_family(const Language *language) {
    static const Family none = {0};
    return language && language->family ? language->family : &none;
}

bool language_shares_family(const Language *a, const Language *b) {
    const char *name = language_family(a)->name;
    return name && str_is(str(language_family(b)->name), name);
}

Trace language_read_trace(Arena *arena, const Language *language, Str errors, Words names) {
    const Family *family = language_family(language);
    return family->read_trace ? family->read_trace(arena, errors, names) : (Trace){0};
}
