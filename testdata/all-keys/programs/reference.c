/* LeetCode 864 by trying every order of the keys. A walk from one key to the next is a plain search
 * of the grid, through the locks of the keys that came before. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 30, MAX_KEYS = 6, NO_WAY = -1 };

typedef struct {
    int row, column;
} Point;

static char grid[MAX_SIDE][MAX_SIDE + 1];
static int rows, columns, keys;
static Point key_at[MAX_KEYS];
static bool held[MAX_KEYS];

static int walk(Point from, Point to) {
    static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    Point queue[MAX_SIDE * MAX_SIDE] = {from};
    int moves[MAX_SIDE][MAX_SIDE];
    memset(moves, NO_WAY, sizeof moves);
    moves[from.row][from.column] = 0;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int way = 0; way < 4; way++) {
            const Point p = queue[head];
            const int row = p.row + down[way], column = p.column + right[way];
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            const int symbol = (unsigned char)grid[row][column];
            if (symbol == '#' || (isupper(symbol) && !held[symbol - 'A'])) continue;
            if (moves[row][column] != NO_WAY) continue;
            moves[row][column] = moves[p.row][p.column] + 1;
            queue[tail++] = (Point){row, column};
        }
    return moves[to.row][to.column];
}

/* The fewest moves that collect the `missing` keys not yet held. A walk may pass over a key without
 * taking it: the order that takes it there is tried too. */
static int collect(Point from, int missing) {
    if (missing == 0) return 0;
    int best = NO_WAY;
    for (int key = 0; key < keys; key++) {
        const int first = held[key] ? NO_WAY : walk(from, key_at[key]);
        if (first == NO_WAY) continue;
        held[key] = true;
        const int rest = collect(key_at[key], missing - 1);
        held[key] = false;
        if (rest != NO_WAY && (best == NO_WAY || first + rest < best)) best = first + rest;
    }
    return best;
}

int main(void) {
    Point start = {0, 0};
    while (rows < MAX_SIDE && scanf("%*[^\"]\"%30[^\"]\"", grid[rows]) == 1) rows++;
    columns = (int)strlen(grid[0]);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const int symbol = (unsigned char)grid[row][column];
            if (symbol == '@') start = (Point){row, column};
            if (!islower(symbol)) continue;
            key_at[symbol - 'a'] = (Point){row, column};
            keys++;
        }
    printf("%d\n", collect(start, keys));
    return 0;
}
