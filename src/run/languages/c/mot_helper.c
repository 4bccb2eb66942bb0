/* Linked into a student's C or C++ program, whose own files are compiled as they are. It tells the
   checker what the program does; helperEvents.ts lists the events. It is valid in both languages. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <iostream>
#endif

static unsigned long long seed;
static time_t first_moment;
static double skipped;

static unsigned next_seed(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 32);
}

#ifndef _WIN32
#include <signal.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>
#if __has_include(<execinfo.h>)
#include <execinfo.h>
#else
#define backtrace(frames, room) 0
#endif

/* A definition here replaces the C library's, and gives way to one of the student's own. */
#ifdef __cplusplus
#define REPLACES extern "C" __attribute__((weak))
#else
#define REPLACES __attribute__((weak))
#endif
#if defined __cplusplus && defined __THROW
#define AS_DECLARED __THROW
#else
#define AS_DECLARED
#endif

/* Students name their own functions read and write, but hardly readv and writev. */
static void tell(int stream, const char *event) {
    struct iovec part = {(void *)event, strlen(event)};
    if (writev(stream, &part, 1) < 0) _exit(0);
}

/* The stream asks for more only when its buffer is empty, so every call would block. */
static ssize_t read_input(void *unused, char *buffer, size_t room) {
    struct iovec part = {buffer, room};
    ssize_t count;
    fflush(stdout);
    tell(1, "\036mot?kind=read\n");
    tell(2, "\036mot?kind=read\n");
    count = readv(0, &part, 1);
    if (count <= 0) _exit(0);
    return count;
}

