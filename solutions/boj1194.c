/* BOJ 1194, 달이 차오른다, 가자.    https://www.acmicpc.net/problem/1194
 *
 * Problem  In a maze of at most 50 x 50 cells, find the fewest moves from the start 0 to any exit
 *          1, or -1. Walls # block the way. A door A-F opens once its key a-f has been stepped on.
 * Idea     A cell is worth entering again with a different set of keys, but not with the same set.
 *          So search breadth first, and remember which sets have been carried into each cell.
 * State    (cell, keys): standing on `cell`, with bit i of `keys` set if key 'a' + i is held.
 * Cost     O(N M 2^6) time and space: at most 160,000 states, with four moves each.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SIDE = 50,
    KEY_SETS = 1 << 6,
    STRIDE = MAX_SIDE + 2, /* a border of walls spares the search any bounds check */
    CELLS = STRIDE * STRIDE,
    MAX_STATES = MAX_SIDE * MAX_SIDE * KEY_SETS,
    WALL = KEY_SETS, /* a wall is a door whose key does not exist */
};

typedef struct {
    uint8_t needs; /* the key without which the cell cannot be entered, as a set */
    uint8_t gives; /* the key that lies on it, as a set */
    bool is_exit;
} Cell;

typedef struct {
    uint16_t cell, keys;
} State;

static int fewest_moves(const Cell maze[CELLS], int start) {
    static const int steps[] = {1, STRIDE, -1, -STRIDE};
    static uint64_t seen[CELLS];        /* bit `keys` of seen[cell] stands for that state */
    static State levels[2][MAX_STATES]; /* no state is added twice, so no level is larger */

    levels[0][0] = (State){(uint16_t)start, 0};
    seen[start] = 1;
    for (int moves = 0, count = 1; count > 0; moves++) {
        const State *current = levels[moves % 2];
        State *next = levels[1 - moves % 2];
        int added = 0;
        for (int i = 0; i < count; i++) {
            const State from = current[i];
            if (maze[from.cell].is_exit) return moves;
            for (int direction = 0; direction < 4; direction++) {
                const int to = from.cell + steps[direction], keys = from.keys | maze[to].gives;
                if ((maze[to].needs & ~keys) || (seen[to] >> keys & 1)) continue;
                seen[to] |= UINT64_C(1) << keys;
                next[added++] = (State){(uint16_t)to, (uint16_t)keys};
            }
        }
        count = added;
    }
    return -1;
}

static void require(bool holds, const char *rule) {
    if (holds) return;
    fprintf(stderr, "invalid input: %s\n", rule);
    exit(EXIT_FAILURE);
}

static int read_side(void) {
    char word[16], *end;
    require(scanf("%15s", word) == 1, "the first line must be N M");
    const long side = strtol(word, &end, 10);
    require(*end == '\0' && 1 <= side && side <= MAX_SIDE, "N and M must be from 1 to 50");
    return (int)side;
}

static Cell parse_cell(char symbol) {
    if (symbol == '#') return (Cell){.needs = WALL};
    if ('A' <= symbol && symbol <= 'F') return (Cell){.needs = (uint8_t)(1 << (symbol - 'A'))};
    if ('a' <= symbol && symbol <= 'f') return (Cell){.gives = (uint8_t)(1 << (symbol - 'a'))};
    require(symbol == '.' || symbol == '0' || symbol == '1', "a cell must be one of .#01a-fA-F");
    return (Cell){.is_exit = symbol == '1'};
}

/* Fills `maze` and returns the start. */
static int read_maze(Cell maze[CELLS]) {
    const int rows = read_side(), columns = read_side();
    int start = 0, starts = 0, exits = 0;
    char line[MAX_SIDE + 2]; /* room to notice a row that is one cell too long */

    for (int cell = 0; cell < CELLS; cell++) maze[cell] = (Cell){.needs = WALL};
    for (int row = 0; row < rows; row++) {
        require(scanf("%51s", line) == 1 && (int)strlen(line) == columns,
                "there must be N rows of M cells");
        for (int column = 0; column < columns; column++) {
            const int cell = (row + 1) * STRIDE + column + 1;
            maze[cell] = parse_cell(line[column]);
            exits += maze[cell].is_exit;
            if (line[column] != '0') continue;
            start = cell;
            starts++;
        }
    }
    require(scanf("%1s", line) == EOF, "nothing may follow the last row");
    require(starts == 1 && exits >= 1, "there must be one start and at least one exit");
    return start;
}

int main(void) {
    static Cell maze[CELLS];
    const int start = read_maze(maze);
    printf("%d\n", fewest_moves(maze, start));
    return 0;
}
