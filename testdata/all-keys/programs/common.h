/* What the wrong programs get right, so that each file shows little more than its mistake. */
#ifndef COMMON_H
#define COMMON_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 30, KEY_SETS = 64 };

typedef struct {
    int row, column, keys, moves;
} State;

static char *const *grid;
static int all_keys;
static int rows, columns;
static bool seen[MAX_SIDE][MAX_SIDE][KEY_SETS];

static inline char under(State s) {
    return grid[s.row][s.column];
}

static inline bool is_key(char symbol) {
    return 'a' <= symbol && symbol <= 'f';
}

static inline bool is_lock(char symbol) {
    return 'A' <= symbol && symbol <= 'F';
}

/* The bit that stands for a key, or for the key to a lock. */
static inline int bit_of(char symbol) {
    return 1 << (symbol - (is_key(symbol) ? 'a' : 'A'));
}

/* Makes one move, heeding walls and edges but neither keys nor locks. */
static inline bool step(State from, int way, State *to) {
    static const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    *to = (State){from.row + down[way], from.column + right[way], from.keys, from.moves + 1};
    if (to->row < 0 || to->row >= rows || to->column < 0 || to->column >= columns) return false;
    return under(*to) != '#';
}

/* Makes one move by all the rules. */
static inline bool move(State from, int way, State *to) {
    if (!step(from, way, to)) return false;
    if (is_key(under(*to))) to->keys |= bit_of(under(*to));
    return !is_lock(under(*to)) || (to->keys & bit_of(under(*to)));
}

static inline bool first_visit(State s) {
    if (seen[s.row][s.column][s.keys]) return false;
    return seen[s.row][s.column][s.keys] = true;
}

/* ---- A queue that grows as needed ---- */

static State *queue;
static size_t head, tail, capacity;

static inline void push(State state) {
    if (tail == capacity) {
        capacity = capacity ? 2 * capacity : 1024;
        State *larger = realloc(queue, capacity * sizeof *queue);
        if (!larger) abort();
        queue = larger;
    }
    queue[tail++] = state;
}

static inline bool pop(State *state) {
    if (head == tail) return false;
    *state = queue[head++];
    return true;
}

static inline void forget_visits(void) {
    memset(seen, 0, sizeof seen);
    head = tail = 0;
}

/* Takes in a new grid, and returns its start. */
static inline State load(char *const *lines, int count) {
    State start = {0};
    grid = lines;
    rows = count;
    columns = (int)strlen(lines[0]);
    all_keys = 0;
    forget_visits();
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            if (grid[row][column] == '@') start = (State){.row = row, .column = column};
            if (is_key(grid[row][column])) all_keys |= bit_of(grid[row][column]);
        }
    return start;
}

#endif
