package tictactoe.site;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import tictactoe.packages.RelayTools;
import tictactoe.support.Toolbox;

/** Real relay software on loopback: see {@code src/test/js/relay/relays.js}. */
final class LocalRelays implements AutoCloseable {
  private final Process process;
  private final Writer commands;
  private final BufferedReader answers;

  LocalRelays() throws IOException {
    process =
        new ProcessBuilder(Toolbox.node(), RelayTools.script("relays.js").toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    commands = process.outputWriter(StandardCharsets.UTF_8);
    answers = process.inputReader(StandardCharsets.UTF_8);
  }

  /** Starts one more relay, and gives its address. */
  String start() {
    return ask("start");
  }

  /** Makes a relay {@code up}, {@code down}, {@code refusing} or {@code silent}. */
  void setMode(String relay, String mode) {
    ask("mode " + relay + " " + mode);
  }

  /** Cuts the pages of one origin off from every relay, or lets them back. */
  void setOnline(String origin, boolean online) {
    ask((online ? "online " : "offline ") + origin);
  }

  int clients(String relay) {
    return Integer.parseInt(ask("clients " + relay));
  }

  /** Every message that a relay has been sent, as JSON. */
  String log(String relay) {
    return ask("log " + relay);
  }

  /** The events that a relay has been sent, whether or not it took them. */
  List<JsonObject> events(String relay) {
    return JsonParser.parseString(log(relay)).getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonArray)
        .filter(message -> message.get(0).getAsString().equals("EVENT"))
        .map((JsonArray message) -> message.get(1).getAsJsonObject())
        .toList();
  }

  private String ask(String command) {
    try {
      commands.write(command + "\n");
      commands.flush();
      return Objects.requireNonNull(answers.readLine(), "The relays have stopped.");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    process.destroy();
  }
}
