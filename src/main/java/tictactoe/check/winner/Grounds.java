package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Caller;
import tictactoe.check.calling.Evidence;
import tictactoe.check.calling.GameVariables;
import tictactoe.check.calling.Input;
import tictactoe.check.calling.MarkGuesses;
import tictactoe.check.calling.NameHint;
import tictactoe.check.calling.Replies;
import tictactoe.check.calling.Source;
import tictactoe.check.calling.Trial;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Position;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Fault;

/**
 * Weighs whether a function's failures are its own. They may also come from calling it in a way
 * that its program never would.
 */
record Grounds(Caller caller, Evidence evidence, CheckOptions options) {
  /** No variable that is left unset would give these. */
  private static final List<Fault> ABOUT_LINES =
      List.of(Fault.MISSED_LINE, Fault.FALSE_LINE, Fault.BLANK_LINE, Fault.CHANGED_BOARD);

  /**
   * Whether to blame a function that no one named. What the evidence leaves open may be guessed
   * only where it is right on most wins, and its fault has a name.
   *
   * @param fits whether it plainly looks for wins, under some convention
   */
  boolean sufficeToBlame(Marksheet sheet, Fault fault, boolean fits) {
    Binding binding = sheet.binding;
    boolean isGivenAllItNeeds = fits || (binding.passesOnlyBoardAndMark() && readsTheBoard(sheet));
    if (Replies.explainsItself(sheet.failures.get(0).reply())) {
      return isGivenAllItNeeds || !evidence.source().usersOf(sheet.function()).isEmpty();
    }
    if (evidence.functions().size() > 1 && mayBeMiscalled(sheet, fault)) {
      return false;
    }
    // The empty board holds no marks, so they need not be known for a crash on it.
    boolean crashesAtOnce =
        fault == Fault.THREW
            && sheet.failures.get(0).position().equals(Position.EMPTY)
            && binding.showsItsBoard()
            && !binding.passes(Input.EITHER_MARK);
    if (isGivenAllItNeeds && (crashesAtOnce || isEvident(sheet)) && knowsItsVariables(sheet)) {
      return fits || showsAFaultByItself(sheet, fault);
    }
    return isGivenAllItNeeds
        && sheet.isRightOnMostWins()
        && fault != Fault.OTHER
        && (fault != Fault.ONE_SIDED || knowsItsMarks(sheet))
        && (ABOUT_LINES.contains(fault) || knowsItsVariables(sheet));
  }

  /**
   * Whether its failures are just what a right function gives when it is called for another job.
   */
  private static boolean mayBeMiscalled(Marksheet sheet, Fault fault) {
    if (NameHint.SEARCH.isIn(sheet.function())) {
      return true;
    } else if (fault == Fault.THREW) {
      // It may refuse to be asked before the end, or want other things than marks in its cells.
      boolean throwsAtOnce = sheet.failures.get(0).position().equals(Position.EMPTY);
      return throwsAtOnce
          ? lacksAnObject(sheet) || (sheet.isRightOnMostWins() && isOftenWrong(sheet))
          : sheet.winsNoticed() == 0 && 4 * sheet.failures.size() > 3 * sheet.answers.size();
    }
    boolean isUnexplained =
        fault == Fault.OTHER && sheet.seesWinsInUnwonGames() && !sheet.isRightOnMostWins();
    return !isNamedForWins(sheet) && (isUnexplained || isOftenWrong(sheet));
  }

  /** A Java method that takes no board may need an object that its game makes only later. */
  private static boolean lacksAnObject(Marksheet sheet) {
    return !sheet.binding.passes(Input.BOARD)
        && sheet.failures.size() == sheet.answers.size()
        && sheet.failures.get(0).reply().trouble().message().startsWith("NullPointerException");
  }

  private static boolean isOftenWrong(Marksheet sheet) {
    return 3 * sheet.failures.size() > sheet.answers.size();
  }

  /** Whether the options or the program show the board and the marks. */
  boolean isEvident(Marksheet sheet) {
    return sheet.binding.showsItsBoard() && knowsItsMarks(sheet);
  }

