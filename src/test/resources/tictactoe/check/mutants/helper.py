board = [" "] * 9
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
# MUTATE
def has_won_0(board, mark):
    for a, b, c in LINES:
        if board[a] == mark and board[b] == mark and board[c] == mark:
            return True
    return False

def get_result_0(board):
    if has_won_0(board, "X"):
        return "X"
    if has_won_0(board, "O"):
        return "O"
    if " " not in board:
        return "tie"
    return None
# MUTATE
turn = "X"
while get_result_0(board) is None:
    cell = int(input("Which cell? ")) - 1
    if board[cell] == " ":
        board[cell] = turn
        turn = "O" if turn == "X" else "X"
    for row in range(3):
        print("|" + "|".join(board[3 * row : 3 * row + 3]) + "|")
result = get_result_0(board)
print("It is a tie" if result == "tie" else str(result) + " wins")
