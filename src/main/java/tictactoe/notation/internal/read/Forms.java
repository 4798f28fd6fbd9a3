package tictactoe.notation.internal.read;

import java.util.List;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.drawing.DrawnBoard;
import tictactoe.notation.internal.read.list.Dictionary;
import tictactoe.notation.internal.read.list.Items;
import tictactoe.notation.internal.read.list.Literal;
import tictactoe.notation.internal.read.list.OneLine;
import tictactoe.notation.internal.read.text.Chars;
import tictactoe.notation.internal.read.text.Reading;
import tictactoe.notation.internal.read.text.Refusal;
import tictactoe.notation.internal.read.text.Symbols;

/**
 * Tells a board's form, and hands it to the stages for that form: {@code ['X', 'O', …]} is source
 * code, {@code XO./.X./O..} is one line, and anything on several lines is a drawing.
 */
final class Forms {
  private static final String EMPTY_BOARD = "         ";
  private static final String CODE = Symbols.OPENERS + Symbols.QUOTES;

  private Forms() {}

  /** Each way to read the text as rows of cells, the likeliest first. */
  static List<Reading> readings(String text) {
    List<List<String>> dictionary = Dictionary.rows(text);
    if (dictionary != null) {
      return Reading.sure(dictionary);
    }
    Captions captions = new Captions(text);
    String body = withPipesForBrackets(captions.body());
    if (Chars.isWhite(body)) {
      return withoutBody(text);
    }
    String code = captions.code();
    if (code != null) {
      return code(code);
    }
    return captions.whole(Chars.any(body, CODE) ? code(body) : plain(body));
  }

  /** The board is all spaces, or it shares its line with words. */
  private static List<Reading> withoutBody(String text) {
    boolean empty = text.equals(EMPTY_BOARD) || text.equals("\n\n\n");
    for (String row : List.of("   \n", "     \n", "      \n", " \t \t \n", " \t \t \t\n")) {
      String lines = "\n" + text + "\n";
      empty |= lines.contains("\n" + row.repeat(3)) && !lines.contains(row.repeat(4));
    }
    if (empty) {
      return Reading.sure(OneLine.rows(EMPTY_BOARD));
    }
    List<String> parts = Chars.tokens(text, ":=");
    boolean prompted = parts.size() == 2 && !Chars.any(text, CODE);
    return prompted && !Symbols.onlyMarks(parts.get(1)) ? readings(parts.get(1)) : code(text);
  }

  /** On several lines, {@code [X][O][ ]} and {@code X |(2)|(3)} are drawings and not arrays. */
  private static String withPipesForBrackets(String body) {
    if (!body.trim().contains("\n") || body.contains(",") || body.contains("[[")) {
      return body;
    }
    String joined = body.replace("] [", "][");
    if (joined.contains("][")) {
      return joined.replace("| [", "  [").replace("][", "|").replace('[', '|').replace(']', '|');
    }
    boolean piped = body.contains("|") && !Chars.any(body, Symbols.QUOTES);
    return piped
        ? body.replace('(', ' ').replace(')', ' ').replace('[', ' ').replace(']', ' ')
        : body;
  }

  private static List<Reading> plain(String body) {
    List<String> lines = Text.split(body, '\n');
    if (body.trim().contains("\n")) {
      return DrawnBoard.readings(lines);
    }
    // The only line with marks may be a row between empty ones, or the whole board.
    String line = lines.get(Chars.count(body.substring(0, Chars.indent(body)), "\n"));
    boolean mayBeRow = Symbols.onlyMarks(line) && Chars.count(line, "\t") < 8;
    List<Reading> drawn = mayBeRow ? DrawnBoard.readings(lines) : List.of();
    int asLong = 0;
    for (String other : lines) {
      asLong += other.length() == line.length() ? 1 : 0;
    }
    return drawn.isEmpty() && (asLong == 1 || !mayBeRow)
        ? Reading.sure(OneLine.rows(line.replace("\\n", "/")))
        : drawn;
  }

  /** An array; or quotes round a whole board, or round the fields of a CSV file. */
  private static List<Reading> code(String text) {
    List<?> items = Literal.read(text);
    if (items.isEmpty()) {
      throw Refusal.noBoard(text);
    }
    if (items.size() == 1 && items.get(0) instanceof String quoted) {
      return readings(quoted);
    }
    boolean quotedCsv =
        !Chars.any(text, Symbols.OPENERS)
            && Chars.any(text, ",;")
            && Items.areCells(Items.texts(items));
    return quotedCsv
        ? readings(text.replace("\"", "").replace("'", ""))
        : Reading.sure(Items.arrayRows(items));
  }
}
