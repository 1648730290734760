/* Prints an input for BOJ 1194.
 *
 *     generator SEED       a small maze in which keys matter
 *     generator STEP...    a recipe (see canvas.h and keys.h), starting from 50 x 50 of floor
 */
#include "keys.h"

enum { MAX_SIDE = 50, KEYS = 6 };

/* Any of the six letters may be used, each with up to two keys and three doors. */
static void small_case(void) {
    static const int key_counts[] = {0, 1, 1, 1, 1, 1, 2, 2};
    char symbols[4 + 5 * KEYS] = "0";
    int count = 1;
    const int percent = draw(20, 100);
    for (int letter = 0; letter < KEYS; letter++) {
        if (draw(1, 100) > percent) continue;
        for (int i = key_counts[draw(0, 7)]; i > 0; i--) symbols[count++] = (char)('a' + letter);
        for (int i = draw(1, 3); i > 0; i--) symbols[count++] = (char)('A' + letter);
    }
    if (draw(0, 3) == 0) symbols[count++] = '1';
    symbols[count++] = '1';
    small_layout(count < 25 ? 2 * count : 50);

    /* With the start and an exit far apart, most of the doors lie between them. */
    Point path[MAX_SIDE * MAX_SIDE];
    const int length = longest_way_to(draw_point(), path);
    if (length < 2) {
        scatter(symbols);
        return;
    }
    *at(path[0]) = symbols[count - 1];
    *at(path[length - 1]) = symbols[0];
    symbols[count - 1] = '\0';
    scatter(symbols + 1);
}

int main(int argc, char **argv) {
    if (argc < 2) fail("usage", "generator SEED, or generator STEP...");
    if (argc == 2 && set_seed(argv[1])) {
        do small_case(); /* an answer of -1 hides most bugs, so it is usually drawn again */
        while (!can_reach('0', '1') && draw(0, 7));
    } else {
        resize(MAX_SIDE, MAX_SIDE);
        for (recipe = argv + 1; *recipe;) key_step(take_word(), MAX_SIDE);
    }

    printf("%d %d\n", rows, columns);
    for (int row = 0; row < rows; row++) printf("%.*s\n", columns, canvas[row]);
    return 0;
}
