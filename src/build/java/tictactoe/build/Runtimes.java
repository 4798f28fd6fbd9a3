package tictactoe.build;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Lays out the site's folders that run a learner's Python, C and C++. */
record Runtimes(Path project, Path site) {
  private static final List<String> PYODIDE =
      List.of(
          "pyodide.mjs",
          "pyodide.asm.mjs",
          "pyodide.asm.wasm",
          "python_stdlib.zip",
          "pyodide-lock.json");

  /** Some hosts take no file over 25 MiB, so these go up gzipped. Some would unpack a ".gz". */
  private static final List<String> LARGE_IN_CLANG =
      List.of("llvm.core.wasm", "llvm-resources.tar");

  void write() throws IOException {
    writePython(Files.createDirectories(site.resolve("pyodide")));
    writeClang(Files.createDirectories(site.resolve("clang")));
  }

  private void writePython(Path folder) throws IOException {
    for (String name : PYODIDE) {
      Files.copy(NpmPackages.folder(project).resolve("pyodide/" + name), folder.resolve(name));
    }
    new Bundles(project).write("pyodide", folder);
    zip(project.resolve("src/main/drivers/python"), folder.resolve("driver.zip"));
  }

  private void writeClang(Path folder) throws IOException {
    for (Path file : Folders.files(NpmPackages.folder(project).resolve("@yowasp/clang/gen"))) {
      String name = file.getFileName().toString();
      if (LARGE_IN_CLANG.contains(name)) {
        Files.copy(gzipped(file), folder.resolve(name + ".gzip"));
      } else if (name.endsWith(".wasm") || name.endsWith(".js")) {
        Files.copy(file, folder.resolve(name));
      }
    }
    new Bundles(project).write("clang", folder);
  }

  /** Kept beside the package, since it takes seconds to make. */
  private static Path gzipped(Path file) throws IOException {
    Path packed = file.resolveSibling(file.getFileName() + ".gz");
    if (!Files.exists(packed)) {
      Path unfinished = file.resolveSibling(file.getFileName() + ".part");
      try (OutputStream gzip = new GZIPOutputStream(Files.newOutputStream(unfinished), 1 << 16)) {
        Files.copy(file, gzip);
      }
      Files.move(unfinished, packed, StandardCopyOption.ATOMIC_MOVE);
    }
    return packed;
  }

  /** The entries have a fixed time, so that one source always gives one archive. */
  private static void zip(Path folder, Path archive) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (Path module : Folders.files(folder)) {
        if (module.toString().endsWith(".py")) {
          ZipEntry entry = new ZipEntry("python_driver/" + module.getFileName());
          entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
          zip.putNextEntry(entry);
          Files.copy(module, zip);
        }
      }
    }
  }
}
