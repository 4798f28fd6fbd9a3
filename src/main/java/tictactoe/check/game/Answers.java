package tictactoe.check.game;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Screen;

/** What a person might answer to a program's opening question, the likeliest first. */
final class Answers {
  private static final int QUESTION_LINES = 8;
  private static final int MAX_OFFERED = 6;
  private static final List<String> USUAL =
      List.of("Ann", "1", "X", "O", "x", "o", "y", "Y", "yes", "n", "2", "3", "", "0");

  private Answers() {}

  /** For a page or window: fills in every field, and then presses one of the other controls. */
  static List<List<Action>> clicks(Run run) {
    int names = 0;
    for (Action action : run.script().actions()) {
      names += action instanceof Action.Fill ? 1 : 0;
    }
    List<Action> fills = new ArrayList<>();
    List<Screen.Control> controls = run.last().controls();
    for (int i = 0; i < controls.size(); i++) {
      if (controls.get(i).isField()) {
        fills.add(new Action.Fill(i, Words.NAMES.get(names++ % 2)));
      }
    }
    List<List<Action>> answers = new ArrayList<>();
    for (int i = 0; i < controls.size(); i++) {
      if (!controls.get(i).isField()) {
        List<Action> answer = new ArrayList<>(fills);
        answer.add(new Action.Press(i));
        answers.add(answer);
      }
    }
    answers.add(fills);
    answers.removeIf(List::isEmpty);
    return answers;
  }

  /**
   * The choices that a question shows. Where those are the two marks, nothing else is tried, since
   * a program may take any character for a mark.
   */
  static List<String> offered(Run run) {
    String prompt = Lines.prompt(run.last());
    if (Words.asksForAName(prompt)) {
      return List.of(nextName(run));
    }
    List<String> inPrompt = choicesIn(prompt);
    List<String> marks = new ArrayList<>(inPrompt);
    marks.retainAll(List.of("X", "O", "x", "o"));
    if (marks.size() > 1 && marks.size() == inPrompt.size()) {
      return marks;
    }
    List<String> lines = Lines.of(run.last());
    Set<String> offered = new LinkedHashSet<>(inPrompt);
    for (String line : lines.subList(Math.max(0, lines.size() - QUESTION_LINES), lines.size())) {
      offered.addAll(ConsoleDisplay.hasAWord(line) ? choicesIn(line) : List.of());
    }
    return new ArrayList<>(offered).subList(0, Math.min(offered.size(), MAX_OFFERED));
  }

  /** Single digits and letters, and words that are set off, but not the 1 of "Player 1". */
  private static List<String> choicesIn(String line) {
    List<String> choices = new ArrayList<>();
    for (String token : Lines.tokens(line)) {
      boolean isAfterAnApostrophe = line.contains("'" + token + " ");
      boolean isAPlayer =
          Lines.hasADigit(token)
              && Words.sidesIn(line).contains(token)
              && !line.trim().startsWith(token);
      if ((token.length() == 1 && !isAfterAnApostrophe && !isAPlayer) || isSetOff(token, line)) {
        choices.add(token);
      }
    }
    return choices;
  }

  /** What programs take without showing it. */
  static List<String> usual(Run run) {
    if (Words.asksForAName(Lines.prompt(run.last()))) {
      return List.of();
    }
    List<String> usual = new ArrayList<>(USUAL);
    usual.set(0, nextName(run));
    return usual;
  }

  static String nextName(Run run) {
    boolean hasOne = run.script().actions().contains(new Action.Type(Words.NAMES.get(0)));
    return Words.NAMES.get(hasOne ? 1 : 0);
  }

  private static boolean isSetOff(String word, String line) {
    for (String around : List.of("''", "\"\"", "()", "[]", "(/", "/)", "[/", "/]", " /", "/ ")) {
      if (line.contains(around.charAt(0) + word + around.charAt(1))) {
        return true;
      }
    }
    return line.contains(word + " or ") || line.contains(" or " + word);
  }
}
