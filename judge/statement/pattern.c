/* Matches patterns against text. All ways to match are followed at once, as a set of their ends. */
#include "statement/pattern.h"

#include <string.h>

#include "base/unicode.h"

/* Bit n stands for a match of n symbols. */
typedef struct {
    uint64_t all;
    uint64_t spaced; /* those that a space may follow */
} Ends;

typedef struct {
    const Symbol *symbols;
    size_t count;
    const char *rest; /* of the pattern */
} Matcher;

static bool is_hangul(int32_t code) {
    return code >= 0xac00 && code <= 0xd7a3;
}

Symbol symbol_after(Symbols before, bool spaced, int32_t code, size_t origin) {
    int32_t previous = before.count ? before.items[before.count - 1].code : 0;
    bool is_alike = (symbol_is_latin(previous) && (symbol_is_latin(code) || code == '_')) ||
                    (is_hangul(previous) && is_hangul(code));
    return (Symbol){code, spaced || !is_alike, spaced && is_alike, origin};
}

Symbols symbols_of_text(Arena *arena, Str text) {
    Symbols symbols = {0};
    int32_t previous = 0;
    for (bool spaced = false; text.size;) {
        int32_t code = unicode_next(&text);
        bool is_gap =
            is_space(code) || (code >= 0x7f && code <= 0xa0) || unicode_invisible_name(code);
        code = is_digit(code) ? 'K' : is_letter(code) ? to_lower((char)code) : code;
        if (!is_gap && (code != 'K' || previous != 'K'))
            PUSH(arena, &symbols, symbol_after(symbols, spaced, code, 0));
        if (!is_gap) previous = code;
        spaced = is_gap;
    }
    return symbols;
}

static bool fits(int32_t wanted, int32_t code) {
    const char *kinds = wanted == 'F' ? "NKCI" : wanted == 'V' ? "KQ" : "";
    return wanted == code || wanted == '@' || (code > 0 && code < 128 && strchr(kinds, code));
}

static uint64_t take_symbol(const Matcher *matcher, Ends from, int32_t wanted) {
    uint64_t to = 0;
    for (uint64_t set = from.all; set; set &= set - 1) {
        size_t at = (size_t)__builtin_ctzll(set);
        if (at == matcher->count || !fits(wanted, matcher->symbols[at].code)) continue;
        if (!matcher->symbols[at].follows_space || wanted == '@' || (from.spaced >> at & 1))
            to |= (uint64_t)2 << at;
    }
    return to;
}

static bool ends_word(const Matcher *matcher, size_t size) {
    return size == matcher->count || matcher->symbols[size].starts_word;
}

/* With `moves`, each end goes on to the end of its word. Without, only those at one are kept. */
static uint64_t end_words(const Matcher *matcher, uint64_t from, bool moves) {
    uint64_t to = 0;
    for (; from; from &= from - 1) {
        size_t at = (size_t)__builtin_ctzll(from);
        int32_t code = at < matcher->count ? matcher->symbols[at].code : 0;
        if (moves && !symbol_is_latin(code) && code < 128) continue;
        if (moves) do
                at++;
            while (!ends_word(matcher, at));
        if (ends_word(matcher, at)) to |= (uint64_t)1 << at;
    }
    return to;
}

static Ends match_choice(Matcher *matcher, Ends from);

static Ends match_atom(Matcher *matcher, Ends from) {
    bool is_plain = *matcher->rest == '\\';
    Str rest = {matcher->rest + is_plain, strnlen(matcher->rest + is_plain, sizeof(int32_t))};
    int32_t code = unicode_next(&rest);
    matcher->rest = rest.data;
    if (is_plain || code >= 128 || !strchr("( $_", code))
        return (Ends){.all = take_symbol(matcher, from, code)};
    if (code == '$' || code == '_') return (Ends){.all = end_words(matcher, from.all, code == '_')};
    if (code == ' ') {
        from.all |= take_symbol(matcher, from, '-');
        return (Ends){from.all, from.all};
    }
    Ends to = match_choice(matcher, from);
    matcher->rest++;
    return to;
}

static Ends either(Ends a, Ends b) {
    return (Ends){a.all | b.all, a.spaced | b.spaced};
}

static Ends match_repeated(Matcher *matcher, Ends from) {
    const char *atom = matcher->rest;
    Ends to = match_atom(matcher, from);
    char times = *matcher->rest;
    if (!times || !strchr("?*+", times)) return to;
    for (uint64_t before = 0; times != '?' && to.all != before;) {
        before = to.all;
        matcher->rest = atom;
        to = either(to, match_atom(matcher, to));
    }
    matcher->rest++;
    return times == '+' ? to : either(to, from);
}

/* Moves to the end of an alternative that can no longer match. */
static void skip_alternative(Matcher *matcher) {
    for (int depth = 0;; matcher->rest += 1 + (*matcher->rest == '\\')) {
        matcher->rest += strcspn(matcher->rest, depth ? "()\\" : "()\\|");
        depth += (*matcher->rest == '(') - (*matcher->rest == ')');
        if (!*matcher->rest || *matcher->rest == '|' || depth < 0) return;
    }
}

static Ends match_choice(Matcher *matcher, Ends from) {
    for (Ends all = {0};; matcher->rest++) {
        Ends ends = from;
        while (ends.all && !strchr("|)", *matcher->rest)) ends = match_repeated(matcher, ends);
        skip_alternative(matcher);
        all = either(all, ends);
        if (*matcher->rest != '|') return all;
    }
}

size_t pattern_match(const char *pattern, Symbols symbols, size_t at) {
    if (at >= symbols.count) return 0;
    Matcher matcher = {symbols.items + at, MIN(symbols.count - at, LONGEST_MATCH), pattern};
    for (uint64_t ends = match_choice(&matcher, (Ends){1, 1}).all; ends > 1;) {
        size_t size = (size_t)(63 - __builtin_clzll(ends)), end = at + size;
        if (end == symbols.count || symbols.items[end].starts_word ||
            !symbol_is_latin(symbols.items[end - 1].code))
            return size;
        ends ^= (uint64_t)1 << size;
    }
    return 0;
}

bool pattern_occurs(const char *pattern, Symbols symbols) {
    for (size_t at = 0; at < symbols.count; at++)
        if ((symbols.items[at].starts_word || !symbol_is_latin(symbols.items[at].code)) &&
            pattern_match(pattern, symbols, at))
            return true;
    return false;
}
