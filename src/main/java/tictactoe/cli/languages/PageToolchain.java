package tictactoe.cli.languages;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Channel;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.JsonDriver;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.PageDriver;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Sources;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Value;
import tictactoe.cli.process.Workspace;
import tictactoe.cli.process.Workspaces;
import tictactoe.internal.Assets;

/**
 * Plays a page in a browser. Its functions are called in Node, or without that in a browser too.
 */
public final class PageToolchain implements Toolchain {
  private final Workspaces workspaces;
  private final NodeToolchain node;
  private final Browser browser = new Browser();

  public PageToolchain(Workspaces workspaces, NodeToolchain node) {
    this.workspaces = workspaces;
    this.node = node;
  }

  @Override
  public List<Outline> outline(List<SourceFile> files) {
    try (Channel channel = scripts(workspaces::open, Sources.of(Language.HTML, files))) {
      return Sources.outlines(channel);
    }
  }

  @Override
  public Driver open(Program program) {
    String sources = Sources.of(program);
    Supplier<Workspace> own = workspaces.sharingTime();
    // The channel limits processor time, so the runner needs no limit by the clock.
    String player = "page(%s, %s, 0)".formatted(quote(sources), quote(Assets.pageRunnerJs()));
    return new PageDriver(
        new JsonDriver(new WhenNeeded(() -> scripts(own, sources))),
        new JsonDriver(new WhenNeeded(() -> inBrowser(own, player))));
  }

  private Channel scripts(Supplier<Workspace> own, String sources) {
    return node.isUsable()
        ? node.connect(own, sources)
        : inBrowser(own, "javaScript(" + quote(sources) + ")");
  }

  private Channel inBrowser(Supplier<Workspace> own, String driver) {
    return browser.connect(own, Assets.javascriptDriverJs() + ";drivers." + driver);
  }

  private static String quote(String text) {
    return Json.write(Value.of(text));
  }

  /** So that a missing browser stops only the check that needs one. */
  private static final class WhenNeeded implements Channel {
    private final Supplier<Channel> connect;
    private @Nullable Channel channel;

    WhenNeeded(Supplier<Channel> connect) {
      this.connect = connect;
    }

    @Override
    public List<String> exchange(List<String> requests, int limitMs) {
      if (channel == null) {
        channel = connect.get();
      }
      return channel.exchange(requests, limitMs);
    }

    @Override
    public void close() {
      if (channel != null) {
        channel.close();
      }
    }
  }
}
