/* Accepts exactly the inputs that the statement of BOJ 1194 allows. */
#include "strict.h"

int main(void) {
    const int rows = expect_number(50, "N must be from 1 to 50");
    expect(' ', "one space must follow N");
    const int columns = expect_number(50, "M must be from 1 to 50");
    expect('\n', "the line must end after M");

    int starts = 0, exits = 0;
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
            require(next_is_one_of(".#01abcdefABCDEF"),
                    "there must be N rows of M cells, each one of .#01a-fA-F");
            const int symbol = getchar();
            starts += symbol == '0';
            exits += symbol == '1';
            require(starts <= 1, "there must be only one start");
        }
        if (row == rows) {
            require(starts == 1, "there must be a start");
            require(exits >= 1, "there must be an exit");
        }
        expect('\n', "the line must end after M cells");
    }
    expect(EOF, "nothing may follow the last row");
    return 0;
}
