package tictactoe.check.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Transcript;
import tictactoe.check.findings.Findings;
import tictactoe.internal.Sentence;

class RefereeTest {
  private static final int STYLES = 12;

  @ParameterizedTest
  @EnumSource
  void eachSlipGetsItsNameInAnyStyle(ConsoleGame.Slip slip) {
    Random random = new Random(slip.name().hashCode());
    for (int i = 0; i < STYLES; i++) {
      ConsoleGame game =
          new ConsoleGame(
              slip,
              any(ConsoleGame.Input.values(), random),
              any(ConsoleGame.Drawing.values(), random),
              any(ConsoleGame.Speech.values(), random),
              slip.needsAComputer()
                  ? ConsoleGame.Opening.COMPUTER
                  : any(ConsoleGame.Opening.values(), random),
              ConsoleGame.Marks.LETTERS,
              slip.needsARematch() || random.nextBoolean());
      Findings findings = new Referee(game, Clues.NONE).play(List::of);
      if (findings.passed()
          && (needsKnownWords(game) || needsTwoPlayers(game) || declinesTheRematch(game))) {
        continue;
      }
      assertThat(findings.mistake()).as("%s: %s", game, findings.message()).isEqualTo(slip.mistake);
    }
  }

  private static boolean needsTwoPlayers(ConsoleGame game) {
    return game.opening() == ConsoleGame.Opening.COMPUTER && game.slip().needsTwoPlayers();
  }

  /** The command for the next move is typed after the last one too, and answers the question. */
  private static boolean declinesTheRematch(ConsoleGame game) {
    return game.input() == ConsoleGame.Input.AFTER_A_COMMAND && game.slip().needsARematch();
  }

  /** In a language that it does not know, "O voitti" may as well say that O has lost. */
  private static boolean needsKnownWords(ConsoleGame game) {
    return game.speech() == ConsoleGame.Speech.FINNISH
        && game.slip() == ConsoleGame.Slip.TURN_CHANGES_FIRST;
  }

  @ParameterizedTest
  @EnumSource
  void anyTwoMarksAreRead(ConsoleGame.Marks marks) {
    for (ConsoleGame.Drawing drawing : ConsoleGame.Drawing.values()) {
      for (ConsoleGame.Slip slip : List.of(ConsoleGame.Slip.NONE, ConsoleGame.Slip.LINE_LEFT_OUT)) {
        // In this drawing a zero also numbers the first row.
        if (drawing != ConsoleGame.Drawing.SPACES || marks != ConsoleGame.Marks.X_AND_ZERO) {
          Findings findings =
              new Referee(ConsoleGame.with(slip).drawn(drawing, marks), Clues.NONE).play(List::of);
          assertThat(findings.mistake())
              .as("%s: %s", drawing, findings.message())
              .isEqualTo(slip.mistake);
        }
      }
    }
  }

  @Test
  void aComputersZerosAreItsMarks() {
    ConsoleGame game =
        ConsoleGame.with(ConsoleGame.Slip.NONE)
            .after(ConsoleGame.Opening.COMPUTER)
            .drawn(ConsoleGame.Drawing.PIPES, ConsoleGame.Marks.X_AND_ZERO);
    GameFindings findings = (GameFindings) new Referee(game, Clues.NONE).play(List::of);
    assertThat(findings.mistake()).isNull();
    assertThat(findings.opponents().hasTwoPlayers()).isFalse();
  }

  @Test
  void aFaultOfASecondGameSaysSoAndItsMovesBeginWithTheFirst() {
    GameFindings findings =
        play(ConsoleGame.Slip.COUNT_STARTS_AT_ONE_AGAIN, ConsoleGame.Opening.NONE);
    assertThat(findings.fault().sentence().toString()).startsWith("This happens in a second game.");
    assertThat(findings.message()).contains("The first 6 steps below play the first game.");
    assertThat(findings.fault().proof().moves()).hasSize(6 + 1 + 8).element(6).isEqualTo("k");
    assertThat(findings.fault().proof().game().moves()).hasSize(8);
    assertThat(findings.tried())
        .filteredOn(trial -> !trial.held())
        .extracting(trial -> trial.rule().toString())
        .containsExactly("A second game starts afresh");
  }

  @Test
  void aGameKeepsItsVerdictWhenFindingSuspectsUsesUpTheTime() {
    Findings findings =
        new Referee(ConsoleGame.with(ConsoleGame.Slip.NONE), Clues.NONE)
            .play(
                () -> {
                  throw new CannotCheck("stopped", Sentence.of("text", "The time is up."));
                });
    assertThat(findings.passed()).isTrue();
  }

  @Test
  void aFaultIsKeptWhenTheTimeRunsOutAtTheFirstSlip() {
    Findings findings =
        playUntil(
            typed -> typed.size() == 3 && typed.get(0).equals(typed.get(1)),
            ConsoleGame.Slip.NO_TIE);
    assertThat(findings.mistake()).isEqualTo("missed-tie");
  }

  @Test
  void theFirstGamesCanFailAProgramButNotPassIt() {
    Predicate<List<Action>> isALongGame = typed -> typed.size() == 9;
    assertThat(playUntil(isALongGame, ConsoleGame.Slip.NO_STOP).mistake()).isEqualTo("plays-on");
    assertThat(playUntil(isALongGame, ConsoleGame.Slip.NONE).mistake()).isEqualTo("stopped");
  }

