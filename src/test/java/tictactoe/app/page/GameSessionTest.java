package tictactoe.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.app.game.Opponent;
import tictactoe.app.saved.OpponentLevel;
import tictactoe.core.Mark;
import tictactoe.core.Rules;

class GameSessionTest extends SessionTestBase {
  @Test
  void aGameCountsOnceWhateverUndoAndReloadDo() {
    Tab tab = openTab("");
    tab.move(OPENER_WINS);
    tab.play.goTo(2);
    tab = reload(tab);
    tab.move(1, 4, 8, 5);
    assertThat(tab.score()).isEqualTo("1 0 0");
    assertThat(tab.remark()).startsWith("Not counted");
    tab.play.undo();
    assertThat(tab.remark()).isEqualTo("null");
  }

  @ParameterizedTest
  @CsvSource({"O, 0, 2 0 0", "X, 1, 0 0 2"})
  void undoingEveryMoveOfOnesOwnBeginsAnotherGame(Mark computer, int movesLeft, String score) {
    Tab tab = openTab("");
    tab.session.chooseOpponent(OpponentLevel.EASY.playing(computer));
    tab.move(OPENER_WINS);
    tab.play.goTo(movesLeft);
    tab.move(Arrays.copyOfRange(OPENER_WINS, movesLeft, OPENER_WINS.length));
    assertThat(tab.score()).isEqualTo(score);
  }

  @Test
  void eachOpponentAndBoardHasAScoreOfItsOwn() {
    Tab tab = openTab("");
    tab.move(OPENER_WINS);
    tab.session.chooseBoard(Rules.of(4, 4));
    assertThat(tab.score()).isEqualTo("0 0 0");
    tab.session.chooseBoard(Rules.CLASSIC);
    tab.choose(OpponentLevel.FRIEND);
    tab.move(TIE);
    assertThat(tab.score()).isEqualTo("0 1 0");
    tab.session.score.reset(tab.session.match());
    assertThat(tab.score()).isEqualTo("0 0 0");
    tab.session.chooseOpponent(OpponentLevel.MEDIUM.playing(Mark.X));
    tab.move(OPENER_WINS);
    assertThat(tab.score()).isEqualTo("1 0 1");
  }

  @ParameterizedTest
  @CsvSource({"BEGINNER, BEST, BEGINNER", "BEST, BEGINNER, BEGINNER", "HARD, FRIEND, FRIEND"})
  void theEasiestOpponentThatMovedGetsTheResult(
      OpponentLevel first, OpponentLevel second, OpponentLevel credited) {
    Tab tab = openTab("");
    tab.choose(first);
    tab.move(0, 3);
    tab.choose(second);
    tab = reload(tab);
    tab.move(1, 4, 2);
    assertThat(tab.remark().startsWith("Counted under")).isEqualTo(credited != second);
    for (OpponentLevel level : OpponentLevel.values()) {
      tab.choose(level);
      assertThat(tab.score()).as("%s", level).isEqualTo(level == credited ? "1 0 0" : "0 0 0");
    }
  }

