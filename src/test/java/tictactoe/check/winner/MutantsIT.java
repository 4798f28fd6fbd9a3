package tictactoe.check.winner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.check.Checks;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Program;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.cli.CommandDrivers;

/** Right functions with one token changed: no wrong one passes, and none is told an untruth. */
class MutantsIT {
  private static final int SEED = Integer.getInteger("seed", 2);
  private static final int PER_DRIVER = 15;
  private static final CheckOptions FITTED = CheckOptions.fitting(Task.WINNER);
  private static final CheckOptions EXERCISE = FITTED.withFit(false).withFunction("winner_0");

  private static final String RIGHT_PASSED = "right: passed";
  private static final String WRONG_FAILED = "wrong: failed";
  private static final String CAUGHT_BY_PLAY = "wrong: failed only by play";
  private static final String NOT_CHECKED = "wrong: not checked";

  /**
   * The one known miss. The function is right by itself, and its program, which waits for 'N', ends
   * before it prints a board, so it is not played either.
   */
  private static final String KNOWN_MISS = "if (cell == ' ') return «' '»; for 'N'";

  private static final CommandDrivers DRIVERS = new CommandDrivers();

  @AfterAll
  static void endTheDrivers() {
    DRIVERS.close();
  }

  /** {@code -Dsamples=py|js} keeps those whose file's name holds a match. */
  static List<Sample> games() {
    String wanted = ".*(" + System.getProperty("samples", "") + ").*";
    return Sample.GAMES.stream().filter(sample -> sample.file().matches(wanted)).toList();
  }

  static List<Sample> lessons() {
    return List.of(Sample.LESSON_IN_JAVASCRIPT, Sample.LESSON_IN_PYTHON);
  }

  @ParameterizedTest
  @MethodSource("games")
  void aFewInEachGame(Sample sample) {
    assertTruthful(sample, some(sample, 3));
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("games")
  void manyInEachGame(Sample sample) {
    assertTruthful(sample, some(sample, Integer.getInteger("mutants", 30)));
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("lessons")
  void everySlipInTheLesson(Sample sample) {
    assertThat(outcomes(sample, sample.mutants(), EXERCISE))
        .containsOnlyKeys(RIGHT_PASSED, WRONG_FAILED);
  }

  @Test
  void theLessonsLikeliestSlipsInJavaScript() {
    assertNames(
        Sample.LESSON_IN_JAVASCRIPT,
        "if (!board.includes(' ')) return 'tie';||missed-tie",
        "return board[a]|return a|other",
        "return board[a]|return true|other",
        "!board|board|early-tie",
        "[2, 5, 8]|[2, 5, 5]|other",
        "board[a] !== ' ' && ||blank-line",
        "board[a] === board[b]|(board[a] = board[b])|changed-board");
  }

  @Test
  void theLessonsLikeliestSlipsInPython() {
    assertNames(
        Sample.LESSON_IN_PYTHON,
        "return \"tie\"|pass|missed-tie",
        "return board[a]|return a|other",
        "return board[a]|return True|other",
        "not in|in|early-tie",
        "(2, 5, 8)|(2, 5, 5)|other",
        "(2, 5, 8)|(2, 5, 9)|threw");
  }

  /** Each slip is a piece, what takes its place, and the mistake's name. */
  private static void assertNames(Sample lesson, String... slips) {
    List<String[]> parts = List.of(slips).stream().map(slip -> slip.split("\\|")).toList();
    List<Mutant> mutants = parts.stream().map(p -> Mutant.of(lesson.code(), p[0], p[1])).toList();
    try (Driver all = DRIVERS.open(lesson.withAll(mutants))) {
      for (int i = 0; i < slips.length; i++) {
        Findings findings = WinnerCheck.run(new OneMutant(all, i + 1), EXERCISE);
        assertThat(findings.mistake()).as(slips[i]).isEqualTo(parts.get(i)[2]);
        assertThat(findings.message()).doesNotContain("another convention", "not a function");
      }
    }
  }

  private static List<Mutant> some(Sample sample, int count) {
    List<Mutant> mutants = new ArrayList<>(sample.mutants());
    Collections.shuffle(mutants, new Random(SEED));
    List<Mutant> some = new ArrayList<>(mutants.subList(0, Math.min(count, mutants.size())));
    some.add(new Mutant(sample.code(), "no change"));
    return some;
  }

  private static void assertTruthful(Sample sample, List<Mutant> mutants) {
    Map<String, List<String>> outcomes = outcomes(sample, mutants, FITTED);
    assertThat(outcomes).containsKey(RIGHT_PASSED);
    outcomes.values().removeIf(all -> all.stream().allMatch(one -> one.startsWith(KNOWN_MISS)));
    outcomes.keySet().removeAll(List.of(RIGHT_PASSED, WRONG_FAILED, CAUGHT_BY_PLAY, NOT_CHECKED));
    assertThat(outcomes).isEmpty();
  }

  /** The changes, by what came of them. It also prints the counts. */
  private static Map<String, List<String>> outcomes(
      Sample sample, List<Mutant> mutants, CheckOptions options) {
    Map<String, List<String>> outcomes = new TreeMap<>();
    Map<String, Integer> names = new TreeMap<>();
    for (int from = 0; from < mutants.size(); from += PER_DRIVER) {
      List<Mutant> batch = mutants.subList(from, Math.min(mutants.size(), from + PER_DRIVER));
      try (Driver all = DRIVERS.open(sample.withAll(batch))) {
        for (int i = 0; i < batch.size(); i++) {
          Driver driver = new OneMutant(all, i + 1);
          Findings findings = WinnerCheck.run(driver, options);
          String outcome = outcome(new BruteForce(sample, driver), findings);
          if (outcome.equals("wrong: passed")
              && options.fit()
              && failsWhole(sample, batch.get(i))) {
            outcome = CAUGHT_BY_PLAY;
          }
          String shown = batch.get(i).change() + ": " + findings.messageWithProof(true);
          outcomes.computeIfAbsent(outcome, any -> new ArrayList<>()).add(shown);
          names.merge(String.valueOf(findings.mistake()), 1, Integer::sum);
        }
      }
    }
    outcomes.forEach((outcome, changes) -> report(sample, outcome, changes));
    System.out.println(sample + "\t" + names);
    return outcomes;
  }

  private static void report(Sample sample, String outcome, List<String> changes) {
    System.out.println(sample + "\t" + outcome + "\t" + changes.size());
    if (!outcome.equals(RIGHT_PASSED) && !outcome.equals(WRONG_FAILED)) {
      changes.forEach(change -> System.out.println("    " + change));
    }
  }

  private static String outcome(BruteForce truth, Findings findings) {
    String label = truth.isRight() ? "right: " : "wrong: ";
    if (!(findings instanceof WinnerFindings marked)) {
      return label + "not checked";
    }
    if (marked.passed()) {
      return label + "passed";
    }
    return label + (truth.isRight() || truth.bearsOut(marked) ? "failed" : "untrue cause");
  }

  /** A function may be right by itself, and yet not mean by an answer what its program does. */
  private static boolean failsWhole(Sample sample, Mutant mutant) {
    Program program = sample.with(mutant.code());
    try (Driver driver = DRIVERS.open(program)) {
      return Checks.run(driver, program, FITTED.withTask(Task.PROGRAM))
          .result()
          .code()
          .equals("fail");
    }
  }
}