static void tell_where(int signal_number) {
    void *frames[24];
    char event[640];
    int count = backtrace(frames, 24), i;
    int length = snprintf(event, 40, "\036mot?kind=%s", signal_number == SIGVTALRM ? "busy" : "crash");
    /* Two frames are the handler's. After the next, each is the address that follows a call. */
    for (i = 2; i < count; i++) {
        length += snprintf(event + length, 26, "&at=:%lu", (unsigned long)frames[i] - (i > 2));
    }
    strcpy(event + length, "\n");
    tell(2, event);
    if (signal_number != SIGVTALRM) {
        fflush(stdout);
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
}

/* srand(time(NULL)) is the usual way to seed, so each game starts at a moment of its own. */
REPLACES time_t time(time_t *result) AS_DECLARED {
    static struct timeval start;
    struct timeval now;
    time_t moment;
    gettimeofday(&now, NULL);
    if (!start.tv_sec) start = now;
    moment = first_moment + (time_t)(skipped + (now.tv_sec - start.tv_sec) + (now.tv_usec - start.tv_usec) / 1e6);
    if (result) *result = moment;
    return moment;
}

REPLACES unsigned sleep(unsigned seconds) { skipped += seconds; return 0; }
REPLACES int usleep(useconds_t micros) { skipped += micros / 1e6; return 0; }
REPLACES int nanosleep(const struct timespec *span, struct timespec *left) {
    skipped += span->tv_sec + span->tv_nsec / 1e9;
    return 0;
}

#ifdef __cplusplus
/* std::random_device, in GCC's library and in Clang's. */
REPLACES unsigned _ZNSt13random_device9_M_getvalEv(void *) { return next_seed(); }
REPLACES unsigned _ZNSt3__113random_deviceclEv(void *) { return next_seed(); }
/* ios::sync_with_stdio(false) would make cin go round stdin. */
REPLACES bool _ZNSt8ios_base15sync_with_stdioEb(bool) { return true; }

namespace {
struct ThroughStdin : std::streambuf {
    int last;
    int underflow() { return ungetc(getc(stdin), stdin); }
    int uflow() { return last = getc(stdin); }
    int pbackfail(int c) { return ungetc(c == EOF ? last : c, stdin); }
};
}
#endif

static void watch(void) {
    static char spare_stack[65536];
    const int signals[] = {SIGVTALRM, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    /* This timer counts only the time at work, so it interrupts no read. */
    struct itimerval ticks = {{0, 200000}, {0, 200000}};
    struct sigaction action;
    stack_t stack;
    void *first_frame;
    unsigned i;
    /* The first call loads a library, which a signal handler must not do. */
    (void)backtrace(&first_frame, 1);
    stack.ss_sp = spare_stack, stack.ss_size = sizeof spare_stack, stack.ss_flags = 0;
    sigaltstack(&stack, NULL);
    memset(&action, 0, sizeof action);
    action.sa_handler = tell_where;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    for (i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
    setitimer(ITIMER_VIRTUAL, &ticks, NULL);
}

#ifdef __APPLE__
static int read_bsd(void *unused, char *buffer, int room) { return (int)read_input(unused, buffer, room); }
#endif

static void step_in(void) {
#ifdef __APPLE__
    stdin->_read = read_bsd;
#elif defined __GLIBC__
    {
        cookie_io_functions_t functions = {read_input, NULL, NULL, NULL};
        stdin = fopencookie(NULL, "r", functions);
        stdin->_fileno = 0;
    }
#endif
#ifdef __cplusplus
    static std::ios_base::Init streams;
    std::cin.rdbuf(new ThroughStdin);
#endif
    watch();
    tell(2, "\036mot?kind=start\n");
}

#else
/* Windows has no weak definitions, and no way to put a stream of ours under stdin. But each call
   to a DLL goes through a table, in which this process can put functions of its own. */
#include <windows.h>

static void tell(DWORD stream, const char *event) {
    DWORD count;
    if (!WriteFile(GetStdHandle(stream), event, (DWORD)strlen(event), &count, NULL)) _exit(0);
}

static void replace(HMODULE caller, const char *name, void *ours) {
    char *base = (char *)caller;
    IMAGE_NT_HEADERS *headers;
    IMAGE_IMPORT_DESCRIPTOR *library;
    DWORD table, protection;
    if (!base) return;
    headers = (IMAGE_NT_HEADERS *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    if (!table) return;
    for (library = (IMAGE_IMPORT_DESCRIPTOR *)(base + table); library->Name; library++) {
        ULONG_PTR *entry = (ULONG_PTR *)(base + library->OriginalFirstThunk);
        void **slot = (void **)(base + library->FirstThunk);
        for (; library->OriginalFirstThunk && *entry; entry++, slot++) {
            if (IMAGE_SNAP_BY_ORDINAL(*entry)) continue;
            if (strcmp((char *)((IMAGE_IMPORT_BY_NAME *)(base + *entry))->Name, name) != 0) continue;
            /* An old linker puts the table among code, which has to stay runnable. */
            if (!VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &protection)) continue;
            *slot = ours;
            VirtualProtect(slot, sizeof *slot, protection, &protection);
        }
    }
}

/* The C library asks for more only when its buffer is empty, so every call would block. */
static BOOL WINAPI read_input(HANDLE file, void *buffer, DWORD room, DWORD *count, OVERLAPPED *later) {
    if (file != GetStdHandle(STD_INPUT_HANDLE)) return ReadFile(file, buffer, room, count, later);
#ifdef __cplusplus
    std::cout.flush();
#endif
    fflush(stdout);
    fflush(stderr);
    tell(STD_OUTPUT_HANDLE, "\036mot?kind=read\n");
    tell(STD_ERROR_HANDLE, "\036mot?kind=read\n");
    if (!ReadFile(file, buffer, room, count, later) || *count == 0) _exit(0);
    return TRUE;
}

static DWORD first_tick;

/* srand(time(NULL)) is the usual way to seed, so each game starts at a moment of its own. */
#define CLOCK(name, type) \
    static type name(type *result) { \
        type moment = (type)(first_moment + skipped + (GetTickCount() - first_tick) / 1e3); \
        if (result) *result = moment; \
        return moment; \
    }
CLOCK(time_32, long)
CLOCK(time_64, long long)

static void WINAPI skip(DWORD milliseconds) { skipped += milliseconds / 1e3; }
static int skip_span(const time_t *seconds, void *left) { skipped += *seconds; return 0; }

/* It speaks only after time at work, so that a read that we cannot see is not taken for a loop. */
static DWORD WINAPI watch(void *unused) {
    FILETIME other, times[2];
    DWORD worked, told = 0;
    while (WaitForSingleObject(GetCurrentProcess(), 200) == WAIT_TIMEOUT) {
        GetProcessTimes(GetCurrentProcess(), &other, &other, &times[0], &times[1]);
        /* In tenths of a microsecond. */
        worked = times[0].dwLowDateTime + times[1].dwLowDateTime;
        if (worked - told < 1000000) continue;
        told = worked;
        tell(STD_ERROR_HANDLE, "\036mot?kind=busy\n");
    }
    return 0;
}

static void step_in(void) {
    HMODULE program = GetModuleHandleA(NULL);
    DWORD thread;
#ifdef __cplusplus
    static std::ios_base::Init streams;
#endif
    first_tick = GetTickCount();
    replace(GetModuleHandleA("msvcrt.dll"), "ReadFile", (void *)read_input);
    replace(GetModuleHandleA("ucrtbase.dll"), "ReadFile", (void *)read_input);
    replace(program, "time", sizeof(void *) == 8 ? (void *)time_64 : (void *)time_32);
    replace(program, "_time32", (void *)time_32);
    replace(program, "_time64", (void *)time_64);
    replace(program, "Sleep", (void *)skip);
    replace(program, "nanosleep", (void *)skip_span);
    /* std::random_device, from GCC 9 on, before it, and in Clang's library. */
    replace(program, "_ZNSt13random_device9_M_getvalEv", (void *)next_seed);
    replace(program, "_ZNSt13random_device16_M_getval_pretr1Ev", (void *)next_seed);
    replace(program, "_ZNSt3__113random_deviceclEv", (void *)next_seed);
    CreateThread(NULL, 0, watch, NULL, 0, &thread);
    tell(STD_ERROR_HANDLE, "\036mot?kind=start\n");
}
#endif

/* The low number puts it before the program's own global objects. */
__attribute__((constructor(101))) static void before_main(void) {
    /* On a pipe, C would hold back a prompt until its buffer is full. */
    setvbuf(stdout, NULL, _IONBF, 0);
    seed = strtoul(getenv("MOT_SEED"), NULL, 10);
    first_moment = 1000000000 + next_seed() % 1000000000;
    srand(next_seed());
    step_in();
}
