package tictactoe.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds a zip. */
public final class Zip {
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  public Zip with(String path, String text) {
    return with(path, text.getBytes(UTF_8));
  }

  public Zip with(String path, Zip inner) {
    return with(path, inner.bytes());
  }

  public Zip with(String path, byte[] bytes) {
    files.put(path, bytes);
    return this;
  }

  public byte[] bytes() {
    return bytes(UTF_8);
  }

  /** Takes the encoding of the names. */
  public byte[] bytes(Charset names) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
