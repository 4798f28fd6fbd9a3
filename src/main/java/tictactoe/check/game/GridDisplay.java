package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import tictactoe.check.driver.Screen;
import tictactoe.core.Board;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.Cleanup;

/**
 * Reads the cells of a page or window. A mark is a cell's text where that says X or O, and
 * otherwise whatever the first two moves were seen to do to their cells.
 */
final class GridDisplay implements Display {
  private final List<Screen.Cell> blanks;

  /** What each side's cells have, and neither blanks nor the other side's do. */
  private final Map<Mark, Set<String>> signs = new HashMap<>();

  private boolean showsLetters;

  /** Takes the cells before any click. One with a text unlike all others' is a computer's move. */
  GridDisplay(List<Screen.Cell> start) {
    List<String> texts = new ArrayList<>();
    start.forEach(cell -> texts.add(cell.text().trim()));
    blanks = new ArrayList<>(start);
    for (int cell = 0; cell < texts.size(); cell++) {
      int next = (cell + 1) % texts.size();
      if (!texts.get(cell).equals(texts.get(next))
          && Collections.frequency(texts, texts.get(next)) == 8) {
        blanks.set(cell, start.get(next));
      }
    }
  }

  /**
   * Learns the two marks from a game's first screens. The last view counts, where neither of the
   * first two marks is the latest, and lit as such.
   */
  void learnMarks(List<Screen> screens, int firstCell) {
    // Where one mark is written, a cell that only looks different may have lost a highlight.
    learnMarks(screens, firstCell, this::hasNewText);
    if (signs.isEmpty()) {
      learnMarks(screens, firstCell, (view, cell) -> !gains(view, cell).isEmpty());
    }
  }

  private void learnMarks(
      List<Screen> screens, int firstCell, BiPredicate<Screen.View, Integer> isMarked) {
    int secondCell = -1;
    for (Screen screen : screens) {
      for (Screen.View view : screen.views()) {
        if (!view.cells().isEmpty() && !gains(view, firstCell).isEmpty()) {
          secondCell = secondCell < 0 ? onlyOtherChange(view, firstCell, isMarked) : secondCell;
          if (secondCell >= 0) {
            learnSigns(view, firstCell, secondCell);
          }
        }
      }
    }
  }

  private int onlyOtherChange(
      Screen.View view, int firstCell, BiPredicate<Screen.View, Integer> isMarked) {
    List<Integer> changed = new ArrayList<>();
    for (int cell = 0; cell < blanks.size(); cell++) {
      if (cell != firstCell && isMarked.test(view, cell)) {
        changed.add(cell);
      }
    }
    // A computer that began has made two moves by now.
    boolean areAlike =
        changed.size() == 2 && gains(view, changed.get(0)).equals(gains(view, changed.get(1)));
    return changed.size() == 1 || areAlike ? changed.get(0) : -1;
  }

  private void learnSigns(Screen.View view, int firstCell, int secondCell) {
    Set<String> first = gains(view, firstCell);
    Set<String> second = gains(view, secondCell);
    first.removeAll(gains(view, secondCell));
    second.removeAll(gains(view, firstCell));
    boolean firstIsO =
        markInText(view, firstCell) == Mark.O
            || markInText(view, secondCell) == Mark.X
            || namesO(first);
    showsLetters =
        markInText(view, firstCell) != Mark.BLANK
            || markInText(view, secondCell) != Mark.BLANK
            || namesO(first) != namesO(second);
    if (!first.isEmpty() && !second.isEmpty()) {
      signs.put(firstIsO ? Mark.O : Mark.X, first);
      signs.put(firstIsO ? Mark.X : Mark.O, second);
      findAFirstMove(second, blanks.get(firstCell));
    }
  }

  /** The one cell that had the signs of a mark from the start was a computer's move. */
  private void findAFirstMove(Set<String> ofAMark, Screen.Cell blank) {
    List<Screen.Cell> marked = new ArrayList<>(blanks);
    marked.removeIf(cell -> Collections.disjoint(newLooks(cell, blank), ofAMark));
    if (marked.size() == 1) {
      blanks.set(blanks.indexOf(marked.get(0)), blank);
    }
  }

  /** What a cell shows that it did not at the start: its text if that is new, or else its look. */
  private Set<String> gains(Screen.View view, int cell) {
    Screen.Cell now = view.cells().get(cell);
    if (hasNewText(view, cell)) {
      return new HashSet<>(List.of("=" + now.text().trim()));
    }
    return newLooks(now, blanks.get(cell));
  }

  private boolean hasNewText(Screen.View view, int cell) {
    String text = view.cells().get(cell).text().trim();
    return !text.isEmpty() && !text.equals(blanks.get(cell).text().trim());
  }

  @Override
  public Sight read(List<Screen> screens) {
    List<Board> boards = new ArrayList<>();
    List<Screen.View> views = new ArrayList<>();
    Set<String> looks = new TreeSet<>();
    Set<String> lines = new LinkedHashSet<>();
    for (Screen screen : screens) {
      views.addAll(screen.views());
      lines.addAll(Lines.all(screen));
    }
    for (Screen.View view : views) {
      if (!view.cells().isEmpty()) {
        Mark[] marks = new Mark[blanks.size()];
        for (int cell = 0; cell < marks.length; cell++) {
          marks[cell] = markAt(view, cell);
          looks.addAll(newLooks(view.cells().get(cell), blanks.get(cell)));
        }
        boards.add(Board.of(Rules.CLASSIC, marks));
      }
    }
    return Sight.of(boards, new ArrayList<>(lines), String.join(" ", looks), screens);
  }

  @Override
  public boolean showsLetters() {
    return showsLetters;
  }

  private Mark markAt(Screen.View view, int cell) {
    Mark written = markInText(view, cell);
    if (written != Mark.BLANK) {
      return written;
    }
    int likeX = shared(gains(view, cell), Mark.X);
    int likeO = shared(gains(view, cell), Mark.O);
    return likeX > likeO ? Mark.X : likeO > 0 ? Mark.O : Mark.BLANK;
  }

  private int shared(Set<String> gains, Mark mark) {
    gains.retainAll(signs.getOrDefault(mark, Set.of()));
    return gains.size();
  }

  private static Mark markInText(Screen.View view, int cell) {
    String text = Text.tidy(Cleanup.of(view.cells().get(cell).text()));
    return text.equals("x") ? Mark.X : text.equals("o") ? Mark.O : Mark.BLANK;
  }

  private static Set<String> newLooks(Screen.Cell now, Screen.Cell before) {
    Set<String> looks = new HashSet<>(Text.split(now.look(), ' '));
    looks.removeAll(Text.split(before.look(), ' '));
    looks.remove("");
    return looks;
  }

  private static boolean namesO(Set<String> signs) {
    List<String> tokens = Lines.tokens(Text.lowerCase(String.join(" ", signs)));
    return !Collections.disjoint(tokens, List.of("o", "circle", "nought", "zero"));
  }
}
