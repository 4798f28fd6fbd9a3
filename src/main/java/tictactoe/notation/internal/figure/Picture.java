package tictactoe.notation.internal.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.core.Verdict;
import tictactoe.internal.Drawing;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;

/** Writes a figure as an SVG document. It looks as {@code figures.css} makes the elements look. */
public final class Picture {
  private static final int MARGIN = 10;
  private static final int LARGE_GUTTER = 70;
  private static final int COORDINATE_SIZE = 38;
  private static final int NOTE_SIZE = 18;
  private static final int LARGE_NOTE_SIZE = 34;
  private static final int CLASSIC_WIDTH = 192;
  private static final int LEAST_CELL_WIDTH = 28;
  private static final int CAPTION_PIXELS = 14;

  private static final String INK = "#1f2433";
  private static final String FAINT_INK = "#626570";
  private static final String ARROW = "#3d7de0";
  private static final Map<String, String> TINTS =
      Map.of("win", "#ceebdb", "tie", "#efefef", "loss", "#f8d6d1");

  private final Board board;
  private final Rules rules;
  private final Verdict verdict;
  private final Figure figure;
  private final Outcomes outcomes;

  /** The room above the board and to its left, which on a large one holds its coordinates. */
  private final int gutter;

  private final StringBuilder svg = new StringBuilder();

  private Picture(Board board, @Nullable Mark first, Figure figure, Outcomes outcomes) {
    this.board = board;
    this.rules = board.rules();
    this.verdict = Judge.judge(board, first);
    this.figure = figure;
    this.outcomes = outcomes;
    this.gutter = BoardSentences.isLarge(rules) ? LARGE_GUTTER : MARGIN;
  }

  /** The document, with a title for screen readers and a background of its own. */
  public static String of(Board board, @Nullable Mark first, Figure figure, Outcomes outcomes) {
    return new Picture(board, first, figure, outcomes).write();
  }

  private String write() {
    int side = Math.max(rules.columns(), rules.rows());
    int cellPixels = Math.max(CLASSIC_WIDTH / side, LEAST_CELL_WIDTH);
    int width = gutter + rules.columns() * Drawing.CELL + MARGIN;
    int boardHeight = gutter + rules.rows() * Drawing.CELL + MARGIN;
    int captionSize = CAPTION_PIXELS * Drawing.CELL / cellPixels;
    int leading = captionSize * 14 / 10;
    List<String> caption = linesUnderTheBoard((width - 2 * MARGIN) * 100 / captionSize);
    int height = boardHeight + (caption.isEmpty() ? 0 : caption.size() * leading + 2 * MARGIN);

    svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    attribute("width", width * cellPixels / Drawing.CELL);
    attribute("height", height * cellPixels / Drawing.CELL);
    attribute("viewBox", "0 0 " + width + " " + height);
    svg.append(">\n<title>").append(escape(title())).append("</title>\n");
    svg.append("<rect width=\"100%\" height=\"100%\" rx=\"16\" fill=\"#fff\"/>\n");
    drawTints();
    drawBoard();
    drawArrows();
    drawCellTexts();
    if (BoardSentences.isLarge(rules)) {
      drawCoordinates();
    }
    for (int i = 0; i < caption.size(); i++) {
      text(caption.get(i), width / 2, boardHeight + (i + 1) * leading, captionSize, INK);
    }
    return svg.append("</svg>\n").toString();
  }

  private List<String> linesUnderTheBoard(int lineWidth) {
    String summary = figure.showsVerdict() ? outcomes.summary() : "";
    List<String> lines = new ArrayList<>();
    for (String paragraph : List.of(figure.caption(), summary, outcomes.legend())) {
      if (!paragraph.isEmpty()) {
        lines.addAll(LineBreaker.lines(paragraph, lineWidth));
      }
    }
    return lines;
  }

  private String title() {
    String additions = FigureSentences.describe(figure, board, Sentence::english);
    additions = (additions + " " + outcomes.description()).trim();
    Object status =
        outcomes.summary().isEmpty() ? BoardSentences.status(board, verdict) : outcomes.summary();
    return BoardSentences.describe(board, Sentence::english)
        + (additions.isEmpty() ? "" : " " + additions)
        + (figure.showsVerdict() ? " " + status : "")
        + (figure.caption().isEmpty() ? "" : "\n" + figure.caption());
  }

  private void drawTints() {
    for (int cell = 0; cell < rules.cellCount(); cell++) {
      Outcomes.Note note = outcomes.notes().get(cell);
      if (figure.highlights().contains(cell)) {
        tint(cell, "#faecc7", "#e9a800");
      } else if (note != null) {
        tint(cell, TINTS.getOrDefault(note.style(), "none"), "none");
      }
    }
  }