  boolean knowsItsVariables(Marksheet sheet) {
    return new GameVariables(evidence, sheet.function(), sheet.binding.marks())
        .wereAllSetIn(sheet.trial);
  }

  private boolean knowsItsMarks(Marksheet sheet) {
    Binding binding = sheet.binding;
    if (binding.passes(Input.EITHER_MARK) && sheet.winsNoticed() == 0) {
      // One that looks into its mark wants a player's object, which it cannot be given.
      boolean isTyped = binding.signature().parameters().get(0).hasType();
      return isTyped ? knowsMarksOfProgram(binding) : !looksInto(Input.EITHER_MARK, binding);
    }
    return sheet.noticesBothSides() || knowsMarksOfProgram(binding);
  }

  private boolean knowsMarksOfProgram(Binding binding) {
    return options.marks() != null
        || new MarkGuesses(evidence, binding.function()).areWritten(binding.marks());
  }

  private boolean readsTheBoard(Marksheet sheet) {
    Binding binding = sheet.binding;
    boolean answersSometimes = false;
    for (Reply reply : sheet.trial.differentReplies) {
      answersSometimes |= Replies.answered(reply);
    }
    if (binding.passes(Input.BOARD)) {
      return binding.passesBoardByName() || answersSometimes;
    }
    return looksInto(Input.BOARD, binding);
  }

  /**
   * A function that works on the program's variables and returns nothing may show a win in a way
   * that no driver hears, and fail there for want of a window.
   */
  private boolean showsAFaultByItself(Marksheet sheet, Fault fault) {
    boolean returnsNothing = false;
    for (Reply reply : sheet.trial.differentReplies) {
      if (Replies.answered(reply)) {
        if (!Replies.isNoValue(reply.value())) {
          return fault != Fault.OTHER || sheet.winsNoticed() != 0 || isNamedForWins(sheet);
        }
        returnsNothing = true;
      }
    }
    return !returnsNothing
        || !evidence.source().within(sheet.function()).returns().isEmpty()
        || (sheet.binding.passes(Input.BOARD) && evidence.functions().size() == 1);
  }

  private static boolean isNamedForWins(Marksheet sheet) {
    return NameHint.isAWinners(sheet.function());
  }

  /** Whether a function looks into one of its inputs: then null there gives another error. */
  private boolean looksInto(Input input, Binding binding) {
    List<Binding> both = List.of(binding, binding.without(input));
    List<Trial> trials = caller.probe(both, any -> List.of(Situations.SCREEN.get(0)));
    Reply without = trials.get(1).replyAt(0);
    return !Replies.answered(without) && !without.equals(trials.get(0).replyAt(0));
  }

  /**
   * The answers that stand in the function's source, and that no board drew from it. In a function
   * that seems to leave out ties, such an answer may be the one for a tie.
   */
  List<Value> answersNeverGiven(Marksheet sheet) {
    List<Value> answers = new ArrayList<>();
    if (knowsItsVariables(sheet) && sheet.binding.passesAllArguments()) {
      answers.addAll(new Source(evidence.source().named(sheet.function())).returns());
    }
    for (Reply reply : sheet.trial.differentReplies) {
      answers.removeIf(answer -> answer.word().equals(reply.value().word()));
    }
    return answers;
  }

  /**
   * An answer that the function's users test for and never get, or null. It is one of those that it
   * never gave, or a word for a tie where its own answer for a tie is another text.
   */
  @Nullable Value awaitedInVain(List<Value> neverGiven, Marksheet sheet) {
    boolean blursTies = false;
    CellValues marks = sheet.binding.marks();
    for (Reply reply : sheet.trial.differentReplies) {
      blursTies |=
          reply.value() instanceof Value.Chars
              && !AnswerWords.saysTie(reply.value())
              && sheet.reading.read(reply, marks) == Claim.TIE;
    }
    for (String user : evidence.source().usersOf(sheet.function())) {
      for (Value tested : new Source(evidence.source().named(user)).compares()) {
        if (neverGiven.contains(tested) || (blursTies && AnswerWords.saysTie(tested))) {
          return tested;
        }
      }
    }
    return null;
  }
}
