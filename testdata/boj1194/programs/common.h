/* What the wrong programs get right, so that each file shows little more than its mistake. */
#ifndef COMMON_H
#define COMMON_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 50, KEY_SETS = 64 };

typedef struct {
    int row, column, keys, moves;
} State;

static char grid[MAX_SIDE][MAX_SIDE + 1];
static int rows, columns;
static bool seen[MAX_SIDE][MAX_SIDE][KEY_SETS];

/* Returns the start. */
static inline State read_maze(void) {
    State start = {0};
    if (scanf("%d %d", &rows, &columns) != 2) abort();
    for (int row = 0; row < rows; row++) {
        if (scanf("%50s", grid[row]) != 1) abort();
        const char *found = strchr(grid[row], '0');
        if (found) start = (State){.row = row, .column = (int)(found - grid[row])};
    }
    return start;
}

/* Prints the answer, and returns main's exit status. */
static inline int answer(int value) {
    printf("%d\n", value);
    return 0;
}

static inline char under(State s) {
    return grid[s.row][s.column];
}

static inline bool is_key(char symbol) {
    return 'a' <= symbol && symbol <= 'f';
}

static inline bool is_door(char symbol) {
    return 'A' <= symbol && symbol <= 'F';
}

/* The bit that stands for a key, or for the key to a door. */
static inline int bit_of(char symbol) {
    return 1 << (symbol - (is_key(symbol) ? 'a' : 'A'));
}

/* Makes one move, heeding walls and edges but neither keys nor doors. */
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
    return !is_door(under(*to)) || (to->keys & bit_of(under(*to)));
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

#endif
