/* Accepts exactly the inputs that the statement of BOJ 14442 allows. */
#include "strict.h"

int main(void) {
    const int rows = expect_number(1000, "N must be from 1 to 1000");
    expect(' ', "one space must follow N");
    const int columns = expect_number(1000, "M must be from 1 to 1000");
    expect(' ', "one space must follow M");
    expect_number(10, "K must be from 1 to 10");
    expect('\n', "the line must end after K");

    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
            require(next_is_one_of("01"), "there must be N rows of M cells, each 0 or 1");
            const bool is_floor = getchar() == '0';
            if (row == 1 && column == 1) require(is_floor, "the first cell must be 0");
            if (row == rows && column == columns) require(is_floor, "the last cell must be 0");
        }
        expect('\n', "the line must end after M cells");
    }
    expect(EOF, "nothing may follow the last row");
    return 0;
}
