package tictactoe.app.friend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.Mark;
import tictactoe.core.Rules;

class TableTest {
  private final Device hostsDevice = new Device(1);
  private final Table host = hostsDevice.host(Rules.CLASSIC);
  private final Table guest = new Device(2).open(host.invitation());
  private final Table third = new Device(3).open(host.invitation());

  private static void deliver(Table from, Table... to) {
    for (Table receiver : to) {
      receiver.receive(from.ownKey(), from.seat().get().message());
    }
  }

  private void play(int... cells) {
    for (int cell : cells) {
      Table mover = host.isOwnTurn() ? host : guest;
      mover.play(cell);
      deliver(mover, host, guest);
    }
  }

  @Test
  void openingAnInvitationTakesNoSeatAndTheFirstToMoveKeepsIt() {
    host.play(4);
    deliver(host, third, guest);
    assertThat(List.of(guest, third)).allMatch(Table::isOwnTurn);
    guest.play(0);
    deliver(guest, host, third);
    assertThat(third.mark()).isNull();
    third.play(1);
    third.resign();
    assertThat(third.seat().get().message()).isEmpty();
    assertThat(host.game().moves()).containsExactly(4, 0);
  }

  @Test
  void aLatecomerWatchesThoughTheHostIsAwayAndItsMessageComesLast() {
    host.play(4);
    deliver(host, guest);
    guest.play(0);
    deliver(guest, third);
    assertThat(third.game().moves()).as("what only a stranger says").isEmpty();
    deliver(host, third);
    assertThat(third.mark()).isNull();
    assertThat(third.game().moves()).containsExactly(4, 0);
  }

  @Test
  void ofTwoWhoMoveAtOnceTheHostTakesOneAndTheOtherWatches() {
    host.play(4);
    deliver(host, third, guest);
    guest.play(0);
    third.play(1);
    deliver(guest, host, third);
    deliver(third, host, guest);
    host.play(8);
    deliver(host, third, guest);
    assertThat(guest.mark()).isEqualTo(Mark.O);
    assertThat(third.mark()).isNull();
    assertThat(List.of(host, guest, third))
        .allSatisfy(table -> assertThat(table.game().moves()).containsExactly(4, 0, 8));
  }

  @Test
  void aCopyOfTheGuestsMessageUnderAnotherKeyTakesNoSeat() {
    host.play(4);
    deliver(host, guest);
    guest.play(0);
    host.receive(third.ownKey(), guest.seat().get().message());
    assertThat(host.hasFreeSeat()).isTrue();
  }

