/* Prints an input for BOJ 14442.
 *
 *     generator SEED       a small grid in which the number of breaks matters
 *     generator STEP...    a recipe (see canvas.h), starting from 1000 x 1000 of floor and K = 10
 */
#include "canvas.h"

enum { MAX_SIDE = 1000, MAX_BREAKS = 10, SMALL_SIDE = 16 };

static int breaks = MAX_BREAKS;

/* A zigzag at the start in which each break saves two moves, so that 11 fronts leave it one behind
 * another, each with more breaks in hand than the last. No front makes another one useless. */
static void stair(void) {
    paint(0, 0, 16, 50, WALL);
    paint(0, 0, 3, 50, FLOOR);
    for (int column = 1; column < 48; column += 2) paint(column % 4 / 2, column, 2, 1, WALL);
    paint(0, 50, 16, 4, FLOOR);
}

/* An H around `centre`, with smaller ones at its four tips. All the last tips are equally far from
 * the centre, so a search reaches them at once and its queue is at its longest. */
static void branches(Point centre, int arm, int depth) {
    if (depth == 0) return;
    paint(centre.row, centre.column - arm, 1, 2 * arm + 1, FLOOR);
    for (int column = centre.column - arm; column <= centre.column + arm; column += 2 * arm) {
        paint(centre.row - arm, column, 2 * arm + 1, 1, FLOOR);
        branches((Point){centre.row - arm, column}, arm / 2, depth - 1);
        branches((Point){centre.row + arm, column}, arm / 2, depth - 1);
    }
}

/* Solid wall but for the branches, and a corridor to their centre from the start. */
static void tree(int depth) {
    const Point centre = {rows / 2, columns / 2};
    const int arm = (rows < columns ? rows : columns) * 6 / 25;
    if (arm >> (depth - 1) == 0) fail("tree", "too deep for a grid of this size");
    paint(0, 0, rows, columns, WALL);
    paint(0, 0, 1, centre.column, FLOOR);
    paint(0, centre.column, centre.row, 1, FLOOR);
    branches(centre, arm, depth);
}

static void own_step(const char *name) {
    if (strcmp(name, "breaks") == 0) {
        breaks = take_number(1, MAX_BREAKS);
    } else if (strcmp(name, "seal") == 0) { /* puts the goal behind that many walls */
        const int side = take_number(1, MAX_SIDE) + 1;
        paint(rows - side, columns - side, side, side, WALL);
    } else if (strcmp(name, "stair") == 0) {
        stair();
    } else if (strcmp(name, "tree") == 0) {
        tree(take_number(1, 8));
    } else {
        common_step(name, MAX_SIDE);
    }
}

static void clear_corners(void) {
    canvas[0][0] = canvas[rows - 1][columns - 1] = FLOOR;
}

/* The fewest walls on any path through a small grid, by relaxing until nothing changes. */
static int walls_needed(void) {
    int walls[SMALL_SIDE][SMALL_SIDE];
    memset(walls, 0x3f, sizeof walls);
    walls[0][0] = 0;
    clear_corners();
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < rows * columns; cell++)
            for (int direction = 0; direction < 4; direction++) {
                const Point from = {cell / columns, cell % columns}, to = moved(from, direction);
                if (!inside(to)) continue;
                const int total = walls[from.row][from.column] + (*at(to) == WALL);
                if (total >= walls[to.row][to.column]) continue;
                walls[to.row][to.column] = total;
                changed = true;
            }
    }
    return walls[rows - 1][columns - 1];
}

/* With noise and any K, nearly every answer is N + M - 1 or -1. So favour winding layouts, and
 * give about as many breaks as they need. */
static void small_case(void) {
    const int least = draw(0, 4) ? 7 : 1, height = draw(least, SMALL_SIDE);
    resize(height, draw(least, SMALL_SIDE));
    switch (draw(0, 4)) {
    case 0: noise(draw(20, 80)); break;
    case 1: maze(); break;
    case 2: diagonals(); break;
    default: serpentine(1, draw(1, 4), rows); break;
    }
    holes(draw(0, 3));
    if (draw(0, 1)) rotate();
    if (draw(0, 1)) transpose();

    const int wanted = draw(0, 4) ? draw(0, 3) : MAX_BREAKS;
    for (int tries = 0; tries < 1000 && walls_needed() < wanted; tries++) *at(draw_point()) = WALL;
    static const int spare[] = {-1, 0, 0, 0, 0, 1, 1, 2};
    breaks = walls_needed() + spare[draw(0, 7)];
    if (breaks < 1) breaks = 1;
    if (breaks > MAX_BREAKS) breaks = MAX_BREAKS;
}

int main(int argc, char **argv) {
    if (argc < 2) fail("usage", "generator SEED, or generator STEP...");
    if (argc == 2 && set_seed(argv[1])) {
        small_case();
    } else {
        resize(MAX_SIDE, MAX_SIDE);
        for (recipe = argv + 1; *recipe;) own_step(take_word());
    }
    clear_corners();

    printf("%d %d %d\n", rows, columns, breaks);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            putchar(canvas[row][column] == WALL ? '1' : '0');
        putchar('\n');
    }
    return 0;
}
