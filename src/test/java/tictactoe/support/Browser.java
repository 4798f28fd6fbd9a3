package tictactoe.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;
import tictactoe.build.StaticServer;

/** The one browser of a test run: Chromium's headless shell, or what {@code -Dbrowser} names. */
public final class Browser {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Path PAGES = Path.of("target", "test-pages");
  private static final String RECORD_ERRORS =
      """
      if (!window.errors) {
        window.errors = [];
        addEventListener('error', event => errors.push(event.message));
        addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
      }
      """;
  private static Browser shared;
  private static Browser second;

  public final RemoteWebDriver driver =
      Drivers.start(System.getProperty("browser", "headless-shell"));
  private final StaticServer server;
  private int pagesWritten;

  private Browser() throws IOException {
    server = new StaticServer(Path.of("target"), 0);
    driver.manage().window().setSize(new Dimension(1200, 1100));
    driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
    Files.createDirectories(PAGES);
    write("errors.js", RECORD_ERRORS);
    write("blank.html", "<!doctype html><link rel=icon href=data:,>");
  }

  public static Browser shared() {
    try {
      if (shared == null) {
        shared = new Browser();
      }
      return shared;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Another browser, with a storage of its own, for a friend on another device. */
  public static Browser second() {
    try {
      if (second == null) {
        second = new Browser();
      }
      return second;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The address of a file in {@code target}. The site is under the sub-path {@code webapp/}. */
  public String address(String path) {
    return server.address() + path;
  }

  /** Loads an address afresh, even if only its fragment differs from the present one. */
  public void load(String address) {
    if (withoutFragment(address).equals(withoutFragment(driver.getCurrentUrl()))) {
      driver.get("about:blank");
    }
    driver.get(address);
    run(RECORD_ERRORS);
  }

  private static String withoutFragment(String address) {
    return address.replaceFirst("#.*", "");
  }

  /** Opens a page of the site. */
  public void open(String page) {
    load(address("webapp/" + page));
  }

  /** Opens a host's page that has this markup, and then the script. */
  public void show(String body) {
    showPage("", body + "<script src='../webapp/tic-tac-toe.js'></script>");
  }

  /** Opens a host's page that has one element, and gives it once it is drawn. */
  public Widget showTag(String tag, String attributes) {
    show("<%s %s></%s>".formatted(tag, attributes, tag));
    return widget(tag);
  }

  /** Opens a host's page. The script is at {@code ../webapp/tic-tac-toe.js}. */
  public void showPage(String head, String body) {
    String name = "page%d-%d.html".formatted(ProcessHandle.current().pid(), pagesWritten++);
    write(
        name,
        """
        <!doctype html><html lang="en"><head><meta charset="utf-8"><title>Host</title>
        <meta name="viewport" content="width=device-width"><link rel="icon" href="../webapp/icon.svg">
        <script src="errors.js"></script>%s</head><body><main>%s</main></body></html>
        """
            .formatted(head, body));
    load(address("test-pages/" + name));
  }

  /** Puts a file beside the host's pages, in one step, since another JVM may be serving it. */
  public void write(String name, String content) {
    try {
      Path draft = Files.writeString(Files.createTempFile(PAGES, name, ".draft"), content);
      Files.move(draft, PAGES.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Runs the body of a function in the page. A promise that it returns is awaited. Firefox gives it
   * built-ins of its own and hides the page's top-level constants, so share through {@code window}.
   */
  public Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** An expression's awaited value as JSON, with single quotes to keep tests readable. */
  public String json(String expression, Object... arguments) {
    String script = "return (async () => JSON.stringify(await (" + expression + ")))()";
    return String.valueOf(run(script, arguments)).replace('"', '\'');
  }

  /** The {@code code} and message of what an expression throws or rejects with. */
  public String refusal(String expression) {
    return (String)
        run(
            "return (async () => "
                + expression
                + ")().then(() => 'no error', e => e.code + ': ' + e.message)");
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The first custom element that matches, once it is drawn. */
  public Widget widget(String selector) {
    String body = "shadowRoot?.querySelector('.body:not([aria-busy])')";
    await(() -> json("!!document.querySelector(arguments[0])?." + body, selector), "true");
    return new Widget(this, find(selector));
  }

  /** What a click offers to save, caught on its way to the browser's downloads. */
  public Download download(Runnable click) {
    run("HTMLAnchorElement.prototype.click = function () { window.offered = this; }");
    click.run();
    List<?> file =
        (List<?>)
            run(
                "return fetch(offered.href).then(r => r.text()).then(text => [offered.download, text])");
    return new Download((String) file.get(0), (String) file.get(1));
  }

  /** Presses keys where the focus is. */
  public void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** The focused element's label, looking into shadow roots. */
  public String focused() {
    return (String)
        run(
            """
            let focused = document.activeElement;
            while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
            return focused === document.body ? 'body' : focused.ariaLabel ?? focused.textContent;
            """);
  }

  public void await(BooleanSupplier condition) {
    new WebDriverWait(driver, PATIENCE, Duration.ofMillis(15))
        .until(ignored -> condition.getAsBoolean());
  }

  /** Waits until a value is the expected one, and reports the last value if it never is. */
  public <T> void await(Supplier<T> value, T expected) {
    new WebDriverWait(driver, PATIENCE, Duration.ofMillis(15))
        .withMessage(() -> expected + ", but it is " + value.get())
        .until(ignored -> Objects.equals(value.get(), expected));
  }

  /** Uncaught errors in this page, and in Chromium all console warnings since the last call. */
  public List<String> drainErrors() {
    List<String> errors = new ArrayList<>();
    for (Object error : (List<?>) run("return window.errors?.splice(0) ?? []")) {
      errors.add(String.valueOf(error));
    }
    if (isChromium()) {
      for (LogEntry entry : driver.manage().logs().get(LogType.BROWSER)) {
        errors.add(entry.getMessage());
      }
    }
    return errors;
  }

  public boolean isChromium() {
    return driver instanceof ChromeDriver;
  }

  /** Sends a DevTools command. In other browsers, the test is skipped from here on. */
  public Map<String, Object> devTools(String command, Map<String, Object> parameters) {
    assumeTrue(isChromium(), "needs Chromium's DevTools");
    return ((ChromeDriver) driver).executeCdpCommand(command, parameters);
  }

  public void emulateScreen(int width, int height) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Sets a media feature, such as {@code prefers-color-scheme}. */
  public void emulateMedia(String feature, String value) {
    devTools(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", feature, "value", value))));
  }

  /** Leaves the browser as a new visitor's. */
  public void reset() {
    driver.switchTo().defaultContent();
    if (isChromium()) {
      devTools("Emulation.clearDeviceMetricsOverride", Map.of());
      devTools("Emulation.setEmulatedMedia", Map.of("media", "", "features", List.of()));
    }
    driver.get(address("test-pages/blank.html"));
    run("localStorage.clear(); sessionStorage.clear()");
    drainErrors();
  }
}
