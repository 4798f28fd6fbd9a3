package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openqa.selenium.support.ui.Select;
import tictactoe.build.StaticServer;
import tictactoe.support.Browser;
import tictactoe.support.Widget;

/**
 * A person with a browser, and a host of the site whose page names only relays on loopback. Each
 * has an origin, and so a storage, of their own.
 */
final class Friend implements AutoCloseable {
  private static final Path SITE = Path.of("target/webapp");
  private static final Pattern RELAYS =
      Pattern.compile("(?<=<meta name=\"tic-tac-toe-relays\" content=\")[^\"]*");

  final Browser browser;

  /** The page's Content Security Policy, or null. */
  volatile String policy;

  /** A file that the host lacks, or null. */
  volatile String missing;

  private final StaticServer server;

  Friend(Browser browser, List<String> relays) throws IOException {
    assertThat(relays).allMatch(address -> address.startsWith("ws://127.0.0.1:"));
    String page =
        RELAYS
            .matcher(Files.readString(SITE.resolve("index.html")))
            .replaceFirst(String.join(" ", relays));
    assertThat(page).doesNotContain("wss:");
    this.browser = browser;
    server =
        new StaticServer(
            SITE,
            0,
            exchange -> {
              String path = exchange.getRequestURI().getPath();
              if (!path.equals("/") && !path.contains("index")) {
                return Optional.of(path.equals("/" + missing) ? "/nothing" : path);
              }
              if (policy != null) {
                exchange.getResponseHeaders().set("Content-Security-Policy", policy);
              }
              byte[] body = page.getBytes(StandardCharsets.UTF_8);
              exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
              exchange.sendResponseHeaders(200, body.length);
              exchange.getResponseBody().write(body);
              return Optional.empty();
            });
  }

  String origin() {
    return "http://localhost:" + server.address().getPort();
  }

  /** Opens the page, with a link that begins with its # or with none. */
  Friend open(String link) {
    browser.load(origin() + "/" + link);
    game();
    return this;
  }

  /** Invites on a board of the menu, and gives the link from its #. */
  String invite(String board) {
    open("");
    new Select(browser.find("#board")).selectByValue(board);
    return invite();
  }

  String invite() {
    click("invite");
    browser.await(() -> browser.find("#invitation-link").isDisplayed());
    String address = browser.find("#invitation-link").getDomProperty("value");
    assertThat(address).isEqualTo(browser.driver.getCurrentUrl());
    return address.substring(address.indexOf('#'));
  }

  void reload() {
    browser.driver.navigate().refresh();
    game();
  }

  Widget game() {
    return browser.widget("[data-ready] tic-tac-toe");
  }

  /** Waits for the turn, and clicks a cell. */
  void play(int cell) {
    awaitStatus("Your move");
    game().click(cell);
  }

  void awaitStatus(String status) {
    browser.await(game()::status, status);
  }

  void awaitText(String id, String words) {
    browser.await(() -> text(id).contains(words) ? words : text(id), words);
  }

  void click(String id) {
    browser.find("#" + id).click();
  }

  String text(String id) {
    return browser.find("#" + id).getText();
  }

  /** This player's wins, the ties, and the other's wins. */
  String score() {
    return text("pair-wins") + " " + text("pair-ties") + " " + text("pair-losses");
  }

  @Override
  public void close() {
    server.close();
  }
}
