package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.internal.Text;

/**
 * The few words that the referee knows. They choose what to try first, and name a fault that
 * comparing games has found; a program in another language is played all the same.
 */
final class Words {
  /** The names that are typed when a program asks for one. */
  static final List<String> NAMES = List.of("Ann", "Bob");

  private static final String WIN =
      "win won gana ganó gagn gewinn gewonn sieg venc ganh vint vinc kazan";
  private static final String LOSE = "los perd verl pers";
  private static final String TIE =
      "tie draw cat stalemate empat nul égal unentschieden remis velha pareggio berabere";
  private static final String PLAYER = "player jugador jogador joueur spieler giocatore oyuncu";
  private static final String NAME = "name nome nombre nom prénom isim";

  private Words() {}

  static boolean speaksOfAWin(String line) {
    return has(line, WIN) && !has(line, LOSE) && !has(line, TIE);
  }

  static boolean speaksOfATie(String line) {
    return has(line, TIE);
  }

  static boolean asksForAName(String line) {
    return has(line, NAME);
  }

  /** Each side that a line names, in lower case: a mark, a player's number, or a typed name. */
  static List<String> sidesIn(String line) {
    List<String> sides = new ArrayList<>();
    String before = "";
    for (String token : Lines.tokens(Text.lowerCase(line))) {
      boolean isNumber = (token.equals("1") || token.equals("2")) && has(before, PLAYER);
      boolean isName = token.equals("ann") || token.equals("bob");
      if (token.equals("x") || token.equals("o") || isNumber || isName) {
        sides.add(token);
      }
      before = token;
    }
    return sides;
  }

  /** Whether a word of the line begins with one of the stems, which are parted by spaces. */
  private static boolean has(String line, String stems) {
    for (String token : Lines.tokens(Text.lowerCase(line))) {
      for (String stem : Text.split(stems, ' ')) {
        if (token.startsWith(stem)) {
          return true;
        }
      }
    }
    return false;
  }
}
