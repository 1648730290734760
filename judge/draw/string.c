/* Draws the characters of a string, as numbers that pick from its alphabet. */
#include <string.h>

#include "draw/generator.h"

static bool is_limited(const InputSpec *spec, size_t variable, char symbol) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == RULE_COUNT && rule->subjects[0] == variable &&
            relation_limits_above(rule->relation) && strchr(rule->symbols, symbol))
            return true;
    }
    return false;
}

static bool is_in_every_alphabet(const InputSpec *spec, size_t variable, char symbol) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == RULE_ALPHABET && rule->subjects[0] == variable &&
            !strchr(rule->symbols, symbol))
            return false;
    }
    return true;
}

/* Moves the first of the `wanted` symbols that it has to place `to`. */
static void bring_forward(Buffer *symbols, size_t to, const char *wanted) {
    for (; *wanted && to < symbols->size; wanted++) {
        char *found = strchr(symbols->data + to, *wanted);
        if (!found) continue;
        memmove(symbols->data + to + 1, symbols->data + to, (size_t)(found - symbols->data) - to);
        symbols->data[to] = *wanted;
        return;
    }
}

/* Symbols whose count has an upper limit are left to mend.c. */
Str draw_symbols(Drawer *drawer, size_t variable) {
    const InputSpec *spec = drawer->spec;
    const Rule *alphabet = spec_rule_about(spec, RULE_ALPHABET, variable);
    bool is_word = !spec->arguments && spec->variables.items[variable].type == TYPE_STRING;
    const char *all = alphabet ? alphabet->symbols
                      : spec_rule_about(spec, RULE_BALANCED, variable)
                          ? "()"
                          : "abcdefghijklmnopqrstuvwxyz";
    Buffer symbols = {.arena = drawer->arena};
    for (const char *at = all; *at; at++)
        if (is_in_every_alphabet(spec, variable, *at) && !is_limited(spec, variable, *at) &&
            !(is_word && is_space(*at)))
            buffer_byte(&symbols, *at);
    if (!symbols.size) return str(all);
    if (drawer->domains->of[variable].is_grid) {
        bring_forward(&symbols, 0, ".0");
        bring_forward(&symbols, 1, "#*1");
    }
    return buffer_str(&symbols);
}

static bool draw_brackets(Drawer *drawer, const Style *style, char *text, size_t length) {
    enum { OTHER_SYMBOL_PERCENT = 30 }; /* most of the string is brackets */
    static const char OPENERS[] = OPENING_BRACKETS, CLOSERS[] = CLOSING_BRACKETS;
    Random *random = &drawer->random;
    Buffer kinds = {.arena = drawer->arena}, others = kinds, awaited = kinds;
    for (size_t i = 0; i < style->symbols.size; i++) {
        char symbol = style->symbols.data[i];
        const char *opener = strchr(OPENERS, symbol);
        if (opener && strchr(style->symbols.data, CLOSERS[opener - OPENERS]))
            buffer_byte(&kinds, (char)(opener - OPENERS));
        else if (!opener && !strchr(CLOSERS, symbol))
            buffer_byte(&others, symbol);
    }
    int opening_percent = style->shape == SHAPE_SORTED        ? 100
                          : style->shape == SHAPE_ALTERNATING ? 0
                                                              : 50;
    for (size_t at = 0; at < length; at++) {
        size_t spare = length - at - awaited.size;
        bool can_open = spare >= 2 && kinds.size;
        bool must_fill = !can_open && !awaited.size;
        if (must_fill && !others.size) return false;
        if (must_fill ||
            (others.size && spare > 0 && random_chance(random, OTHER_SYMBOL_PERCENT))) {
            text[at] = others.data[random_below(random, others.size)];
        } else if (can_open && (!awaited.size || random_chance(random, opening_percent))) {
            size_t kind = (size_t)kinds.data[random_below(random, kinds.size)];
            text[at] = OPENERS[kind];
            buffer_byte(&awaited, CLOSERS[kind]);
        } else {
            text[at] = awaited.data[--awaited.size];
        }
    }
    return true;
}

/* In a line, a blank stands only between two words. */
static void tidy_blanks(const Style *style, char *text, size_t length) {
    char filler = style->symbols.data[strspn(style->symbols.data, " \t")];
    for (size_t at = 0; at < length && filler; at++)
        if (is_space(text[at]) && (at == 0 || at + 1 == length || is_space(text[at - 1])))
            text[at] = filler;
}

static void draw_characters(Drawer *drawer, Style style, char *text, size_t length, Place place) {
    if (drawer->failures >= PATIENT_TRIES || (style.distinct.count && drawer_is_large(drawer)))
        style = (Style){.symbols = style.symbols};
    Range all = {0, (int64_t)style.symbols.size - 1};
    bool is_maze = style.shape == SHAPE_OPEN || style.shape == SHAPE_SERPENTINE;
    /* Each symbol may mean something else, so a narrow range of them still has two. */
    style.spread = MAX(style.spread, 2);
    Range favoured = is_maze ? all : draw_favoured_range(&style, all, 1);
    for (size_t at = 0; at < length; at++) {
        Place cell = length > 1 ? (Place){(int64_t)at, (int64_t)length, place.index} : place;
        text[at] = style.symbols.data[draw_shaped(drawer, &style, favoured, cell)];
    }
}

const char *draw_string(Drawer *drawer, size_t variable, size_t length, Place place) {
    const Style *style = &drawer->styles[variable];
    char *text = NEW(drawer->arena, char, length);
    if (!spec_rule_about(drawer->spec, RULE_BALANCED, variable))
        draw_characters(drawer, *style, text, length, place);
    else if (!draw_brackets(drawer, style, text, length))
        return NULL;
    if (!drawer->spec->arguments && drawer->spec->variables.items[variable].type == TYPE_TEXT)
        tidy_blanks(style, text, length);
    Grid grid = {.characters = (unsigned char *)text, .count = length, .rows = 1, .width = length};
    return repair_grid(drawer, variable, drawer->outline->sites[variable].rules, &grid) ? text
                                                                                        : NULL;
}
