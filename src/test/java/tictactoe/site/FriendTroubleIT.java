package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games between two browsers while relays, networks and links fail. */
class FriendTroubleIT extends FriendTestBase {
  @Test
  void aGameIsPlayedOutWithOneRelayDownAndOneRefusingAndThroughReloads() {
    software.setMode(relays.get(0), "down");
    software.setMode(relays.get(1), "refusing");
    guest.open(host.invite("3x3k3"));
    play(host, guest, 0, 1, 2, 4);
    host.reload();
    guest.reload();
    play(host, guest, 3, 5, 7, 6, 8);
    guest.awaitStatus("It's a tie");
    assertThat(List.of(host.score(), guest.score())).containsOnly("0 1 0");
    assertThat(host.text("no-relay") + guest.text("no-relay")).isEmpty();
    assertThat(software.events(relays.get(1))).isNotEmpty();
  }

  @Test
  void aMoveMadeOfflineWaitsThroughAReloadAndIsThenSent() {
    guest.open(host.invite("3x3k3"));
    play(host, guest, 0, 3, 1);
    guest.awaitStatus("Your move");
    software.setOnline(guest.origin(), false);
    guest.play(4);
    guest.awaitStatus("Waiting to send");
    guest.reload();
    guest.awaitText("no-relay", "No relay");
    assertThat(guest.game().status()).isEqualTo("Waiting to send");
    assertThat(host.game().board()).isEqualTo("XX./O../...");

    software.setOnline(guest.origin(), true);
    host.play(2);
    guest.awaitStatus("Your friend wins");
    assertThat(guest.text("no-relay") + guest.text("friend-news")).isEmpty();
  }

  @Test
  void thePlayersNeedNeverBeThereAtTheSameTime() {
    String link = host.invite("3x3k3");
    int[] cells = {0, 3, 1, 4, 2};
    for (int move = 0; move < cells.length; move++) {
      Friend mover = move % 2 == 0 ? host : guest;
      mover.open(link).play(cells[move]);
      mover.browser.await(() -> mover.browser.json(isDelivered(link)), "true");
      mover.browser.load(mover.origin() + "/icon.svg");
    }
    guest.open(link).awaitStatus("Your friend wins");
  }

  private static String isDelivered(String link) {
    return "localStorage['tic-tac-toe.seat.%s'].includes(' true')".formatted(link.substring(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"down", "refusing", "silent"})
  void whereNoRelayAnswersPlayGoesOnByLink(String trouble) {
    relays.forEach(relay -> software.setMode(relay, trouble));
    host.invite("3x3k3");
    host.play(4);
    host.awaitText("no-relay", "No relay is passing moves");
    host.click("play-by-link");
    host.awaitText("notice", "send it back with Share");
    assertThat(host.browser.driver.getCurrentUrl()).endsWith("#v1-3x3k3-X1-bb");
    assertThat(host.game().status()).isEqualTo("O to move");
  }

  @Test
  void anInvitationThatIsCutShortOrHasTheWrongSecretSaysSo() {
    String link = host.invite("3x3k3");
    host.play(4);
    guest.open(link.substring(0, link.length() - 1));
    assertThat(guest.text("notice")).contains("damaged");
    assertThat(guest.game().status()).isEqualTo("Your move");
    guest.open(link.replace(link.split("-", -1)[3], "f".repeat(64)));
    guest.awaitText("friend-news", "No game has been found");
    assertThat(guest.game().board()).isEqualTo(".../.../...");
  }

  @Test
  void aScriptThatDoesNotLoadIsReportedAndTriedAgain() {
    host.missing = "friend.js";
    host.open("").click("invite");
    host.awaitText("friend-failed", "could not be loaded");
    assertThat(host.browser.drainErrors()).allMatch(error -> error.contains("friend.js"));
    host.missing = null;
    assertThat(host.invite()).startsWith("#v2-friend-3x3k3-");
    assertThat(host.text("friend-failed")).isEmpty();
  }

  @Test
  void withStorageFullTheGameGoesOnAndThePageWarnsOfTheSeat() {
    host.open("")
        .browser
        .run("Storage.prototype.setItem = () => { throw new DOMException('full'); }");
    guest.open(host.invite());
    play(host, guest, 0, 3, 1, 4, 2);
    guest.awaitStatus("Your friend wins");
    assertThat(host.text("friend-news")).contains("may lose your seat");
  }
}
