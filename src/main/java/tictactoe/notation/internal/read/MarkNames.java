package tictactoe.notation.internal.read;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.Refusal;
import tictactoe.notation.internal.read.text.Symbols;

/** Says what each cell holds: the row {@code x, Mark.O, None} is X, O and a blank. */
final class MarkNames {
  private static final String BLACK_STONE = "●";

  private MarkNames() {}

  static Board read(List<List<String>> rows) {
    int width = rows.get(0).size();
    List<String> written = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).size() != width) {
        throw InputException.badBoard("notation.ragged", row + 1, rows.get(row).size(), width);
      }
      written.addAll(rows.get(row));
    }
    return read(Rules.of(width, rows.size()), written);
  }

  private static Board read(Rules rules, List<String> written) {
    List<String> names = new ArrayList<>();
    for (String cell : written) {
      names.add(Symbols.name(cell));
    }
    if (!names.contains("x")) {
      NumberMeanings.rename(names, BLACK_STONE, "x"); // Black begins.
    }
    NumberMeanings.replace(rules, names);
    Board board = NumberMeanings.board(rules, names, "x", "o");
    String blank = "";
    for (int cell = 0; cell < names.size(); cell++) {
      String name = names.get(cell);
      // A board has one symbol for a blank: a second is a slip, or part of a frame.
      if (blank.isEmpty() && Symbols.isBlank(name)) {
        blank = name;
      }
      if (board.at(cell) == Mark.BLANK && !name.isEmpty() && !name.equals(blank)) {
        String quoted = Text.excerpt(written.get(cell).trim());
        throw InputException.badBoard(
            "notation.unknownMark", quoted, rules.row(cell) + 1, rules.column(cell) + 1);
      }
    }
    // Some programs write stars over the winning line, and leave their blanks empty.
    boolean unfair = Math.abs(board.count(Mark.X) - board.count(Mark.O)) > 1;
    if (blank.equals("*") && names.contains("") && unfair) {
      throw Refusal.markOrBlank(blank);
    }
    return board;
  }
}
