#include <stdio.h>
// MUTATE
int winner_of_0(int board[3][3]) {
  for (int i = 0; i < 3; i++) {
    if (board[i][0] != 0 && board[i][0] == board[i][1] && board[i][1] == board[i][2]) return board[i][0];
    if (board[0][i] != 0 && board[0][i] == board[1][i] && board[1][i] == board[2][i]) return board[0][i];
  }
  if (board[1][1] != 0 && board[0][0] == board[1][1] && board[1][1] == board[2][2]) return board[1][1];
  if (board[1][1] != 0 && board[0][2] == board[1][1] && board[1][1] == board[2][0]) return board[1][1];
  return 0;
}
// MUTATE
int main() {
  int board[3][3] = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};
  for (int moves = 0, cell; moves < 9 && scanf("%d", &cell) == 1;) {
    if (--cell < 0 || cell > 8 || board[cell / 3][cell % 3]) continue;
    board[cell / 3][cell % 3] = moves++ % 2 ? 2 : 1;
    for (int i = 0; i < 9; i++) printf("%c%c", ".XO"[board[i / 3][i % 3]], i % 3 == 2 ? '\n' : ' ');
    int winner = winner_of_0(board);
    if (winner) return printf("%c wins\n", ".XO"[winner]) < 0;
  }
  printf("It is a tie\n");
}
