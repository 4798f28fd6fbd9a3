package tictactoe.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.app.game.Opponent;
import tictactoe.app.saved.Match;
import tictactoe.app.saved.OpponentLevel;
import tictactoe.app.saved.Preferences;
import tictactoe.app.saved.Tally;
import tictactoe.core.Mark;
import tictactoe.engine.Level;

/** Data that was released must open for ever. Add samples here; never change one. */
class SavedFormatsTest extends SessionTestBase {
  @Test
  void opensVersion1AndSavesItAsVersion2() {
    storage.put("tic-tac-toe.game", "v1 4711 hard X v1-4x4k3-X2-bbaacc");
    storage.put("tic-tac-toe.scores", "v1 17 23\nnone 3x3k3 1 0 0\nhard 4x4k3 2 1 5");
    storage.put("tic-tac-toe.preferences", "v1 es true");
    Tab tab = openTab("");
    Match match = tab.session.match();
    assertThat(match.id()).isEqualTo(4711);
    assertThat(match.opponent()).isEqualTo(new Opponent(Level.HARD, Mark.X));
    assertThat(match.game().moves()).containsExactly(5, 0, 10);
    assertThat(match.game().board()).hasToString("O.../.X../..../....");
    assertThat(tab.score()).isEqualTo("2 1 5");
    assertThat(tab.session.saved.preferences.get())
        .isEqualTo(new Preferences("es", true, false, null));
    assertThat(tab.session.notice()).isNull();

    tab.move(6, 1, 7);
    tab.session.chooseOpener(Mark.O);
    assertThat(storage)
        .containsEntry("tic-tac-toe.game", "v2 4711 hard X v1-4x4k3-X5-bbaacbbadb hard")
        .containsEntry(
            "tic-tac-toe.scores", "v2 17 23 4711\nnone 3x3k3 1 0 0 W0\nhard 4x4k3 2 1 6 L1")
        .containsEntry("tic-tac-toe.preferences", "v2 es true false O");
  }

  @Test
  void opensVersion2AndWhatWasDiscarded() {
    storage.put("tic-tac-toe.game", "v2 4711 hard O v1-3x3k3-X2-bbaa beginner");
    storage.put("tic-tac-toe.scores", "v2 17 23\nhard 3x3k3 2 1 5 L3");
    storage.put("tic-tac-toe.preferences", "v2 es false true turns");
    storage.put(
        "tic-tac-toe.discarded", "v1\nv2 12 hard O v1-3x3k3-X1-cc -\nv2\nhard 3x3k3 1 0 0 W1");
    Tab tab = openTab("");
    assertThat(tab.session.match().credited()).isEqualTo(OpponentLevel.BEGINNER);
    assertThat(tab.session.saved.preferences.get())
        .isEqualTo(new Preferences("es", false, true, null));
    tab.session.score.bringBack(tab.session.match());
    tab.session.bringBack(0);
    assertThat(tab.session.score.tally(tab.session.match())).isEqualTo(new Tally(3, 1, 5, -3));
    assertThat(tab.play.game().moves()).containsExactly(8);
  }

  @Test
  void opensVersion1OfAResetScoreWithNoGame() {
    storage.put("tic-tac-toe.discarded", "v1\n\nv2\nmedium 3x3k3 1 0 0 W1\nhard 4x4k4 0 0 2 L2");
    Tab tab = openTab("");
    tab.session.score.bringBack(tab.session.match());
    assertThat(tab.score()).isEqualTo("1 0 0");
    assertThat(storage)
        .containsEntry("tic-tac-toe.discarded", "v2 false\n\nv2\nhard 4x4k4 0 0 2 L2");
  }

  @Test
  void opensVersion2OfWhatWasDiscarded() {
    storage.put(
        "tic-tac-toe.discarded",
        """
        v2 true
        v2 12 hard O v1-3x3k3-X1-cc -
        v2 13 none O v1-4x4k4-X1-bb -

        v2
        medium 3x3k3 1 0 0 W1""");
    Tab tab = openTab("");
    assertThat(tab.session.discarded().isOffered()).isTrue();
    tab.session.score.bringBack(tab.session.match());
    assertThat(tab.score()).isEqualTo("1 0 0");
    tab.session.bringBack(1);
    assertThat(tab.play.game().moves()).containsExactly(5);
    assertThat(tab.session.discarded().games()).extracting(Match::id).containsExactly(12);
  }

  @Test
  void opensEachVersionOfAHistoryEntry() {
    assertThat(open("v1-3x3k3-O0", "4711").session.match().id()).isEqualTo(4711);
    Tab tab = open("v1-3x3k3-O0", "v2 4712\nv2 12 none O v1-3x3k3-X1-cc -");
    assertThat(tab.session.match().id()).isEqualTo(4712);
    tab.session.bringBack(0);
    assertThat(tab.link()).isEqualTo("v1-3x3k3-X1-cc");
    tab =
        open(
            "v1-3x3k3-O0",
            "v3 4713 false\nv2 12 none O v1-3x3k3-X1-cc -\nv2 13 none O v1-3x3k3-X1-aa -");
    assertThat(tab.session.match().id()).isEqualTo(4713);
    tab.session.bringBack(1);
    assertThat(tab.link()).isEqualTo("v1-3x3k3-X1-aa");
  }

  @ParameterizedTest
  @CsvSource({
    "game, v3 from the future",
    "game, v1 1 wizard O v1-3x3k3-X0",
    "game, v2 1 easy O v1-3x3k3-X0",
    "game, ''",
    "scores, 'v1 x'",
    "scores, {}",
    "preferences, v1 es maybe",
    "preferences, v2 es true true Z",
    "discarded, v1",
    "discarded, v2 later",
    "discarded, v3 true"
  })
  void unreadableDataIsSetAside(String name, String text) {
    String key = "tic-tac-toe." + name;
    storage.put(key + ".set-aside.1", "earlier");
    storage.put(key, text);
    Tab tab = openTab("");
    tab.move(OPENER_WINS);
    assertThat(tab.session.notice()).isNotNull();
    assertThat(storage)
        .containsEntry(key + ".set-aside.1", "earlier")
        .containsEntry(key + ".set-aside.2", text);
    assertThat(openTab("").session.notice()).isNull();
  }

  @Test
  void allUnreadableDataIsSetAsideAtOnce() {
    storage.put("tic-tac-toe.game", "v9");
    storage.put("tic-tac-toe.scores", "v9");
    openTab("");
    assertThat(storage)
        .containsKeys("tic-tac-toe.game.set-aside.1", "tic-tac-toe.scores.set-aside.1");
  }

  @Test
  void dataThatCannotBeSetAsideIsNotOverwritten() {
    storage.put("tic-tac-toe.scores", "v3 precious");
    Tab tab = new Tab(storage, "", "null", 0);
    tab.storageIsFull = true;
    tab.session.open();
    tab.storageIsFull = false;
    tab.move(OPENER_WINS);
    assertThat(storage).containsEntry("tic-tac-toe.scores", "v3 precious");
  }

  @Test
  void withStorageFullEverythingLivesInMemory() {
    Tab tab = openTab("");
    tab.move(OPENER_WINS);
    assertThat(tab.session.saved.isUnsaved()).isFalse();
    tab.storageIsFull = true;
    tab.session.newGame();
    tab.move(0, 3, 1, 4);
    tab.session.newGame();
    tab.session.bringBack(0);
    tab.move(8, 5);
    assertThat(tab.score()).isEqualTo("2 0 0");
    assertThat(tab.session.saved.isUnsaved()).isTrue();
  }
}
