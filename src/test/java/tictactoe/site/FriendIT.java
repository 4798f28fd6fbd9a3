package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import tictactoe.support.Browser;
import tictactoe.support.Widget;

/** Whole games between two browsers. */
class FriendIT extends FriendTestBase {
  @Test
  void twoFriendsPlayAndPlayAgainAndOneResigns() {
    guest.open(host.invite("3x3k3"));
    guest.awaitStatus("Your friend’s move");
    assertThat(host.browser.focused()).as("after the button has gone").contains("row");
    assertThat(guest.browser.focused()).isEqualTo("body");
    assertThat(List.of(host.text("notice"), guest.text("notice")))
        .allMatch(notice -> notice.contains("public relays"));
    guest.game().click(8);
    assertThat(host.browser.driver.getTitle()).isEqualTo("Your move · Tic-tac-toe");
    play(host, guest, 0, 3);
    host.awaitStatus("Your move");
    assertThat(host.game().spoken()).contains("O", "row 2, column 1").endsWith("Your move");
    assertThat(guest.browser.driver.getTitle()).startsWith("Your friend’s move");
    assertThat(host.browser.find("#invitation").isDisplayed()).isFalse();
    play(host, guest, 1, 4, 2);
    guest.awaitStatus("Your friend wins");
    assertThat(host.game().status()).isEqualTo("You win!");
    assertThat(guest.game().board()).isEqualTo("XXX/OO./...");

    guest.click("another-game");
    host.awaitText("friend-news", "Your friend offers another game.");
    host.browser.find("#another-game").sendKeys(Keys.ENTER);
    assertThat(host.browser.focused()).contains("row");
    play(guest, host, 4, 0);
    new Actions(host.browser.driver).doubleClick(host.browser.find("#resign")).perform();
    assertThat(host.game().status()).as("after a slip").isEqualTo("Your friend’s move");
    host.click("resign");
    host.click("really-resign");
    guest.awaitStatus("Your friend resigned");
    guest.game().click(8);
    assertThat(guest.game().board()).isEqualTo("X../.O./...");
    assertThat(List.of(host.score(), guest.score())).containsOnly("1 0 1");
  }

  @Test
  void relaysGetOneExpiringEventForEachMoveAndCannotReadIt() {
    String link = host.invite("15x15k5");
    String relay = relays.get(0);
    host.browser.await(() -> software.events(relay).size(), 1);
    guest.open(link);
    play(host, guest, 112, 0, 113, 1, 114, 2, 115, 3, 116);
    guest.awaitStatus("Your friend wins");
    host.browser.await(() -> software.events(relay).size(), 1 + 9);
    for (JsonObject event : software.events(relay)) {
      long expiry = event.get("created_at").getAsLong() + 30 * 24 * 60 * 60;
      assertThat(event.get("tags").toString()).contains("[\"expiration\",\"" + expiry + "\"]");
    }
    String secret = link.split("-", -1)[3];
    assertThat(software.log(relay)).doesNotContain(secret, "15x15");
  }

  @Test
  void aPreviewTakesNoSeatAndALatecomerWatches() throws IOException {
    String link = host.invite("3x3k3");
    host.play(4);
    Friend third = friend(Browser.second(), relays).open(link);
    third.awaitStatus("Your move");
    guest.open(link).play(0);
    host.awaitStatus("Your move");
    third.open(link).awaitText("friend-news", "you are watching");
    host.play(8);
    third.awaitStatus("O to move");
    third.game().click(1);
    assertThat(third.game().board()).isEqualTo("O../.X./..X");
    guest.open(link).play(2);
    host.browser.await(host.game()::board, "O.O/.X./..X");
  }

  @Test
  void helpIsOffUntilTheEndAndTheOwnGameIsUntouched() {
    String own = "v2 1 none O v1-3x3k3-X1-cc -";
    host.open("").browser.run("localStorage.setItem('tic-tac-toe.game', arguments[0])", own);
    host.reload();
    host.click("analysis");
    guest.open(host.invite());
    play(host, guest, 0, 3, 1, 4);
    host.awaitStatus("Your move");
    Widget game = host.game();
    assertThat(List.of("undo", "hint")).noneMatch(game::isEnabled);
    assertThat(game.eval("[it.undo(), it.restart(), it.goTo(1), it.load([]), it.cursor]"))
        .isEqualTo("[null,null,false,false,4]");
    assertThat(game.label(2) + game.text("legend")).doesNotContain("Win", "Working");

    game.click(2);
    game.click("undo");
    host.browser.await(() -> game.label(2).contains("Win"));
    game.click(8);
    guest.awaitStatus("Your friend wins");
    assertThat(guest.game().board()).isEqualTo("XXX/OO./...");
    assertThat(host.score()).isEqualTo("1 0 0");

    host.click("own-game");
    assertThat(game.board()).isEqualTo(".../.../..X");
    assertThat(host.text("score")).doesNotContain("1");
    assertThat(host.browser.json("localStorage['tic-tac-toe.game']")).isEqualTo("'" + own + "'");
    assertThat(host.browser.driver.getTitle()).isEqualTo("Tic-tac-toe");
    host.browser.await(() -> software.clients(relays.get(0)), 1);
    host.browser.driver.navigate().back();
    host.awaitStatus("You win!");
  }

  @Test
  void aGameIsFoundAgainWithoutItsLinkAndASecondTabHasTheSameSeat() {
    String link = host.invite("3x3k3");
    guest.open(link);
    play(host, guest, 4, 0);
    String firstTab = host.browser.driver.getWindowHandle();
    host.browser.driver.switchTo().newWindow(WindowType.TAB);
    try {
      host.open("").browser.find("#kept summary").click();
      assertThat(host.text("kept-games")).isEqualTo("3×3, on two devices");
      host.browser.find("#kept-games button").click();
      host.browser.await(() -> host.game().board(), "O../.X./...");
      play(host, guest, 8, 2);
    } finally {
      host.browser.driver.close();
      host.browser.driver.switchTo().window(firstTab);
    }
    host.browser.await(host.game()::board, "O.O/.X./..X");
    host.play(1);
    guest.browser.await(guest.game()::board, "OXO/.X./..X");
  }
}
