# Runs a command under Landlock and a seccomp filter, and ends all that it started when it ends or
# the JVM does. Java 17 cannot make a system call, and nearly every Linux has Perl, which can.
#
# Arguments: MODE ARCHITECTURE OWN_FOLDER READABLE... -- COMMAND...
# MODE is "program", "compiler", or "supervise" for a command that confines itself.
use strict;

my ($mode, $architecture, $own_folder) = splice @ARGV, 0, 3;
my @readable;
while ((my $path = shift @ARGV) ne '--') { push @readable, $path }

# Each call's number on x86-64 and on ARM64, which lacks the older ones.
my %NUMBERS = (
    prctl => [157, 167], capset => [126, 91], prlimit64 => [302, 261], openat => [257, 56],
    close => [3, 57], setsid => [112, 157], setpgid => [109, 154],
    landlock_create_ruleset => [444, 444], landlock_add_rule => [445, 445],
    landlock_restrict_self => [446, 446],
    socket => [41, 198], io_uring_setup => [425, 425],
    add_key => [248, 217], request_key => [249, 218], keyctl => [250, 219],
    shmget => [29, 194], semget => [64, 190], msgget => [68, 186], mq_open => [240, 180],
    truncate => [76, 45], chown => [92], lchown => [94], fchown => [93, 55], fchownat => [260, 54],
    utime => [132], utimes => [235], futimesat => [261], utimensat => [280, 88],
    setxattr => [188, 5], lsetxattr => [189, 6], fsetxattr => [190, 7], setxattrat => [463, 463],
    removexattr => [197, 14], lremovexattr => [198, 15], fremovexattr => [199, 16],
    removexattrat => [466, 466],
    chmod => [90], fchmod => [91, 52], fchmodat => [268, 53], fchmodat2 => [452, 452],
);
my $is_arm = $architecture eq 'aarch64';

sub number_of { return $NUMBERS{ $_[0] }[ $is_arm ? 1 : 0 ] }

sub attempt {
    my ($name, @arguments) = @_;
    return syscall number_of($name), @arguments;
}

sub call {
    my $result = attempt(@_);
    die "$_[0]: $!\n" if $result < 0;
    return $result;
}

sub prctl { return call('prctl', @_, (0) x (5 - @_)) }

sub limit_resources {
    my ($FILE_SIZE, $CORE_SIZE) = (1, 4);
    call('prlimit64', 0, $CORE_SIZE, pack('QQ', 0, 0), 0);
    attempt('prlimit64', 0, $FILE_SIZE, pack('QQ', 64e6, 64e6), 0);    # It may be lower already.
}

sub drop_privileges {
    my ($NO_NEW_PRIVS, $CAPABILITY_VERSION_3) = (38, 0x20080522);
    prctl($NO_NEW_PRIVS, 1);
    call('capset', pack('Ll', $CAPABILITY_VERSION_3, 0), pack('L6', (0) x 6));
}

sub allow {
    my ($ruleset, $path, $rights) = @_;
    my ($AT_FDCWD, $O_PATH, $PATH_BENEATH, $READ_DIR) = (-100, 0x200000, 1, 8);
    my $file = attempt('openat', $AT_FDCWD, "$path", $O_PATH);
    return if $file < 0;
    $rights &= ~$READ_DIR unless -d $path;
    call('landlock_add_rule', $ruleset, $PATH_BENEATH, pack('Ql', $rights, $file), 0);
    call('close', $file);
}

