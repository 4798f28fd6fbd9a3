package tictactoe.notation.internal.read.list;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.InputException;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.Chars;
import tictactoe.notation.internal.read.text.RowSplitter;
import tictactoe.notation.internal.read.text.Symbols;

/** Finds the rows of a list: {@code [X, O, _, X]}, {@code [[X, O], [_, X]]} or {@code [XO, _X]}. */
public final class Items {
  private Items() {}

  /** Each item is a string or a list of items. */
  static List<List<String>> rows(List<?> items) {
    if (items.isEmpty() || !(items.get(0) instanceof List)) {
      List<String> texts = texts(items);
      return areCells(texts) ? square(texts) : splitEach(texts);
    }
    List<List<String>> rows = new ArrayList<>();
    for (Object item : items) {
      if (!(item instanceof List<?> row)) {
        throw InputException.badBoard("notation.nesting", rows.size() + 1);
      }
      rows.add(texts(row));
    }
    return rows;
  }

  /** The rows of an array, which may have ten items so that its cells are 1 to 9. */
  public static List<List<String>> arrayRows(List<?> items) {
    if (items.size() != 10 || !(items.get(0) instanceof String first)) {
      return rows(items);
    }
    List<String> texts = texts(items);
    boolean isMark = List.of("x", "o", "●", "1", "2", "-1").contains(Symbols.name(first));
    boolean numbered = false; // as in {'o', '1', 'X', '3', …}
    for (int cell = 3; cell < texts.size(); cell++) {
      numbered |= Text.wholeNumber(texts.get(cell)) == cell;
    }
    boolean endsString = texts.get(9).equals("\\0") && !first.equals("\\0");
    boolean firstIsUnused = areCells(texts) && (numbered || !isMark) && !endsString;
    return rows(firstIsUnused ? Chars.slice(texts, 1, texts.size()) : texts);
  }

  /** Folds n² cells into n rows. */
  public static List<List<String>> square(List<String> cells) {
    int side = (int) Math.sqrt(cells.size());
    if (side < 2 || side * side != cells.size()) {
      throw InputException.badBoard("notation.notSquare", cells.size());
    }
    List<List<String>> rows = new ArrayList<>();
    for (int row = 0; row < side; row++) {
      rows.add(Chars.slice(cells, row * side, (row + 1) * side));
    }
    return rows;
  }

  /** Splits rows that are written out whole, so that a space may be a blank cell. */
  public static List<List<String>> splitEach(List<String> texts) {
    char separator = RowSplitter.separator(texts);
    boolean spacedOut = true;
    for (String text : texts) {
      spacedOut &= texts.size() > 2 && RowSplitter.split(text, ' ').size() == texts.size();
    }
    boolean spacesAreBlanks = separator == RowSplitter.NONE || Symbols.onlyMarks(Chars.join(texts));
    List<List<String>> rows = new ArrayList<>();
    for (String text : texts) {
      rows.add(
          spacesAreBlanks && !spacedOut
              ? Chars.every(1, text)
              : RowSplitter.split(text, separator));
    }
    return rows;
  }

  public static List<String> texts(List<?> items) {
    List<String> texts = new ArrayList<>();
    for (Object item : items) {
      if (!(item instanceof String text)) {
        throw InputException.badBoard("notation.nesting", texts.size() + 1);
      }
      texts.add(text);
    }
    return texts;
  }

  /** One item that cannot be a row, such as {@code X}, {@code None} or {@code -1}, settles it. */
  public static boolean areCells(List<String> texts) {
    boolean allPadded = texts.size() == 9;
    for (String text : texts) {
      boolean respelled = !Symbols.name(text).equals(Text.lowerCase(text.trim()));
      if (text.length() < 2 || text.equals("-1") || (respelled && text.length() != texts.size())) {
        return true;
      }
      allPadded &= text.equals(" " + text.charAt(1) + " ");
    }
    return allPadded || texts.isEmpty();
  }
}
