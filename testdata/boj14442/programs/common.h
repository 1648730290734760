/* What the wrong programs get right, so that each file shows little more than its mistake. */
#ifndef COMMON_H
#define COMMON_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 1000, FAR = 1 << 29 };

typedef struct {
    int row, column, broken, length;
} State;

static const State start = {.length = 1};
static const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
static char grid[MAX_SIDE][MAX_SIDE + 1];
static int rows, columns, breaks;

static inline void read_grid(void) {
    if (scanf("%d %d %d", &rows, &columns, &breaks) != 3) abort();
    for (int row = 0; row < rows; row++)
        if (scanf("%1000s", grid[row]) != 1) abort();
}

/* Prints the answer, and returns main's exit status. */
static inline int answer(int value) {
    printf("%d\n", value);
    return 0;
}

static inline bool at_goal(State s) {
    return s.row == rows - 1 && s.column == columns - 1;
}

/* Makes one move, and returns false if it leaves the grid or breaks a wall too many. */
static inline bool move(State from, int way, State *to) {
    *to = (State){from.row + down[way], from.column + right[way], from.broken, from.length + 1};
    if (to->row < 0 || to->row >= rows || to->column < 0 || to->column >= columns) return false;
    to->broken += grid[to->row][to->column] == '1';
    return to->broken <= breaks;
}

static inline bool first_visit(State s) {
    static unsigned short seen[MAX_SIDE][MAX_SIDE]; /* a bit for each number of broken walls */
    if (seen[s.row][s.column] >> s.broken & 1) return false;
    seen[s.row][s.column] |= (unsigned short)(1 << s.broken);
    return true;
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
    if (head > 4096 && head > 4 * (tail - head)) { /* reuse the space that has been read */
        memmove(queue, queue + head, (tail - head) * sizeof *queue);
        tail -= head;
        head = 0;
    }
    *state = queue[head++];
    return true;
}

#endif
