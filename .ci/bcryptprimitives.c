// Rust's standard library takes random bytes from this part of Windows 10, which Wine 8 lacks.
// This stand-in is only for checks under Wine; it is in no download.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
