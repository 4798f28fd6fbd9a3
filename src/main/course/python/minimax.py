def minimax(board: list[str], mover: str) -> int:
    result = winner(board)
    if result == "X":
        return 1
    if result == "O":
        return -1
    if result == "tie":
        return 0

    best = -2 if mover == "X" else 2
    for cell in range(9):
        if board[cell] != " ":
            continue
        board[cell] = mover
        score = minimax(board, other(mover))
        board[cell] = " "
        best = max(best, score) if mover == "X" else min(best, score)
    return best
