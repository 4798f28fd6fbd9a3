/** Files, folders and zips on the disk, as uploads. */
@NullMarked
package tictactoe.cli.disk;

import org.jspecify.annotations.NullMarked;
