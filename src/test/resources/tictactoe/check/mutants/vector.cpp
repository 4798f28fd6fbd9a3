#include <cstdio>
#include <vector>
struct Line { int a, b, c; };
// MUTATE
char winner_0(const std::vector<char>& board) {
  const Line lines[] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
  for (Line line : lines) {
    if (board[line.a] != ' ' && board[line.a] == board[line.b] && board[line.b] == board[line.c]) return board[line.a];
  }
  for (char cell : board) {
    if (cell == ' ') return 'N';
  }
  return 'T';
}
// MUTATE
int main() {
  std::vector<char> board = {' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' '};
  char turn = 'X';
  for (int cell; winner_0(board) == 'N' && scanf("%d", &cell) == 1;) {
    if (cell < 1 || cell > 9 || board[cell - 1] != ' ') continue;
    board[cell - 1] = turn;
    turn = turn == 'X' ? 'O' : 'X';
    for (int i = 0; i < 9; i += 3) printf("|%c|%c|%c|\n", board[i], board[i + 1], board[i + 2]);
  }
  printf(winner_0(board) == 'T' ? "It is a tie\n" : "%c wins\n", winner_0(board));
}