  private static Findings playUntil(Predicate<List<Action>> usesUpTheTime, ConsoleGame.Slip slip) {
    ConsoleGame game = ConsoleGame.with(slip);
    Driver slow =
        new Driver() {
          @Override
          public List<Transcript> play(List<Script> scripts, int limitMs) {
            if (usesUpTheTime.test(scripts.get(0).actions())) {
              throw new CannotCheck("stopped", Sentence.of("text", "The time is up."));
            }
            return game.play(scripts, limitMs);
          }

          @Override
          public Listing listing() {
            return game.listing();
          }

          @Override
          public List<Reply> call(List<Call> calls, int limitMs) {
            return game.call(calls, limitMs);
          }

          @Override
          public void close() {}
        };
    return new Referee(slow, Clues.NONE).play(List::of);
  }

  @Test
  void theProofIsTheShortestGameAndWhatToTypeForIt() {
    GameFault fault = play(ConsoleGame.Slip.LINE_LEFT_OUT, ConsoleGame.Opening.NAMES).fault();
    assertThat(fault.cells()).containsExactly(2, 4, 6);
    assertThat(fault.proof().game().moves()).hasSize(5);
    assertThat(fault.proof().moves().subList(2, 7))
        .isEqualTo(
            Arrays.stream(fault.proof().game().moves()).mapToObj(cell -> "" + (cell + 1)).toList());
    assertThat(fault.proof().moves()).hasSize(7);
    assertThat(fault.proof().printed()).hasSize(6);
    assertThat(fault.proof().printed().get(5)).endsWith("Player O, your move: ");
  }

  @Test
  void aGameThatGoesOnAfterAMissedWinIsNotToldThatItStops() {
    assertThat(play(ConsoleGame.Slip.LINE_LEFT_OUT, ConsoleGame.Opening.NONE).tried())
        .filteredOn(trial -> !trial.held())
        .extracting(trial -> trial.rule().toString())
        .contains("A line wins", "No move is taken after a win");
  }

  @Test
  void aHangOnAFullBoardBreaksTheRuleForTies() {
    assertThat(play(ConsoleGame.Slip.LOOPS_AT_A_TIE, ConsoleGame.Opening.NONE).tried())
        .filteredOn(trial -> !trial.held())
        .extracting(trial -> trial.rule().toString())
        .containsExactly("A full board with no line is a tie");
  }

  @Test
  void onlyAGameAgainstAComputerMayTakeSomeTries() {
    assertThat(play(ConsoleGame.Slip.NO_TIE, ConsoleGame.Opening.COMPUTER).message())
        .contains("may take some tries");
    assertThat(play(ConsoleGame.Slip.NO_TIE, ConsoleGame.Opening.NONE).message())
        .doesNotContain("may take some tries");
  }

  @Test
  void aFalseLineIsLitInAGameOfItsOwn() {
    GameFault fault = play(ConsoleGame.Slip.LINE_TOO_MANY, ConsoleGame.Opening.NONE).fault();
    assertThat(fault.cells()).containsExactly(2, 5, 6);
  }

  @Test
  void remarksFailNoOne() {
    GameFindings findings = play(ConsoleGame.Slip.TURN_LOST, ConsoleGame.Opening.NONE);
    assertThat(findings.passed()).isTrue();
    assertThat(findings.remarks()).containsExactlyInAnyOrder(GameFindings.Remark.values());
    assertThat(findings.tried()).hasSize(Rule.values().length).allMatch(GameFindings.Trial::held);
    assertThat(findings.right()).isEqualTo(findings.total());
  }

  @Test
  void thePlanHoldsEveryLineAndEverySetThatIsNoneForEachSide() {
    Set<String> wins = new HashSet<>();
    Set<String> lastCells = new HashSet<>();
    Set<String> sets = new HashSet<>();
    List<String> lines = List.of("012", "345", "678", "036", "147", "258", "048", "246");
    for (List<Integer> game : GamePlan.GAMES) {
      for (int set = 0; set < 1000; set++) {
        List<Integer> moves =
            "%03d".formatted(set).chars().mapToObj(c -> game.indexOf(c - '0')).toList();
        boolean ascends = set / 100 < set / 10 % 10 && set / 10 % 10 < set % 10;
        int side = moves.get(0) % 2;
        if (ascends && moves.stream().allMatch(move -> move >= 0 && move % 2 == side)) {
          String cells = "%03d".formatted(set);
          if (lines.contains(cells)) {
            wins.add(cells + side + (game.size() == 9 ? " ninth" : ""));
            lastCells.add(game.size() == 9 ? "" : cells + " at " + game.get(game.size() - 1));
          } else if (!moves.contains(game.size() - 1)) {
            sets.add(cells + side);
          }
        }
      }
    }
    assertThat(wins).hasSize(8 * 3);
    assertThat(lastCells).filteredOn(win -> !win.isEmpty()).hasSize(8 * 3);
    assertThat(sets).hasSize(76 * 2);
    assertThat(GamePlan.GAMES).hasSizeLessThan(70);
  }

  private static GameFindings play(ConsoleGame.Slip slip, ConsoleGame.Opening opening) {
    return (GameFindings)
        new Referee(ConsoleGame.with(slip).after(opening), Clues.NONE).play(List::of);
  }

  private static <T> T any(T[] values, Random random) {
    return values[random.nextInt(values.length)];
  }
}
