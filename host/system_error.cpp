#include "host/system_error.hpp"

#include <cerrno>
#include <system_error>

namespace iskra {

Message describe_errno(int number) {
    switch (number) {
        case ENOENT: return say("No such file or directory");
        case EACCES: return say("Permission denied");
        case EPERM: return say("Operation not permitted");
        case EISDIR: return say("Is a directory");
        case ENOTDIR: return say("Not a directory");
        case EEXIST: return say("File exists");
        case ENAMETOOLONG: return say("File name too long");
        case ELOOP: return say("Too many levels of symbolic links");
        case EROFS: return say("Read-only file system");
        case ENOSPC: return say("No space left on device");
#ifdef EDQUOT
        case EDQUOT: return say("Disk quota exceeded");
#endif
        case EFBIG: return say("File too large");
        case EIO: return say("Input/output error");
        case ENXIO: return say("No such device or address");
        case EBUSY: return say("Device or resource busy");
        case ETXTBSY: return say("Another program has it open");
        case EPIPE: return say("Broken pipe");
        case EBADF: return say("Bad file descriptor");
        case EINVAL: return say("Invalid argument");
        case EMFILE: return say("Too many open files");
        case ENFILE: return say("Too many open files in system");
        case ENOMEM: return say("Cannot allocate memory");
        case EAGAIN: return say("Resource temporarily unavailable");
        default:
            return say_in("system's error", "{reason}", std::generic_category().message(number));
    }
}

Message describe_error(std::error_code error) {
    return describe_errno(error.default_error_condition().value());
}

}  // namespace iskra
