/* Finds the parts of a statement that may describe the input, and cuts them into sentences. */
#include "statement/sentence.h"

enum { LONGEST_HEADING = 80 };   /* bytes */
enum { LONGEST_SENTENCE = 200 }; /* tokens; a longer one is cut, which bounds the work */

/* Patterns. A number may follow, as in "Sample Input 1". */
static const char *const HEADINGS[] = {
    [SECTION_STORY] = "problem|(problem )?statement|description|task|문제( 설명)?|問題文",
    [SECTION_INPUT] = "(the )?input( (format|specification|description|data))?|입력( 형식)?|入力|"
                      "входные данные|输入格式|indata",
    [SECTION_CONSTRAINTS] =
        "(input )?constraints?|limits|restrictions|제한( 사항)?|제약 조건|制約|制限|"
        "ограничения|数据范围",
    [SECTION_OUTPUT] =
        "(the )?outputs?( (format|specification|description|data))?|출력( 형식)?|出力|"
        "выходные данные|输出格式|utdata",
    [SECTION_SAMPLES] = "(example|sample)(s| input)?|예제( 입력)?|入力例|примеры?",
    [SECTION_NOTES] = "notes?|hints?|explanation|힌트|노트|출처|注記|примечание",
    [SECTION_SUBTASKS] =
        "scoring|subtasks?|partial scores?|follow up|서브태스크|部分点|小課題|@*(점|K points)\\)",
};

/* A line that ends in one of these goes on in the next, even in a list of constraints. */
static const char UNFINISHED[] = "of the a an with than for by over";

typedef struct {
    Section section;
    Buffer text;
    Str read; /* as much of it as there is room for */
    Tokens tokens;
} Passage;

typedef LIST(Passage) Passages;

static bool find_heading(Arena *arena, Str title, Section *section) {
    Symbols text = symbols_of_text(arena, str_slice(title, 0, LONGEST_HEADING));
    size_t start = pattern_match("#+", text, 0);
    if (text.count && text.items[text.count - 1].code == 'K') text.count--;
    for (*section = SECTION_STORY; start < text.count && *section <= SECTION_SUBTASKS; ++*section)
        if (start + pattern_match(HEADINGS[*section], text, start) == text.count) return true;
    return false;
}

/* Above the story, Codeforces has "input" and "output", each followed by the name of a stream. */
static bool names_a_stream(Str line) {
    line = str_trim(line);
    return str_starts(line, "standard ") || str_starts(line, "std") || str_ends(line, ".txt");
}

/* Takes a heading off `line`, and returns the section that the rest of the line is in. */
static Section take_heading(Arena *arena, Str *line, Str following, Section current) {
    Str title = str_before(*line, ":");
    Str rest = str_trim(str_skip(*line, title.size + 1));
    Section section = current;
    if (!find_heading(arena, title, &section) || names_a_stream(str_before(following, "\n")))
        return current;
    bool is_in_sample =
        current == SECTION_SAMPLES && section != SECTION_CONSTRAINTS && section != SECTION_SUBTASKS;
    bool is_remark = section >= SECTION_NOTES && rest.size && current == SECTION_INPUT;
    if (is_in_sample || is_remark) return current;
    *line = rest;
    return section;
}

/* Removes the marks of lists and quotations. A blank line stands for a bullet. */
static void add_line(Buffer *text, Str line) {
    line = str_trim(line);
    while (str_starts(line, "- ") || str_starts(line, "* ") || str_starts(line, "> ") ||
           str_is(line, ">")) {
        if (line.data[0] != '>') buffer_byte(text, '\n');
        line = str_trim(str_skip(line, 1));
    }
    buffer_text(text, str_replace(text->arena, line, "- - ", "\n\n")); /* a list in a list */
    buffer_byte(text, '\n');
}

static Passages split_passages(Arena *arena, Str plain) {
    Passages passages = {0};
    PUSH(arena, &passages, (Passage){.section = SECTION_STORY, .text = {.arena = arena}});

    for (Str line; str_next_line(&plain, &line);) {
        Section current = passages.items[passages.count - 1].section;
        Section section = take_heading(arena, &line, plain, current);
        if (section != current)
            PUSH(arena, &passages, (Passage){.section = section, .text = {.arena = arena}});
        add_line(&passages.items[passages.count - 1].text, line);
    }

    return passages;
}

static Str text_between(const Token *first, const Token *last) {
    const char *start = first->text.data - (first->kind == TOKEN_QUOTED);
    const char *end = last->text.data + last->text.size + (last->kind == TOKEN_QUOTED);
    return (Str){start, (size_t)(end - start)};
}

