#include "viz/draw/tool.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "dsl/source/source.hpp"
#include "words/system_error.hpp"
#include "words/text.hpp"

extern char** environ;

namespace dust {
namespace {

using ScratchFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// It has no name, so nothing is left behind, and unlike a pipe it never fills.
ScratchFile scratch_file(std::string_view contents = "") {
    ScratchFile file(std::tmpfile(), std::fclose);
    if (!file || std::fwrite(contents.data(), 1, contents.size(), file.get()) != contents.size() ||
        std::fseek(file.get(), 0, SEEK_SET) != 0) {
        throw InputError("", msg("tool.no-scratch", {{"reason", system_reason(errno)}}));
    }
    return file;
}

std::string contents_of(const ScratchFile& file) {
    std::string bytes;
    std::array<char, 1 << 14> chunk{};
    for (ssize_t count = 0; (count = pread(fileno(file.get()), chunk.data(), chunk.size(), std::ssize(bytes))) > 0;) {
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

}  // namespace

std::string run_tool(std::vector<std::string> command, std::string_view package, std::string_view input) {
    const std::array streams{scratch_file(input), scratch_file(), scratch_file()};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; number < std::ssize(streams); ++number) {
        posix_spawn_file_actions_adddup2(&actions, fileno(streams[number].get()), number);
    }
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) {
        arguments[i] = command[i].data();
    }
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw InputError("", msg("tool.missing", {{"tool", command[0]}, {"package", package}}));
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    std::string output = contents_of(streams[1]);
    if (status != 0 || output.empty()) {
        const std::string said(trimmed(contents_of(streams[2])));
        throw InputError(
            "", msg("tool.failed", {{"tool", command[0]}, {"said", in_quotes(said.substr(said.rfind('\n') + 1))}}));
    }
    return output;
}

}  // namespace dust
