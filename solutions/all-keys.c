/* LeetCode 864, Shortest Path to Get All Keys
 * https://leetcode.com/problems/shortest-path-to-get-all-keys
 *
 * Problem  In a grid of at most 30 x 30 cells, find the fewest moves from the start @ that step on
 *          every key, or -1. Walls # block the way. A lock A-F opens once its key a-f is held.
 * Idea     A cell is worth entering again with a different set of keys, but not with the same set.
 *          So search breadth first, and remember which sets have been carried into each cell.
 * State    (cell, keys): arriving at `cell`, with bit i of `keys` set if key 'a' + i is held.
 * Cost     O(rows columns 2^6) time and space: at most 57,600 states, with four moves each.
 *
 * Everything lives on the stack (under 500 KB), so one call leaves nothing behind for the next.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SIDE = 30,
    KEY_SETS = 1 << 6,
    STRIDE = MAX_SIDE + 2, /* a border of walls spares the search any bounds check */
    CELLS = STRIDE * STRIDE,
    MAX_STATES = MAX_SIDE * MAX_SIDE * KEY_SETS,
};

/* Bit `keys` of `closed` is set if the cell is not to be entered with that set of keys: because it
 * is a wall or a lock, or because that has been done already. So one test covers all three. */
typedef struct {
    uint64_t closed;
    uint16_t key; /* the key that lies here, as a set */
} Cell;

static const Cell wall = {.closed = UINT64_MAX};

/* For each key, the sets that lack it. */
static const uint64_t sets_without[] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                        0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

typedef struct {
    uint16_t cell, keys;
} State;

/* Appends the state at `end` unless it is closed, and returns the new end. */
static inline State *try_move(Cell maze[CELLS], int cell, int keys, State *end) {
    const uint64_t bit = UINT64_C(1) << keys;
    if (maze[cell].closed & bit) return end;
    maze[cell].closed |= bit;
    *end = (State){(uint16_t)cell, (uint16_t)keys};
    return end + 1;
}

static int fewest_moves(Cell maze[CELLS], int start, int all_keys) {
    State levels[2][MAX_STATES]; /* no state is added twice, so no level is larger */

    levels[0][0] = (State){(uint16_t)start, 0};
    maze[start].closed = 1;
    for (int moves = 0, count = 1; count > 0; moves++) {
        const State *current = levels[moves % 2];
        State *next = levels[1 - moves % 2], *end = next;
        for (int i = 0; i < count; i++) {
            const int cell = current[i].cell, keys = current[i].keys | maze[cell].key;
            if (keys == all_keys) return moves;
            end = try_move(maze, cell + 1, keys, end);
            end = try_move(maze, cell - 1, keys, end);
            end = try_move(maze, cell + STRIDE, keys, end);
            end = try_move(maze, cell - STRIDE, keys, end);
        }
        count = (int)(end - next);
    }
    return -1;
}

static void require(bool holds, const char *rule) {
    if (holds) return;
    fprintf(stderr, "invalid input: %s\n", rule);
    exit(EXIT_FAILURE);
}

static Cell parse_cell(char symbol) {
    if (symbol == '#') return wall;
    if ('A' <= symbol && symbol <= 'F') return (Cell){.closed = sets_without[symbol - 'A']};
    if ('a' <= symbol && symbol <= 'f') return (Cell){.key = (uint16_t)(1 << (symbol - 'a'))};
    require(symbol == '.' || symbol == '@', "a cell must be one of .#@a-fA-F");
    return (Cell){0};
}

int shortestPathAllKeys(char **grid, int gridSize) {
    require(1 <= gridSize && gridSize <= MAX_SIDE, "there must be 1 to 30 rows");
    const size_t columns = strlen(grid[0]);
    require(1 <= columns && columns <= MAX_SIDE, "a row must have 1 to 30 cells");

    Cell maze[CELLS];
    int start = 0, starts = 0, all_keys = 0;
    for (int cell = 0; cell < CELLS; cell++) maze[cell] = wall;
    for (int row = 0; row < gridSize; row++) {
        require(strlen(grid[row]) == columns, "the rows must be equally long");
        for (int column = 0; column < (int)columns; column++) {
            const int cell = (row + 1) * STRIDE + column + 1;
            maze[cell] = parse_cell(grid[row][column]);
            all_keys |= maze[cell].key;
            if (grid[row][column] != '@') continue;
            start = cell;
            starts++;
        }
    }
    require(starts == 1 && all_keys != 0, "there must be one start and at least one key");
    return fewest_moves(maze, start, all_keys);
}

/* LeetCode includes uthash.h before this file and supplies its own main. */
#if !defined(UTHASH_VERSION) && !defined(LEETCODE)

/* Skips blanks, then consumes `text` if it comes next. */
static bool consume(const char *text) {
    char first;
    if (scanf(" %c", &first) != 1) return false;
    if (first != *text) {
        ungetc((unsigned char)first, stdin);
        return false;
    }
    while (*++text)
        if (getchar() != *text) return false;
    return true;
}

/* Reads the grid as the site shows it: ["@.a","b.B"], with or without `grid =` in front. */
int main(void) {
    static const char form[] = "expected 1 to 30 rows of 1 to 30 cells, as in [\"@.a\",\"#.A\"]";
    char rows[MAX_SIDE][MAX_SIDE + 1], *grid[MAX_SIDE], extra;
    int count = 0;

    if (!consume("[")) require(consume("grid") && consume("=") && consume("["), form);
    do {
        require(count < MAX_SIDE && consume("\""), form);
        require(scanf("%30[^\"]", rows[count]) == 1 && getchar() == '"', form);
        grid[count] = rows[count];
        count++;
    } while (consume(","));
    require(consume("]") && scanf(" %c", &extra) == EOF, form);

    printf("%d\n", shortestPathAllKeys(grid, count));
    return 0;
}

#endif