/* TeX and PDF break lines anywhere, and a browser breaks them around formulas. */
static bool line_goes_on(Arena *arena, const Token *last, const Token *next, Section section) {
    if (next->starts_paragraph) return false;
    if (last->kind == TOKEN_RELATION || token_is_mark(last, ",(+-*")) return true;
    if (next->kind == TOKEN_RELATION || token_is_mark(next, ",).")) return true;
    Cues joints = CUE_IS | CUE_AND | CUE_OR | CUE_TO;
    if (token_is_cue(last, joints | CUE_LIMIT | CUE_LENGTH)) return true;
    if (last->kind == TOKEN_WORD && str_has_word(str(UNFINISHED), str_copy(arena, last->text)))
        return true;
    bool starts_in_lower_case = next->name.base && next->kind != TOKEN_NAME &&
                                to_lower(next->text.data[0]) == next->text.data[0];
    bool ends_in_word = last->name.base && last->kind != TOKEN_NAME;
    if (section == SECTION_CONSTRAINTS)
        return starts_in_lower_case && (token_is_cue(next, joints | CUE_CONSISTS) ||
                                        str_has_word(STR("over across"), next->name.base));
    return starts_in_lower_case || ends_in_word || token_is_mark(next, "(") ||
           (last->kind == TOKEN_NAME && next->kind == TOKEN_NAME);
}

static bool ends_sentence(Arena *arena, Tokens tokens, size_t at, Section section) {
    const Token *token = &tokens.items[at], *next = token_at(tokens, at + 1);
    if (next->kind == TOKEN_END) return true;
    if (token_is_mark(token, ".?")) {
        bool is_abbreviation = token_is_mark(token_at(tokens, at - 2), "."); /* i.e. */
        return !is_abbreviation && (next->spaced || !next->name.base);
    }
    return next->starts_line && !line_goes_on(arena, token, next, section);
}

/* The number of tokens in the line of a format block that starts at `first`, or 0. */
static size_t format_line_size(Tokens tokens, size_t first) {
    if (!tokens.items[first].starts_line) return 0;
    size_t size = 0, names = 0, words = 0;
    do {
        const Token *token = &tokens.items[first + size];
        if (token->kind == TOKEN_NAME || token->kind == TOKEN_ELLIPSIS || token_is_mark(token, ":"))
            names++;
        else if (token->kind == TOKEN_WORD && token->name.base)
            words++;
        else if (token->kind != TOKEN_NUMBER && token->kind != TOKEN_QUOTED)
            return 0;
        if (++size > LONGEST_SENTENCE) return 0;
    } while (!token_at(tokens, first + size)->starts_line);
    return names > words ? size : 0;
}

static void add_sentences(Arena *arena, Sentences *sentences, const Passage *passage) {
    Tokens tokens = passage->tokens;
    for (size_t first = 0; first < tokens.count;) {
        size_t size = passage->section == SECTION_INPUT ? format_line_size(tokens, first) : 0;
        Sentence sentence = {.section = passage->section, .is_format = size > 0};
        if (!sentence.is_format) {
            size = 1;
            while (size < LONGEST_SENTENCE &&
                   !ends_sentence(arena, tokens, first + size - 1, passage->section))
                size++;
        }
        sentence.tokens = (Tokens){tokens.items + first, size, size};
        sentence.text = text_between(&tokens.items[first], &tokens.items[first + size - 1]);
        sentence.symbols = tokens_spell(arena, sentence.tokens, NULL);
        for (size_t i = first; i < first + size; i++)
            if (tokens.items[i].kind == TOKEN_CUE) sentence.cues |= tokens.items[i].cue;
        PUSH(arena, sentences, sentence);
        first += size;
    }
}

static bool describes_input(const Passage *passage) {
    return passage->section == SECTION_INPUT || passage->section == SECTION_CONSTRAINTS;
}

/* The input and the constraints come first. A passage that is too long loses its start. Returns
 * whether all fits. */
static bool share_room(Passages passages) {
    size_t room = LONGEST_STATEMENT;
    bool fits = true;
    for (int turn = 0; turn < 2; turn++) {
        for (size_t i = 0; i < passages.count; i++) {
            Passage *passage = &passages.items[i];
            Str text = buffer_str(&passage->text);
            if (describes_input(passage) != (turn == 0)) continue;
            fits &= text.size <= room;
            passage->read =
                text.size <= room ? text : str_after(str_skip(text, text.size - room), "\n");
            room -= passage->read.size;
        }
    }
    return fits;
}

