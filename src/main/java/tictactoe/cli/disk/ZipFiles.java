package tictactoe.cli.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import tictactoe.cli.process.Workspace;
import tictactoe.core.InputException;
import tictactoe.submissions.Archives;
import tictactoe.submissions.Upload;

/** Reads zips with the JDK's library. Each waits on the disk, so that a class takes no memory. */
public final class ZipFiles implements Archives.Unzip, AutoCloseable {
  private final Workspace store;
  private final List<ZipFile> open = new ArrayList<>();

  /** Takes a workspace in which nothing runs, and closes it in the end. */
  public ZipFiles(Workspace store) {
    this.store = store;
  }

  @Override
  public List<Upload> list(Upload zip) {
    try {
      ZipFile file = open(store.write(open.size() + ".zip", zip.content().read()).toFile());
      open.add(file);
      return file.stream().map(entry -> upload(file, entry)).toList();
    } catch (IOException | IllegalArgumentException e) {
      throw damaged();
    }
  }

  @Override
  public void close() {
    try (store) {
      for (ZipFile file : open) {
        file.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A name with no flag is in UTF-8 from macOS, and from Windows in the format's own code page. */
  private static ZipFile open(File file) throws IOException {
    try {
      return new ZipFile(file, UTF_8);
    } catch (ZipException notUtf8) {
      return new ZipFile(file, Charset.forName("IBM437"));
    }
  }

  private static Upload upload(ZipFile file, ZipEntry entry) {
    int size = (int) Math.min(Math.max(entry.getSize(), 0), Integer.MAX_VALUE);
    return Upload.of(entry.getName(), size, () -> read(file, entry, size));
  }

  private static byte[] read(ZipFile file, ZipEntry entry, int size) {
    try (InputStream content = file.getInputStream(entry)) {
      byte[] bytes = content.readNBytes(size);
      CRC32 checksum = new CRC32();
      checksum.update(bytes);
      if (checksum.getValue() != entry.getCrc()) {
        throw damaged();
      }
      return bytes;
    } catch (IOException e) {
      throw damaged();
    }
  }

  private static InputException damaged() {
    return InputException.badOption("archive.damaged");
  }
}
