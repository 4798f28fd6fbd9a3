#include <stdio.h>
char square[10] = {'o', '1', '2', '3', '4', '5', '6', '7', '8', '9'};
// MUTATE
int checkwin_0() {
  if (square[1] == square[2] && square[2] == square[3]) return 1;
  if (square[4] == square[5] && square[5] == square[6]) return 1;
  if (square[7] == square[8] && square[8] == square[9]) return 1;
  if (square[1] == square[4] && square[4] == square[7]) return 1;
  if (square[2] == square[5] && square[5] == square[8]) return 1;
  if (square[3] == square[6] && square[6] == square[9]) return 1;
  if (square[1] == square[5] && square[5] == square[9]) return 1;
  if (square[3] == square[5] && square[5] == square[7]) return 1;
  if (square[1] != '1' && square[2] != '2' && square[3] != '3' && square[4] != '4' && square[5] != '5' && square[6] != '6' && square[7] != '7' && square[8] != '8' && square[9] != '9') return 0;
  return -1;
}
// MUTATE
int main() {
  char mark = 'X';
  for (int choice; scanf("%d", &choice) == 1;) {
    if (choice < 1 || choice > 9 || square[choice] != '0' + choice) continue;
    square[choice] = mark;
    for (int i = 1; i < 10; i += 3) printf("%c %c %c\n", square[i], square[i + 1], square[i + 2]);
    int result = checkwin_0();
    if (result == 1) return printf("%c wins\n", mark) < 0;
    if (result == 0) return printf("It is a tie\n") < 0;
    mark = mark == 'X' ? 'O' : 'X';
  }
}
