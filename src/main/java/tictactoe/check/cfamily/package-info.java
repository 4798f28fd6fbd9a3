/**
 * C and C++, for the command and the tab alike: reads a program after the preprocessor, and
 * compiles it with the driver in {@code src/main/drivers/c}. Start at {@code Build}.
 */
@NullMarked
package tictactoe.check.cfamily;

import org.jspecify.annotations.NullMarked;