  /** The moves so far are bb, aa and cc, so O is to move. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "v1 GUEST 0 0 0 v1-3x3k3-X5-bbaaccbaca - -",
        "v1 GUEST 0 0 0 v1-3x3k3-X4-bbabccba - -",
        "v1 GUEST 0 0 0 v1-3x3k3-X4-bbaaccbb - -",
        "v1 GUEST 0 0 0 v1-3x3k3-X3-bbaaccba - -",
        "v1 GUEST 0 0 0 v1-3x3k3-O4-bbaaccba - -",
        "v1 GUEST 0 0 0 v1-4x4k3-X4-bbaaccba - -",
        "v1 GUEST 0 0 2 v1-3x3k3-X4-bbaaccba - -",
        "v1 GUEST 0 0 1 v1-3x3k3-O0 - -",
        "v1 GUEST 0 0 0 v1-3x3k3-X3-bbaacc X -",
        "v1 GUEST 0 0 0 v1-3x3k3-X3-bbaacc O X",
        "v1 GUEST 0 0 0 v1-3x3k3-X3-bbaacc - O",
        "v1 GUEST 0 0 0 v1-3x3k3-X4-bbaaccba Z -",
        "v1 - 0 0 0 v1-3x3k3-X4-bbaaccba - -",
        "v2 GUEST 0 0 0 v1-3x3k3-X4-bbaaccba - -",
        "v1 GUEST 0 0 0 v1-3x3k3-X4-bbaaccbaPADDING - -",
        "<b>",
        ""
      })
  void anIllegalOrOversizedMessageFromTheGuestChangesNothing(String message) {
    play(4, 0, 8);
    String before = hostsDevice.storage.toString();
    host.receive(
        guest.ownKey(),
        message.replace("GUEST", guest.ownKey()).replace("PADDING", ".".repeat(2000)));
    assertThat(hostsDevice.storage).hasToString(before);
    host.receive(guest.ownKey(), "v1 " + guest.ownKey() + " 0 0 0 v1-3x3k3-X4-bbaaccba - -");
    assertThat(host.game().moves()).as("after a legal one").containsExactly(4, 0, 8, 1);
  }

  @Test
  void noOneMovesForAnotherSeatOrTakesOne() {
    play(4, 0, 8, 1);
    String xMoves = " 0 0 0 v1-3x3k3-X5-bbaaccbaca - -";
    host.receive(guest.ownKey(), "v1 " + guest.ownKey() + xMoves);
    guest.receive(third.ownKey(), "v1 " + third.ownKey() + xMoves);
    guest.receive(third.ownKey(), "v1 " + guest.ownKey() + xMoves);
    guest.receive(host.ownKey(), "v1 " + third.ownKey() + xMoves);
    assertThat(List.of(host, guest)).allMatch(table -> table.game().cursor() == 4);
    assertThat(guest.mark()).isEqualTo(Mark.O);
  }

  @Test
  void anotherGameNeedsBothAndTheTrueScoreAndTheOtherSideBegins() {
    play(0, 3, 1, 4, 2);
    host.offer();
    host.receive(guest.ownKey(), "v1 " + guest.ownKey() + " 0 0 1 v1-3x3k3-O0 - -");
    deliver(host, guest);
    assertThat(List.of(host, guest)).allMatch(Table::isOver);
    guest.offer();
    guest.play(4);
    deliver(guest, host);
    assertThat(host.game().board()).hasToString(".../.O./...");
    assertThat(host.score()).isEqualTo(new Score(1, 0, 0));
  }

  @Test
  void resignationsThatCrossAreATieEvenIfOneIsLost() {
    play(4, 0);
    host.resign();
    guest.resign();
    host.offer();
    deliver(host, guest);
    guest.offer();
    deliver(guest, host);
    assertThat(List.of(host.score(), guest.score())).containsOnly(new Score(0, 1, 0));
    assertThat(guest.isOwnTurn()).isTrue();
  }

  @Test
  void twoTabsAreOneSeatAndMakeOneMove() {
    Table otherTab = hostsDevice.open(host.invitation());
    host.play(4);
    otherTab.play(0);
    assertThat(otherTab.mark()).isEqualTo(Mark.X);
    assertThat(otherTab.game().moves()).containsExactly(4);
  }

  @Test
  void movesThatCouldNotBeSavedComeBackFromTheRelay() {
    play(4);
    hostsDevice.storageIsFull = true;
    play(0, 8, 1);
    Table reloaded = hostsDevice.open(host.invitation());
    deliver(guest, reloaded);
    deliver(host, reloaded);
    assertThat(reloaded.game().moves()).containsExactly(4, 0, 8, 1);
    assertThat(reloaded.isOwnTurn()).isTrue();
  }

  @Test
  void aGameThatFillsTheLargestBoardFitsInAMessage() {
    Table x = new Device(4).host(Rules.of(26, 26, 26));
    Table o = new Device(5).open(x.invitation());
    for (int move = 0; move < 26 * 26; move++) {
      int cell = move / 26 == 1 ? move ^ 1 : move; // Otherwise the columns would be lines.
      Table mover = move % 2 == 0 ? x : o;
      mover.play(cell);
      deliver(mover, move % 2 == 0 ? o : x);
    }
    assertThat(List.of(x.score(), o.score())).containsOnly(new Score(0, 1, 0));
  }
}
