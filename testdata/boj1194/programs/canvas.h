/* Draws a grid by following a recipe: a list of steps such as `size 9 9 maze holes 3 rotate`.
 *
 * The canvas holds '.' for floor and '#' for wall, and whatever else a problem's own steps put
 * there. Each problem has its own copy of this file, so that its folder works anywhere.
 */
#ifndef CANVAS_H
#define CANVAS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CANVAS_SIDE = 1000, FLOOR = '.', WALL = '#' };

typedef struct {
    int row, column;
} Point;

static const Point moves[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
static char canvas[CANVAS_SIDE][CANVAS_SIDE];
static int rows, columns;

static inline _Noreturn void fail(const char *word, const char *fault) {
    fprintf(stderr, "generator: %s: %s\n", word, fault);
    exit(EXIT_FAILURE);
}

/* ---- Random numbers ---- */

static uint64_t random_state = 1;

/* A number from `least` to `most`, by SplitMix64: rand() differs from one C library to the next.
 * Draw at most once in an expression, since compilers order its operands as they please. */
static inline int draw(int least, int most) {
    uint64_t z = random_state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return least + (int)((z ^ z >> 31) % (uint64_t)(most - least + 1));
}

static inline Point draw_point(void) {
    const int cell = draw(0, rows * columns - 1);
    return (Point){cell / columns, cell % columns};
}

/* Takes `word` as the seed if it is a whole number. */
static inline bool set_seed(const char *word) {
    char *end;
    const uint64_t seed = strtoull(word, &end, 10);
    if (end == word || *end) return false;
    random_state = seed;
    return true;
}

/* ---- Drawing ---- */

static inline bool inside(Point p) {
    return 0 <= p.row && p.row < rows && 0 <= p.column && p.column < columns;
}

static inline char *at(Point p) {
    return &canvas[p.row][p.column];
}

static inline Point moved(Point p, int direction) {
    return (Point){p.row + moves[direction].row, p.column + moves[direction].column};
}

/* Paints a rectangle, or as much of it as lies on the canvas. */
static inline void paint(int top, int left, int height, int width, char symbol) {
    for (int row = top; row < top + height; row++)
        for (int column = left; column < left + width; column++)
            if (inside((Point){row, column})) canvas[row][column] = symbol;
}

static inline void resize(int height, int width) {
    rows = height;
    columns = width;
    paint(0, 0, rows, columns, FLOOR);
}

static inline void noise(int percent) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (draw(0, 99) < percent) canvas[row][column] = WALL;
}

static inline void holes(int count) {
    while (count-- > 0) *at(draw_point()) = FLOOR;
}

/* Lanes across the top `height` rows, joined at the right and the left in turn. */
static inline void serpentine(int lane, int thickness, int height) {
    for (int top = lane, turn = 0; top + thickness < height; top += lane + thickness, turn++) {
        paint(top, 0, thickness, columns, WALL);
        paint(top, turn % 2 ? 0 : columns - lane, thickness, lane, FLOOR);
    }
}

/* A serpentine of staircases. Two cells in three are on its path; with rows, one in two are. */
static inline void diagonals(void) {
    for (int sum = 3, turn = 0; sum < rows + columns - 4; sum += 3, turn++) {
        const int first = sum < columns ? 0 : sum - columns + 1, last = sum < rows ? sum : rows - 1;
        for (int row = first + turn % 2; row < last + turn % 2; row++)
            canvas[row][sum - row] = WALL;
    }
}

/* A maze without loops, dug depth first between the cells whose coordinates are both even. */
static inline void maze(void) {
    static Point path[CANVAS_SIDE * CANVAS_SIDE / 4];
    paint(0, 0, rows, columns, WALL);
    path[0] = (Point){0, 0};
    *at(path[0]) = FLOOR;
    for (int length = 1; length > 0;) {
        const Point here = path[length - 1];
        int ways[4], count = 0;
        for (int direction = 0; direction < 4; direction++) {
            const Point room = moved(moved(here, direction), direction);
            if (inside(room) && *at(room) == WALL) ways[count++] = direction;
        }
        if (count == 0) {
            length--;
            continue;
        }
        const int direction = ways[draw(0, count - 1)];
        const Point gap = moved(here, direction), room = moved(gap, direction);
        *at(gap) = *at(room) = FLOOR;
        path[length++] = room;
    }
}

static inline void swap_cells(Point a, Point b) {
    const char symbol = *at(a);
    *at(a) = *at(b);
    *at(b) = symbol;
}

/* A half turn. */
static inline void rotate(void) {
    for (int cell = 0; cell < rows * columns / 2; cell++) {
        const Point p = {cell / columns, cell % columns};
        swap_cells(p, (Point){rows - 1 - p.row, columns - 1 - p.column});
    }
}

static inline void transpose(void) {
    const int height = columns, width = rows;
    for (int i = 0; i < height || i < width; i++)
        for (int j = 0; j < i; j++) swap_cells((Point){i, j}, (Point){j, i});
    rows = height;
    columns = width;
}

/* ---- Recipes ---- */

static char **recipe; /* the words that are still to be read, up to a NULL */

static inline const char *take_word(void) {
    if (!*recipe) fail(recipe[-1], "the step needs more arguments; see testdata/README.md");
    return *recipe++;
}

static inline int take_number(int least, int most) {
    const char *word = take_word();
    char *end;
    const long number = strtol(word, &end, 10);
    if (end == word || *end || number < least || number > most) {
        fprintf(stderr, "generator: %s: expected a number from %d to %d\n", word, least, most);
        exit(EXIT_FAILURE);
    }
    return (int)number;
}

static inline void take_rectangle(char symbol) {
    const int top = take_number(0, rows - 1), left = take_number(0, columns - 1);
    const int height = take_number(1, rows - top), width = take_number(1, columns - left);
    paint(top, left, height, width, symbol);
}

/* Carries out a step that every problem has, or fails. */
static inline void common_step(const char *name, int max_side) {
    if (strcmp(name, "seed") == 0) {
        if (!set_seed(take_word())) fail(name, "expected a whole number");
    } else if (strcmp(name, "size") == 0) {
        const int height = take_number(1, max_side), width = take_number(1, max_side);
        resize(height, width);
    } else if (strcmp(name, "wall") == 0) {
        take_rectangle(WALL);
    } else if (strcmp(name, "floor") == 0) {
        take_rectangle(FLOOR);
    } else if (strcmp(name, "noise") == 0) {
        noise(take_number(0, 100));
    } else if (strcmp(name, "holes") == 0) {
        holes(take_number(0, rows * columns));
    } else if (strcmp(name, "serpentine") == 0) {
        const int lane = take_number(1, rows), thickness = take_number(1, rows);
        serpentine(lane, thickness, take_number(1, rows));
    } else if (strcmp(name, "diagonals") == 0) {
        diagonals();
    } else if (strcmp(name, "maze") == 0) {
        maze();
    } else if (strcmp(name, "rotate") == 0) {
        rotate();
    } else if (strcmp(name, "transpose") == 0) {
        transpose();
    } else {
        fail(name, "no such step; see testdata/README.md");
    }
}

#endif
