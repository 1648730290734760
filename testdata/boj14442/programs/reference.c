/* BOJ 14442 by the book: breadth-first search over every (row, column, walls broken). */
#include <stdio.h>

enum { MAX_SIDE = 1000, LAYERS = 11 };

typedef struct {
    short row, column, broken;
} State;

static char grid[MAX_SIDE][MAX_SIDE + 1];
static int length[MAX_SIDE][MAX_SIDE][LAYERS]; /* cells on the shortest path; 0 if not reached */
static State queue[MAX_SIDE * MAX_SIDE * LAYERS];

int main(void) {
    static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    int rows, columns, breaks;
    if (scanf("%d %d %d", &rows, &columns, &breaks) != 3) return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%1000s", grid[row]) != 1) return 1;

    int head = 0, tail = 0;
    queue[tail++] = (State){0, 0, 0};
    length[0][0][0] = 1;
    while (head < tail) {
        const State from = queue[head++];
        const int so_far = length[from.row][from.column][from.broken];
        if (from.row == rows - 1 && from.column == columns - 1) {
            printf("%d\n", so_far);
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            const int row = from.row + down[way], column = from.column + right[way];
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            const int broken = from.broken + (grid[row][column] == '1');
            if (broken > breaks || length[row][column][broken] != 0) continue;
            length[row][column][broken] = so_far + 1;
            queue[tail++] = (State){(short)row, (short)column, (short)broken};
        }
    }
    puts("-1");
    return 0;
}
