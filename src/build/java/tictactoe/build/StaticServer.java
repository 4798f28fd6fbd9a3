package tictactoe.build;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Serves a folder on loopback, as a static host would. */
public final class StaticServer implements AutoCloseable {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css",
          "js", "text/javascript",
          "mjs", "text/javascript",
          "json", "application/json",
          "webmanifest", "application/manifest+json",
          "svg", "image/svg+xml",
          "png", "image/png",
          "wasm", "application/wasm",
          "zip", "application/zip");

  /** A host's own way with addresses, such as leaving out {@code .html}. */
  public interface Routing {
    /** The path of the file to send, or nothing if this has answered the request itself. */
    Optional<String> route(HttpExchange exchange) throws IOException;
  }

  private final Path root;
  private final Routing routing;
  private final HttpServer server;

  /** Starts serving. Port 0 picks a free one. */
  public StaticServer(Path root, int port) throws IOException {
    this(root, port, exchange -> Optional.of(exchange.getRequestURI().getPath()));
  }

  public StaticServer(Path root, int port, Routing routing) throws IOException {
    this.root = root.toAbsolutePath().normalize();
    this.routing = routing;
    // Otherwise each small file waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName(null), port), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  /** The address of the folder, ending in a slash. */
  public URI address() {
    return URI.create("http://localhost:" + server.getAddress().getPort() + "/");
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      Optional<String> path = routing.route(exchange);
      if (path.isPresent()) {
        send(path.get(), exchange);
      }
    }
  }

  private void send(String path, HttpExchange exchange) throws IOException {
    Optional<Path> file = find(path);
    if (file.isEmpty()) {
      exchange.sendResponseHeaders(404, -1);
      return;
    }
    String name = file.get().getFileName().toString();
    String extension = name.substring(name.lastIndexOf('.') + 1);
    String type = TYPES.getOrDefault(extension, "text/plain; charset=utf-8");
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.getResponseHeaders().set("Cache-Control", "no-cache");
    String version = "\"" + Files.getLastModifiedTime(file.get()) + Files.size(file.get()) + "\"";
    exchange.getResponseHeaders().set("ETag", version);
    if (version.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
      exchange.sendResponseHeaders(304, -1);
      return;
    }
    byte[] body = Files.readAllBytes(file.get());
    exchange.sendResponseHeaders(200, body.length);
    exchange.getResponseBody().write(body);
  }

  private Optional<Path> find(String path) {
    try {
      Path file = root.resolve("." + path + (path.endsWith("/") ? "index.html" : "")).normalize();
      return Optional.of(file).filter(f -> f.startsWith(root) && Files.isRegularFile(f));
    } catch (InvalidPathException notAFileName) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
