package tictactoe.notation.internal.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.InputException;
import tictactoe.internal.ErrorCodes;
import tictactoe.internal.Text;

/**
 * Splits a game's text into moves and comments. A line holds either moves alone, as in {@code 1. b2
 * a1}, or one move and its comment, as in {@code b2 The centre.}
 */
final class MoveText {
  /** What may stand between a move and its comment, and is part of neither. */
  private static final List<String> COMMENT_MARKS =
      List.of(":", ".", ",", "-", "–", "—", "#", "//");

  final List<WrittenMove> moves = new ArrayList<>();

  /** The other reading, in which the a1 of {@code b2 a1 loses} is a move too. */
  final List<WrittenMove> movesIfPaired = new ArrayList<>();

  /** The refusal of the first line on which the two readings differ. */
  @Nullable InputException doubt;

  private final boolean numbersArePairs;

  /** Splits a trimmed text. */
  MoveText(String text, boolean numbersArePairs) {
    boolean isArrayOfPairs = text.replace(" ", "").replace("\n", "").startsWith("[[");
    this.numbersArePairs = numbersArePairs || isArrayOfPairs;
    for (String line : Text.split(text.replace('\r', '\n'), '\n')) {
      addLine(line.trim());
    }
  }

  private void addLine(String line) {
    MoveScanner scanner = new MoveScanner(line, numbersArePairs);
    List<WrittenMove> found = new ArrayList<>();
    String afterFirstMove = "";
    for (WrittenMove move = scanner.next(); move != null; move = scanner.next()) {
      if (found.isEmpty()) {
        afterFirstMove = scanner.rest().trim();
      }
      found.add(move);
    }
    if (scanner.rest().isEmpty()) {
      moves.addAll(found);
      movesIfPaired.addAll(found);
      return;
    }
    int number = moves.size() + found.size() + 1;
    String rest = Text.excerpt(scanner.rest());
    if (found.isEmpty()) {
      throw new InputException(ErrorCodes.BAD_GAME, "moves.notMove", number, rest);
    }
    WrittenMove first = found.get(0);
    moves.add(new WrittenMove(first.mover(), first.name(), withoutMark(afterFirstMove)));
    // A comment may begin with a number, as in "b2 2 ways", or with one cell after a dash.
    if (found.size() == 1
        || isCoordinates(first) != isCoordinates(found.get(1))
        || (found.size() == 2 && afterFirstMove.startsWith("- "))) {
      movesIfPaired.add(first);
      return;
    }
    String cell = Text.excerpt(found.get(1).name());
    InputException refusal =
        new InputException(ErrorCodes.BAD_GAME, "moves.moveOrComment", number, rest, cell);
    if (found.size() > 2) {
      throw refusal;
    }
    movesIfPaired.addAll(found);
    doubt = doubt == null ? refusal : doubt;
  }

  private static boolean isCoordinates(WrittenMove move) {
    return MoveScanner.isLetter(move.name().charAt(0));
  }

  private static String withoutMark(String comment) {
    for (String mark : COMMENT_MARKS) {
      if (comment.startsWith(mark + " ")) {
        return comment.substring(mark.length()).trim();
      }
    }
    return comment;
  }
}
