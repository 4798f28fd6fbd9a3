package tictactoe.check.winner;

import tictactoe.core.Mark;

/** What an answer says. */
enum Claim {
  X("X"),
  O("O"),
  /** A win, with no word of whose. */
  WON("won"),
  TIE("tie"),
  OPEN("open"),
  /** The function threw, or gave something that is no answer. */
  NONE("");

  /** Its key in the option {@code answers}. */
  final String code;

  Claim(String code) {
    this.code = code;
  }

  static Claim winFor(Mark side) {
    return side == Mark.X ? X : O;
  }

  boolean isAWin() {
    return this == X || this == O || this == WON;
  }

  boolean isNoWin() {
    return this == TIE || this == OPEN;
  }
}
