package tictactoe.notation.internal.read;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.InputException;
import tictactoe.core.Rules;
import tictactoe.internal.ErrorCodes;
import tictactoe.notation.internal.Numbering;
import tictactoe.notation.internal.game.GameOptions;
import tictactoe.notation.internal.game.GameReader;
import tictactoe.notation.internal.read.text.Refusal;

/** Knows a game for what it is: {@code 1. b2 a1 2. c3} and {@code (;B[bb];W[aa])} are no boards. */
final class GameRecords {
  private GameRecords() {}

  /** Refuses the games that could pass for an array: an SGF file, and {@code (1, 1) (0, 2)}. */
  static void refuse(String text) {
    String packed = text.replace(" ", "").replace("\n", "");
    if (packed.startsWith("(;") && packed.contains("[")) {
      throw Refusal.sgf();
    }
    if (text.contains("(") && !packed.contains("((") && isMoveList(text)) {
      throw Refusal.moveList(ErrorCodes.AMBIGUOUS_BOARD, text);
    }
  }

  /** Whether the text is a legal game of several moves, with or without a name before it. */
  static boolean isMoveList(String text) {
    String moves = text.substring(Math.max(text.indexOf('='), text.indexOf(": ")) + 1);
    try {
      GameOptions anySize = new GameOptions(Rules.of(15, 15), null, null, Numbering.FROM_0);
      List<@Nullable String> comments = GameReader.read(moves, anySize).comments();
      for (String comment : comments) {
        if (comment != null) {
          return false;
        }
      }
      return comments.size() > 1;
    } catch (InputException noGame) {
      return false;
    }
  }
}
