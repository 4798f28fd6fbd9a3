package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Screen;
import tictactoe.internal.Text;

/** What a person might answer to a program's opening question, the likeliest first. */
final class Answers {
  private static final int QUESTION_LINES = 8;
  private static final int MAX_OFFERED = 6;
  private static final List<String> USUAL =
      List.of("Ann", "1", "X", "O", "x", "o", "y", "Y", "yes", "n", "2", "3", "", "0");

  private static final List<String> SIZES = List.of("3", "3 3");
  private static final List<String> MARKS = List.of("X", "O");

  private Answers() {}

  /**
   * For a page or window: fills in every field, and then presses one of the other controls. What
   * has been done before comes last.
   */
  static List<List<Action>> clicks(Run run) {
    List<Screen.Control> controls = run.last().controls();
    List<List<Action>> answers = new ArrayList<>();
    for (List<Action> fills : waysToFill(run)) {
      for (int i = 0; i < controls.size(); i++) {
        if (!controls.get(i).isField()) {
          List<Action> answer = new ArrayList<>(fills);
          answer.add(new Action.Press(i));
          answers.add(answer);
        }
      }
      answers.add(fills);
    }
    answers.removeIf(List::isEmpty);
    List<Action> done = run.script().actions();
    answers.sort((a, b) -> Boolean.compare(done.containsAll(a), done.containsAll(b)));
    return answers;
  }

  /**
   * Names come first. Then come X and O, which serve as names too: both for the first player and
   * then both for the second, or by turns.
   */
  private static Set<List<Action>> waysToFill(Run run) {
    int filled = 0;
    for (Action action : run.script().actions()) {
      filled += action instanceof Action.Fill ? 1 : 0;
    }
    List<Screen.Control> controls = run.last().controls();
    List<Action> names = new ArrayList<>();
    List<Action> marksInPairs = new ArrayList<>();
    List<Action> marksByTurns = new ArrayList<>();
    for (int i = 0; i < controls.size(); i++) {
      if (controls.get(i).isField() && Words.asksForASize(controls.get(i).label())) {
        names.add(new Action.Fill(i, "3"));
      } else if (controls.get(i).isField()) {
        marksInPairs.add(new Action.Fill(i, MARKS.get(marksInPairs.size() / 2 % 2)));
        marksByTurns.add(new Action.Fill(i, MARKS.get(filled % 2)));
        names.add(new Action.Fill(i, Words.NAMES.get(filled++ % 2)));
      }
    }
    return new LinkedHashSet<>(
        names.size() > 2 ? List.of(names, marksInPairs, marksByTurns) : List.of(names));
  }

  /**
   * The choices that a question shows. Where those are the two marks, nothing else is tried, since
   * a program may take any character for a mark.
   */
  static List<String> offered(Run run) {
    String prompt = Lines.prompt(run.last());
    if (Words.asksForAName(prompt)) {
      return List.of(next(Words.NAMES, run));
    }
    if (Words.asksForASize(prompt)) {
      return SIZES;
    }
    List<String> inPrompt = choicesIn(prompt);
    if (areTheMarks(inPrompt)) {
      return inPrompt;
    }
    List<String> lines = Lines.of(run.last());
    List<String> question = lines.subList(Math.max(0, lines.size() - QUESTION_LINES), lines.size());
    Set<String> offered = new LinkedHashSet<>();
    if (Words.asksForAMark(prompt) && !Lines.hasADigit(String.join("", inPrompt))) {
      offered.add(nextMark(run));
    } else if (Words.asksHowManyPlay(String.join(" ", question))) {
      offered.add("2");
    }
    if (Words.asksForEnter(String.join(" ", question))) {
      offered.add("");
    }
    if (holdsASize(Questions.lastOf(run.script().actions()))
        && Lines.hasADigit(String.join("", inPrompt))) {
      offered.add("3");
    }
    // The last line of a list is no prompt, and its choice is often to quit.
    offered.addAll(startsWithANumber(prompt) ? List.of() : inPrompt);
    for (String line : question) {
      offered.addAll(mayOfferAChoice(line) && sizeIn(line) <= 3 ? choicesIn(line) : List.of());
    }
    List<String> choices = new ArrayList<>(offered);
    if (!Words.asksForAMark(prompt)) {
      // A program that reads a number may never get over a letter.
      choices.sort((a, b) -> Boolean.compare(Lines.hasADigit(b), Lines.hasADigit(a)));
    }
    return choices.subList(0, Math.min(choices.size(), MAX_OFFERED));
  }

