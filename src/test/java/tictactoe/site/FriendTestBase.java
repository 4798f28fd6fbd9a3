package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import tictactoe.support.Browser;

/** Two browsers, and three relays on loopback. No page here names any other relay. */
abstract class FriendTestBase {
  static LocalRelays software;

  List<String> relays;
  Friend host;
  Friend guest;
  private final List<Friend> everyone = new ArrayList<>();

  @BeforeAll
  static void startTheSoftware() throws IOException {
    software = new LocalRelays();
  }

  @AfterAll
  static void stopTheSoftware() {
    software.close();
  }

  @BeforeEach
  void seatTheFriends() throws IOException {
    Browser.shared().reset();
    Browser.second().reset();
    relays = List.of(software.start(), software.start(), software.start());
    host = friend(Browser.shared(), relays);
    guest = friend(Browser.second(), relays);
  }

  /** A browser itself logs each connection that fails. */
  @AfterEach
  void leaveWithACleanConsole() {
    List<String> errors = new ArrayList<>();
    for (Browser browser : List.of(Browser.shared(), Browser.second())) {
      errors.addAll(browser.drainErrors());
      browser.reset();
    }
    everyone.forEach(Friend::close);
    assertThat(errors).allMatch(error -> error.contains("WebSocket connection to 'ws://127.0.0.1"));
  }

  Friend friend(Browser browser, List<String> addresses) throws IOException {
    Friend friend = new Friend(browser, addresses);
    everyone.add(friend);
    return friend;
  }

  /** Two friends take turns to play these cells. */
  static void play(Friend first, Friend second, int... cells) {
    for (int move = 0; move < cells.length; move++) {
      (move % 2 == 0 ? first : second).play(cells[move]);
    }
  }
}