/* "Print the sum", unless it explains a query such as "2 l r". */
static bool opens_output(const Sentence *sentence) {
    if (token_at(sentence->tokens, 0)->kind == TOKEN_NUMBER ||
        token_at(sentence->tokens, 1)->kind == TOKEN_NUMBER)
        return false;
    return str_starts(sentence->text, "Print ") || str_starts(sentence->text, "Output ") ||
           str_contains(sentence->text, " print ") || str_contains(sentence->text, "출력");
}

/* With no headings, the input is described from "the first line" up to "print", and the rest counts
 * as story. If there is no such line, a list of constraints does that, or else all the text. */
static void find_story(Sentences *sentences, bool has_constraints) {
    size_t end = 0;
    while (end < sentences->count && !sentences->items[end].is_format &&
           !phrase_has_tone(sentences->items[end].symbols, TONE_OPENS_INPUT))
        end++;
    if (end == sentences->count && !has_constraints) return;
    bool is_after = false;
    for (size_t i = 0; i < sentences->count; i++) {
        Sentence *sentence = &sentences->items[i];
        is_after |= i > end && opens_output(sentence);
        if ((i < end || is_after) && sentence->section == SECTION_INPUT)
            sentence->section = SECTION_STORY;
    }
}

/* A page with a list of constraints has put them there, so its story needs plainer words. */
static bool is_promise(const Sentence *sentence, bool has_constraints) {
    Symbols text = sentence->symbols;
    if (phrase_has_tone(text, TONE_PROMISE)) return true;
    if (sentence->section == SECTION_SAMPLES) return false;
    bool claims = phrase_has_tone(text, TONE_CLAIM) || phrase_has_tone(text, TONE_ANSWER_FITS) ||
                  (!has_constraints && phrase_has_tone(text, TONE_HINT));
    return claims && !phrase_has_tone(text, TONE_TASK);
}

/* Makes constraints of the promises, and leaves out the rest of the output, samples and notes. */
static void find_promises(Sentences *sentences, bool has_constraints) {
    size_t kept = 0;
    for (size_t i = 0; i < sentences->count; i++) {
        Sentence sentence = sentences->items[i];
        sentence.is_promise = is_promise(&sentence, has_constraints);
        if (sentence.is_promise && sentence.section != SECTION_INPUT)
            sentence.section = SECTION_CONSTRAINTS;
        bool is_theorem = sentence.section == SECTION_CONSTRAINTS &&
                          phrase_has_tone(sentence.symbols, TONE_THEOREM);
        if (sentence.section <= SECTION_CONSTRAINTS && !is_theorem)
            sentences->items[kept++] = sentence;
    }
    sentences->count = kept;
}

Sentences sentences_read(Arena *arena, Str plain, Words known_names, bool *is_whole) {
    Spelling spelling = spelling_of(arena, plain);
    Passages passages = split_passages(arena, plain);
    bool has_input = false, has_constraints = false;
    for (size_t i = 0; i < passages.count; i++) {
        Passage *passage = &passages.items[i];
        has_input |= passage->section == SECTION_INPUT;
        has_constraints |= /* a page may keep the heading of an empty list */
            passage->section == SECTION_CONSTRAINTS && str_trim(buffer_str(&passage->text)).size;
    }
    bool is_function = known_names.count > 0; /* it has no lines, whatever its story says */
    bool lacks_heading = !has_input && !(is_function && has_constraints);
    for (size_t i = 0; lacks_heading && i < passages.count; i++)
        if (passages.items[i].section == SECTION_STORY) passages.items[i].section = SECTION_INPUT;
    *is_whole = share_room(passages);
    Words names = {0};
    words_add_all(arena, &names, known_names);
    for (size_t i = 0; i < passages.count; i++) {
        Passage *passage = &passages.items[i];
        if (passage->section == SECTION_SUBTASKS) continue;
        passage->tokens = tokens_read(arena, passage->read, spelling);
        if (describes_input(passage)) names_collect(arena, passage->tokens, &names);
    }
    Sentences sentences = {0};
    for (size_t i = 0; i < passages.count; i++) {
        names_mark(arena, passages.items[i].tokens, names);
        add_sentences(arena, &sentences, &passages.items[i]);
    }
    if (lacks_heading) find_story(&sentences, has_constraints);
    find_promises(&sentences, has_constraints);
    return sentences;
}

Sentences sentences_of_page(Arena *arena, Str plain) {
    Passages passages = split_passages(arena, plain);
    Sentences sentences = {0};
    share_room(passages);
    for (size_t i = 0; i < passages.count; i++) {
        passages.items[i].tokens = tokens_read(arena, passages.items[i].read, (Spelling){0});
        add_sentences(arena, &sentences, &passages.items[i]);
    }
    return sentences;
}
