/** The Java driver, which runs in a process of its own. Start at {@code JavaDriver}. */
@NullMarked
package tictactoe.cli.jvm.driver;

import org.jspecify.annotations.NullMarked;
