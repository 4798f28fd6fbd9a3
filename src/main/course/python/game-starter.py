def play() -> None:
    board = [" "] * 9
    turn = "X"
    show(board)
    while True:
        cell = ask(turn)
        board[cell] = turn
        show(board)
        turn = "O" if turn == "X" else "X"


def show(board: list[str]) -> None:
    print()
    for i in (0, 3, 6):
        print(f"| {board[i]} | {board[i + 1]} | {board[i + 2]} |")


# Returns a cell from 0 to 8, which may be taken.
def ask(turn: str) -> int:
    while True:
        answer = input(f"{turn}, choose a cell from 0 to 8: ").strip()
        if answer.isdecimal() and int(answer) <= 8:
            return int(answer)


# Returns "X", "O", "tie", or " " for no one yet.
def winner(board: list[str]) -> str:
    lines = [
        (0, 1, 2), (3, 4, 5), (6, 7, 8),
        (0, 3, 6), (1, 4, 7), (2, 5, 8),
        (0, 4, 8), (2, 4, 6),
    ]
    for a, b, c in lines:
        if board[a] != " " and board[a] == board[b] == board[c]:
            return board[a]
    return " " if " " in board else "tie"


play()
