package tictactoe.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tictactoe.cli.confine.Confinement;
import tictactoe.cli.confine.Confinements;
import tictactoe.cli.disk.ZipFiles;
import tictactoe.cli.process.Workspaces;
import tictactoe.core.InputException;
import tictactoe.report.PlainText;
import tictactoe.report.Summary;
import tictactoe.report.Wording;
import tictactoe.submissions.Archives;
import tictactoe.submissions.HandIn;
import tictactoe.submissions.Marker;
import tictactoe.submissions.Roster;

/** {@code java -jar tic-tac-toe-1.0.0.jar check PATH…} */
public final class Main {
  static final int ALL_PASS = 0;
  static final int SOME_DO_NOT_PASS = 1;
  static final int WRONG_USAGE = 2;

  private final PrintStream out;
  private final PrintStream err;
  private final Supplier<Optional<Confinement>> system;

  /** Takes a way to find what the operating system offers to confine a process. */
  Main(PrintStream out, PrintStream err, Supplier<Optional<Confinement>> system) {
    this.out = out;
    this.err = err;
    this.system = system;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Thread tuning = new Thread(JustInTime::compileOnlyQuickly);
    tuning.start();
    PrintStream out = Terminal.keepingAccents(System.out);
    PrintStream err = Terminal.keepingAccents(System.err);
    int code = new Main(out, err, Confinements::best).run(Terminal.words(args));
    tuning.join();
    System.exit(code);
  }

  /** Returns the exit code. */
  int run(List<String> words) throws InterruptedException {
    try {
      Options options = Options.parse(words);
      if (options.help) {
        out.print(Options.usage());
        return ALL_PASS;
      }
      return check(options).stream().allMatch(Summary::passed) ? ALL_PASS : SOME_DO_NOT_PASS;
    } catch (WrongUsage | InputException e) {
      err.println(PlainText.oneLine(String.valueOf(e.getMessage())));
      err.println();
      err.print(Options.usage());
    } catch (InterruptedIOException e) {
      err.println(e.getMessage());
    } catch (IOException e) {
      err.println("The report could not be written: " + e);
    }
    return WRONG_USAGE;
  }

  private List<Summary> check(Options options)
      throws WrongUsage, IOException, InterruptedException {
    Optional<Confinement> confinement = system.get();
    try (Workspaces workspaces = new Workspaces(confinement.orElse(null), options.trust);
        ZipFiles zips = new ZipFiles(workspaces.open())) {
      Toolchains toolchains = new Toolchains(workspaces);
      Intake intake = new Intake(options, new Archives(zips));
      Roster roster = new Roster(toolchains::of);
      intake.fill(roster);
      if (roster.handIns().isEmpty()) {
        throw new WrongUsage("Found only unit tests and libraries, and no program.");
      }
      Marker marker = new Marker(roster, toolchains::of, options.checkOptions(), intake.supplied());
      ReportFolder report =
          options.report == null ? null : new ReportFolder(options.report, roster.handIns());
      err.println(whatConfines(confinement, options.trust));

      List<HandIn> handIns = roster.handIns();
      Printer printer = new Printer(options, handIns.size(), out, err);
      Jobs.forThisComputer()
          .run(
              handIns.size(),
              place -> marker.mark(handIns.get(place)),
              (place, rows) -> {
                if (workspaces.isClosed()) {
                  throw new InterruptedIOException("The command was interrupted.");
                }
                printer.add(place, rows.stream().map(r -> Summary.of(r, Wording.ENGLISH)).toList());
                if (report != null) {
                  report.add(place, rows);
                }
              });
      List<Summary> rows = printer.finish(roster.passedOver());
      if (report != null) {
        report.finish(rows, roster.passedOver());
        err.println("The gradebook and the pages are in " + options.report + ".");
      }
      return rows;
    }
  }

  private static String whatConfines(Optional<Confinement> confinement, boolean trust) {
    String runtimes = "Only each language's own guard confines the code. C and C++ have none, and ";
    return confinement
        .map(system -> "The code is confined by " + system.name() + ", and a page by its browser.")
        .orElse(runtimes + (trust ? "run with your rights." : "are not run."));
  }
}
