package tictactoe.support;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.net.UrlChecker;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Starts a browser, installing it first if it is missing. Where Debian's packages cannot be had,
 * Selenium Manager finds or downloads one. A browser that does not start fails the tests.
 */
final class Drivers {
  private Drivers() {}

  static RemoteWebDriver start(String name) {
    return switch (name) {
      case "headless-shell" -> chromium("chromium-headless-shell");
      case "chromium" -> chromium("chromium");
      case "firefox" -> firefox();
      case "webkit" -> webkit();
      default ->
          throw new IllegalArgumentException(
              "-Dbrowser is headless-shell, chromium, firefox or webkit");
    };
  }

  private static RemoteWebDriver chromium(String program) {
    ChromeOptions options = new ChromeOptions();
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        // No page can reach beyond loopback, whatever it names, such as the default relays.
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.0.0.1",
        "--lang=en");
    if (Toolbox.isRoot()) {
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.WARNING);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    ChromeDriverService.Builder service = new ChromeDriverService.Builder();
    Toolbox.findOrInstall("chromedriver", "chromium", "chromium-driver")
        .ifPresent(driver -> service.usingDriverExecutable(driver.toFile()));
    Toolbox.findOrInstall(program, program, "chromium-driver")
        .or(() -> Toolbox.find("chromium"))
        .ifPresent(browser -> options.setBinary(browser.toFile()));
    return quitAtExit(new ChromeDriver(service.build(), options));
  }

  private static RemoteWebDriver firefox() {
    FirefoxOptions options = new FirefoxOptions().addArguments("-headless");
    GeckoDriverService.Builder service = new GeckoDriverService.Builder();
    Toolbox.findOrInstall("firefox-esr", "firefox-esr").ifPresent(options::setBinary);
    if (Toolbox.find("micromamba").isPresent()) {
      service.usingDriverExecutable(
          new File(Toolbox.requireFromConda("geckodriver", "geckodriver")));
    }
    return quitAtExit(new FirefoxDriver(service.build(), options));
  }

  private static RemoteWebDriver webkit() {
    Path driver = Toolbox.findOrInstall("WebKitWebDriver", "webkit2gtk-driver").orElseThrow();
    Path screen = Toolbox.findOrInstall("xvfb-run", "xvfb", "xauth").orElseThrow();
    int port = PortProber.findFreePort();
    try {
      new ProcessBuilder(
              screen.toString(),
              "--auto-servernum",
              "--server-args=-screen 0 1400x1200x24",
              driver.toString(),
              "--port=" + port)
          .redirectErrorStream(true)
          .redirectOutput(new File("target/webkit.log"))
          .start();
      URI address = URI.create("http://127.0.0.1:" + port + "/");
      new UrlChecker().waitUntilAvailable(60, TimeUnit.SECONDS, address.resolve("status").toURL());
      MutableCapabilities browser = new MutableCapabilities(Map.of("browserName", "MiniBrowser"));
      return quitAtExit(new RemoteWebDriver(address.toURL(), browser));
    } catch (IOException | UrlChecker.TimeoutException e) {
      throw new IllegalStateException("WebKit did not start: see target/webkit.log", e);
    }
  }

  private static RemoteWebDriver quitAtExit(RemoteWebDriver driver) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> quit(driver)));
    return driver;
  }

  /** A browser or a screen that was started through a shell script would outlive its driver. */
  private static void quit(RemoteWebDriver driver) {
    List<ProcessHandle> started = ProcessHandle.current().descendants().toList();
    driver.quit();
    started.forEach(ProcessHandle::destroy);
  }
}
