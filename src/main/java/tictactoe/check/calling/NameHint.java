package tictactoe.check.calling;

import java.util.Collection;
import java.util.List;
import tictactoe.internal.Text;

/** Every guess that the checks make from a name. A name has a hint if it holds one of its words. */
public enum NameHint {
  // Variables and parameters.
  BOARD("board grid tablero plateau grille brett"),
  CELLS("cells squares"),
  PERHAPS_A_BOARD("field feld square cell box spot tile state game table"),
  LINES("row col line win comb diag score magic pattern"),
  TURN("turn curr active .letter"),
  SIDE("player human user comp cpu bot mark symbol sign letter turn who"),
  NO_MARK("win won count score name"),
  DEPTH("depth"),
  MOVE_COUNT("count moves turn marked filled played round"),
  ALPHA("alpha alfa"),
  BETA("beta"),
  CROSS("x cross"),
  BLANK("empty blank none free"),
  SCORE("score best max"),
  CHANCE("rand choice shuffle sample"),

  // Functions.
  MAKES("init creat new empty make blank"),
  STATE("state"),
  WINS("win won victo gagn gana sieg"),
  RESULT("result outcome state status over check judge"),
  SOME_LINES("rows checkrow check_row col diag horiz vert"),
  SHOWS("print display show declare announce set draw render window highlight message count move"),
  SEARCH("minimax minmax mini_max min_max negamax nega_max"),
  PERHAPS_A_SEARCH("max mini minv min_ search"),
  PART_OF_A_PLAYER("win block actions avail empty possible"),
  STRONGEST("best max optimal hard");

  @SuppressWarnings("ImmutableEnumChecker") // Nothing changes the list.
  private final List<String> words;

  NameHint(String words) {
    this.words = Text.split(words, ' ');
  }

  /** The name without its class: {@code Game.hasWon} is {@code hasWon}. */
  public static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** Whether a function is named as one that says who has won. */
  public static boolean isAWinners(String function) {
    return WINS.isIn(function) && !SHOWS.isIn(function);
  }

  /** Whether a function is named as one that says how the game stands, in any way. */
  public static boolean isAJudges(String function) {
    return (WINS.isIn(function) || RESULT.isIn(function)) && !SHOWS.isIn(function);
  }

  /** Whether a parameter is named as one that takes the board. */
  public static boolean isABoards(String parameter) {
    return BOARD.isIn(parameter) || CELLS.isIn(parameter);
  }

  /** Whether a variable is named as one that holds a player's mark. */
  static boolean isASides(String variable) {
    return SIDE.isIn(variable) || Text.lowerCase(simple(variable)).startsWith("ai");
  }

  /** Whether a variable is a field of a class that each side has an object of. */
  static boolean isAPlayersField(String variable) {
    return variable.contains("Player.");
  }

  /** Whether a variable is named in capitals, as one that never changes. */
  static boolean isAConstants(String variable) {
    for (char letter : simple(variable).toCharArray()) {
      if (letter >= 'a') {
        return false;
      }
    }
    return true;
  }

  /** The turn may be an object's field, as in {@code currentPlayer.mark}, so its owner counts. */
  public boolean isIn(String name) {
    String lowerCase = Text.lowerCase(this == TURN ? name : simple(name));
    for (String word : words) {
      if (lowerCase.contains(word)) {
        return true;
      }
    }
    return false;
  }

  public boolean isInAny(Collection<String> names) {
    for (String name : names) {
      if (isIn(name)) {
        return true;
      }
    }
    return false;
  }
}