  private void tint(int cell, String fill, String edge) {
    int inset = BoardSentences.isLarge(rules) ? 2 : 9;
    svg.append("<rect rx=\"13\" stroke-width=\"1.5\"");
    attribute("fill", fill);
    attribute("stroke", edge);
    attribute("x", inset);
    attribute("y", inset);
    attribute("width", Drawing.CELL - 2 * inset);
    attribute("height", Drawing.CELL - 2 * inset);
    attribute("transform", toCorner(cell));
    svg.append("/>\n");
  }

  private void drawBoard() {
    svg.append("<g fill=\"none\" stroke-linecap=\"round\">\n");
    path(Drawing.grid(rules.columns(), rules.rows()), "#878c99", 3, toCorner(0));
    for (int cell = 0; cell < rules.cellCount(); cell++) {
      if (board.at(cell) != Mark.BLANK) {
        boolean isX = board.at(cell) == Mark.X;
        String lift = isLifted(cell) ? " translate(15 1) scale(.7)" : "";
        path(isX ? Drawing.X : Drawing.O, isX ? "#d1432b" : "#0b7f7a", 10, toCorner(cell) + lift);
      }
    }
    for (Line line : figure.winningLines(verdict)) {
      path(Drawing.strike(rules.columns(), line.first(), line.last()), INK, 6, toCorner(0));
    }
    for (Figure.Span line : figure.lines()) {
      path(Drawing.strike(rules.columns(), line.from(), line.to()), INK, 6, toCorner(0));
    }
    svg.append("</g>\n");
  }

  private void drawArrows() {
    for (Figure.Span arrow : figure.arrows()) {
      svg.append("<g fill=\"" + ARROW + "\" stroke-linecap=\"round\" stroke-linejoin=\"round\">");
      int thickness = BoardSentences.isLarge(rules) ? 11 : 5;
      path(
          figure.arrowPath(board, arrow, outcomes.notes()::containsKey),
          ARROW,
          thickness,
          toCorner(0));
      svg.append("</g>\n");
    }
  }

  private void drawCellTexts() {
    for (int cell = 0; cell < rules.cellCount(); cell++) {
      Outcomes.Note note = outcomes.notes().get(cell);
      if (note != null) {
        int size = BoardSentences.isLarge(rules) ? LARGE_NOTE_SIZE : NOTE_SIZE;
        int y = isLifted(cell) ? Drawing.CELL / 4 : Drawing.CELL / 2;
        centredText(note.text(), left(cell) + Drawing.CELL / 2, top(cell) + y, size);
      }
      Lettering lettering = lettering(cell);
      String colour = figure.labels().containsKey(cell) ? INK : FAINT_INK;
      for (int i = 0; lettering != null && i < lettering.lines().size(); i++) {
        int x = left(cell) + lettering.x();
        int y = top(cell) + lettering.baseline(i);
        text(lettering.lines().get(i), x, y, lettering.size(), colour);
      }
    }
  }

  private void drawCoordinates() {
    for (int column = 0; column < rules.columns(); column++) {
      String letter = String.valueOf((char) ('A' + column));
      centredText(letter, left(column) + Drawing.CELL / 2, gutter / 2, COORDINATE_SIZE);
    }
    for (int row = 0; row < rules.rows(); row++) {
      int y = top(row * rules.columns()) + Drawing.CELL / 2;
      centredText(String.valueOf(row + 1), gutter / 2, y, COORDINATE_SIZE);
    }
  }

  private @Nullable Lettering lettering(int cell) {
    return figure.lettering(board, cell, outcomes.notes()::containsKey);
  }

  private boolean isLifted(int cell) {
    Lettering lettering = lettering(cell);
    return lettering != null && lettering.liftsMark();
  }

  /** The middle of a letter is about a third of the font size above its baseline. */
  private void centredText(String text, int x, int y, int size) {
    text(text, x, y + size / 3, size, INK);
  }

  private void path(String shape, String colour, int thickness, String transform) {
    svg.append("<path");
    attribute("d", shape);
    attribute("stroke", colour);
    attribute("stroke-width", thickness);
    attribute("transform", transform);
    svg.append("/>\n");
  }

  private void text(String text, int x, int y, int size, String colour) {
    svg.append("<text text-anchor=\"middle\" font-family=\"system-ui, sans-serif\"");
    attribute("x", x);
    attribute("y", y);
    attribute("font-size", size);
    attribute("fill", colour);
    svg.append('>').append(escape(text)).append("</text>\n");
  }

  /** The value is never an author's text, so it needs no escaping. */
  private void attribute(String name, Object value) {
    svg.append(' ').append(name).append("=\"").append(value).append('"');
  }

  private String toCorner(int cell) {
    return "translate(" + left(cell) + " " + top(cell) + ")";
  }

  private int left(int cell) {
    return gutter + rules.column(cell) * Drawing.CELL;
  }

  private int top(int cell) {
    return gutter + rules.row(cell) * Drawing.CELL;
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
