#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "dsl/source/source.hpp"
#include "dsl/workspace/disk_files.hpp"
#include "words/system_error.hpp"

namespace dust {
namespace {

// This and the two below return an error number, or 0.
int write_and_close(int descriptor, std::string_view bytes) {
    int error = 0;
    while (!bytes.empty() && (error == 0 || error == EINTR)) {
        const auto written = ::write(descriptor, bytes.data(), bytes.size());
        error = written < 0 ? errno : 0;
        bytes.remove_prefix(written < 0 ? 0 : written);
    }
    return ::close(descriptor) != 0 && error == 0 ? errno : error;
}

int replace_through_draft(const std::filesystem::path& target, const struct stat* old, std::string_view bytes) {
    static std::atomic<int> serial = 0;

    const std::filesystem::path draft = target.parent_path() / fmt::format(".dustcheck-{}-{}.part", getpid(), serial++);
    const int descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old != nullptr ? 0600 : 0666);
    if (descriptor < 0) {
        return errno;
    }
    if (old != nullptr) {
        // Not everyone may give a file away, and not every file system has modes: neither is a reason to fail.
        [[maybe_unused]] const int ignored = ::fchown(descriptor, old->st_uid, old->st_gid);
        ::fchmod(descriptor, old->st_mode & 07777);
    }
    int error = write_and_close(descriptor, bytes);
    if (error == 0 && std::rename(draft.c_str(), target.c_str()) != 0) {
        error = errno;
    }
    if (error != 0) {
        ::unlink(draft.c_str());
    }
    return error;
}

int write_whole(std::filesystem::path path, std::string_view bytes) {
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists ? ::access(path.c_str(), W_OK) != 0 : errno != ENOENT) {
        return errno;
    }
    if (exists && !S_ISREG(old.st_mode)) {
        // A device or a pipe cannot be replaced, only written to.
        const int descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? errno : write_and_close(descriptor, bytes);
    }
    // A link stays a link. `stat` has shown that the chain ends.
    for (std::error_code error; std::filesystem::is_symlink(path, error);) {
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    return replace_through_draft(path, exists ? &old : nullptr, bytes);
}

}  // namespace

void DiskFiles::write(const std::string& path, std::string_view bytes) {
    if (const int error = write_whole(path, bytes); error != 0) {
        throw InputError(path, msg("file.cannot-write", {{"reason", system_reason(error)}}));
    }
}

}  // namespace dust
