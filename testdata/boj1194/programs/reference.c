/* BOJ 1194 from the rules alone: list everywhere one can be, with which keys, after 0 moves, after
 * 1 move, and so on. Each state takes its turn once, and carries its keys as plain flags. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SIDE = 50, KEYS = 6 };

typedef struct {
    int row, column, moves;
    bool has[KEYS];
} State;

static char grid[MAX_SIDE][MAX_SIDE + 1];
static State list[MAX_SIDE * MAX_SIDE << KEYS];
static int rows, columns, count;

/* Adds the state to the list, if the rules allow it and it is new. */
static void arrive(State s) {
    static bool listed[MAX_SIDE][MAX_SIDE][2][2][2][2][2][2];
    if (s.row < 0 || s.row >= rows || s.column < 0 || s.column >= columns) return;
    const int symbol = (unsigned char)grid[s.row][s.column];
    if (symbol == '#' || (isupper(symbol) && !s.has[symbol - 'A'])) return;
    if (islower(symbol)) s.has[symbol - 'a'] = true;
    const bool *has = s.has;
    bool *is_listed = &listed[s.row][s.column][has[0]][has[1]][has[2]][has[3]][has[4]][has[5]];
    if (!*is_listed) list[count++] = s;
    *is_listed = true;
}

int main(void) {
    static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        if (scanf("%50s", grid[row]) != 1) return 1;
        for (int column = 0; column < columns; column++)
            if (grid[row][column] == '0') arrive((State){.row = row, .column = column});
    }

    for (int i = 0; i < count; i++) {
        if (grid[list[i].row][list[i].column] == '1') {
            printf("%d\n", list[i].moves);
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            State next = list[i];
            next.row += down[way];
            next.column += right[way];
            next.moves++;
            arrive(next);
        }
    }
    puts("-1");
    return 0;
}
