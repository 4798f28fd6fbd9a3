package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tictactoe.internal.Text;

/** The library's headers that a program gets: those that it names, and those that it counts on. */
final class Headers {
  /** The start of the warning that a header is not there. */
  static final String ABSENT = "ttt_absent ";

  private static final String FOR_C = "ctype.h limits.h stdio.h stdlib.h string.h time.h";
  private static final String FOR_CPP = "cctype climits cstdio cstdlib cstring ctime";

  /** They only spare a compiler work, or gather headers that {@link #BY_NAME} finds as well. */
  private static final String NOT_NEEDED =
      "stdafx.h pch.h tchar.h bits/stdc++.h iostream.h fstream.h iomanip.h iostream thread chrono";

  /** Each header, and then the names for which one compiler or another lets it be left out. */
  private static final String BY_NAME =
      """
      iostream cin cout cerr clog wcin wcout ostream istream endl
      string string getline to_string stoi
      vector vector
      array array
      utility pair make_pair swap
      tuple tuple make_tuple tie
      limits numeric_limits
      algorithm max min sort reverse find find_if count count_if fill all_of any_of none_of\
       shuffle max_element min_element transform remove for_each copy equal
      numeric accumulate iota
      map map
      set set
      unordered_map unordered_map
      unordered_set unordered_set
      list list
      deque deque
      queue queue priority_queue
      stack stack
      bitset bitset
      optional optional
      functional function
      memory unique_ptr shared_ptr make_unique make_shared
      sstream stringstream istringstream ostringstream
      fstream fstream ifstream ofstream
      iomanip setw setfill setprecision
      stdexcept runtime_error invalid_argument out_of_range logic_error
      random mt19937 default_random_engine uniform_int_distribution random_device
      cmath abs pow sqrt floor ceil round INFINITY
      cstdint int8_t uint8_t int16_t uint16_t int32_t uint32_t int64_t uint64_t
      cassert assert
      thread thread jthread yield
      driver/streams.h cin cout cerr clog
      driver/clocks.h chrono chrono_literals this_thread
      driver/random_device.h random_device""";

  private final Set<String> library = new LinkedHashSet<>();
  private final Set<String> standIns = new LinkedHashSet<>();
  private final List<String> named = new ArrayList<>();
  private final boolean isCpp;

  Headers(boolean isCpp) {
    this.isCpp = isCpp;
    library.addAll(Words.of(isCpp ? FOR_CPP : FOR_C));
    standIns.addAll(List.of("driver/members.h", "driver/stand_ins.h"));
  }

  /** Takes a name in lower case, as the program includes it. */
  void addNamed(String header) {
    named.add(header);
    if (Words.isOneOf(header, "windows.h termios.h")) {
      standIns.add("driver/" + header);
    } else if (Words.isOneOf(header, "conio.h conio2.h dos.h")) {
      standIns.add("driver/conio.h");
    } else if (!Words.isOneOf(header, NOT_NEEDED)) {
      library.add(header);
    }
  }

  /** Takes the names in the program that it does not declare itself. */
  void addFor(Set<String> names) {
    for (String row : isCpp ? Text.split(BY_NAME, '\n') : List.<String>of()) {
      List<String> words = Words.of(row);
      for (String name : words.subList(1, words.size())) {
        if (names.contains(name)) {
          (row.startsWith("driver/") ? standIns : library).add(words.get(0));
        }
      }
    }
  }

  /** For a program that asks for every header, and needs one that its names did not show. */
  boolean addTheRest() {
    boolean asksForAll = isNamed("bits/stdc++.h");
    for (String row : asksForAll ? Text.split(BY_NAME, '\n') : List.<String>of()) {
      if (!row.startsWith("driver/")) {
        library.add(Words.of(row).get(0));
      }
    }
    return asksForAll;
  }

  boolean isNamed(String header) {
    return named.contains(header);
  }

  /** One that is missing is only an error if something from it is used. Ours come last, and win. */
  String code() {
    StringBuilder code = new StringBuilder();
    for (String header : library) {
      code.append("#if __has_include(<" + header + ">)\n#include <" + header + ">\n");
      code.append("#else\n#warning " + ABSENT + header + "\n#endif\n");
    }
    for (String header : standIns) {
      code.append("#include \"" + header + "\"\n");
    }
    return code.toString();
  }

  /** One that the program names, whose library is not linked in, or nothing. */
  String unlinked() {
    for (String header : named) {
      if (Words.isOneOf(header, "windows.h curses.h ncurses.h")) {
        return header;
      }
    }
    return "";
  }
}
