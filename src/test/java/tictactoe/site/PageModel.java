package tictactoe.site;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.support.Oracle;

/** What the game page should show, worked out from the docs with the oracle alone. */
final class PageModel {
  /** Where a game is played: the visitor's own board, or a link's. */
  private static final class Table {
    ModelGame game = new ModelGame();
    final List<ModelGame> discarded = new ArrayList<>();
    boolean offersTheLatest;
  }

  private final Map<String, int[]> scores = new HashMap<>();
  private final Map<String, int[]> resetScores = new HashMap<>();
  private final Table own = new Table();
  private Table shown = own;

  /** The shared game that the browser's Back leads to, or null. */
  private Table behind;

  String opener = "turns";

  ModelGame game() {
    return shown.game;
  }

  boolean isShared() {
    return shown != own;
  }

  boolean locksTheSettings() {
    return isShared() && own.game.isUnfinished();
  }

  void click(int cell) {
    if (game().isOpen() && !game().isComputersTurn() && game().cells().charAt(cell) == '.') {
      move(cell);
    }
  }

  void move(int cell) {
    ModelGame game = game();
    game.move(cell);
    if (game.isOpen()) {
      return;
    }
    shown.offersTheLatest = false;
    if (!game.counted) {
      game.counted = true;
      char loser = game.credited().equals("none") ? 'O' : game.computer;
      String result = game.result();
      row(scores, game.credited() + game.rules)[
          result.equals("tie") ? 1 : result.charAt(0) == loser ? 2 : 0]++;
    }
  }

  void newGame() {
    replace(nextGame());
  }

  private ModelGame nextGame() {
    ModelGame next = game().emptyCopy();
    next.first =
        opener.equals("turns") ? game().mover(game().hasBegun() ? 1 : 0) : opener.charAt(0);
    return next;
  }

  private void replace(ModelGame next) {
    if (game().isUnfinished()) {
      shown.discarded.add(0, game());
      shown.discarded.subList(Math.min(10, keptGames()), keptGames()).clear();
      shown.offersTheLatest = true;
    }
    shown.game = next;
  }

  boolean offersAGame() {
    return shown.offersTheLatest;
  }

  int keptGames() {
    return shown.discarded.size();
  }

  void bringBackGame(int index) {
    shown.offersTheLatest = false;
    replace(shown.discarded.remove(index));
  }

  void choosePlayers(String opponent, char computer) {
    if (!opponent.equals(game().opponent) || computer != game().computer) {
      takeAsOwn();
      if (!game().isOpen()) {
        newGame();
      } else if (!game().showsAPersonsMove()) {
        replace(game().emptyCopy());
      } else if (computer != game().computer) {
        game().easiest = "none";
      }
      game().changePlayers(opponent, computer);
    }
  }

  void chooseBoard(Oracle rules) {
    if (!rules.equals(game().rules)) {
      takeAsOwn();
      newGame();
      game().rules = rules;
    }
  }

  void chooseOpener(String choice) {
    boolean isNew = !choice.equals(opener);
    opener = choice;
    if (isNew
        && !choice.equals("turns")
        && choice.charAt(0) != game().first
        && !game().hasBegun()) {
      newGame();
    }
  }

  private void takeAsOwn() {
    if (isShared()) {
      own.game = game().copy();
      backToOwnGame();
    }
  }

  /** Opens the link that Share gives. */
  void openLink() {
    ModelGame shared = game().emptyCopy();
    shared.opponent = "none";
    shared.computer = 'O';
    game().moves.subList(0, game().cursor).forEach(shared::move);
    shared.counted = !shared.isOpen();
    shown = new Table();
    shown.game = shared;
    behind = null;
  }

  void backToOwnGame() {
    behind = shown;
    shown = own;
  }

  boolean canGoBack() {
    return behind != null;
  }

  void goBack() {
    shown = behind;
    behind = null;
  }

  int[] score() {
    return row(scores, game().opponent + game().rules);
  }

  void resetScore() {
    if (Arrays.stream(score()).sum() > 0) {
      resetScores.put(game().opponent + game().rules, score().clone());
      Arrays.fill(score(), 0);
    }
  }

  boolean canBringBackScore() {
    return resetScores.containsKey(game().opponent + game().rules);
  }

  void bringBackScore() {
    add(resetScores.remove(game().opponent + game().rules), score());
  }

  private static int[] row(Map<String, int[]> table, String name) {
    return table.computeIfAbsent(name, key -> new int[3]);
  }

  private static void add(int[] score, int[] total) {
    Arrays.setAll(total, column -> total[column] + score[column]);
  }
}
