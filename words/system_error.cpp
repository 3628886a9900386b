#include "words/system_error.hpp"

#include <cerrno>
#include <system_error>

namespace dust {

Message system_reason(int error) {
    switch (error) {
        case EACCES:
        case EPERM: return msg("system.denied");
        case EISDIR: return msg("system.is-folder");
        case ENOTDIR:
        case EEXIST: return msg("system.not-folder");
        case ENOENT: return msg("system.no-folder");
        case ENOSPC:
        case EDQUOT: return msg("system.full");
        case EFBIG: return msg("system.too-large");
        case EROFS: return msg("system.read-only");
        case EPIPE: return msg("system.broken-pipe");
        case ENAMETOOLONG: return msg("system.long-name");
        case ELOOP: return msg("system.loop");
        default: return verbatim(std::generic_category().message(error));
    }
}

}  // namespace dust
