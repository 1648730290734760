/* The steps that put keys, doors and the like on a canvas. */
#ifndef KEYS_H
#define KEYS_H

#include "canvas.h"

enum { KEYS_MAX_SIDE = 50 };

static inline int count_floor(void) {
    int count = 0;
    for (int cell = 0; cell < rows * columns; cell++)
        count += canvas[cell / columns][cell % columns] == FLOOR;
    return count;
}

/* Puts each symbol on a random floor cell, or on a wall once there is no floor left. */
static inline void scatter(const char *symbols) {
    for (; *symbols; symbols++) {
        const char ground = count_floor() > 0 ? FLOOR : WALL;
        Point p = draw_point();
        for (int tries = 0; *at(p) != ground; tries++) {
            if (tries == 1000000) fail(symbols, "no room left for these");
            p = draw_point();
        }
        *at(p) = *symbols;
    }
}

/* Fills `path` with a shortest path to `origin` from the floor farthest away; returns its length.
 */
static inline int longest_way_to(Point origin, Point path[]) {
    Point queue[KEYS_MAX_SIDE * KEYS_MAX_SIDE] = {origin};
    int parent[KEYS_MAX_SIDE * KEYS_MAX_SIDE] = {-1}, tail = 1, length = 0;
    bool seen[KEYS_MAX_SIDE][KEYS_MAX_SIDE] = {{false}};
    seen[origin.row][origin.column] = true;
    for (int head = 0; head < tail; head++)
        for (int direction = 0; direction < 4; direction++) {
            const Point to = moved(queue[head], direction);
            if (!inside(to) || *at(to) != FLOOR || seen[to.row][to.column]) continue;
            seen[to.row][to.column] = true;
            parent[tail] = head;
            queue[tail++] = to;
        }
    for (int i = tail - 1; i >= 0; i = parent[i]) path[length++] = queue[i];
    return length;
}

/* Keeps only one long corridor, and writes `near` and `far` at its ends, each from the tip inward.
 * With each key behind the door of the one before, the corridor is walked once for every key. */
static inline void shuttle(const char *near, const char *far) {
    Point path[KEYS_MAX_SIDE * KEYS_MAX_SIDE];
    longest_way_to((Point){0, 0}, path);
    const int length = longest_way_to(path[0], path);
    if ((int)(strlen(near) + strlen(far)) > length) fail("shuttle", "the corridor is too short");
    paint(0, 0, rows, columns, WALL);
    for (int i = 0; i < length; i++) *at(path[i]) = FLOOR;
    for (int i = 0; near[i]; i++) *at(path[i]) = near[i];
    for (int i = 0; far[i]; i++) *at(path[length - 1 - i]) = far[i];
}

static inline void key_step(const char *name, int max_side) {
    if (strcmp(name, "put") == 0) { /* writes symbols from left to right */
        const int row = take_number(0, rows - 1), column = take_number(0, columns - 1);
        const char *symbols = take_word();
        for (int i = 0; symbols[i]; i++) paint(row, column + i, 1, 1, symbols[i]);
    } else if (strcmp(name, "scatter") == 0) {
        scatter(take_word());
    } else if (strcmp(name, "shuttle") == 0) {
        const char *near = take_word(), *far = take_word();
        shuttle(near, far);
    } else {
        common_step(name, max_side);
    }
}

/* Whether `symbol` can ever be stepped on, setting out from the symbol `start`. */
static inline bool can_reach(char start, char symbol) {
    bool reached[KEYS_MAX_SIDE][KEYS_MAX_SIDE] = {{false}}, found[128] = {false};
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < rows * columns; cell++) {
            const Point p = {cell / columns, cell % columns};
            const int here = (unsigned char)*at(p);
            if (reached[p.row][p.column] || here == WALL) continue;
            if ('A' <= here && here <= 'F' && !found[here - 'A' + 'a']) continue;
            for (int direction = 0; direction < 4; direction++) {
                const Point next = moved(p, direction);
                if (here == start || (inside(next) && reached[next.row][next.column]))
                    changed = found[here] = reached[p.row][p.column] = true;
            }
        }
    }
    return found[(unsigned char)symbol];
}

/* A small layout of at least `cells` cells, mostly of corridors, so that doors are in the way. */
static inline void small_layout(int cells) {
    do {
        const int height = draw(1, 9);
        resize(height, draw(1, 11));
    } while (rows * columns < cells);
    if (draw(0, 2)) {
        maze();
        holes(draw(0, 8));
    } else {
        noise(draw(0, 35));
    }
    if (draw(0, 1)) rotate();
    if (draw(0, 1)) transpose();
}

#endif
