/* Treats it as a table to fill, as if a shortest path never went up or left. */
#include "../common.h"

int main(void) {
    int walls[MAX_SIDE] = {0}; /* the fewest on the way to each cell of the latest row */
    read_grid();
    for (int column = 1; column < columns; column++) walls[column] = FAR;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            if (column > 0 && walls[column - 1] < walls[column]) walls[column] = walls[column - 1];
            walls[column] += grid[row][column] == '1';
        }
    return answer(walls[columns - 1] <= breaks ? rows + columns - 1 : -1);
}
