package tictactoe.app.game;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Background;
import tictactoe.app.Cue;
import tictactoe.app.MoveRanking;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.engine.Engine;
import tictactoe.engine.Position;
import tictactoe.engine.internal.advice.Analysis;
import tictactoe.engine.internal.advice.Hint;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;

/** Advice on the position now shown: a hint, the analysis, or the move that lost. */
public final class Coach {
  private static final int REVIEW_MS_A_MOVE = 400;
  private static final int ANALYSIS_MS = 5000;

  private final Background analysing;
  private final Background advising;
  private final Runnable onAdvice;
  private boolean analysisOn;
  private @Nullable MoveRanking ranking;
  private int proofsShown;
  private boolean analysed;
  private @Nullable Sentence advice;
  private @Nullable Cue advisedCue;
  private int advisedCell;

  Coach(Background.Timer timer, Runnable onAdvice) {
    this.analysing = new Background(timer);
    this.advising = new Background(timer);
    this.onAdvice = onAdvice;
  }

  /** The hint or the review, in words. */
  public @Nullable Sentence advice() {
    return advice;
  }

  /** The cell that the advice is about, or -1. */
  public int advisedCell() {
    return advisedCue == null ? -1 : advisedCell;
  }

  /** What the analysis labels mean, while the analysis is on. */
  public @Nullable Sentence legend(Game game) {
    if (!analysisOn || game.result() != Result.OPEN) {
      return null;
    }
    if (ranking == null) {
      return Sentence.of("analysis.working");
    }
    return analysed ? ranking.legend() : ranking.legendSoFar();
  }

  public @Nullable Cue cue(int cell) {
    Cue label = ranking == null ? null : ranking.cue(cell);
    return advisedCue != null && cell == advisedCell ? advisedCue.over(label) : label;
  }

  boolean isAnalysing() {
    return analysisOn;
  }

  void setAnalysing(boolean on) {
    analysisOn = on;
  }

  /** Forgets the last position, and stops all work on it. */
  void reset() {
    analysing.cancel();
    advising.cancel();
    ranking = null;
    proofsShown = 0;
    analysed = false;
    advice = null;
    advisedCue = null;
  }

  void analyse(Game game) {
    if (analysisOn) {
      analysing.after(0, () -> labelMovesAsTheyAreProved(game));
    }
  }

  private void labelMovesAsTheyAreProved(Game game) {
    Analysis analysis = new Analysis(Position.of(game), ANALYSIS_MS);
    analysing.run(
        analysis,
        () -> {
          if (analysis.progress() > proofsShown) {
            proofsShown = analysis.progress();
            ranking = new MoveRanking(game, analysis.soFar());
            onAdvice.run();
          }
        },
        moves -> {
          analysed = true;
          ranking = new MoveRanking(game, moves);
          onAdvice.run();
        });
  }

  void hint(Game game, int seed) {
    startLooking();
    advising.run(
        Hint.find(Position.of(game), seed, Engine.DEFAULT_TIME_MS),
        hint ->
            advise(
                "hint", hint.cell(), Sentence.of("hint.try", place(game, hint.cell()), why(hint))));
  }

  private static Sentence why(Hint hint) {
    String key =
        switch (hint.reason()) {
          case WINS -> "idea.win";
          case BLOCKS -> "idea.block";
          case FORKS -> "idea.fork";
          case FORCES_WIN -> "hint.winsIn";
          case ALL_LOSE -> "hint.allLose";
          case LOSES -> "hint.loses";
          case STOPS_OPEN_THREE -> "hint.stopsOpenThree";
          case STOPS_FORK -> "hint.stopsFork";
          case ONLY_MOVE -> "hint.onlyMove";
          case KEEPS_TIE -> "hint.keepsTie";
          case NONE -> "idea.none";
        };
    return Sentence.of(key, hint.plies());
  }

  /** Walks back through the loser's moves for as long as they are proved to be already lost. */
  void findLosingMove(Game lost, IntConsumer goTo) {
    startLooking();
    examine(lost, lost.cursor() - 2, goTo);
  }

  private void examine(Game lost, int move, IntConsumer goTo) {
    advising.run(
        Engine.solve(Position.of(lost.at(move)), REVIEW_MS_A_MOVE),
        before -> {
          boolean alreadyLost = before.value() == lost.result();
          if (alreadyLost && move >= 2) {
            advising.after(0, () -> examine(lost, move - 2, goTo));
            return;
          }
          int cell = lost.moves()[move];
          goTo.accept(move);
          if (alreadyLost || before.value() == null) { // The move may be blameless.
            String key = alreadyLost ? "review.hopeless" : "review.atTheLatest";
            say(Sentence.of(key, lost.moverAt(move), place(lost, cell)));
          } else {
            advise(
                "blunder", cell, Sentence.of("review.here", lost.moverAt(move), place(lost, cell)));
          }
        });
  }

  private void startLooking() {
    advising.cancel();
    advisedCue = null;
    say(Sentence.of("analysis.working"));
  }

  private void advise(String style, int cell, Sentence words) {
    advisedCell = cell;
    advisedCue = new Cue(style, Sentence.of("cue." + style), null);
    say(words);
  }

  private void say(Sentence words) {
    advice = words;
    onAdvice.run();
  }

  private static Sentence place(Game game, int cell) {
    return BoardSentences.place(game.board().rules(), cell);
  }
}
