#include "paths.h"

#include "system/message.h"
#include "system/output.h"
#include "system/platform.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_format(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= (int)sizeof path.text)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_suffix(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_has_suffix(const char *path, const char *suffixes) {
    for (; *suffixes; suffixes = strchr(suffixes, ' ') + 1) {
        const size_t size = strcspn(suffixes, " "), length = strlen(path);
        if (length >= size && strncasecmp(path + length - size, suffixes, size) == 0)
            return true;
    }
    return false;
}

Path path_folder(const char *path) {
    const int size = (int)(path_name(path) - path);
    return size == 0 ? path_format(".") : path_format("%.*s", MAX(size - 1, 1), path);
}

Path path_absolute(const char *path) {
    const Path above = path_folder(path);
    char *real = realpath(above.text, NULL);
    const Path folder = real                                 ? path_format("%s", real)
                        : strlen(above.text) >= strlen(path) ? above
                                                             : path_absolute(above.text);
    free(real);
    return path_format("%s/%s", strcmp(folder.text, "/") ? folder.text : "", path_name(path));
}

Path path_resolve(const char *file, const char *written) {
    Path path = written[0] == '/' ? path_format("%s", written)
                                  : path_format("%s/%s", path_folder(file).text, written);
    for (char *slash = path.text; (slash = strchr(slash, '\\')) != NULL;)
        *slash = '/';
    return path_absolute(path.text);
}

Path path_relative(const char *file, const char *target) {
    size_t shared = 0;
    for (size_t i = 0; file[i] && file[i] == target[i]; i++)
        shared = file[i] == '/' ? i + 1 : shared;
    Path path = path_format("%s", target + shared);
    for (const char *slash = file + shared; (slash = strchr(slash, '/')) != NULL; slash++)
        path = path_format("../%s", path.text);
    return path;
}

bool path_is_inside(const char *folder, const char *path) {
    return strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
}

bool folder_create(const char *path) {
    if (platform_file_status(path).directory)
        return true;
    const Path above = path_folder(path);
    return strlen(above.text) < strlen(path) && folder_create(above.text) &&
           (mkdir(path, 0777) == 0 || errno == EEXIST);
}

char *file_read(const char *path, size_t limit, size_t *size) {
    const FileStatus status = platform_file_status(path);
    if (status.exists && (!status.regular || status.size > limit)) {
        errno = status.directory ? EISDIR : status.regular ? EFBIG : EINVAL;
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    char *bytes = file ? calloc(status.size + 1, 1) : NULL;
    if (bytes)
        *size = fread(bytes, 1, status.size, file);
    if (bytes && ferror(file)) {
        free(bytes);
        bytes = NULL;
    }
    if (file)
        fclose(file);
    return bytes;
}

bool file_write(const char *path, const void *bytes, size_t size) {
    if (access(path, F_OK) == 0 && access(path, W_OK) != 0)
        return complain("cannot write %s: %s", path, strerror(errno));
    Output output;
    if (!output_open(&output, path))
        return false;
    /* Some file systems have nothing to wait for. */
    if (fwrite(bytes, 1, size, output.file) == size && fflush(output.file) == 0 &&
        (fsync(fileno(output.file)) == 0 || errno == EINVAL))
        return output_commit(&output);
    complain("cannot write %s: %s", path, strerror(errno));
    output_discard(&output);
    return false;
}
