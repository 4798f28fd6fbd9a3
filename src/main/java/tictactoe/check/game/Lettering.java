package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Script;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.Cleanup;

/**
 * How a program's rows are rewritten so that they can be read: with X and O for its own marks, and
 * perhaps with cells of one width.
 *
 * @param marks each of its own marks, with the letter that stands for it
 * @param evensCells whether spaces and quotes are left out, but for one space between two bars
 */
record Lettering(Map<Character, Character> marks, boolean evensCells) {
  static final Lettering PLAIN = new Lettering(Map.of(), false);

  /**
   * Finds the marks by what moves about.
   *
   * @param firstMoves the lines that each of nine first moves drew
   * @param laterMoves those of a game in which the two sides share rows
   */
  static Lettering seenIn(
      List<List<String>> firstMoves, List<String> laterMoves, boolean evensCells) {
    Lettering even = new Lettering(Map.of(), evensCells);
    List<List<String>> drawings = new ArrayList<>(firstMoves);
    drawings.replaceAll(even::rewrite);
    List<String> firstRows = new ArrayList<>();
    drawings.forEach(firstRows::addAll);
    Set<Character> characters = new TreeSet<>();
    String drawn = String.join("", firstRows);
    for (int i = 0; i < drawn.length(); i++) {
      characters.add(drawn.charAt(i));
    }
    for (char first : characters) {
      Set<Integer> columns = columnsIfItMoves(first, drawings);
      if (columns.size() == 3) {
        List<String> rows = even.rewrite(laterMoves);
        rows.addAll(firstRows);
        // Numbers for blanks stay in their columns. Any other blank is commoner than the mark.
        boolean isNumbered = othersBeside(first, columns, firstRows, 1).size() > 4;
        List<Character> others = othersBeside(first, columns, rows, isNumbered ? 2 : 1);
        int place = isNumbered ? 0 : 1;
        return others.size() == place + 1 ? even.withMarks(first, others.get(place)) : even;
      }
    }
    return even;
  }

  /** What else stands in at least so many columns of the rows with a mark, the commonest first. */
  private static List<Character> othersBeside(
      char mark, Set<Integer> columns, List<String> lines, int leastColumns) {
    List<Character> all = new ArrayList<>();
    Map<Character, Set<Integer>> places = new TreeMap<>();
    for (String row : rowsWith(mark, lines)) {
      for (int column : columns) {
        char cell = column < row.length() ? row.charAt(column) : mark;
        all.add(cell);
        places.computeIfAbsent(cell, unused -> new HashSet<>()).add(column);
      }
    }
    List<Character> others = new ArrayList<>(places.keySet());
    others.removeIf(
        cell -> cell == mark || places.getOrDefault(cell, Set.of()).size() < leastColumns);
    others.sort((a, b) -> Collections.frequency(all, b) - Collections.frequency(all, a));
    return others;
  }

  private Lettering withMarks(char first, char second) {
    boolean firstIsO = "Oo".indexOf(first) >= 0 || "Xx".indexOf(second) >= 0;
    return new Lettering(
        Map.of(first, firstIsO ? 'O' : 'X', second, firstIsO ? 'X' : 'O'), evensCells);
  }

  /**
   * Where a character stands, or nowhere unless each drawing has it in just one column. One may
   * lack it, if a computer had taken that cell.
   */
  private static Set<Integer> columnsIfItMoves(char character, List<List<String>> drawings) {
    Set<Integer> columns = new HashSet<>();
    int lacking = 0;
    for (List<String> drawing : drawings) {
      Set<Integer> own = new HashSet<>();
      for (String row : rowsWith(character, drawing)) {
        own.addAll(List.of(row.indexOf(character), row.lastIndexOf(character)));
      }
      lacking += own.isEmpty() ? 1 : 0;
      if (own.size() > 1 || lacking > 1) {
        return Set.of();
      }
      columns.addAll(own);
    }
    return columns;
  }

  private static List<String> rowsWith(char character, List<String> lines) {
    List<String> rows = new ArrayList<>(lines);
    rows.removeIf(row -> row.indexOf(character) < 0);
    return rows;
  }

  /** Whether one of its own marks was typed as an answer, which the program need not cope with. */
  boolean hasAMarkFrom(Script opening) {
    for (Action action : opening.actions()) {
      String answer = action instanceof Action.Type type ? type.line() : "";
      if (!answer.isEmpty()
          && marks.containsKey(answer.charAt(0))
          && CellColumns.marksIn(answer).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  List<String> rewrite(List<String> lines) {
    List<String> rewritten = new ArrayList<>(lines);
    rewritten.replaceAll(this::rewriteLine);
    return rewritten;
  }

  String rewriteLine(String line) {
    StringBuilder letters = new StringBuilder();
    String clean = Cleanup.of(line);
    for (int i = 0; i < clean.length(); i++) {
      char character = clean.charAt(i);
      // An emoji is two characters, and the second tells it from others.
      if (!Character.isHighSurrogate(character)) {
        letters.append(marks.getOrDefault(character, character).charValue());
      }
    }

    List<String> cells = Text.split(letters.toString(), '|');
    if (evensCells) {
      cells.replaceAll(Lettering::withoutPadding);
    }
    return String.join("|", cells);
  }

  private static String withoutPadding(String cell) {
    String bare = cell.replace(" ", "").replace("\t", "").replace("'", "");
    return bare.isEmpty() ? " " : bare;
  }
}
