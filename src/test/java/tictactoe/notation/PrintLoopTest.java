package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.notation.BoardOrError.AMBIGUOUS;
import static tictactoe.notation.BoardOrError.BAD;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tictactoe.support.Oracle;

/** What print loops write is never read as another board, and under 2% of it is refused. */
@Tag("exhaustive")
class PrintLoopTest {
  private final List<String> boards = Oracle.CLASSIC.reachable('X').stream().sorted().toList();
  private final List<String> misread = new ArrayList<>();
  private int printed;
  private int refused;

  /** With an empty board or an empty last column, trimming and rules leave the least to go by. */
  @Test
  void theBarestBoardsThroughEveryLoop() {
    for (PrintLoop loop : PrintLoop.all()) {
      List.of(".........", "XO.OX.XO.").forEach(board -> readBack(loop, board));
    }
    assertThat(misread).isEmpty();
  }

  @Test
  void aSampleOfBoardsThroughEveryLoop() {
    Random random = new Random(11);
    for (PrintLoop loop : PrintLoop.all()) {
      random.ints(5, 0, boards.size()).forEach(index -> readBack(loop, boards.get(index)));
    }
    assertFewRefusedAndNoneMisread();
  }

  @Test
  @Tag("long")
  void everyBoardThroughEveryLoop() {
    for (PrintLoop loop : PrintLoop.all()) {
      boards.forEach(board -> readBack(loop, board));
    }
    System.out.printf("%d texts, %d refused%n", printed, refused);
    assertFewRefusedAndNoneMisread();
  }

  private void readBack(PrintLoop loop, String cells) {
    String text = loop.print(cells);
    String outcome = BoardOrError.of(text);
    printed++;
    if (outcome.equals(AMBIGUOUS) || outcome.equals(BAD)) {
      refused++;
    } else if (!outcome.equals(Oracle.CLASSIC.canonical(cells))) {
      misread.add(loop + " prints " + cells + ", read as " + outcome);
    }
  }

  private void assertFewRefusedAndNoneMisread() {
    assertThat(misread).isEmpty();
    assertThat((double) refused / printed).isLessThan(0.02);
  }
}
