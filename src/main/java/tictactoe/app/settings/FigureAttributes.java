package tictactoe.app.settings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.core.InputException;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.Numbering;
import tictactoe.notation.internal.figure.Figure;

/** The attributes that make a board a figure. They are also the options of the SVG picture. */
public final class FigureAttributes {
  /** Text in cells: {@code 0 2 6 8=corner; b2=centre}. */
  public static final Attribute<@Nullable String> LABELS = Attribute.text("labels");

  /** Lit cells: {@code 0 4 c3}. */
  public static final Attribute<@Nullable String> HIGHLIGHT = Attribute.text("highlight");

  /** Arrows from cell to cell: {@code 0-8 a3-c1}. */
  public static final Attribute<@Nullable String> ARROWS = Attribute.text("arrows");

  /** Strokes through cells, written as arrows are. */
  public static final Attribute<@Nullable String> LINES = Attribute.text("lines");

  /** Text under the board. */
  public static final Attribute<@Nullable String> CAPTION = Attribute.text("caption");

  /** Whether the result is shown. */
  public static final Attribute<Boolean> VERDICT = Attribute.flag("verdict", true);

  /** Whether each empty cell shows the result of playing there. */
  public static final Attribute<Boolean> ANALYSIS = Attribute.flag("analysis", false);

  /** The settings whose value may be several words. */
  static final List<String> WORDY = List.of("caption", "labels", "highlight", "arrows", "lines");

  private static final int MAX_LABEL = 40;
  private static final int MAX_CAPTION = 1000;
  private static final int MAX_LIST = 10_000;

  private final Rules rules;
  private final Settings settings;
  private final @Nullable Numbering numbering;

  private FigureAttributes(Rules rules, Settings settings) {
    this.rules = rules;
    this.settings = settings;
    this.numbering = GameAttributes.NUMBERS.in(settings);
  }

  /**
   * The figure that the settings describe, on a board with these rules.
   *
   * @throws InputException {@code bad-option} or {@code too-large}, naming the setting
   */
  public static Figure read(Rules rules, Settings settings) {
    return new FigureAttributes(rules, settings).figure();
  }

  private Figure figure() {
    return new Figure(
        numbering,
        labels(),
        cells(HIGHLIGHT, text(HIGHLIGHT, MAX_LIST)),
        spans(ARROWS),
        spans(LINES),
        singleSpaced(text(CAPTION, MAX_CAPTION)),
        VERDICT.in(settings));
  }

  private Map<Integer, String> labels() {
    Map<Integer, String> labels = new HashMap<>();
    for (String entry : Text.split(text(LABELS, MAX_LIST), ';')) {
      if (singleSpaced(entry).isEmpty()) {
        continue;
      }
      int equals = entry.indexOf('=');
      List<Integer> cells = equals < 0 ? List.of() : cells(LABELS, entry.substring(0, equals));
      if (cells.isEmpty()) {
        throw InputException.badOption("error.label", Text.excerpt(entry.trim()));
      }
      String label = singleSpaced(entry.substring(equals + 1));
      if (holdsAnotherLabel(label)) {
        throw InputException.badOption("error.label", Text.excerpt(entry.trim()));
      }
      if (label.length() > MAX_LABEL) {
        throw InputException.tooLarge("error.labelTooLong", Text.excerpt(label), MAX_LABEL);
      }
      for (int cell : cells) {
        labels.put(cell, label);
      }
    }
    return labels;
  }

  /** Whether a comma stands for a semicolon, as in {@code 0=corner, 4=centre}. */
  private boolean holdsAnotherLabel(String label) {
    int comma = label.indexOf(',');
    int equals = label.indexOf('=', comma);
    if (comma < 0 || equals < 0) {
      return false;
    }
    List<String> names = items(label.substring(comma + 1, equals));
    return !names.isEmpty()
        && Numbering.FROM_0.cell(rules, names.get(names.size() - 1)) != Numbering.NO_CELL;
  }

  private List<Figure.Span> spans(Attribute<@Nullable String> attribute) {
    String text = singleSpaced(text(attribute, MAX_LIST));
    for (String dash : List.of("->", "→", "–", " -", "- ")) {
      text = text.replace(dash, "-");
    }
    List<Figure.Span> spans = new ArrayList<>();
    for (String item : items(text)) {
      List<String> ends = Text.split(item, '-');
      boolean hasTwoEnds = ends.size() == 2 && !ends.contains("");
      if (!hasTwoEnds || cell(attribute, ends.get(0)) == cell(attribute, ends.get(1))) {
        throw InputException.badOption("error.span", attribute.name(), Text.excerpt(item));
      }
      spans.add(new Figure.Span(cell(attribute, ends.get(0)), cell(attribute, ends.get(1))));
    }
    return spans;
  }

  private List<Integer> cells(Attribute<?> attribute, String names) {
    List<Integer> cells = new ArrayList<>();
    for (String name : items(names)) {
      int cell = cell(attribute, name);
      if (!cells.contains(cell)) {
        cells.add(cell);
      }
    }
    return cells;
  }

  /** A number counts from 0, whatever numbers are written in the cells. */
  private int cell(Attribute<?> attribute, String name) {
    int cell = Numbering.FROM_0.cell(rules, name);
    if (cell == Numbering.NO_CELL) {
      int last = rules.cellCount() - 1;
      String corner = Numbering.COORDINATES.nameOf(rules, last);
      throw InputException.badOption(
          "error.figureCell", attribute.name(), Text.excerpt(name), last, corner);
    }
    return cell;
  }

  /** The items of a list. Commas part them, except where the cells are named as {@code 1,2}. */
  private List<String> items(String list) {
    String bare = singleSpaced(list.replace(';', ' '));
    String spaced =
        numbering == Numbering.ROW_COLUMN
            ? bare.replace(", ", ",").replace("(", "").replace(")", "")
            : singleSpaced(bare.replace(',', ' '));
    return spaced.isEmpty() ? List.of() : Text.split(spaced, ' ');
  }

  private String text(Attribute<@Nullable String> attribute, int limit) {
    String text = attribute.in(settings);
    if (text != null && text.length() > limit) {
      throw InputException.tooLarge("error.settingTooLong", attribute.name(), limit);
    }
    return text == null ? "" : text;
  }

  /** Each run of white space, or of control characters, which XML forbids, becomes one space. */
  private static String singleSpaced(String text) {
    StringBuilder spaced = new StringBuilder();
    boolean afterSpace = true;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      boolean isSpace = next <= ' ' || next == '\u00a0' || next == '\ufeff' || next >= '\ufffe';
      if (!isSpace || !afterSpace) {
        spaced.append(isSpace ? ' ' : next);
      }
      afterSpace = isSpace;
    }
    return spaced.toString().trim();
  }
}
