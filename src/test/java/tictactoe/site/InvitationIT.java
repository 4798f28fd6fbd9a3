package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.support.ui.Select;
import tictactoe.packages.RelayTools;
import tictactoe.support.Axe;
import tictactoe.support.Browser;
import tictactoe.support.Toolbox;

/** The button, the link and its code, and what a host can set. */
class InvitationIT extends FriendTestBase {
  private static final String SCRIPTS =
      "[...document.scripts].filter(it => it.src).map(it => new URL(it.src).pathname).sort()";

  @Test
  void nothingIsLoadedOrContactedUntilSomeoneInvites() {
    host.open("").game().click(4);
    host.browser.await(() -> host.game().eval("it.cursor"), "2");
    assertThat(host.browser.json(SCRIPTS)).isEqualTo("['/game.js']");
    assertThat(relays).allMatch(relay -> software.clients(relay) == 0);
    host.invite();
    assertThat(host.browser.json(SCRIPTS)).isEqualTo("['/friend.js','/game.js','/relay.js']");
    host.browser.await(() -> relays.stream().allMatch(relay -> software.clients(relay) == 1));
  }

  @Test
  void withNoRelaysNamedThereIsNoButton() throws IOException {
    Friend visitor = friend(Browser.shared(), List.of()).open("");
    assertThat(visitor.browser.find("#invite").isDisplayed()).isFalse();
  }

  @Test
  void theCodeScansAsTheLinkInTheDarkThemeToo(@TempDir Path folder) throws IOException {
    host.browser.emulateMedia("prefers-color-scheme", "dark");
    String link = host.invite("15x15k5");
    Path picture = folder.resolve("page.png");
    Files.write(picture, host.browser.driver.getScreenshotAs(OutputType.BYTES));
    String reader = RelayTools.script("read-code.js").toString();
    assertThat(Toolbox.run(folder, Toolbox.node(), reader, picture.toString()).strip())
        .isEqualTo(host.origin() + "/" + link);

    host.browser.run("navigator.share = async data => { window.sent = data.url; }");
    host.click("send-invitation");
    assertThat(host.browser.json("sent")).endsWith(link + "'");
  }

  @ParameterizedTest
  @CsvSource({"320, 568, en", "320, 568, es", "320, 568, fr", "320, 568, de", "1280, 720, en"})
  void theButtonIsInViewAndTheInvitationCoversNothing(int width, int height, String language)
      throws IOException {
    Browser browser = host.browser;
    browser.emulateScreen(width, height);
    host.open("");
    new Select(browser.find("#language")).selectByValue(language);
    host.reload();
    browser.await(() -> browser.json("document.documentElement.lang"), "'" + language + "'");
    browser.run("scrollTo(0, 0); document.documentElement.style.scrollbarWidth = 'none'");
    assertThat(bottom(browser.find("#invite"))).isLessThanOrEqualTo(height);

    host.invite();
    Rectangle board = host.game().part("board").getRect();
    Rectangle invitation = browser.find("#invitation").getRect();
    assertThat(invitation.y >= board.y + board.height || invitation.x >= board.x + board.width)
        .isTrue();
    assertThat(bottom(browser.find("#send-invitation"))).isLessThanOrEqualTo(height);
    assertThat(browser.json("document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo("true");
    assertThat(host.text("friend-news").startsWith("You are X")).isEqualTo(language.equals("en"));
    assertThat(Axe.violations(browser)).isEmpty();
  }

  private static int bottom(WebElement element) {
    return element.getRect().y + element.getRect().height;
  }

  @Test
  void aGameIsPlayedUnderTheDocumentedPolicy() throws IOException {
    String documented =
        Files.readAllLines(Path.of("docs/playing.md")).stream()
            .filter(line -> line.startsWith("default-src"))
            .findFirst()
            .orElseThrow();
    host.policy = documented.replaceFirst("wss://.*", String.join(" ", relays));
    guest.open(host.invite("3x3k3"));
    play(host, guest, 0, 3, 1, 4, 2);
    guest.awaitStatus("Your friend wins");
    // Only the line that mends a folder's address is refused, as hosting.md says.
    assertThat(host.browser.drainErrors()).allMatch(error -> error.contains("inline script"));
  }
}
