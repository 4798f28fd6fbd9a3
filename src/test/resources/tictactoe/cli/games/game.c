#include <stdio.h>
#include <string.h>

const char *LINES[] = {"012", "345", "678", "036", "147", "258", "048", "246"};

int has_won(char *board, char mark) {
  for (unsigned i = 0; i < sizeof LINES / sizeof *LINES; i++) {
    const char *line = LINES[i];
    if (board[line[0] - '0'] == mark && board[line[1] - '0'] == mark && board[line[2] - '0'] == mark) return 1;
  }
  return 0;
}

void show(char *board) {
  for (int row = 0; row < 9; row += 3) printf("%c | %c | %c\n", board[row], board[row + 1], board[row + 2]);
}

int main(void) {
  char board[] = "---------";
  char mark = 'X';
  while (strchr(board, '-')) {
    int cell;
    show(board);
    printf("%c, choose 1 to 9: ", mark);
    if (scanf("%d", &cell) != 1) return 1;
    if (cell < 1 || cell > 9 || board[cell - 1] != '-') continue;
    board[cell - 1] = mark;
    if (has_won(board, mark)) {
      show(board);
      printf("%c wins!\n", mark);
      return 0;
    }
    mark = mark == 'X' ? 'O' : 'X';
  }
  show(board);
  puts("It is a tie.");
  return 0;
}
