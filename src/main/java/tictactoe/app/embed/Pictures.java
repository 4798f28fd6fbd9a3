package tictactoe.app.embed;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Cue;
import tictactoe.app.lesson.BestPlay;
import tictactoe.app.settings.BoardAttributes;
import tictactoe.app.settings.FigureAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Verdict;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.figure.Figure;
import tictactoe.notation.internal.figure.Outcomes;
import tictactoe.notation.internal.figure.Picture;

/** The SVG picture of a board, under the settings that a figure takes. */
public final class Pictures {
  private Pictures() {}

  /** With {@code analysis}, a large board takes as long as the engine's time limit. */
  public static String of(Board board, Settings settings) {
    Mark first = BoardAttributes.FIRST.in(settings);
    Figure figure = FigureAttributes.read(board.rules(), settings);
    Outcomes outcomes =
        FigureAttributes.ANALYSIS.in(settings) ? analyse(board, first) : Outcomes.NONE;
    return Picture.of(board, first, figure, outcomes);
  }

  private static Outcomes analyse(Board board, @Nullable Mark first) {
    Verdict verdict = Judge.judge(board, first);
    if (verdict.toMove() == null || verdict.problem() != null) {
      return Outcomes.NONE;
    }
    BestPlay bestPlay = new BestPlay(Game.from(board, first));
    while (!bestPlay.isDone()) {
      bestPlay.advance();
    }
    Map<Integer, Outcomes.Note> notes = new HashMap<>();
    for (int cell : board.blanks()) {
      Cue cue = bestPlay.cue(cell);
      if (cue != null) {
        notes.put(cell, new Outcomes.Note(cue.style(), String.valueOf(cue.written())));
      }
    }
    return new Outcomes(
        notes,
        bestPlay.summary().toString(),
        bestPlay.legend().toString().replace("  ", " ").trim(),
        bestPlay.describe(Sentence::english));
  }
}
