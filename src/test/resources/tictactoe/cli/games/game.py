LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def has_won(board, mark):
    return any(all(board[int(cell)] == mark for cell in line) for line in LINES)


def show(board):
    for row in range(3):
        print(" | ".join(board[row * 3 : row * 3 + 3]))


def play():
    board = ["-"] * 9
    mark = "X"
    while "-" in board:
        show(board)
        answer = input(f"{mark}, choose 1 to 9: ")
        if answer not in list("123456789") or board[int(answer) - 1] != "-":
            print("Try again.")
            continue
        board[int(answer) - 1] = mark
        if has_won(board, mark):
            show(board)
            print(f"{mark} wins!")
            return
        mark = "O" if mark == "X" else "X"
    show(board)
    print("It is a tie.")


play()
