/* Prints an input for LeetCode 864.
 *
 *     generator SEED       a small grid in which the order of the keys matters
 *     generator STEP...    a recipe (see canvas.h and keys.h), starting from 30 x 30 of floor
 */
#include "keys.h"

enum { MAX_SIDE = 30, MAX_KEYS = 6 };

/* Returns whether every key can be collected. */
static bool small_case(void) {
    char symbols[] = "@aAbBcCdDeEfF";
    const int keys = draw(1, MAX_KEYS);
    symbols[1 + 2 * keys] = '\0';
    small_layout(1 + keys * draw(2, 10));
    scatter(symbols);
    for (int key = 0; key < keys; key++)
        if (!can_reach('@', (char)('a' + key))) return false;
    return true;
}

int main(int argc, char **argv) {
    if (argc < 2) fail("usage", "generator SEED, or generator STEP...");
    if (argc == 2 && set_seed(argv[1])) {
        bool solvable; /* an answer of -1 hides most bugs, so it is usually drawn again */
        do solvable = small_case();
        while (!solvable && draw(0, 7));
    } else {
        resize(MAX_SIDE, MAX_SIDE);
        for (recipe = argv + 1; *recipe;) key_step(take_word(), MAX_SIDE);
    }

    for (int row = 0; row < rows; row++)
        printf("%c\"%.*s\"", row ? ',' : '[', columns, canvas[row]);
    puts("]");
    return 0;
}
