package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Input;
import tictactoe.check.calling.Situation;
import tictactoe.check.convention.CellSets;
import tictactoe.check.convention.Position;
import tictactoe.core.Mark;

/** The situations in which a winner function is called: a few, some more, or all. */
final class Situations {
  /** Two with nearly every line, a real win, and an open board: only a winner tells them apart. */
  private static final String SCREEN_BOARDS = "XXXXX.XXX OOOOO.OOO XXXOOX.O. XOXXO.OXO";

  /**
   * Each line won by each side, wins on a full board, ties, and open boards with and without three
   * blanks in a line. All are at least half full, so a search would end at once.
   */
  private static final String SAMPLE_BOARDS =
      "XXXOOX.O. .O.XXXOOX O.O.OXXXX X..XXOXOO OXO.XOXX. OXXOOX..X XOXOX..OX OOX.X.XOX "
          + "OOOXOXXX. OXXOOOXX. XX.XOXOOO OXXO.OOXX OOXXOXXO. X.OXXOOXO OXO.OXXXO XOOXOXO.X "
          + "XXXO.O... ...OO.XXX XO.XO.X.. ..X.OX.OX XOOXXXOXO OXOXXXXOO XXXXOOOXO XOXOXXOXO "
          + "OXOOXXXOX OOXXXOOXX XOXXOOOXX OOXXOXOX. OOXXOOX.X OX.XOOXOX X..OXXOXO XOX.OX.XO "
          + "OO.X.XXXO OO.XOX.X. OX.XO..OX .OXOOX.X. XOXX...O. ..O.X.XXO XXO..O..X ...XXO.OX "
          + "XOO.XX... O.XX.OX.O .XOO.XX..";

  static final List<Situation> SCREEN = screen();
  static final List<Situation> WON_AND_OPEN = List.of(SCREEN.get(2), SCREEN.get(3));
  static final Position OPEN = SCREEN.get(3).position();
  static final List<Position> SAMPLE = Position.listOf(SAMPLE_BOARDS);

  private Situations() {}

  private static List<Situation> screen() {
    List<Situation> situations = new ArrayList<>();
    for (Position position : Position.listOf(SCREEN_BOARDS)) {
      situations.add(new Situation(position, position.at(0), 0));
    }
    return situations;
  }

  /** The calls that a binding needs on some boards. Those of one board stand together. */
  static List<Situation> on(List<Position> positions, Binding binding) {
    boolean asksBothSides = binding.passes(Input.EITHER_MARK);
    boolean passesLastMove = binding.passesLastMove();
    List<Situation> situations = new ArrayList<>();
    for (Position position : positions) {
      if (asksBothSides) {
        situations.add(new Situation(position, Mark.X));
        situations.add(new Situation(position, Mark.O));
      } else if (passesLastMove) {
        addEachLastMove(position, situations);
      } else {
        situations.add(new Situation(position, position.mover().opponent()));
      }
    }
    return situations;
  }

  /** On a won board, the last move is one that every winning line goes through. */
  private static void addEachLastMove(Position position, List<Situation> situations) {
    Mark moved = position.mover().opponent();
    for (int cell : CellSets.toList(position.cellsOf(moved))) {
      if (position.with(cell, Mark.BLANK).winner() == Mark.BLANK) {
        situations.add(new Situation(position, moved, cell));
      }
    }
  }
}
