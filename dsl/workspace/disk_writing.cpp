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
#include "words/parse_number.hpp"
#include "words/system_error.hpp"

namespace dust {
namespace {

// This and the others that write return an error number, or 0.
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

// Whether it stands for an open file, as /dev/fd/1 and /proc/self/fd/1 do.
bool names_descriptor(const std::filesystem::path& path) {
    std::error_code error;
    const std::string folder = std::filesystem::canonical(path.parent_path(), error).string();
    return folder == "/dev/fd" || (folder.starts_with("/proc/") && folder.ends_with("/fd"));
}

int append_to_descriptor(const std::filesystem::path& path, std::string_view bytes) {
    // A copy of our own descriptor shares its position, so what the shell writes next comes after this.
    int number = 0;
    std::error_code error;
    const bool ours = std::filesystem::equivalent(path.parent_path(), "/dev/fd", error) &&
                      parse_number(path.filename().string(), number) == std::errc{};
    const int descriptor = ours ? ::dup(number) : ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    ::lseek(descriptor, 0, SEEK_END);  // a pipe has no end to go to, and needs none
    return write_and_close(descriptor, bytes);
}

int write_whole(std::filesystem::path path, std::string_view bytes) {
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) {
        return errno;
    }
    // A link stays a link. `stat` has shown that the chain ends.
    for (std::error_code error; !names_descriptor(path) && std::filesystem::is_symlink(path, error);) {
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    if (names_descriptor(path)) {
        return append_to_descriptor(path, bytes);
    }
    if (exists && ::access(path.c_str(), W_OK) != 0) {
        return errno;
    }
    if (exists && !S_ISREG(old.st_mode)) {
        // A device or a pipe cannot be replaced, only written to.
        const int descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? errno : write_and_close(descriptor, bytes);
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
