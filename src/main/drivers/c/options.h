/* Is preprocessed with a program, and so names the options that this compiler needs for it. They
   let pass what courses' compilers do, and make every compiler's program behave alike. */
ttt_option "-O0 -fsigned-char -fwrapv -fno-stack-protector -U_FORTIFY_SOURCE -D_GNU_SOURCE"
ttt_option "-Wparentheses -Wempty-body -Wno-return-type -Wno-return-mismatch -Wno-format"

#ifdef __cplusplus
ttt_option "-fpermissive -fno-access-control -Wno-narrowing -Wno-register"
#else
ttt_option "-std=gnu17 -Wno-implicit -Wno-int-conversion -Wno-incompatible-pointer-types"
#endif

#ifdef __clang__
ttt_option "-ferror-limit=0 -fno-caret-diagnostics -Wno-reserved-user-defined-literal"
#else
ttt_option "-fno-diagnostics-show-caret"
#endif

/* A variable that is never set would make one run differ from the next. */
#if defined __clang__ || __GNUC__ >= 12
ttt_option "-ftrivial-auto-var-init=zero"
#endif
#if defined __clang__ && __clang_major__ < 16
ttt_option "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"
#endif

#ifdef __wasi__
ttt_option "-fno-exceptions -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS"
ttt_option "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE -lwasi-emulated-signal"
ttt_option "-Wl,--stack-first,-z,stack-size=1048576,--max-memory=268435456,--strip-all"
#endif
#ifdef _WIN32
ttt_option "-static"
#endif

/* The program takes the same branches on every system. */
#undef _WIN32
#undef _WIN64
#undef WIN32
#undef __APPLE__
#undef __linux__
#undef __unix__
#undef linux
#undef unix
#define __linux__ 1
#define __unix__ 1

#define _tmain main
#define _TCHAR char
