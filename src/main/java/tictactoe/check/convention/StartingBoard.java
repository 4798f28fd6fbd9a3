package tictactoe.check.convention;

import static tictactoe.check.convention.CellSets.CELLS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Value;

/**
 * A program's own board before the game, which shows how the program writes boards.
 *
 * @param blank what its empty cells hold, as in {@link CellValues}; null if that is not known
 */
public record StartingBoard(Layout layout, @Nullable Value blank) {
  /** What an array holds in a typed language before the program fills it. */
  private static final List<Value> UNFILLED =
      List.of(Value.of(0), Value.of(""), Value.NOTHING, Value.of(false));

  private static final String KEYPAD = "789456123";

  /** The board that a value is, or null if it is none. It may already hold a few moves. */
  public static @Nullable StartingBoard of(Value value, boolean isTyped) {
    List<Value> cells = value.flatten();
    Layout layout;
    if (value instanceof Value.Fields dictionary) {
      layout = dictionaryOf(dictionary.entries(), cells);
    } else if (cells.size() == 1 || cells.size() == 3) {
      layout = value.isPlain() ? Layout.ONE_STRING : Layout.ROW_STRINGS;
      cells = characters(cells);
    } else {
      layout = listOf(value.asList(), cells);
    }
    Value blank = cells.size() == CELLS ? blankOf(cells) : null;
    if (layout == null || blank == null) {
      return null;
    }
    return new StartingBoard(layout, isTyped && UNFILLED.contains(blank) ? null : blank);
  }

  /** Takes the filler of a list of ten out of the cells. */
  private static @Nullable Layout listOf(List<Value> items, List<Value> cells) {
    if (items.size() == CELLS + 1 && cells.size() == items.size()) {
      Value filler = cells.remove(0);
      return Layout.listOf(BoardShape.FROM_1, filler.equals(cells.get(0)) ? null : filler);
    }
    if (items.size() == 3 && items.get(0).asList().size() == 3) {
      return Layout.ROWS;
    }
    return items.size() == CELLS ? Layout.FLAT : null;
  }

  /** Keys such as {@code top-left} stay in their order. With 1 to 9, the cells are sorted. */
  private static @Nullable Layout dictionaryOf(Map<Value, Value> entries, List<Value> cells) {
    List<Value> keys = new ArrayList<>(entries.keySet());
    if (keys.size() != CELLS || cells.size() != CELLS) {
      return null;
    }
    Layout numbered = Layout.numberedDictionary(keys.get(0) instanceof Value.Chars);
    if (!keys.containsAll(numbered.keys())) {
      return new Layout(BoardShape.FLAT, keys, null, false);
    }
    for (int cell = 0; cell < CELLS; cell++) {
      cells.set(cell, entries.getOrDefault(numbered.keys().get(cell), Value.NOTHING));
    }
    return numbered;
  }

  private static List<Value> characters(List<Value> strings) {
    List<Value> characters = new ArrayList<>();
    for (Value string : strings) {
      for (char character : string.asText().toCharArray()) {
        characters.add(Value.of(String.valueOf(character)));
      }
    }
    return characters;
  }

  private static @Nullable Value blankOf(List<Value> cells) {
    if (String.join("", new Value.Items(cells).asListOf(Value::bare)).equals(KEYPAD)) {
      return CellValues.numbered(1, cells.get(0) instanceof Value.Chars);
    }
    List<Value> candidates = new ArrayList<>(cells);
    candidates.addAll(CellValues.NUMBERED);
    for (Value blank : candidates) {
      if (!isLetterMark(blank) && fills(blank, cells)) {
        return blank;
      }
    }
    return null;
  }

  /** Whether every cell holds this blank, an X or an O. */
  private static boolean fills(Value blank, List<Value> cells) {
    CellValues marks = CellValues.USUAL.withBlank(blank);
    for (int cell = 0; cell < CELLS; cell++) {
      if (!isLetterMark(cells.get(cell)) && !cells.get(cell).equals(marks.blankAt(cell))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLetterMark(Value value) {
    return value.word().equals("x") || value.word().equals("o");
  }
}
