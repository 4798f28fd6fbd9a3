package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import tictactoe.check.driver.Action;
import tictactoe.internal.Text;

/**
 * A way to type a move.
 *
 * @param moves what to type for each of nine cells, with a line break between two prompts. Which
 *     cell each one marks is found by trying.
 * @param offTheBoard a move in the same form that is no cell
 */
record MoveFormat(List<String> moves, String offTheBoard) {
  static final int SYMMETRIES = 8;
  static final MoveFormat COMMONEST = listed("1 2 3 4 5 6 7 8 9 25");

  private static final int MAX_FOUND = 12;
  private static final int LONGEST_EXAMPLE = 5;

  /** The commonest first, and then any names or examples that these lines or the source show. */
  static List<MoveFormat> all(List<String> shown, Clues clues) {
    List<MoveFormat> formats = new ArrayList<>();
    formats.add(COMMONEST);
    formats.add(listed("0 1 2 3 4 5 6 7 8 25"));
    for (String between : List.of("\n", " ", ",", ", ", "", "-")) {
      formats.add(pairs("1 2 3 7", between, "1 2 3 7"));
      formats.add(pairs("0 1 2 7", between, "0 1 2 7"));
    }
    for (String letters : List.of("a b c g", "A B C G")) {
      for (String between : List.of("", "\n", " ", ",")) {
        formats.add(pairs(letters, between, "1 2 3 7"));
        formats.add(pairs("1 2 3 7", between, letters));
      }
    }
    formats.add(listed("a b c d e f g h i z"));
    formats.add(listed("q w e a s d z x c p"));
    formats.add(pairs("T M B Z", "\n", "L M R Z"));
    formats.add(pairs("top middle bottom z", "-", "left middle right z"));
    formats.addAll(namedIn(shown));
    formats.addAll(likeExamplesIn(shown));
    for (int first = 0; first + 9 <= clues.names().size() && first < MAX_FOUND; first++) {
      formats.add(new MoveFormat(clues.names().subList(first, first + 9), "zz"));
    }
    return formats;
  }

  /** Nine different names, in a list with commas or in a key of three rows. */
  private static List<MoveFormat> namedIn(List<String> lines) {
    List<MoveFormat> formats = new ArrayList<>();
    List<String> key = new ArrayList<>();
    for (String line : lines) {
      List<String> names = Lines.tokens(line);
      if (names.size() == 3) {
        key.addAll(names);
      } else if (!names.isEmpty()) {
        key.clear();
      }
      List<String> nine = Text.split(line, ',').size() == 9 ? names : key;
      nine = nine.subList(Math.max(0, nine.size() - 9), nine.size());
      if (new HashSet<>(nine).size() == 9 && !names.isEmpty()) {
        formats.add(new MoveFormat(List.copyOf(nine), "zz"));
      }
    }
    return formats;
  }

  /** Moves in the form of a short word that has two digits, such as r0c2 or (1;3). */
  private static List<MoveFormat> likeExamplesIn(List<String> lines) {
    List<MoveFormat> formats = new ArrayList<>();
    for (String word :
        Text.split(String.join(" ", lines).replace('"', ' ').replace('\'', ' '), ' ')) {
      List<String> parts = Text.split(withOneDigit(word), '0');
      if (parts.size() == 3 && word.length() <= LONGEST_EXAMPLE && formats.size() < MAX_FOUND) {
        for (String digits : List.of("1 2 3 7", "0 1 2 7")) {
          formats.add(pairs(digits, parts.get(1), digits).within(parts.get(0), parts.get(2)));
        }
      }
    }
    return formats;
  }

  private static String withOneDigit(String word) {
    return word.replace('1', '0').replace('2', '0').replace('3', '0');
  }

  private MoveFormat within(String before, String after) {
    List<String> wrapped = new ArrayList<>(moves);
    wrapped.replaceAll(move -> before + move + after);
    return new MoveFormat(wrapped, before + offTheBoard + after);
  }

  /** Nine moves, and then one that is off the board. */
  private static MoveFormat listed(String moves) {
    List<String> all = Text.split(moves, ' ');
    return new MoveFormat(all.subList(0, 9), all.get(9));
  }

  /** Each half is three names, and then one that is off the board. */
  private static MoveFormat pairs(String firstHalves, String between, String secondHalves) {
    List<String> firsts = Text.split(firstHalves, ' ');
    List<String> seconds = Text.split(secondHalves, ' ');
    List<String> moves = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      moves.add(firsts.get(i / 3) + between + seconds.get(i % 3));
    }
    return new MoveFormat(moves, firsts.get(3) + between + seconds.get(3));
  }

  /** The actions that type a text, a line at a time. */
  static List<Action> typing(String text) {
    List<Action> actions = new ArrayList<>();
    for (String line : Text.split(text, '\n')) {
      actions.add(new Action.Type(line));
    }
    return actions;
  }

  /** The actions that mark each cell, if the cells are numbered by this symmetry. */
  List<List<Action>> byCell(int symmetry) {
    List<List<Action>> byCell = new ArrayList<>(Collections.nCopies(moves.size(), List.of()));
    for (int move = 0; move < moves.size(); move++) {
      byCell.set(cellOf(move, symmetry), typing(moves.get(move)));
    }
    return byCell;
  }

  /** The word is typed twice, for a program that reads both halves of a move before it looks. */
  List<List<Action>> badInputs() {
    return List.of(typing("abc\nabc"), typing(offTheBoard));
  }

  /** Where the move with this index goes, under one of the eight symmetries of the square. */
  static int cellOf(int move, int symmetry) {
    int row = (symmetry & 1) == 0 ? move / 3 : 2 - move / 3;
    int column = (symmetry & 2) == 0 ? move % 3 : 2 - move % 3;
    return (symmetry & 4) == 0 ? row * 3 + column : column * 3 + row;
  }
}
