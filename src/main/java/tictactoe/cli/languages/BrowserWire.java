package tictactoe.cli.languages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;
import tictactoe.cli.process.Wire;

/** Passes requests to a function in a browser's page, by the DevTools protocol over loopback. */
final class BrowserWire implements Wire {
  private static final String LISTENING = "DevTools listening on ";
  private static final String CLOSED = "";
  private static final HttpClient HTTP =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();
  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final WebSocket socket;
  private String session = "";
  private int lastId;

  private BrowserWire(URI address) throws IOException {
    socket = await(HTTP.newWebSocketBuilder().buildAsync(address, new Listener(messages)));
  }

  /** Takes a script whose value is a function from a request to the promise of its reply. */
  static Wire open(Process browser, String script) throws IOException {
    BrowserWire wire = new BrowserWire(addressOf(browser));
    Value page = wire.send("Target.createTarget", Value.object("url", Value.of("about:blank")));
    Value attached = wire.send("Target.attachToTarget", page.with("flatten", Value.of(true)));
    wire.session = attached.get("sessionId").asText();
    wire.evaluate("self.answer = (0, eval)(" + Json.write(Value.of(script)) + "); ''");
    return wire;
  }

  @Override
  public void write(List<String> lines) {
    requests.addAll(lines);
  }

  @Override
  public String read() throws IOException {
    return evaluate("answer(" + Json.write(Value.of(take(requests))) + ")");
  }

  @Override
  public void close() {
    socket.abort();
  }

  private String evaluate(String expression) throws IOException {
    Value parameters =
        Value.object("expression", Value.of(expression)).with("awaitPromise", Value.of(true));
    Value outcome = send("Runtime.evaluate", parameters);
    if (!outcome.get("exceptionDetails").isNothing()) {
      throw new IOException("The driver failed: " + Json.write(outcome));
    }
    return outcome.get("result").get("value").asText();
  }

  /** Sends a command, and waits for its result. */
  private Value send(String method, Value parameters) throws IOException {
    Value command =
        Value.object("id", Value.of(++lastId))
            .with("method", Value.of(method))
            .with("params", parameters);
    Value addressed = session.isEmpty() ? command : command.with("sessionId", Value.of(session));
    await(socket.sendText(Json.write(addressed), true));
    for (String text = take(messages); !text.equals(CLOSED); text = take(messages)) {
      Value message = Json.read(text);
      if (!message.get("error").isNothing()
          || message.get("method").asText().equals("Inspector.targetCrashed")) {
        throw new IOException(text);
      } else if (message.get("id").asInt() == lastId) {
        return message.get("result");
      }
    }
    throw new IOException("The browser has ended");
  }

  /** The browser names its port among its errors, and would block if the rest were not read. */
  private static URI addressOf(Process browser) throws IOException {
    BufferedReader errors = browser.errorReader(UTF_8);
    for (String line = errors.readLine(); line != null; line = errors.readLine()) {
      if (line.startsWith(LISTENING)) {
        Thread reader = new Thread(() -> discard(errors));
        reader.setDaemon(true);
        reader.start();
        return URI.create(line.substring(LISTENING.length()));
      }
    }
    throw new IOException("The browser did not start");
  }

  private static void discard(BufferedReader errors) {
    try (errors) {
      errors.transferTo(Writer.nullWriter());
    } catch (IOException ended) {
      // The browser has been killed.
    }
  }

  private static String take(BlockingQueue<String> queue) throws InterruptedIOException {
    try {
      return queue.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  private static WebSocket await(CompletableFuture<WebSocket> step) throws IOException {
    try {
      return step.join();
    } catch (CompletionException e) {
      throw new IOException(e.getCause());
    }
  }

  /** Joins the parts of each message. */
  private static final class Listener implements WebSocket.Listener {
    private final BlockingQueue<String> messages;
    private final StringBuilder parts = new StringBuilder();

    Listener(BlockingQueue<String> messages) {
      this.messages = messages;
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
      parts.append(part);
      if (isLast) {
        messages.add(parts.toString());
        parts.setLength(0);
      }
      from.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      messages.add(CLOSED);
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      messages.add(CLOSED);
    }
  }
}
