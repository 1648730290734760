/* BOJ 14442, 벽 부수고 이동하기 2    https://www.acmicpc.net/problem/14442
 *
 * Problem  In a grid of at most 1000 x 1000 cells, find the fewest cells on a path from the top
 *          left to the bottom right that breaks at most K <= 10 walls, or -1.
 * Idea     Search breadth first, and enter a cell again only with more breaks left than before.
 * State    (cell, breaks left).
 * Cost     O(N M K) time, O(N M) space.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 1000, MAX_BREAKS = 10, STRIDE = MAX_SIDE + 3, CELLS = STRIDE * STRIDE };

static char grid[CELLS], best[CELLS];
static int levels[2][CELLS * (MAX_BREAKS + 1)];

static void require(bool holds, const char *rule) {
    if (holds) return;
    fprintf(stderr, "invalid input: %s\n", rule);
    exit(EXIT_FAILURE);
}

int main(void) {
    int rows, columns, breaks;
    require(scanf("%9d %9d %9d", &rows, &columns, &breaks) == 3, "the first line must be N M K");
    require(1 <= rows && rows <= MAX_SIDE && 1 <= columns && columns <= MAX_SIDE,
            "N and M must be from 1 to 1000");
    require(1 <= breaks && breaks <= MAX_BREAKS, "K must be from 1 to 10");
    for (int row = 1; row <= rows; row++) {
        char *line = grid + row * STRIDE + 1;
        require(scanf("%1001s", line) == 1 && (int)strspn(line, "01") == columns && !line[columns],
                "there must be N rows of M digits 0 or 1");
    }
    const int steps[] = {1, STRIDE, -1, -STRIDE}, goal = rows * STRIDE + columns;
    levels[1][0] = (STRIDE + 1) * 16 + breaks + 1;
    for (int length = 1, count = 1; count > 0; length++) {
        const int *current = levels[length % 2];
        int *next = levels[1 - length % 2], added = 0;
        for (int i = 0; i < count; i++) {
            if (current[i] / 16 == goal) return printf("%d\n", length) < 0;
            for (int direction = 0; direction < 4; direction++) {
                const int to = current[i] / 16 + steps[direction];
                const int left = current[i] % 16 - (grid[to] == '1');
                if (!grid[to] || left <= best[to]) continue;
                best[to] = (char)left;
                next[added++] = to * 16 + left;
            }
        }
        count = added;
    }
    return puts("-1") < 0;
}
