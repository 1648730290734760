/* BOJ 1194, 달이 차오른다, 가자.    https://www.acmicpc.net/problem/1194
 *
 * Problem  In a maze of at most 50 x 50 cells, find the fewest moves from the start 0 to any exit
 *          1, or -1. Walls # block the way. A door A-F opens once its key a-f has been stepped on.
 * Idea     A cell is worth entering again with a different set of keys, but not with the same set.
 *          So search breadth first, and remember which sets have been carried into each cell.
 * State    (cell, keys): arriving at `cell`, with bit i of `keys` set if key 'a' + i is held.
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
};

/* Bit `keys` of `closed` is set if the cell is not to be entered with that set of keys: because it
 * is a wall or a door, or because that has been done already. So one test covers all three. */
typedef struct {
    uint64_t closed;
    uint16_t key; /* the key that lies here, as a set */
    bool is_exit;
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

static int fewest_moves(Cell maze[CELLS], int start) {
    static State levels[2][MAX_STATES]; /* no state is added twice, so no level is larger */

    levels[0][0] = (State){(uint16_t)start, 0};
    maze[start].closed = 1;
    for (int moves = 0, count = 1; count > 0; moves++) {
        const State *current = levels[moves % 2];
        State *next = levels[1 - moves % 2], *end = next;
        for (int i = 0; i < count; i++) {
            const int cell = current[i].cell, keys = current[i].keys | maze[cell].key;
            if (maze[cell].is_exit) return moves;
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

static int read_side(void) {
    char word[16], *end;
    require(scanf("%15s", word) == 1, "the first line must be N M");
    const long side = strtol(word, &end, 10);
    require(*end == '\0' && 1 <= side && side <= MAX_SIDE, "N and M must be from 1 to 50");
    return (int)side;
}

static Cell parse_cell(char symbol) {
    if (symbol == '#') return wall;
    if ('A' <= symbol && symbol <= 'F') return (Cell){.closed = sets_without[symbol - 'A']};
    if ('a' <= symbol && symbol <= 'f') return (Cell){.key = (uint16_t)(1 << (symbol - 'a'))};
    require(symbol == '.' || symbol == '0' || symbol == '1', "a cell must be one of .#01a-fA-F");
    return (Cell){.is_exit = symbol == '1'};
}

/* Fills `maze` and returns the start. */
static int read_maze(Cell maze[CELLS]) {
    const int rows = read_side(), columns = read_side();
    int start = 0, starts = 0, exits = 0;
    char line[MAX_SIDE + 2]; /* room to notice a row that is one cell too long */

    for (int cell = 0; cell < CELLS; cell++) maze[cell] = wall;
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
