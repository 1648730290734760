/* Durations and sizes as people write and read them. */
#include "base/units.h"

#include "base/unicode.h"

typedef struct {
    const char *names;
    int64_t value;
} Unit;

typedef struct {
    const char *noun, *examples;
    Unit units[4];
    int64_t bare_unit, largest_bare; /* a larger bare number was probably meant in `small_unit` */
    const char *small_unit, *large_unit;
    int64_t least, most;
    const char *range;
} Quantity;

static const Quantity duration = {
    .noun = "duration",
    .examples = "2s or 500ms",
    .units = {{"ms msec msecs millisecond milliseconds 밀리초 мс", MILLISECOND},
              {"s sec secs second seconds 초 秒 с сек секунда секунды секунд", SECOND},
              {"m min mins minute minutes 분", 60 * SECOND},
              {"h hour hours", 3600 * SECOND}},
    .bare_unit = SECOND,
    .largest_bare = 60,
    .small_unit = "ms",
    .large_unit = "s",
    .least = MILLISECOND,
    .most = 24 * (3600 * SECOND),
    .range = "1ms to 24h",
};

static const Quantity size = {
    .noun = "size",
    .examples = "256MB or 1GB",
    .units = {{"b byte bytes", 1},
              {"k kb kib kilobyte kilobytes kibibyte kibibytes кб", KIB},
              {"m mb mib megabyte megabytes mebibyte mebibytes 메가바이트 мб мегабайт мегабайта",
               MIB},
              {"g gb gib gigabyte gigabytes gibibyte gibibytes гб", GIB}},
    .bare_unit = MIB,
    .largest_bare = 16384,
    .small_unit = "KB",
    .large_unit = "MB",
    .least = 1,
    .most = 1024 * GIB,
    .range = "1 byte to 1024GB",
};

/* Statements are pasted from web pages, so any kind of blank counts as one. */
static Str skip_blanks(Str text) {
    for (Str rest = text; rest.size; text = rest) {
        int32_t code = unicode_next(&rest);
        if (!is_space(code) && !unicode_invisible_name(code)) break;
    }
    return text;
}

static int64_t unit_value(const Quantity *quantity, Str word) {
    if (str_ends(word, ".")) word.size--;
    for (size_t i = 0; i < COUNT(quantity->units); i++)
        for (Str names = str(quantity->units[i].names), name; str_next_word(&names, &name);)
            if (str_equal_folded(name, word)) return quantity->units[i].value;
    return 0;
}

/* Takes the unit off the front of `rest`. */
static Str take_unit(Str *rest) {
    Str start = skip_blanks(*rest), end = start;
    while (end.size && end.data[0] != '(' && skip_blanks(end).size == end.size) unicode_next(&end);
    *rest = skip_blanks(end);
    return str_slice(start, 0, start.size - end.size);
}

/* BOJ follows a limit with a remark: "2 초 (추가 시간 없음)". One with a number is a limit too. */
static bool is_remark(Str text) {
    for (size_t i = 0; i < text.size; i++)
        if (is_digit(text.data[i])) return false;
    return str_starts(text, "(") && str_ends(text, ")");
}

static bool parse(const Quantity *quantity, Str text, int64_t *result, Error *error) {
    text = str_trim(skip_blanks(text));
    size_t length = 0;
    while (length < text.size &&
           (is_digit(text.data[length]) || text.data[length] == '.' || text.data[length] == ','))
        length++;
    Str number = str_slice(text, 0, length), rest = str_skip(text, length), unit = take_unit(&rest);
    bool thousands =
        str_ends(number, ".000") && unit_value(quantity, unit) == quantity->units[0].value;
    if (thousands || str_contains(number, ","))
        return FAIL(error,
                    "\"%.*s\" is ambiguous: a comma or a point may mark decimals or thousands; "
                    "use a point for decimals, and nothing between thousands",
                    STR_ARGS(text));

    double amount;
    int64_t scale = unit.size ? unit_value(quantity, unit) : quantity->bare_unit;
    if (!str_to_real(number, &amount) || !scale || (rest.size && !is_remark(rest)))
        return FAIL(error, "\"%.*s\" is not a %s; try %s", STR_ARGS(text), quantity->noun,
                    quantity->examples);
    if (!unit.size && amount > (double)quantity->largest_bare)
        return FAIL(error, "\"%.*s\" is ambiguous without a unit; write %.*s%s or %.*s%s",
                    STR_ARGS(text), STR_ARGS(number), quantity->small_unit, STR_ARGS(number),
                    quantity->large_unit);
    amount = amount * (double)scale + 0.5;
    if (amount < (double)quantity->least || amount > (double)quantity->most + 1)
        return FAIL(error, "\"%.*s\" is out of range; use %s", STR_ARGS(text), quantity->range);
    *result = (int64_t)amount;
    return true;
}

bool duration_parse(Str text, int64_t *us, Error *error) {
    return parse(&duration, text, us, error);
}

bool size_parse(Str text, int64_t *bytes, Error *error) {
    return parse(&size, text, bytes, error);
}

const char *duration_text(Arena *arena, int64_t us) {
    double ms = (double)us / MILLISECOND;
    if (us < 100 * MILLISECOND) return str_format(arena, "%.1f ms", ms);
    if (us < SECOND) return str_format(arena, "%.0f ms", ms);
    return str_format(arena, us % (100 * MILLISECOND) ? "%.2f s" : "%g s", ms / 1000);
}

const char *size_text(Arena *arena, int64_t bytes) {
    if (bytes < KIB) return str_format(arena, "%d byte%s", (int)bytes, plural((size_t)bytes));
    if (bytes < 1000 * KIB) return str_format(arena, "%.0f KB", (double)bytes / KIB);
    bool whole = bytes >= 100 * MIB || bytes % MIB == 0;
    return str_format(arena, whole ? "%.0f MB" : "%.1f MB", (double)bytes / MIB);
}
