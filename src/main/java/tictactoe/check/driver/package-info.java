/**
 * All that a language must offer: a {@link tictactoe.check.driver.Toolchain}, which gives a {@link
 * tictactoe.check.driver.Driver} for a program. {@code docs/drivers.md} has the same in JSON.
 */
@NullMarked
package tictactoe.check.driver;

import org.jspecify.annotations.NullMarked;