sub restrict_files {
    my ($EXECUTE, $WRITE_FILE, $READ_FILE, $READ_DIR, $SIGNALS) = (1, 2, 4, 8, 2);
    my $version = call('landlock_create_ruleset', 0, 0, 1);
    my $known_rights = $version >= 5 ? 16 : $version >= 3 ? 15 : $version == 2 ? 14 : 13;
    my $every_right = (1 << $known_rights) - 1;
    my $handled = pack 'QQQ', $every_right, 0, $version >= 6 ? $SIGNALS : 0;
    my $ruleset = call('landlock_create_ruleset', $handled, length $handled, 0);
    allow($ruleset, $_, $EXECUTE | $READ_FILE | $READ_DIR) for @readable, '/proc';
    allow($ruleset, "/dev/$_", $READ_FILE | $WRITE_FILE) for qw(null zero);
    allow($ruleset, "/dev/$_", $READ_FILE) for qw(random urandom);
    allow($ruleset, $own_folder, $every_right);
    call('landlock_restrict_self', $ruleset, 0);
}

sub answering {
    my ($IF_EQUAL, $answer, @names) = (0x15, @_);
    return map { ([$IF_EQUAL, 0, 1, $_], $answer) } grep { defined } map { number_of($_) } @names;
}

# What Landlock leaves open: sockets, keys, shared memory, leaving the process group, and changing
# a file without opening it. A filter cannot see a path, and copying a file sets its mode and times,
# so those calls succeed and do nothing. Only a linker really changes a mode.
sub restrict_calls {
    my @refused = qw(
        socket io_uring_setup add_key request_key keyctl shmget semget msgget mq_open setsid setpgid
        truncate
    );
    my @ignored = qw(
        chown lchown fchown fchownat utime utimes futimesat utimensat
        setxattr lsetxattr fsetxattr setxattrat removexattr lremovexattr fremovexattr removexattrat
    );
    push @ignored, qw(chmod fchmod fchmodat fchmodat2) if $mode ne 'compiler';
    my ($LOAD, $IF_EQUAL, $IF_AT_LEAST, $RETURN) = (0x20, 0x15, 0x35, 0x06);
    my ($NUMBER, $ARCHITECTURE, $FIRST_X32_CALL) = (0, 4, 0x40000000);
    my ($ALLOW, $ERROR, $EACCES) = (0x7FFF0000, 0x00050000, 13);
    my $refuse = [$RETURN, 0, 0, $ERROR | $EACCES];
    my @filter = (
        [$LOAD, 0, 0, $ARCHITECTURE],
        [$IF_EQUAL, 1, 0, $is_arm ? 0xC00000B7 : 0xC000003E], $refuse,
        [$LOAD, 0, 0, $NUMBER],
        [$IF_AT_LEAST, 0, 1, $FIRST_X32_CALL], $refuse,
        answering($refuse, @refused),
        answering([$RETURN, 0, 0, $ERROR | 0], @ignored),
        [$RETURN, 0, 0, $ALLOW],
    );
    my ($SET_SECCOMP, $FILTER_MODE) = (22, 2);
    my $code = join '', map { pack 'SCCL', @$_ } @filter;
    prctl($SET_SECCOMP, $FILTER_MODE, pack('S x6 P', scalar @filter, $code));
}

my ($SIGNAL_AT_PARENTS_DEATH, $ADOPT_ORPHANS, $SIGKILL, $SIGTERM) = (1, 36, 9, 15);
prctl($ADOPT_ORPHANS, 1);
prctl($SIGNAL_AT_PARENTS_DEATH, $SIGTERM);

my $child = fork // die "fork: $!\n";
if ($child == 0) {
    prctl($SIGNAL_AT_PARENTS_DEATH, $SIGKILL);
    call('setsid');
    if ($mode ne 'supervise') {
        limit_resources();
        drop_privileges();
        restrict_files();
        restrict_calls();
    }
    exec { $ARGV[0] } @ARGV or die "$ARGV[0]: $!\n";
}

$SIG{$_} = sub { kill 'KILL', -$child, $child } for qw(HUP INT TERM);
my $ended;
do { $ended = wait } until $ended == $child or $ended < 0;
my $status = $?;
kill 'KILL', -$child;
1 while waitpid(-$child, 0) > 0;
exit($status & 127 ? 128 + ($status & 127) : $status >> 8);
