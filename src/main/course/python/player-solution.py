def move(board: list[str], mark: str) -> int:
    best_cell = -1
    best = -2 if mark == "X" else 2
    for cell in range(9):
        if board[cell] != " ":
            continue
        board[cell] = mark
        score = minimax(board, other(mark))
        board[cell] = " "
        is_better = score > best if mark == "X" else score < best
        if is_better:
            best = score
            best_cell = cell
    return best_cell
