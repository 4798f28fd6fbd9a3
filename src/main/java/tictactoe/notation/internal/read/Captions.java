package tictactoe.notation.internal.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.BoardShape;
import tictactoe.notation.internal.read.text.Chars;
import tictactoe.notation.internal.read.text.Reading;
import tictactoe.notation.internal.read.text.Refusal;
import tictactoe.notation.internal.read.text.Symbols;

/** Sets aside the lines round a board: {@code Game 1↵XO↵.X↵X wins!} has the body {@code XO↵.X}. */
final class Captions {
  private final List<String> lines;
  private final List<String> captions = new ArrayList<>();
  private final List<String> body = new ArrayList<>();

  Captions(String text) {
    boolean boardSeen = false;
    boolean boardEnded = false;
    List<String> uncaptioned = new ArrayList<>();
    lines = lines(text);
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (isCaption(line) || (!boardSeen && isAnswer(i))) {
        captions.add(line);
        boardEnded = boardSeen;
        if (!boardSeen) {
          body.clear();
        }
      } else if (!boardEnded) {
        boardSeen |= Symbols.hasContent(line);
        body.add(line);
        uncaptioned.add(line);
      } else if (Symbols.hasContent(line)) {
        throw Refusal.unclearRows(line);
      }
    }
    if (!boardSeen) {
      body.clear();
      body.addAll(uncaptioned); // An empty board of dashes may be on either side of a caption.
    }
  }

  /** The lines between the captions, white ones included. */
  String body() {
    return String.join("\n", body);
  }

  /** The source code, if a caption opens a bracket of the board as {@code board = [} does. */
  @Nullable String code() {
    int first = -1;
    int last = -1;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replace(":(", "").replace(":-(", "");
      int opened = Chars.count(line, Symbols.OPENERS) - Chars.count(line, Symbols.CLOSERS);
      first = first < 0 && opened > 0 && isCaption(line) ? i : first;
      last = opened < 0 && !line.contains(":)") ? i : last;
    }
    return first < 0 ? null : Chars.join(Chars.slice(lines, first, Math.max(first, last) + 1));
  }

  /** Drops each oblong of which a caption may be a row, with a slip or a note in it. */
  List<Reading> whole(List<Reading> readings) {
    List<Reading> whole = new ArrayList<>();
    String suspect = null;
    for (Reading reading : readings) {
      String row =
          reading.shape() == BoardShape.OBLONG ? likeRow(reading.rows().get(0).size()) : null;
      if (row == null) {
        whole.add(reading);
      } else {
        suspect = row;
      }
    }
    if (whole.isEmpty() && suspect != null) {
      throw Refusal.unclearRows(suspect);
    }
    return whole;
  }

  private @Nullable String likeRow(int width) {
    for (String caption : captions) {
      int cellLike = 0;
      for (String token : Chars.tokens(caption, " ")) {
        cellLike += Chars.only(token, "|,._-xXoO") ? token.length() : Chars.count(token, "|,");
        cellLike += Text.wholeNumber(token) >= 0 ? 1 : 0;
      }
      boolean asLong = caption.trim().length() == width && !Chars.any(caption.trim(), " :");
      if (asLong || cellLike >= Math.max(2, width - 1)) {
        return caption;
      }
    }
    return null;
  }

  /** The break and the indentation that end a text are no row, unless a 3×3 board needs them. */
  private static List<String> lines(String text) {
    List<String> lines = Text.split(text, '\n');
    int last = lines.size() - 1;
    if (last >= 3 && Chars.isWhite(lines.get(last))) {
      String row = lines.get(Symbols.isRule(lines.get(last - 1)) ? last - 2 : last - 1);
      if (lines.get(last).length() < Math.max(1, row.length())) {
        lines.remove(last);
      }
    }
    return lines;
  }

  /** Whether a line is the number or two that were typed at a prompt, above a drawn board. */
  private boolean isAnswer(int i) {
    String line = lines.get(i);
    boolean isShortNumber =
        Chars.only(line, Chars.DIGITS + ", *")
            && List.of(1, 2).contains(Chars.count(line, Chars.DIGITS))
            && !List.of("01", "12").contains(line.replace(" ", "")); // These may be a heading.
    if (!isShortNumber || i + 2 >= lines.size()) {
      return false;
    }
    boolean followsPrompt = i > 0 && isCaption(lines.get(i - 1)) && !line.contains("*");
    return Chars.count(lines.get(i + 1), "|+") >= 2
        || (followsPrompt
            && Chars.isWhite(lines.get(i + 1))
            && !Symbols.onlyMarks(lines.get(i + 2)));
  }

  private static boolean isCaption(String line) {
    String trimmed = line.trim();
    boolean isArray = trimmed.startsWith("[") && trimmed.contains(",");
    boolean isPrompt = ">$%❯".indexOf(Chars.at(trimmed, 0)) >= 0 && !Chars.any(trimmed, "|xXoO[");
    return isPrompt
        || isScore(line)
        || Symbols.isFence(line)
        || (Symbols.hasWord(line) && !isArray);
  }

  /** Whether each mark has a colon or an equals sign, then a number: {@code X: 1, O: 0}. */
  private static boolean isScore(String line) {
    String packed = Text.lowerCase(line).replace(" ", "").replace('=', ':');
    List<String> names = Chars.tokens(packed, Chars.DIGITS + ",|-\t");
    return !names.isEmpty() && List.of("x:", "o:").containsAll(names);
  }
}