  @Test
  void aLevelThatWasOnlyPassedOnTheMenuTookNoPart() {
    Tab tab = openTab("");
    tab.move(0, 3);
    tab.choose(OpponentLevel.EASY);
    tab.choose(OpponentLevel.MEDIUM);
    tab.move(1, 4, 2);
    assertThat(tab.score()).isEqualTo("1 0 0");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLevelChosenBeforeAMoveOfOnesOwnOpensAfreshAndGetsTheResult(boolean afterUndoing) {
    Tab tab = openTab("");
    tab.session.chooseOpponent(OpponentLevel.BEGINNER.playing(Mark.X));
    tab.move(8);
    if (afterUndoing) {
      tab.move(4, 7);
      tab.play.undo();
    }
    tab.choose(OpponentLevel.BEST);
    assertThat(tab.play.game().moves()).isEmpty();
    tab.move(OPENER_WINS);
    assertThat(tab.score()).isEqualTo("0 0 1");
  }

  @Test
  void takingOverTheComputersWonGameIsNoWinAgainstIt() {
    Tab tab = openTab("");
    tab.choose(OpponentLevel.BEST);
    tab.move(0, 4, 1, 2, 8);
    tab.session.chooseOpponent(OpponentLevel.BEST.playing(Mark.X));
    tab = reload(tab);
    tab.move(6);
    assertThat(tab.score()).isEqualTo("0 0 0");
    assertThat(tab.remark()).isEqualTo("Counted under Friend, since a person moved on both sides.");
  }

  @Test
  void theLastTenUnfinishedGamesAreKeptThoughOthersEnd() {
    Tab tab = openTab("");
    tab.session.chooseOpponent(Opponent.friend());
    tab.session.chooseBoard(Rules.of(4, 4, 3));
    for (int cell = 0; cell < 11; cell++) {
      tab.move(cell);
      tab.session.newGame();
    }
    tab.move(0, 4, 1, 5, 2);
    tab = reload(tab);
    assertThat(tab.session.discarded().isOffered()).isFalse();
    assertThat(tab.session.discarded().games())
        .extracting(match -> match.game().lastMove())
        .containsExactly(10, 9, 8, 7, 6, 5, 4, 3, 2, 1);
  }

  @Test
  void anotherBoardInAFriendsLinkLeavesTheKeptGameKept() {
    Tab own = openTab("");
    own.move(4, 0);
    own.session.newGame();
    Tab guest = openTab("v1-3x3k3-X1-cc");
    guest.session.chooseBoard(Rules.of(4, 4));
    guest.session.bringBack(1);
    assertThat(guest.play.game().moves()).containsExactly(4, 0);
  }

  @Test
  void theLastResetScoreOutlastsLaterGamesAndAddsToThem() {
    Tab tab = openTab("");
    tab.session.chooseOpener(Mark.X);
    for (int[] game : List.of(TIE, OPENER_WINS)) {
      tab.move(game);
      tab.session.score.reset(tab.session.match());
      tab.session.score.reset(tab.session.match());
      tab.session.newGame();
    }
    tab.move(OPENER_LOSES);
    tab = reload(tab);
    tab.session.score.bringBack(tab.session.match());
    assertThat(tab.score()).isEqualTo("1 0 1");
    assertThat(tab.session.score.canBringBack(tab.session.match())).isFalse();
  }

  @Test
  void onlyAGameThatAPersonHasMovedInIsKeptToBringBack() {
    Tab tab = openTab("");
    tab.move(4, 0);
    tab.session.newGame();
    tab.timer.runAll();
    assertThat(tab.play.game().cursor()).as("the computer's turn to begin").isOne();
    tab.session.newGame();
    tab.session.chooseBoard(Rules.of(4, 4));
    tab.session.bringBack(0);
    assertThat(tab.play.game().moves()).containsExactly(4, 0);
    assertThat(tab.session.discarded().games()).isEmpty();
  }

  @Test
  void aGameThatEndedIsNotKeptThoughItIsBeingReviewed() {
    Tab tab = openTab("");
    tab.session.chooseOpponent(Opponent.friend());
    tab.move(0, 3, 1, 4, 2);
    tab.play.goTo(2);
    tab.session.newGame();
    assertThat(tab.session.discarded().games()).isEmpty();
  }

  @Test
  void bringingAGameBackDoesNotLoseTheOneOnTheBoard() {
    Tab tab = openTab("");
    tab.move(4, 0);
    tab.session.newGame();
    tab.move(8, 7);
    tab.session.bringBack(0);
    tab.session.bringBack(0);
    assertThat(tab.play.game().moves()).containsExactly(8, 7);
  }

  @Test
  void aGameFromALinkIsBroughtBackWithoutTouchingTheOwnOne() {
    Tab own = openTab("");
    own.move(4, 0);
    own.session.newGame();
    Tab guest = openTab("v1-3x3k3-X1-cc");
    assertThat(guest.session.discarded().games()).isEmpty();
    guest.session.newGame();
    guest = reload(guest);
    guest.session.bringBack(0);
    assertThat(guest.link()).isEqualTo("v1-3x3k3-X1-cc");
    own.session.bringBack(0);
    assertThat(own.play.game().moves()).containsExactly(4, 0);
  }

  @Test
  void aRunOfThreeOffersTheNextLevelAndATieEndsIt() {
    Tab tab = openTab("");
    tab.session.chooseOpener(Mark.X);
    List<OpponentLevel> offers = new ArrayList<>();
    for (int[] game :
        List.of(
            OPENER_WINS, OPENER_WINS, OPENER_WINS, TIE, OPENER_LOSES, OPENER_LOSES, OPENER_LOSES)) {
      tab.move(game);
      offers.add(tab.session.score.offer(tab.session.match()));
      tab.session.newGame();
    }
    assertThat(offers)
        .containsExactly(null, null, OpponentLevel.HARD, null, null, null, OpponentLevel.EASY);
  }

  @Test
  void aMoveInATabThatHasNotCaughtUpDoesNotOverwriteTheLongerGame() {
    Tab older = openTab("");
    Tab newer = openTab("");
    newer.move(0, 3, 1, 4);
    older.move(8);
    assertThat(older.play.game().moves()).containsExactly(0, 3, 1, 4);
    older.move(2);
    newer.move(2);
    assertThat(newer.score()).isEqualTo("1 0 0");
  }

  @Test
  void twoTabsMakeOneReply() {
    Tab one = openTab("");
    Tab other = openTab("");
    one.play.play(4);
    other.session.catchUp();
    one.timer.runAll();
    other.timer.runAll();
    assertThat(other.play.game().moves()).hasSize(2).isEqualTo(one.play.game().moves());
  }

  @Test
  void aFinishedLinkIsNotScoredButARematchIs() {
    Tab tab = openTab("v1-3x3k3-X5-aaabbabbca");
    tab.play.undo();
    tab.move(2);
    assertThat(tab.score()).isEqualTo("0 0 0");
    tab.session.newGame();
    tab.move(OPENER_WINS);
    assertThat(tab.score()).isEqualTo("0 0 1");
  }

  @Test
  void aLinkLeavesTheOwnGameAloneAndCountsEachTimeThatItIsPlayed() {
    openTab("").move(4, 0);
    for (int opened = 1; opened <= 2; opened++) {
      Tab guest = openTab("v1-3x3k3-X4-aaabbabb");
      guest.move(2);
      guest = reload(guest);
      guest.play.undo();
      guest.move(2);
      assertThat(guest.score()).isEqualTo(opened + " 0 0");
      assertThat(guest.session.hidesOwnGame()).isTrue();
    }
    assertThat(openTab("").play.game().moves()).containsExactly(4, 0);
  }

  @Test
  void aSharedGameStillCountsAfterItsCopyEndedAgainstTheComputer() {
    Tab tab = openTab("v1-3x3k3-X4-aaabbabb");
    String link = tab.link();
    String state = tab.state();
    tab.choose(OpponentLevel.HARD);
    tab.move(2);
    assertThat(tab.remark()).startsWith("Counted under");

    Tab afterBack = open(link, state);
    afterBack.move(2);
    assertThat(afterBack.score()).isEqualTo("2 0 0");
  }

  @Test
  void underADamagedLinkTheBoardIsReadyToPlay() {
    openTab("").move(OPENER_WINS);
    Tab tab = openTab("v1-3x");
    tab.move(4);
    assertThat(tab.play.game().moves()).containsExactly(4);
    assertThat(tab.link()).isEmpty();
  }
}
