/* Accepts exactly the grids that the statement of LeetCode 864 allows, written in any way that the
 * site shows them: ["@.a","#.A"] or grid = ["@.a", "#.A"], with any spacing. */
#include "strict.h"

enum { MAX_SIDE = 30, MAX_KEYS = 6 };

static bool present[128]; /* the start, and each key and lock, once it has been read */

static void skip_blanks(void) {
    while (next_is_one_of(" \t\r\n")) line_number += getchar() == '\n';
}

static void expect_token(const char *token, const char *rule) {
    skip_blanks();
    while (*token) expect(*token++, rule);
}

/* Returns the length of the row. */
static int expect_row(void) {
    int length = 0;
    expect_token("\"", "expected a row in double quotes");
    for (; next_is_one_of(".#@abcdefABCDEF"); length++) {
        const int symbol = getchar();
        require(length < MAX_SIDE, "a row must have 1 to 30 cells");
        require(!present[symbol], "the start, a key or a lock may appear only once");
        present[symbol] = symbol != '.' && symbol != '#';
    }
    expect('"', "expected one of .#@a-fA-F, or the closing quote");
    require(length >= 1, "a row must have 1 to 30 cells");
    skip_blanks();
    return length;
}

int main(void) {
    skip_blanks();
    if (peek() == 'g') {
        expect_token("grid", "the argument is called grid");
        expect_token("=", "expected = after grid");
    }
    expect_token("[", "expected [");
    const int columns = expect_row();
    for (int rows = 2; peek() == ','; rows++) {
        getchar();
        require(expect_row() == columns, "the rows must be equally long");
        require(rows <= MAX_SIDE, "there must be 1 to 30 rows");
    }
    expect(']', "expected , or ]");

    require(present['@'], "there must be a start");
    require(present['a'], "there must be a key a");
    for (int key = 0; key < MAX_KEYS; key++) {
        require(present['a' + key] == present['A' + key], "keys and locks must come in pairs");
        if (key > 0 && present['a' + key])
            require(present['a' + key - 1], "the keys must be the first letters of the alphabet");
    }
    skip_blanks();
    expect(EOF, "nothing may follow the grid");
    return 0;
}
