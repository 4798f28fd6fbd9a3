package tictactoe.notation.internal.read;

import java.util.List;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.core.Rules;
import tictactoe.notation.internal.read.list.Items;
import tictactoe.notation.internal.read.text.Cleanup;
import tictactoe.notation.internal.read.text.Limits;
import tictactoe.notation.internal.read.text.Reading;
import tictactoe.notation.internal.read.text.Refusal;

/**
 * Reads a board in stages that run one way. A stage that cannot decide passes on each reading.
 *
 * <ol>
 *   <li>{@link Cleanup} makes the characters plain.
 *   <li>{@link Margin} takes off comment marks, or a window round the board.
 *   <li>{@link Captions} sets titles and prompts aside.
 *   <li>{@link Forms} finds the rows of cells, in a list or in a drawing.
 *   <li>{@link MarkNames} says what each cell holds.
 *   <li>{@link BestReading} picks one of the readings, or refuses.
 * </ol>
 */
public final class BoardReader {
  private BoardReader() {}

  public static Board read(List<?> items) {
    Board board = Canonical.read(items);
    return board != null ? board : MarkNames.read(Items.arrayRows(Cleanup.of(items)));
  }

  public static Board read(String written) {
    Limits.checkLength(written.length());
    Board board = Canonical.read(written);
    if (board != null) {
      return board;
    }
    String text = Cleanup.of(written);
    GameRecords.refuse(text);
    try {
      board = oneBoard(text);
    } catch (InputException refusal) {
      SeveralBoards.refuse(text, true, BoardReader::oneBoard);
      throw GameRecords.isMoveList(text) ? Refusal.moveList(refusal.code(), text) : refusal;
    }
    Rules rules = board.rules();
    if (rules.columns() != rules.rows()) {
      boolean rowMayBeBoard = rules.rows() == 2 && rules.columns() == Rules.CLASSIC.cellCount();
      SeveralBoards.refuse(text, rowMayBeBoard, BoardReader::oneBoard);
    }
    return board;
  }

  private static Board oneBoard(String text) {
    BestReading choice = new BestReading(text);
    for (Margin.Inside inside : Margin.readings(text)) {
      try {
        for (Reading reading : Forms.readings(inside.text())) {
          choice.consider(reading.with(inside.doubt()));
        }
      } catch (InputException refusal) {
        choice.note(refusal);
      }
    }
    return choice.board();
  }
}
