def alpha_beta(board: list[str], mover: str, alpha: int, beta: int) -> int:
    result = winner(board)
    if result == "X":
        return 1
    if result == "O":
        return -1
    if result == "tie":
        return 0

    for cell in range(9):
        if board[cell] != " ":
            continue
        board[cell] = mover
        score = alpha_beta(board, other(mover), alpha, beta)
        board[cell] = " "
        if mover == "X":
            alpha = max(alpha, score)
        else:
            beta = min(beta, score)
        if alpha >= beta:
            break  # The cut.
    return alpha if mover == "X" else beta


def minimax(board: list[str], mover: str) -> int:
    return alpha_beta(board, mover, -2, 2)
