package tictactoe.cli.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.JsonDriver;
import tictactoe.cli.confine.Confinement;
import tictactoe.cli.confine.Confinements;
import tictactoe.internal.Sentence;

/** All the folders and processes of one run of the command. None outlives it, even after Ctrl+C. */
public final class Workspaces implements AutoCloseable {
  private static final int TRIES_TO_DELETE = 5;
  private static final Duration TIME_FOR_EACH = Duration.ofMinutes(1);
  private static final String NOT_CONFINED =
      "It was not run, because nothing on this computer can keep it from your files. Drop it on"
          + " the site's check page (check.html), or add --trust to run it with your rights.";

  private final @Nullable Confinement confinement;
  private final boolean trusts;
  private final Duration timeForEach;
  private final Path root;
  private final List<ProcessTree> started = new ArrayList<>();
  private final Thread onExit = new Thread(this::endAll);

  /** Linux tells a process of its parent's death when the thread that started it ends. */
  private final ExecutorService starter = Executors.newSingleThreadExecutor(Workspaces::daemon);

  private boolean isClosed;

  /** Confines by the best means that this computer has, and runs nothing that it cannot confine. */
  public Workspaces() {
    this(Confinements.best().orElse(null), false);
  }

  /** Takes what the system offers, if anything, and whether to run what nothing confines. */
  public Workspaces(@Nullable Confinement confinement, boolean trusts) {
    this(confinement, trusts, TIME_FOR_EACH);
  }

  Workspaces(@Nullable Confinement confinement, boolean trusts, Duration timeForEach) {
    this.confinement = confinement;
    this.trusts = trusts;
    this.timeForEach = timeForEach;
    try {
      root = Files.createTempDirectory("tic-tac-toe-").toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  /** An empty workspace, which the caller closes. */
  public Workspace open() {
    return open(new Allowance(timeForEach));
  }

  /** Opens workspaces for one program that needs several, which share its time. */
  public Supplier<Workspace> sharingTime() {
    Allowance shared = new Allowance(timeForEach);
    return () -> open(shared);
  }

  private synchronized Workspace open(Allowance allowance) {
    requireOpen();
    try {
      return new Workspace(this, Files.createTempDirectory(root, "w"), allowance);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The driver that a command starts, in a workspace which the function fills. */
  public Driver driver(Function<Workspace, Command> prepare) {
    Workspace workspace = open();
    try {
      return new JsonDriver(workspace.connect(prepare.apply(workspace)));
    } catch (RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  /** Whether the command is ending, so that a process may have been killed under a check. */
  public synchronized boolean isClosed() {
    return isClosed;
  }

  @Override
  public void close() {
    endAll();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException alreadyExiting) {
      // The hook finds nothing left to do.
    }
  }

  /** A file that no workspace's process can open. */
  synchronized Path newFile() throws IOException {
    requireOpen();
    return Files.createTempFile(root, "output", "");
  }

  /** Under the lock, so that no folder is made again once all have been deleted. */
  synchronized void createDirectories(Path folder) throws IOException {
    requireOpen();
    Files.createDirectories(folder);
  }

  ProcessBuilder prepare(Command command, Path folder, boolean isCompiler) {
    ProcessBuilder builder = new ProcessBuilder(wordsFor(command, folder, isCompiler));
    Path directory = folder.resolve(command.directory());
    Path home = folder.resolve(".home");
    try {
      createDirectories(directory);
      createDirectories(home);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
    for (String name : List.of("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")) {
      environment.put(name, home.toString());
    }
    String beside = String.valueOf(command.program().getParent());
    environment.put("PATH", String.join(File.pathSeparator, beside, "/usr/bin", "/bin"));
    environment.put("LC_ALL", "C.UTF-8");
    environment.putAll(command.environment());
    return builder.directory(directory.toFile());
  }

  /** Under the lock, so that none can start once the others have been killed. */
  synchronized ProcessTree start(ProcessBuilder builder) {
    requireOpen();
    started.removeIf(tree -> !tree.root().isAlive());
    try {
      ProcessTree tree = CompletableFuture.supplyAsync(() -> startNow(builder), starter).join();
      started.add(tree);
      return tree;
    } catch (CompletionException e) {
      throw new IllegalStateException("Could not start " + builder.command().get(0), e.getCause());
    }
  }

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    return thread;
  }

  /** Follows no link, and opens a folder that a submission has locked. */
  static void delete(Path path) {
    try {
      if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
        File folder = path.toFile();
        folder.setReadable(true);
        folder.setWritable(true);
        folder.setExecutable(true);
        try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
          children.forEach(Workspaces::delete);
        }
      }
      Files.deleteIfExists(path);
    } catch (IOException stillInUse) {
      // What is left is tried again at the end, and is in the system's temporary folder.
    }
  }

  private List<String> wordsFor(Command command, Path folder, boolean isCompiler) {
    if (confinement == null) {
      if (command.guard() == Command.Guard.NONE && !trusts) {
        throw new CannotCheck("not-confined", Sentence.of("text", NOT_CONFINED));
      }
      return command.words();
    } else if (command.guard() == Command.Guard.BROWSER) {
      return confinement.supervised(command.words());
    }
    List<Path> readable = new ArrayList<>(command.readable());
    if (!command.program().startsWith(folder)) {
      readable.addAll(Tool.installationOf(command.program()));
    }
    return confinement.confined(
        command.words(), new Confinement.Access(folder, readable, isCompiler));
  }

  private static ProcessTree startNow(ProcessBuilder builder) {
    try {
      return new ProcessTree(builder.start());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void requireOpen() {
    if (isClosed) {
      throw Allowance.interrupted();
    }
  }

  private synchronized void endAll() {
    isClosed = true;
    started.forEach(ProcessTree::kill);
    started.clear();
    starter.shutdown();
    // A check may still be writing a file into a folder that is being emptied.
    for (int tries = 0; tries < TRIES_TO_DELETE && Files.exists(root); tries++) {
      delete(root);
    }
  }
}
