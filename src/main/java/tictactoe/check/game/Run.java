package tictactoe.check.game;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.core.Game;
import tictactoe.internal.Sentence;

/**
 * A script, and what the program showed for it.
 *
 * @param screens one from the start, and one for each action that the program lived to take
 */
record Run(Script script, List<Screen> screens) {
  private static final int MAX_SHOWN = 2000;

  Screen last() {
    return screens.get(screens.size() - 1);
  }

  /** Whether the program took every action, and waits for more. */
  boolean waits() {
    return screens.size() > script.actions().size() && last().ending().waits();
  }

  /** The screens that some actions led to. There are fewer if the program ended first. */
  List<Screen> screensOf(int firstAction, int count) {
    int from = Math.min(firstAction + 1, screens.size());
    return screens.subList(from, Math.min(from + count, screens.size()));
  }

  /**
   * The proof that some of the actions make.
   *
   * @param movesEnd how many actions had been done at the game's start, and after each of its moves
   */
  Proof proof(Game game, List<Integer> movesEnd, int actionCount) {
    int done = Math.min(actionCount, screens.size() - 1);
    List<String> moves = new ArrayList<>();
    boolean isClicked = false;
    for (int action = 0; action < done; action++) {
      moves.add(describe(action));
      isClicked |= !(script.actions().get(action) instanceof Action.Type);
    }
    List<String> printed = new ArrayList<>();
    int screen = 0;
    for (int move = 0; move <= game.cursor(); move++) {
      int end = move == game.cursor() ? done : Math.min(done, movesEnd.get(move));
      StringBuilder text = new StringBuilder();
      for (; screen <= end; screen++) {
        text.append(screen == 0 || isClicked ? "" : moves.get(screen - 1) + "\n");
        text.append(shown(screens.get(screen)));
      }
      printed.add(text.toString());
    }
    Proof proof = new Proof(game, moves, isClicked, List.of(), printed);
    return script.agrees() ? proof.withHint(Sentence.of("referee.agree")) : proof;
  }

  private String describe(int index) {
    Action action = script.actions().get(index);
    if (action instanceof Action.Type type) {
      return type.line();
    } else if (action instanceof Action.ClickCell click) {
      return String.valueOf(click.cell() + 1);
    } else if (action instanceof Action.Fill fill) {
      return "[" + fill.text() + "]";
    }
    List<Screen.Control> controls = screens.get(index).controls();
    int control = ((Action.Press) action).control();
    return "“" + (control < controls.size() ? controls.get(control).label() : "") + "”";
  }

  private static String shown(Screen screen) {
    String text = Lines.withoutColours(screen.printed()).replace('\f', '\n');
    Set<String> viewed = new LinkedHashSet<>();
    screen.views().forEach(view -> viewed.addAll(Lines.of(view.text())));
    if (!viewed.isEmpty()) {
      text += String.join("\n", viewed) + "\n\n";
    }
    return text.length() <= MAX_SHOWN ? text : text.substring(0, MAX_SHOWN) + "…\n";
  }
}
