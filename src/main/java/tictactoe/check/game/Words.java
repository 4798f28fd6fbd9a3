package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Collections;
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
      "win wins won winner gana ganó ganado ganador gagne gagné gagnant gewinnt gewonnen gewinner"
          + " sieger venceu vence vencedor ganhou ganhador vince vinto vincitore";
  private static final String PORTUGUESE = "venceu vence vencedor ganhou ganhador";
  private static final String LOSE =
      "lose loses lost loser pierde perdió perd perdu verliert verloren perdeu perde perso";
  private static final String TIE =
      "tie tied draw drawn cat cats stalemate empate empatou nul égalité unentschieden remis velha"
          + " pareggio";
  private static final String PLAYER = "player jugador jogador joueur spieler giocatore";
  private static final String NAME = "name names username nome nombre nom prénom";

  private static final String MARK =
      "symbol sign mark marker icon token piece character letter símbolo symbole zeichen";
  private static final String SIZE =
      "size dimension dimensions rows columns width height tamaño tamanho taille größe";
  private static final String PLAYERS = "players humans";

  private Words() {}

  /** Whether a line says that one side has won, as "Ann (X) wins" does and "X wins: 0" does not. */
  static boolean namesAWinner(String line) {
    List<String> sides = sidesIn(line);
    List<String> tokens = Lines.tokens(line);
    boolean isOneSide = sides.size() == 1 || (sides.size() == 2 && marksIn(line).size() == 1);
    if (!isOneSide || !has(line, WIN) || has(line, LOSE) || has(line, TIE)) {
      return false;
    }
    // In Portuguese, "o" is also "the".
    boolean isArticle = sides.contains("o") && has(line, PORTUGUESE) && !has(tokens.get(1), WIN);
    return !isAScore(line) && !isArticle;
  }

  /** Whether a line has a number that is no player's. */
  static boolean isAScore(String line) {
    List<String> numbers = Lines.tokens(line);
    numbers.removeIf(token -> !Lines.hasADigit(token));
    for (String side : sidesIn(line)) {
      numbers.remove(side);
    }
    return !numbers.isEmpty();
  }

  static boolean speaksOfATie(String line) {
    return has(line, TIE);
  }

  static boolean asksForAName(String line) {
    return has(line, NAME);
  }

  static boolean asksForAMark(String line) {
    return has(line, MARK);
  }

  static boolean asksForASize(String line) {
    return has(line, SIZE);
  }

  static boolean speaksOfAnOpponent(String line) {
    return has(line, "human computer cpu ai bot mode players");
  }

  static boolean asksForEnter(String line) {
    String words = String.join(" ", Lines.tokens(Text.lowerCase(line)));
    return words.contains("press enter") || words.contains("any key");
  }

  static boolean asksHowManyPlay(String line) {
    return has(line, PLAYERS) && has(line, "many number");
  }

  /** Each side that a line names, in lower case: a mark, a player's number, or a typed name. */
  static List<String> sidesIn(String line) {
    List<String> sides = new ArrayList<>();
    String before = "";
    for (String token : Lines.tokens(Text.lowerCase(line))) {
      boolean isNumber =
          (token.equals("1") || token.equals("2")) && has(before, PLAYER + " winner");
      boolean isName = token.equals("ann") || token.equals("bob");
      if (token.equals("x") || token.equals("o") || isNumber || isName) {
        sides.add(token);
      }
      before = token;
    }
    return sides;
  }

  static List<String> marksIn(String line) {
    List<String> marks = sidesIn(line);
    marks.retainAll(List.of("x", "o"));
    return marks;
  }

  /** Whether the line has one of the words, which are parted by spaces. */
  private static boolean has(String line, String words) {
    return !Collections.disjoint(Lines.tokens(Text.lowerCase(line)), Text.split(words, ' '));
  }
}
