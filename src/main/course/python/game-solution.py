def play() -> None:
    board = [" "] * 9
    turn = "X"
    show(board)
    while winner(board) == " ":
        cell = ask(turn)
        if board[cell] != " ":
            print("That cell is taken.")
            continue
        board[cell] = turn
        show(board)
        turn = "O" if turn == "X" else "X"
    result = winner(board)
    if result == "tie":
        print("It is a tie.")
    else:
        print(f"{result} wins!")
