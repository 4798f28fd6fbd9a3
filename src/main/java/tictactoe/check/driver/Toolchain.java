package tictactoe.check.driver;

import java.util.List;

/** Parses and runs one language, in the command's processes or in the tab's sandbox. */
public interface Toolchain {
  /**
   * An outline for each of these files that is in this language. One that does not parse needs
   * nothing.
   *
   * @throws CannotCheck if the language's tools are missing
   */
  List<Outline> outline(List<SourceFile> files);

  /**
   * Compiles the program if need be. The caller closes the driver.
   *
   * @throws CannotCheck if it does not compile, or the language's tools are missing or too old
   */
  Driver open(Program program);
}
