# board holds nine cells: "X", "O" or " ". mark is yours.
# Return the cell to play, from 0 to 8.
def move(board: list[str], mark: str) -> int:
    return board.index(" ")


def other(mark: str) -> str:
    return "O" if mark == "X" else "X"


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
