package tictactoe.notation.internal.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Mark;
import tictactoe.internal.Text;

/** Takes the moves from the start of a line: {@code 1. b2, (0, 0)} gives b2 and then 0,0. */
final class MoveScanner {
  private static final String SEPARATORS = " \t,;![]?>→";

  private final String line;
  private final boolean numbersArePairs;
  private int position;

  /** Where numbers are pairs, a row and a column need no parentheses around them. */
  MoveScanner(String line, boolean numbersArePairs) {
    this.line = line;
    this.numbersArePairs = numbersArePairs;
  }

  /** The next move, or null if no move comes next. */
  @Nullable WrittenMove next() {
    skipSeparators();
    int start = position;
    skipMoveNumber();
    Mark mover = mover();
    String name = isLetter(peek()) ? coordinates() : numberOrPair();
    if (name == null) {
      position = start;
      return null;
    }
    return new WrittenMove(mover, name, null);
  }

  /** The part of the line that has not been taken. */
  String rest() {
    return line.substring(position);
  }

  private void skipSeparators() {
    while (SEPARATORS.indexOf(peek()) >= 0 || isJoiningDash() || isFinalStop()) {
      position++;
    }
  }

  /** The dash in {@code 4-0} or {@code 4 - 0}, but not the sign of {@code -1}. */
  private boolean isJoiningDash() {
    return peek() == '-'
        && (Text.isDigit(charAt(position - 1)) || !Text.isDigit(charAt(position + 1)));
  }

  private boolean isFinalStop() {
    return peek() == '.' && position == line.length() - 1;
  }

  /** Skips {@code 1.}, {@code 1...} or {@code 1)}. */
  private void skipMoveNumber() {
    int start = position;
    if (!digits().isEmpty() && !isFinalStop() && skip(".)")) {
      skipSeparators();
    } else {
      position = start;
    }
  }

  /** The mark in {@code X b2}, which is how a replay lists its moves. */
  private @Nullable Mark mover() {
    for (Mark mark : List.of(Mark.X, Mark.O)) {
      if (line.startsWith(mark + " ", position)) {
        position += 2;
        return mark;
      }
    }
    return null;
  }

  private @Nullable String coordinates() {
    char column = line.charAt(position++);
    String row = digits();
    return row.isEmpty() || startsWord() ? null : column + row;
  }

  private @Nullable String numberOrPair() {
    boolean parenthesized = skip("(");
    skip(" ");
    String number = digits();
    if (number.isEmpty() || isLetter(peek())) {
      return null;
    }
    if (!parenthesized && !numbersArePairs) {
      return number;
    }
    skip(" ,");
    String column = digits();
    skip(" ");
    return column.isEmpty() || parenthesized != skip(")") ? null : number + "," + column;
  }

  /** Whether a letter comes next that is not the column of another move, as in {@code h8i9}. */
  private boolean startsWord() {
    return isLetter(peek()) && !Text.isDigit(charAt(position + 1));
  }

  private String digits() {
    int start = position;
    skip("0123456789");
    return line.substring(start, position);
  }

  /** Skips any of these characters, and says whether there were some. */
  private boolean skip(String characters) {
    int start = position;
    while (characters.indexOf(peek()) >= 0) {
      position++;
    }
    return position > start;
  }

  private char peek() {
    return charAt(position);
  }

  private char charAt(int index) {
    return index >= 0 && index < line.length() ? line.charAt(index) : '\n';
  }

  static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }
}
