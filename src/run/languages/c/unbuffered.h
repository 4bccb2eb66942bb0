/* On a pipe, C holds back a prompt until its buffer is full. This header, which the checker
   compiles into the program, makes it print at once, as it would in a terminal. */
#include <stdio.h>

#ifdef __cplusplus
#include <iostream>
static const bool mot_unbuffered = (setvbuf(stdout, NULL, _IONBF, 0), std::cout << std::unitbuf, true);
#else
__attribute__((constructor)) static void mot_unbuffered(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#endif
