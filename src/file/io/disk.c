#include "disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATH_SIZE = 4096,
    /* Of names for the new file, which other threads and processes may be trying too. */
    MOST_ATTEMPTS = 1000
};

/* What a path leads to. */
typedef struct Target {
    char path[PATH_SIZE];
    bool exists;
    bool special; /* a folder, a device or a pipe */
    unsigned mode;
} Target;

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/stat.h>
#include <windows.h>

#define SEPARATORS "/\\:"

enum {
    MOST_PAUSES = 50,
    PAUSE_MS = 10
};

static bool widen(const char *path, wchar_t wide[PATH_SIZE]) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, PATH_SIZE))
        return true;
    errno = EINVAL;
    return false;
}

static FILE *open_file(const char *path, bool writing) {
    wchar_t wide[PATH_SIZE];
    return widen(path, wide) ? _wfopen(wide, writing ? L"wb" : L"rb") : NULL;
}

static bool find_target(Target *target) {
    wchar_t wide[PATH_SIZE];
    if (!widen(target->path, wide))
        return false;
    const HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return true;
    BY_HANDLE_FILE_INFORMATION info = {0};
    target->exists = true;
    target->special = GetFileType(file) != FILE_TYPE_DISK ||
                      !GetFileInformationByHandle(file, &info) ||
                      (info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    const DWORD size = target->special ? 0 : GetFinalPathNameByHandleW(file, wide, PATH_SIZE, 0);
    CloseHandle(file);
    char final[PATH_SIZE];
    if (size > 0 && size < PATH_SIZE &&
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, final, PATH_SIZE, NULL, NULL))
        memcpy(target->path, final, strlen(final) + 1);
    errno = EACCES;
    return target->special || !(info.dwFileAttributes & FILE_ATTRIBUTE_READONLY);
}

static FILE *create_new(const char *path) {
    wchar_t wide[PATH_SIZE];
    if (!widen(path, wide))
        return NULL;
    const int file = _wopen(wide, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    FILE *stream = file < 0 ? NULL : _fdopen(file, "wb");
    if (file >= 0 && !stream) {
        (void)_close(file);
        (void)_wremove(wide);
    }
    return stream;
}

static bool settle(FILE *stream, const Target *target) {
    (void)target;
    return _commit(_fileno(stream)) == 0;
}

/* Windows replaces no file that is open, and a game that reloads it, or a virus scanner, may have
 * it open for a moment. */
static bool move_over(const char *from, const char *to) {
    wchar_t wide_from[PATH_SIZE], wide_to[PATH_SIZE];
    if (!widen(from, wide_from) || !widen(to, wide_to))
        return false;
    for (int pauses = 0;; pauses++) {
        if (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        const DWORD error = GetLastError();
        if (pauses == MOST_PAUSES ||
            (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
            break;
        Sleep(PAUSE_MS);
    }
    errno = EACCES;
    return false;
}

static void remove_file(const char *path) {
    wchar_t wide[PATH_SIZE];
    if (widen(path, wide))
        (void)_wremove(wide);
}

static long process_id(void) {
    return _getpid();
}
#else
#include <sys/stat.h>
#include <unistd.h>

#define SEPARATORS "/"

static FILE *open_file(const char *path, bool writing) {
    return fopen(path, writing ? "wb" : "rb");
}

static bool find_target(Target *target) {
    struct stat status;
    if (stat(target->path, &status) != 0)
        return errno == ENOENT;
    target->exists = true;
    target->special = !S_ISREG(status.st_mode);
    target->mode = status.st_mode & 0777U;
    if (target->special)
        return true;
    char *final = realpath(target->path, NULL);
    if (final && strlen(final) < PATH_SIZE)
        memcpy(target->path, final, strlen(final) + 1);
    free(final);
    return access(target->path, W_OK) == 0;
}

static FILE *create_new(const char *path) {
    return fopen(path, "wbx");
}

static bool settle(FILE *stream, const Target *target) {
    /* Some file systems have no modes, and some nothing to wait for. */
    if (target->exists)
        (void)fchmod(fileno(stream), target->mode);
    return fsync(fileno(stream)) == 0 || errno == EINVAL;
}

static bool move_over(const char *from, const char *to) {
    return rename(from, to) == 0;
}

static void remove_file(const char *path) {
    (void)remove(path);
}

static long process_id(void) {
    return getpid();
}
#endif

FILE *ringfx_disk_open(const char *path) {
    return open_file(path, false);
}

static bool write_and_close(FILE *stream, const Target *target, ringfx_bytes bytes) {
    const bool written = fwrite(bytes.data, 1, bytes.size, stream) == bytes.size &&
                         fflush(stream) == 0 && (target->special || settle(stream, target));
    const int reason = errno;
    const bool closed = fclose(stream) == 0;
    if (!written)
        errno = reason;
    return written && closed;
}

/* The name does not extend the target's, which may already be as long as a name can be. */
static FILE *create_beside(const char *path, char *name, size_t room) {
    int folder = (int)strlen(path);
    while (folder > 0 && !strchr(SEPARATORS, path[folder - 1]))
        folder--;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        (void)snprintf(name, room, "%.*s.ringfx-%ld-%d.part", folder, path, process_id(), attempt);
        FILE *stream = create_new(name);
        if (stream || errno != EEXIST)
            return stream;
    }
    return NULL;
}

bool ringfx_disk_replace(const char *path, ringfx_bytes bytes) {
    Target target = {0};
    if (snprintf(target.path, sizeof target.path, "%s", path) >= PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (!find_target(&target))
        return false;
    if (target.special) {
        FILE *stream = open_file(path, true);
        return stream && write_and_close(stream, &target, bytes);
    }
    char name[PATH_SIZE + sizeof ".ringfx-9223372036854775807-1000.part"];
    FILE *stream = create_beside(target.path, name, sizeof name);
    if (!stream)
        return false;
    if (write_and_close(stream, &target, bytes) && move_over(name, target.path))
        return true;
    const int reason = errno;
    remove_file(name);
    errno = reason;
    return false;
}
