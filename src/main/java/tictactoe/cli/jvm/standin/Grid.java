package tictactoe.cli.jvm.standin;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JCheckBox;
import javax.swing.JMenuItem;
import javax.swing.JRadioButton;
import javax.swing.JTextField;

/** Finds three rows of three things to click, by where a window's layout puts them. */
final class Grid {
  private static final int SIDE = 3;
  private static final int LEAST_WINDOW_SIZE = 300;

  private record Placed(Component component, Rectangle place) {
    boolean isAboutAsLargeAs(Placed other) {
      return Math.abs(place.width - other.place.width) <= place.width / 4
          && Math.abs(place.height - other.place.height) <= place.height / 4;
    }

    boolean isLevelWith(Placed other) {
      return Math.abs(place.getCenterY() - other.place.getCenterY()) < place.height / 2.0;
    }
  }

  private Grid() {}

  /** The nine cells in reading order, in the newest window that has them, or none. */
  static List<Component> in(List<Window> windows) {
    for (int i = windows.size() - 1; i >= 0; i--) {
      List<Placed> clickable = clickableIn(windows.get(i));
      for (Placed model : clickable) {
        List<Component> cells = among(clickable.stream().filter(model::isAboutAsLargeAs).toList());
        if (!cells.isEmpty()) {
          return cells;
        }
      }
    }
    return List.of();
  }

  private static List<Placed> clickableIn(Window window) {
    List<Component> clickable =
        Looks.visibleIn(List.of(window)).stream().filter(Grid::couldBeACell).toList();
    if (clickable.size() < SIDE * SIDE) {
      return List.of();
    }
    try {
      layOut(window);
    } catch (RuntimeException | LinkageError | InternalError hasNoFonts) {
      return List.of();
    }
    return clickable.stream().map(each -> new Placed(each, placeOf(each))).toList();
  }

  private static void layOut(Window window) {
    if (window.getWidth() == 0 || window.getHeight() == 0) {
      Dimension wanted = window.getPreferredSize();
      window.setSize(
          Math.max(wanted.width, LEAST_WINDOW_SIZE), Math.max(wanted.height, LEAST_WINDOW_SIZE));
    }
    synchronized (window.getTreeLock()) {
      Looks.visibleIn(List.of(window)).forEach(Component::doLayout);
    }
  }

  private static boolean couldBeACell(Component component) {
    boolean isAChoice =
        component instanceof JMenuItem
            || component instanceof JCheckBox
            || component instanceof JRadioButton;
    return !isAChoice && (component instanceof AbstractButton || Mouse.isHeardBy(component));
  }

  private static Rectangle placeOf(Component component) {
    Rectangle place = component.getBounds();
    for (Container outer = component.getParent(); outer != null; outer = outer.getParent()) {
      place.translate(outer.getX(), outer.getY());
    }
    return place;
  }

  /** A fourth row or column, such as New, Undo and Quit, has more to read than a board's. */
  private static List<Component> among(List<Placed> alike) {
    List<List<Placed>> rows = rowsOf(alike);
    for (List<Placed> row : rows) {
      if (row.size() > SIDE) {
        row.removeIf(
            each ->
                each.component instanceof JTextField
                    || Looks.textOf(each.component).strip().length() > 2);
      }
    }
    rows.removeIf(row -> row.size() != SIDE);
    if (rows.size() > SIDE + 1) {
      return List.of();
    }
    return IntStream.rangeClosed(0, rows.size() - SIDE)
        .mapToObj(top -> rows.subList(top, top + SIDE).stream().flatMap(List::stream))
        .map(cells -> cells.map(Placed::component).toList())
        .min(Comparator.comparingInt(Grid::lengthOfText))
        .orElse(List.of());
  }

  private static List<List<Placed>> rowsOf(List<Placed> alike) {
    List<List<Placed>> rows = new ArrayList<>();
    for (Placed each : alike.stream().sorted(Comparator.comparingInt(p -> p.place.y)).toList()) {
      if (rows.isEmpty() || !each.isLevelWith(rows.get(rows.size() - 1).get(0))) {
        rows.add(new ArrayList<>());
      }
      rows.get(rows.size() - 1).add(each);
    }
    rows.forEach(row -> row.sort(Comparator.comparingInt(each -> each.place.x)));
    return rows;
  }

  private static int lengthOfText(List<Component> cells) {
    return cells.stream().mapToInt(cell -> Looks.textOf(cell).length()).sum();
  }
}
