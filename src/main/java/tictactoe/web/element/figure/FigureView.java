package tictactoe.web.element.figure;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Cue;
import tictactoe.app.settings.FigureAttributes;
import tictactoe.app.settings.GameAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.core.Verdict;
import tictactoe.internal.Assets;
import tictactoe.internal.Drawing;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.figure.Figure;
import tictactoe.notation.internal.figure.FigureSentences;
import tictactoe.notation.internal.figure.Lettering;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.Tag;
import tictactoe.web.element.View;
import tictactoe.web.element.board.BoardView;

/** A board with all that makes it a figure, from its labels down to its caption and its status. */
final class FigureView {
  final BoardView boardView;
  private final ShadowTree shadow;
  private final Element layer;
  private final Element caption;
  private final Element status;
  private final Element legend;
  private final AnalysisClient analysis;
  private final List<Element> cellTexts = new ArrayList<>();
  private Figure figure = Figure.PLAIN;
  private boolean showsAnalysis;

  /** Adds the style and the attributes that every figure has to a tag. */
  static <V extends View> Tag<V> declare(Tag<V> tag) {
    return tag.style(Assets.figuresCss())
        .attribute(GameAttributes.NUMBERS)
        .attribute(FigureAttributes.LABELS)
        .attribute(FigureAttributes.HIGHLIGHT)
        .attribute(FigureAttributes.ARROWS)
        .attribute(FigureAttributes.LINES)
        .attribute(FigureAttributes.CAPTION)
        .flag(FigureAttributes.VERDICT)
        .flag(FigureAttributes.ANALYSIS);
  }

  /** The view is drawn again whenever more of the analysis is known. */
  FigureView(View view, Runnable redraw) {
    shadow = view.shadow;
    boardView = new BoardView(shadow, shadow.body);
    layer = boardView.overlay().addSvg("g");
    caption = shadow.body.addPart("p", "caption").with("dir", "auto");
    status = shadow.body.addPart("p", "status");
    legend = shadow.body.addPart("p", "legend");
    analysis = new AnalysisClient(shadow, redraw);
    view.onStop(analysis::stop);
  }

  void configure(Rules rules, Settings settings) {
    figure = FigureAttributes.read(rules, settings);
    showsAnalysis = FigureAttributes.ANALYSIS.in(settings);
  }

  /**
   * Draws a board.
   *
   * @param first who began, if that is known
   * @param lastMove the cell to show as the latest move, or -1
   * @param result the status, unless the figure leaves it out or the analysis knows better
   */
  void render(Board board, @Nullable Mark first, int lastMove, Sentence result) {
    Verdict verdict = Judge.judge(board, first);
    if (showsAnalysis && verdict.toMove() != null && verdict.problem() == null) {
      analysis.follow(board, first);
    } else {
      analysis.stop();
    }
    String additions = FigureSentences.describe(figure, board, shadow.language());
    boardView.setRemarks((additions + " " + analysis.description()).trim());
    boardView.show(board, figure.winningLines(verdict), cell -> cue(board, cell, lastMove));
    drawCellTexts(board);
    drawLinesAndArrows(board);
    caption.setTextContent(figure.caption());
    Sentence bestPlay = analysis.summary();
    shadow.write(status, !figure.showsVerdict() ? null : bestPlay != null ? bestPlay : result);
    shadow.write(legend, analysis.legend());
  }

  /** The status as it is shown, for a screen reader. It is empty if the figure leaves it out. */
  String status() {
    return status.getTextContent();
  }

  private @Nullable Cue cue(Board board, int cell, int lastMove) {
    Cue cue = analysis.cue(cell);
    if (figure.highlights().contains(cell)) {
      cue = Cue.of("lit").over(cue);
    } else if (cell == lastMove) {
      cue = Cue.of("last").over(cue);
    }
    Lettering lettering = figure.lettering(board, cell, this::hasNote);
    if (lettering == null) {
      return cue;
    }
    // A cell that can be pressed is named by all that it shows, so that a voice can pick it.
    Sentence note = cue == null ? null : cue.written();
    String shown =
        (note == null ? "" : shadow.say(note) + " ") + String.join(" ", lettering.lines());
    Cue lettered = Cue.of(lettering.liftsMark() ? "lifted" : "").over(cue);
    return new Cue(lettered.style(), Sentence.of("text", shown), note);
  }

  private boolean hasNote(int cell) {
    return analysis.cue(cell) != null;
  }

  private void drawCellTexts(Board board) {
    for (Element old : cellTexts) {
      old.remove();
    }
    cellTexts.clear();
    for (int cell = 0; cell < board.rules().cellCount(); cell++) {
      Lettering lettering = figure.lettering(board, cell, this::hasNote);
      if (lettering != null) {
        String part = figure.labels().containsKey(cell) ? "label" : "number";
        cellTexts.add(write(cell, part, lettering));
      }
    }
  }

  /** The size is left to the style sheet, and the lines follow it, so that a page can set it. */
  private Element write(int cell, String part, Lettering lettering) {
    Element svg = boardView.cell(cell).addSvg("svg").with("aria-hidden", "true");
    svg.with("part", part).with("class", "lettering " + part);
    svg.getStyle().setProperty("--percent", String.valueOf(lettering.size()));
    Element text = svg.addSvg("text").with("y", lettering.y() + "%");
    int above = lettering.y();
    for (int i = 0; i < lettering.lines().size(); i++) {
      int drop = (lettering.baseline(i) - above) * 100 / lettering.size();
      above = lettering.baseline(i);
      text.addSvg("tspan")
          .with("x", lettering.x() + "%")
          .with("dy", drop + "e-2em")
          .setTextContent((i > 0 || hasNote(cell) ? " " : "") + lettering.lines().get(i));
    }
    return svg;
  }

  private void drawLinesAndArrows(Board board) {
    layer.empty();
    for (Figure.Span line : figure.lines()) {
      String path = Drawing.strike(board.rules().columns(), line.from(), line.to());
      layer.addSvg("path").with("part", "line").with("class", "strike").with("d", path);
    }
    for (Figure.Span arrow : figure.arrows()) {
      String path = figure.arrowPath(board, arrow, this::hasNote);
      layer.addSvg("path").with("part", "arrow").with("class", "arrow").with("d", path);
    }
  }
}
