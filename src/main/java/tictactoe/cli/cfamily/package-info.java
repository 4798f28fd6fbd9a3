/** C and C++ for the command. The work is in {@code tictactoe.check.cfamily}. */
@NullMarked
package tictactoe.cli.cfamily;

import org.jspecify.annotations.NullMarked;
