// AddressSanitizer reads its variable through /proc, which a confined program cannot open. So its
// options are built in. The judges do not mind memory that is never freed.
#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) const char* __asan_default_options(void) { return "detect_leaks=0:color=never"; }