  static boolean offersTheMarks(String prompt) {
    return areTheMarks(choicesIn(prompt));
  }

  private static boolean areTheMarks(List<String> choices) {
    return choices.size() > 1 && List.of("X", "O", "x", "o").containsAll(choices);
  }

  /** Whether its words ask for something other than a move, or it lists numbered choices. */
  static boolean isPlainlyAQuestion(Run run) {
    int choices = 0;
    for (String line : Lines.of(run.last())) {
      choices += mayOfferAChoice(line) && startsWithANumber(line) ? 1 : 0;
    }
    String prompt = Lines.prompt(run.last());
    return choices > 1
        || Words.asksForAName(prompt)
        || Words.asksForASize(prompt)
        || Words.speaksOfAnOpponent(prompt);
  }

  private static boolean mayOfferAChoice(String line) {
    return Lines.hasAWord(line) || sizeIn(line) > 0;
  }

  /** The side of the smallest board that a line names, such as 4x4, or 0. */
  private static int sizeIn(String line) {
    for (int side = 3; side <= 9; side++) {
      if (Text.lowerCase(line).contains(side + "x" + side)) {
        return side;
      }
    }
    return 0;
  }

  private static boolean startsWithANumber(String line) {
    List<String> tokens = Lines.tokens(line);
    return !tokens.isEmpty() && Lines.hasADigit(tokens.get(0));
  }

  /** Single digits and letters, and words that are set off, but not the 1 of "Player 1". */
  private static List<String> choicesIn(String line) {
    Set<String> choices = new LinkedHashSet<>(wordsInBrackets(line));
    for (String token : Lines.tokens(line)) {
      boolean isOfTheSentence =
          line.contains("'" + token + " ") || (token.equals("a") && line.contains(" a "));
      boolean isAPlayer =
          Lines.hasADigit(token)
              && Words.sidesIn(line).contains(token)
              && !line.trim().startsWith(token);
      if ((token.length() == 1 && !isOfTheSentence && !isAPlayer) || isSetOff(token, line)) {
        choices.add(token);
      }
    }
    return new ArrayList<>(choices);
  }

  /** What programs take without showing it. */
  static List<String> usual(Run run) {
    List<String> usual = new ArrayList<>(USUAL);
    usual.set(0, next(Words.NAMES, run));
    if (holdsASize(run.script().actions())) {
      Collections.swap(usual, usual.indexOf("1"), usual.indexOf("3"));
    }
    return usual;
  }

  /** A later question may be how many in a row win. Any other number would change the rules. */
  private static boolean holdsASize(List<Action> typed) {
    for (Action action : typed) {
      if (action instanceof Action.Type answer && SIZES.contains(answer.line())) {
        return true;
      }
    }
    return false;
  }

  static String nextMark(Run run) {
    return next(MARKS, run);
  }

  /** The one of two answers whose turn it is. */
  private static String next(List<String> two, Run run) {
    List<Action> typed = run.script().actions();
    int lastFirst = typed.lastIndexOf(new Action.Type(two.get(0)));
    return two.get(lastFirst > typed.lastIndexOf(new Action.Type(two.get(1))) ? 1 : 0);
  }

  private static boolean isSetOff(String word, String line) {
    for (String around : List.of("''", "\"\"", "()", "[]", "(/", "/)", "[/", "/]", " /", "/ ")) {
      if (line.contains(around.charAt(0) + word + around.charAt(1))) {
        return true;
      }
    }
    boolean isInAList = Lines.isWord(word) && line.contains(" or ") && line.contains(word + ", ");
    boolean isToBeTyped = Text.lowerCase(line).contains(Text.lowerCase("type " + word + " to "));
    return isInAList || isToBeTyped || line.contains(word + " or ") || line.contains(" or " + word);
  }

  /** The words of a list such as "(easy, hard)" or "(2players/cpu)", or none. */
  private static List<String> wordsInBrackets(String line) {
    String inside = Text.split(line.substring(line.lastIndexOf('(') + 1), ')').get(0);
    List<String> items =
        new ArrayList<>(Text.split(inside.replace(", ", ",").replace('/', ','), ','));
    boolean isAList = line.contains("(") && items.size() > 1;
    items.removeIf(item -> !isAList || !Lines.hasAWord(item) || item.contains(" "));
    return items;
  }
}
