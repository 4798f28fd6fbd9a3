/** Starts each language's driver with the tools that this computer has. */
@NullMarked
package tictactoe.cli.languages;

import org.jspecify.annotations.NullMarked;
