LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
board = list("123456789")
mark = "X"
for _turn in range(9):
    print(board[0:3], board[3:6], board[6:9], sep="\n")
    cell = int(input(mark + ": ")) - 1
    if board[cell] in "XO":
        print("Taken.")
        continue
    board[cell] = mark
    if any(all(board[int(i)] == mark for i in line) for line in LINES):
        print(mark, "wins")
        break
    mark = "O" if mark == "X" else "X"
else:
    print("Tie")
