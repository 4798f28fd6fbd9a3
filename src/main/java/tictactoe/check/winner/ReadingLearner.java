package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Input;
import tictactoe.check.calling.Replies;
import tictactoe.check.calling.Situation;
import tictactoe.check.calling.Trial;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/**
 * Learns what a function's answers mean from the boards on which it gives them. Each kind of board
 * gets only its most common answer, so a function that is not consistent still fails.
 */
final class ReadingLearner {
  private static final Value YES = Value.of(true);
  private static final Value NO = Value.of(false);
  private static final Value ONE = Value.of(1);

  private final Trial trial;
  private final AnswerSource source;
  private final boolean asksBothSides;

  /** For each different reply, its answer, or null if there is none. */
  private final List<@Nullable Value> answers = new ArrayList<>();

  private final Map<String, Claim> meanings = new LinkedHashMap<>();

  private ReadingLearner(Trial trial, AnswerSource source) {
    this.trial = trial;
    this.source = source;
    asksBothSides = trial.binding.passes(Input.EITHER_MARK);
    for (Reply reply : trial.differentReplies) {
      answers.add(Replies.answered(reply) && !Replies.isPromise(reply) ? source.in(reply) : null);
    }
  }

  /** The readings that might suit a trial, the plainest first. */
  static List<AnswerReading> readings(Trial trial) {
    List<AnswerReading> readings = new ArrayList<>();
    for (AnswerSource source : AnswerSource.candidates(trial.differentReplies)) {
      new ReadingLearner(trial, source).addReadings(readings);
    }
    return readings;
  }

  private void addReadings(List<AnswerReading> readings) {
    learnWhatMeansOpen();
    Value x = majority(at -> isPlainWin(at, Mark.X), true);
    Value o = majority(at -> isPlainWin(at, Mark.O), true);
    Value tie = majority(at -> at.position().result() == Result.TIE, true);
    // An answer means a tie only beside another that means no one yet.
    boolean hasOpen = !meanings.isEmpty();
    if (tie != null && hasOpen && !tie.equals(x) && !tie.equals(o) && !namesASide(tie)) {
      meanings.put(tie.word(), Claim.TIE);
    }
    if (asksBothSides) {
      Value lost = majority(at -> at.position().winner() == at.mark().opponent(), false);
      learnOpen(Objects.equals(lost, x) || Objects.equals(lost, o) ? null : lost);
    }

    Question vague = asksBothSides ? Question.HAS_WON : Question.ANYONE_WON;
    Map<String, Claim> withAnyOther = new LinkedHashMap<>(meanings);
    withAnyOther.put(AnswerReading.ANY_OTHER, Claim.WON);
    Value either = x == null ? o : x;
    boolean oneAnswer =
        (x == null || o == null) ? (either != null && !namesASide(either)) : x.equals(o);
    if (oneAnswer) {
      learnWin(either, Claim.WON);
      if (NO.equals(either) && NO.equals(tie) && !asksBothSides) {
        meanings.put(NO.word(), Claim.WON); // It says whether the game goes on.
      }
      readings.add(new AnswerReading(vague, source, meanings));
    } else {
      // One that answers with a letter for one side must do so for the other.
      learnWin(isALetter(o) && !isALetter(x) ? null : x, Claim.X);
      learnWin(isALetter(x) && !isALetter(o) ? null : o, Claim.O);
      readings.add(new AnswerReading(asksBothSides ? vague : Question.WINNER, source, meanings));
    }
    if (isALetter(x) == isALetter(o)) {
      readings.add(new AnswerReading(vague, source, withAnyOther));
    }
  }

  /**
   * "X to move" and "O to move" are both answers. Three blanks in a line mislead some functions.
   */
  private void learnWhatMeansOpen() {
    CellValues marks = trial.binding.marks();
    Value x = majority(at -> isPlainWin(at, Mark.X), false);
    Value o = majority(at -> isPlainWin(at, Mark.O), false);
    boolean answersWithMarks = marks.x().equals(x) && marks.o().equals(o);
    boolean saysWhetherItGoesOn = !asksBothSides && NO.equals(x) && NO.equals(o);
    for (Mark side : List.of(Mark.X, Mark.O)) {
      Value open = majority(at -> isPlainlyOpen(at, side), false);
      // An answer that means a win means that on open boards too, however often it is given there.
      boolean isAMark = marks.x().equals(open) || marks.o().equals(open);
      boolean isYes = YES.equals(open) || (ONE.equals(open) && (ONE.equals(x) || ONE.equals(o)));
      if (isYes ? saysWhetherItGoesOn : !(isAMark && answersWithMarks)) {
        learnOpen(open);
      }
    }
  }

  private void learnOpen(@Nullable Value answer) {
    if (answer != null
        && !answer.equals(Replies.INTERRUPTED)
        && !AnswerWords.saysTie(answer)
        && !isALetter(answer)) {
      meanings.putIfAbsent(answer.word(), Claim.OPEN);
    }
  }

  /** A no can stand for one side if something else stands for the other, but not for "yes". */
  private void learnWin(@Nullable Value answer, Claim claim) {
    if (answer == null || AnswerWords.saysTie(answer)) {
      return;
    }
    String word = answer.word();
    boolean isASide = claim != Claim.WON && answer.equals(NO);
    boolean isNo =
        AnswerWords.isNo(word) || (asksBothSides && claim == Claim.WON && word.equals("0"));
    if (isASide || !isNo) {
      meanings.put(word, claim);
    }
  }

  private static boolean namesASide(Value answer) {
    return AnswerWords.sideByLetter(answer) != Claim.NONE;
  }

  private boolean isALetter(@Nullable Value answer) {
    return answer instanceof Value.Chars
        && AnswerWords.usual(answer.word(), trial.binding.marks()).isAWin();
  }

  /** A full board is left out, because some functions call it a tie. */
  private static boolean isPlainWin(Situation at, Mark side) {
    return at.position().winner() == side && at.mark() == side && !at.position().isFull();
  }

  private static boolean isPlainlyOpen(Situation at, Mark side) {
    return at.position().result() == Result.OPEN
        && at.mark() == side
        && at.position().linesOf(Mark.BLANK) == 0;
  }

  /** The answer in more than half of some situations; {@code onlyNew} leaves out known answers. */
  private @Nullable Value majority(Predicate<Situation> wanted, boolean onlyNew) {
    int[] countsByKind = new int[answers.size()];
    for (int i = 0; i < trial.situations.size(); i++) {
      countsByKind[trial.kindAt(i)] += wanted.test(trial.situations.get(i)) ? 1 : 0;
    }
    Map<Value, Integer> counts = new HashMap<>();
    int total = 0;
    for (int kind = 0; kind < countsByKind.length; kind++) {
      Value answer = countsByKind[kind] == 0 ? null : answers.get(kind);
      if (answer != null && !(onlyNew && meanings.containsKey(answer.word()))) {
        counts.put(answer, counts.getOrDefault(answer, 0) + countsByKind[kind]);
        total += countsByKind[kind];
      }
    }
    for (Map.Entry<Value, Integer> count : counts.entrySet()) {
      if (2 * count.getValue() > total) {
        return count.getKey();
      }
    }
    return null;
  }
}
