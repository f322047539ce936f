/* Comes first in a checked build. It turns on what each compiler and library has of its own. */
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS 1
#endif
#ifndef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#endif
#ifdef __clang__
#pragma clang diagnostic warning "-Wconditional-uninitialized"
#endif

/* When asked, this ends the program before any of the learner's code runs, which shows whether the sanitizers can
   start on this system. It includes no header, as one may take a name that the program uses. */
#ifndef KOLO_NAME
#define KOLO_QUOTED(prefix) #prefix
#define KOLO_NAME(prefix, name) __asm__(KOLO_QUOTED(prefix) name)
char *kolo_getenv(const char *) KOLO_NAME(__USER_LABEL_PREFIX__, "getenv");
void kolo_exit(int) KOLO_NAME(__USER_LABEL_PREFIX__, "_Exit");
__attribute__((constructor(101))) static void kolo_canary(void) {
    if (kolo_getenv("KOLO_CANARY")) kolo_exit(0);
}
#endif
