package tictactoe.notation.internal.read.text;

import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.internal.ErrorCodes;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/** The errors that quote the text they are about and say how to write it instead. */
public final class Refusal {
  private Refusal() {}

  public static InputException noBoard(String text) {
    return of(ErrorCodes.BAD_BOARD, "notation.noBoard", text);
  }

  public static InputException unclearRows(String text) {
    return of(ErrorCodes.AMBIGUOUS_BOARD, "notation.unclearRows", text);
  }

  public static InputException unclearBlanks(String text) {
    return of(ErrorCodes.AMBIGUOUS_BOARD, "notation.unclearBlanks", text);
  }

  public static InputException markOrBlank(String symbol) {
    return of(ErrorCodes.AMBIGUOUS_BOARD, "notation.unclearNumber", symbol);
  }

  public static InputException twoReadings(Board one, Board other) {
    return new InputException(
        ErrorCodes.AMBIGUOUS_BOARD,
        "notation.twoReadings",
        Text.excerpt(one.toString()),
        Text.excerpt(other.toString()),
        Sentence.of("notation.advice"));
  }

  public static InputException otherBlank(Board usual, String blank, Board other) {
    return new InputException(
        ErrorCodes.AMBIGUOUS_BOARD,
        "notation.otherBlank",
        Text.excerpt(usual.toString()),
        blank,
        Text.excerpt(other.toString()),
        Sentence.of("notation.advice"));
  }

  public static InputException severalBoards() {
    return new InputException(ErrorCodes.AMBIGUOUS_BOARD, "notation.severalBoards");
  }

  public static InputException moveList(String code, String text) {
    return of(code, "notation.moveList", text);
  }

  public static InputException sgf() {
    return InputException.badBoard("notation.sgf", Sentence.of("notation.advice"));
  }

  public static InputException dictionary(String text) {
    return of(ErrorCodes.BAD_BOARD, "notation.dictionary", text);
  }

  private static InputException of(String code, String key, String text) {
    String quoted = Text.excerpt(text.trim()).replace("\n", "↵");
    return new InputException(code, key, quoted, Sentence.of("notation.advice"));
  }
}
