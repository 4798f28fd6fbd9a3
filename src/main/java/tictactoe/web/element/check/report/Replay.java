package tictactoe.web.element.check.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Cue;
import tictactoe.app.settings.Settings;
import tictactoe.check.game.Proof;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.web.dom.Element;
import tictactoe.web.element.Stepper;
import tictactoe.web.element.View;
import tictactoe.web.element.board.BoardView;

/**
 * The evidence for a fault: one board, or a game to step through beside what the program showed. It
 * is a view of its own, so that a step leaves the rest of the check alone.
 */
final class Replay extends View {
  private final Element element;
  private final BoardView boardView;
  private final Element caption;
  private final Stepper stepper;
  private final Element shown;
  private final Element transcript;
  private Board board = Board.empty();
  private @Nullable Sentence words;
  private @Nullable Game game;
  private @Nullable Proof proof;
  private List<Integer> lit = List.of();

  Replay(View outer, Element parent) {
    super(outer.host);
    element = parent.add("div").with("class", "evidence");
    Element figure = element.add("div").with("class", "body");
    boardView = new BoardView(shadow, figure);
    caption = figure.addPart("p", "comparison");
    stepper = new Stepper(this, figure, this::lastMove);
    shown = element.add("div").with("class", "shown");
    shadow.label(shown.add("small").with("aria-hidden", "true"), "check.programShowed");
    transcript = shown.addPart("pre", "transcript").with("tabindex", "0").with("role", "group");
    outer.onStop(stepper::pause);
  }

  void hide() {
    start(null, null, List.of());
    element.setHidden(true);
  }

  void showBoard(Board failing, List<Integer> cells, @Nullable Sentence comparison) {
    start(null, null, cells);
    board = failing;
    words = comparison;
  }

  /** A game that a player loses tells its own story, so it plays at once. */
  void showLoss(Game lost) {
    start(lost, null, List.of());
    stepper.start(lost.cursor());
    stepper.togglePlay();
  }

  /** A program's game opens at its end, where the fault is. */
  void showProof(Proof played, List<Integer> cells) {
    start(played.game(), played, cells);
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {}

  @Override
  protected void render() {
    Board now = game == null ? board : game.at(stepper.step()).board();
    List<Integer> cells = stepper.isDone() ? lit : List.of();
    boardView.show(
        now, Judge.judge(now).lines(), cell -> cells.contains(cell) ? Cue.of("lit") : null);
    shadow.write(caption, game == null ? words : lastMove());
    stepper.controls.setHidden(game == null || !game.canUndo());
    stepper.render();
    renderTranscript();
  }

  private void start(@Nullable Game newGame, @Nullable Proof newProof, List<Integer> cells) {
    game = newGame;
    proof = newProof;
    lit = cells;
    int steps = newGame == null ? 0 : newGame.cursor();
    stepper.start(steps, steps);
    element.setHidden(false);
  }

  private void renderTranscript() {
    List<String> texts = proof == null ? List.of() : proof.printed();
    shown.setHidden(String.join("", texts).trim().isEmpty());
    transcript.empty();
    if (proof != null && !texts.isEmpty()) {
      int step = Math.min(stepper.step(), texts.size() - 1);
      // A console keeps what came before, and a page does not.
      String earlier = proof.isClicked() ? "" : String.join("", texts.subList(0, step));
      Element lines = transcript.add("span");
      lines.add("span").with("class", "earlier").setTextContent(earlier);
      lines.add("span").setTextContent(texts.get(step));
      transcript.with("aria-label", shadow.say(Sentence.of("check.programShowed")));
      transcript.setScrollTop(0);
    }
  }

  private Sentence lastMove() {
    Game soFar = game == null ? Game.classic() : game.at(stepper.step());
    return soFar.canUndo()
        ? BoardSentences.lastMove(soFar, BoardSentences.status(soFar))
        : BoardSentences.status(soFar);
  }
}
