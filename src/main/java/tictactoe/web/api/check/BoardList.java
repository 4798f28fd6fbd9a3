package tictactoe.web.api.check;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.Board;
import tictactoe.lesson.Checker;

/** The boards that a winner function is asked about: {@code boards()}, and {@code boards.txt}. */
public final class BoardList {
  private BoardList() {}

  public static List<String> texts() {
    List<String> texts = new ArrayList<>();
    for (Board board : Checker.boards()) {
      texts.add(board.toString());
    }
    return texts;
  }
}
